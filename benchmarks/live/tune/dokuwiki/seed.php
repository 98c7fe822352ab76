<?php
// Writes the wiki's pages, as their authors, and indexes them. The argument is DokuWiki's folder.
define('DOKU_INC', $argv[1]);
define('NOSESSION', 1);
require DOKU_INC . 'inc/init.php';

$handbook = "====== Handbook ======\n\n===== Working hours =====\n\nCore hours are 10 to 4.\n\n"
    . "===== Holidays =====\n\nEveryone has %d days of holiday.((Public holidays come on top.))\n\n"
    . "===== Expenses =====\n\nSend receipts within a month.\n";
$edits = [
    ['admin', 'start', 'created', "====== Welcome ======\n\n  * [[handbook|Handbook]]\n  * [[onboarding|Onboarding]]\n"
        . "  * [[projects:apollo|Project Apollo]]\n  * [[projects:borealis|Project Borealis]]\n  * [[roadmap|Roadmap]]\n"],
    ['priya', 'handbook', 'first draft', sprintf($handbook, 20)],
    ['marco', 'handbook', 'more holiday', sprintf($handbook, 25)],
    ['hannah', 'handbook', 'agreed with the board', sprintf($handbook, 28)],
    ['priya', 'onboarding', 'created', "====== Onboarding ======\n\nCollect your laptop, and read the [[handbook]]."],
    ['marco', 'projects:apollo', 'created', "====== Project Apollo ======\n\nThe budget is approved.\n"],
    ['hannah', 'projects:borealis', 'created', "====== Project Borealis ======\n\nWaiting for a budget.\n"],
];
foreach ($edits as [$user, $page, $summary, $text]) {
    $_SERVER['REMOTE_USER'] = $user;
    saveWikiText($page, $text, $summary);
    idx_addPage($page, false, true);
    sleep(1);  // a revision is known by its second
}
