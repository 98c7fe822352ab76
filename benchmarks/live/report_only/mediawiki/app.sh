# MediaWiki 1.39, from Debian 12, in the Vector 2022 skin: OOUI widgets, drop-down menus, histories, preferences in tabs.
setup() {
  # Debian replaces this package with each security fix, so only the release is pinned.
  unpack 'mediawiki=1:1.39.*' 'mediawiki-classes=1:1.39.*'
  mkdir "$STATE/images"
  maintain install --confpath "$PWD/root/etc/mediawiki" --dbtype sqlite --dbpath "$STATE" --dbname wiki \
    --server http://127.0.0.1 --scriptpath "" --skins Vector,MonoBook,Timeless --pass bench-pass-1 "Field Guide" Admin
  sed -i "s|\"$STATE\"|getenv('STATE')|" root/etc/mediawiki/LocalSettings.php
  cat >> root/etc/mediawiki/LocalSettings.php <<PHP
\$wgCacheDirectory = '$PWD/cache';
PHP
  cat >> root/etc/mediawiki/LocalSettings.php <<'PHP'
$wgServer = 'http://127.0.0.1:' . (getenv('PORT') ?: 80);
$wgPingback = $wgUseInstantCommons = $wgEnableEmail = $wgEnableDnsBlacklist = $wgAllowCopyUploads = false;
$wgLocalisationCacheConf = ['store' => 'array', 'storeDirectory' => $wgCacheDirectory] + $wgLocalisationCacheConf;
$wgDefaultSkin = 'vector-2022';
$wgEnableUploads = true;
$wgFileExtensions[] = 'txt';
$wgUploadDirectory = getenv('STATE') . '/images';
$wgPasswordConfig['pbkdf2']['cost'] = '1000';  // fast log-ins
$wgJobRunRate = 0;
wfLoadExtension('WikiEditor');
PHP
  for user in Wren Jasper; do maintain createAndPromote $user bench-pass-1; done
  write Admin "Main Page" "contents" "Birds of the marsh: [[Heron]], [[Kingfisher]], [[Curlew]] and [[Bittern]]."
  local heron=$'A wading bird.\n== Habitat ==\nLakes and rivers.\n== Diet ==\nFish.\n== Nesting ==\nIn trees.\n[[Category:Birds]]'
  write Admin Heron "first version" "$heron"
  write Wren Heron "frogs too" "${heron/Fish/Fish and frogs}"
  write Jasper Heron "and voles" "${heron/Fish/Fish, frogs and voles}"
  write Wren Kingfisher "new page" "A small blue bird that dives in rivers. [[Category:Birds]]"
  write Jasper Curlew "new page" "A brown bird of the moors. [[Category:Birds]]"
  maintain runJobs
}
maintain() { (offline_php "root/usr/share/mediawiki/maintenance/$1.php" "${@:2}" > /dev/null); }
write() { maintain edit --user "$1" --summary "$3" "$2" <<< "$4"; }
start() { offline_php -S "127.0.0.1:$PORT" -t root/usr/share/mediawiki; }
