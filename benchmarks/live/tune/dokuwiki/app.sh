# DokuWiki, from Debian 12: an editor with a toolbar, revisions, a media manager, and jQuery UI admin pages.
setup() {
  unpack dokuwiki=0.0.20220731.a-2 libjs-jquery libjs-jquery-cookie libjs-jquery-ui libphp-simplepie php-geshi php-phpseclib
  local code=root/usr/share/dokuwiki plugins=root/var/lib/dokuwiki/lib/plugins
  grep -rlE --include='*.php' "'/usr/share/" $code | xargs sed -i "s|'/usr/share/|'$PWD/root/usr/share/|g"
  # The first two call dokuwiki.org, and the rest a directory server or a database.
  rm -r $plugins/{extension,popularity,authad,authldap,authpdo}
  echo '<?php define("DOKU_CONF", getenv("STATE") . "/conf/");' > $code/inc/preload.php
  cp -r root/etc/dokuwiki "$STATE/conf" && cp -r root/var/lib/dokuwiki/data "$STATE/data"
  cd "$STATE"
  rm conf/{acl,users}.auth.php
  cat > conf/local.php <<'PHP'
<?php
$conf['title'] = 'Team Wiki';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['autopasswd'] = 0;
$conf['passcrypt'] = 'smd5';
PHP
  cat > conf/local.protected.php <<'PHP'
<?php
$conf['savedir'] = getenv('STATE') . '/data';
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
$conf['jquerycdn'] = 0;
$conf['sitemap'] = 0;
$conf['subscribers'] = 0;
PHP
  printf '*\t@ALL\t1\n*\t@user\t16\n' > conf/acl.auth.php
  local hash; hash=$(php -r 'echo crypt("bench-pass-1", "\$1\$benchsal\$");')
  printf "%s:$hash:%s:%s@example.com:%s\n" admin "Site Admin" admin admin,user priya "Priya Nair" priya user,editors \
    marco "Marco Rossi" marco user hannah "Hannah Berg" hannah user,editors > conf/users.auth.php
  mkdir -p data/media/team && echo '%PDF-1.4' > data/media/budget.pdf && echo '%PDF-1.4' > data/media/team/rota.pdf
  cd "$OLDPWD"
  (offline_php "$SOURCE/seed.php" "$PWD/$code/")
}
start() { offline_php -S "127.0.0.1:$PORT" -t root/usr/share/dokuwiki; }
