# WordPress, from Debian 12, on SQLite: tables whose rows show their actions under the pointer, and fly-out menus.
setup() {
  unpack wordpress wordpress-theme-twentytwentyone libjs-cropper libjs-lodash libjs-underscore php-getid3
  local code=root/usr/share/wordpress
  # WordPress's own SQLite driver comes inside this package.
  tar xzf "$(npm pack --silent @wp-playground/cli@3.1.56)" package/sqlite-database-integration.zip
  python3 -m zipfile -e package/sqlite-database-integration.zip .
  sed "s|{SQLITE_IMPLEMENTATION_FOLDER_PATH}|$PWD/plugin-sqlite-database-integration|; /^\/\/ Activate the/,\$d" \
    plugin-sqlite-database-integration/db.copy > $code/wp-content/db.php
  # The driver reads a property that WordPress has only from 6.2.
  sed -i 's/^class wpdb {/& private $allow_unsafe_unquoted_parameters = true;/' $code/wp-includes/class-wpdb.php
  rm -r $code/wp-content/plugins/akismet # it calls out
  cat > $code/wp-config.php <<'PHP'
<?php
define('DB_NAME', 'wordpress');
define('DB_DIR', getenv('STATE'));
define('DB_FILE', 'db.sqlite3');
define('WP_HOME', 'http://' . ($_SERVER['HTTP_HOST'] ?? '127.0.0.1'));
define('WP_SITEURL', WP_HOME);
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
define('DISALLOW_FILE_MODS', true);
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
PHP
  mkdir $code/wp-content/mu-plugins
  echo '<?php add_filter("pre_http_request", fn() => new WP_Error("offline")); add_filter("pre_wp_mail", "__return_true");' \
    > $code/wp-content/mu-plugins/offline.php
  (offline_php "$SOURCE/seed.php" "$PWD/$code/")
}
start() { offline_php -d opcache.enable_cli=1 -S "127.0.0.1:$PORT" -t root/usr/share/wordpress; }
