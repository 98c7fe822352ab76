<?php
// Installs WordPress, and gives it some people, posts and comments.
define('WP_INSTALLING', true);
require $argv[1] . 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Harbour News', 'admin', 'admin@example.com', false, '', 'bench-pass-1');
switch_theme('twentytwentyone');
update_option('show_avatars', 0); // they come from another site
update_option('permalink_structure', '');
wp_delete_post(1, true);

foreach ([['nora', 'Nora', 'Lindqvist', 'editor'], ['tariq', 'Tariq', 'Aziz', 'author'], ['mei', 'Mei', 'Tanaka', 'subscriber']] as [$login, $first, $last, $role]) {
    $people[$login] = wp_insert_user([
        'user_login' => $login, 'first_name' => $first, 'last_name' => $last, 'role' => $role,
        'user_pass' => 'bench-pass-1', 'user_email' => "$login@example.com",
    ]);
}
foreach (['Events', 'Recipes', 'Travel'] as $name) {
    $categories[$name] = wp_insert_term($name, 'category')['term_id'];
}
foreach ([
    [101, 'Spring regatta results', 'nora', 'Events', 'publish'],
    [102, 'Fish soup for six', 'tariq', 'Recipes', 'publish'],
    [103, 'A weekend in Porto', 'nora', 'Travel', 'publish'],
    [104, 'Lighthouse open day', 'tariq', 'Events', 'draft'],
] as [$id, $title, $author, $category, $status]) {
    wp_insert_post([
        'import_id' => $id, 'post_title' => $title, 'post_content' => 'More to come.', 'post_author' => $people[$author],
        'post_category' => [$categories[$category]], 'post_status' => $status, 'post_date' => '2024-03-0' . ($id - 100) . ' 10:00:00',
    ]);
}
foreach ([['Oscar Reid', 'Great race!', 1], ['Ines Duarte', 'Which ferry did you take?', 0], ['Sam Cole', 'Cheap watches here', 0]] as $day => [$author, $text, $approved]) {
    wp_insert_comment([
        'comment_post_ID' => 101 + $day, 'comment_author' => $author, 'comment_content' => $text,
        'comment_approved' => $approved, 'comment_date' => '2024-03-1' . $day . ' 10:00:00', 'comment_date_gmt' => '2024-03-1' . $day . ' 10:00:00',
    ]);
}
