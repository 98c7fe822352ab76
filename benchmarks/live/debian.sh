# For an app.sh whose application is a Debian package that runs on PHP.

# unpack PACKAGE[=VERSION]...: puts the packages' files in ./root, so that nothing is installed or started.
unpack() {
  apt-get -qq download "$@"
  for package in *.deb; do dpkg-deb --extract "$package" root && rm "$package"; done
  find root -type l -lname '/*' | while read -r link; do ln -sfn "$PWD/root$(readlink "$link")" "$link"; done
}

# PHP that can't send mail or open a connection, and keeps its sessions with the rest of the state.
offline_php() {
  exec php -d allow_url_fopen=0 -d sendmail_path=/bin/true -d session.save_path="$STATE" -d opcache.revalidate_freq=0 \
    -d disable_functions=fsockopen,pfsockopen,stream_socket_client,curl_exec,curl_multi_exec "$@"
}
