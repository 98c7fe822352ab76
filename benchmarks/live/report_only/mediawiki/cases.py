"""MediaWiki."""

from benchmarks.live.cases import Application, case, journey, login
from benchmarks.live.steps import call, enter, go

MAIN = "/index.php/Main_Page"
HERON = "/index.php/Heron"
EDITOR = "/index.php?title=Heron&action=edit"
HISTORY = "/index.php?title=Heron&action=history"
LOGIN = "/index.php/Special:UserLogin"
PREFERENCES = "/index.php/Special:Preferences"
BLOCK = "/index.php/Special:Block/Jasper"
RESULTS = "/index.php?search=bird&fulltext=1"
PAGE = "mw.config.get('wgPageName')"
ACTION = "mw.config.get('wgAction')"


def source(page):
    return f"(await raw('/index.php?title={page}&action=raw'))"


def choose(field, option):
    return [f"{field} .oo-ui-dropdownWidget-handle", f"[role=option]:visible:has-text('{option}')"]


APP = Application(
    quiet="/api.php?action=query&format=json",
    login=[go(LOGIN), *login("#wpName1", "#wpPassword1", "Admin")],
    patience=1.5,
    cases=[
        case(
            "intent",
            LOGIN,
            "log me in as Wren using {{password}}",
            "mw.config.get('wgUserName') == 'Wren'",
            *login("#wpName1", "#wpPassword1", "Wren"),
            logged_out=True,
        ),
        case(
            "gherkin",
            LOGIN,
            'When I tick "Keep me logged in"',
            "on('#wpRemember')",
            "#wpRemember",
            logged_out=True,
        ),
        case(
            "literal", MAIN, "click Kingfisher", f"{PAGE} == 'Kingfisher'", "#content a:text-is('Kingfisher')"
        ),
        case(
            "intent",
            MAIN,
            "search the wiki for moors",
            "arg('search') == 'moors'",
            ("#searchInput", "moors"),
            enter("#p-search [name=search]"),
        ),
        case(
            "widget",
            MAIN,
            "open Preferences from the user menu",
            f"{PAGE} == 'Special:Preferences'",
            "#p-personal-checkbox",
            "#pt-preferences a",
        ),
        case("literal", HERON, "Click the View history tab", f"{ACTION} == 'history'", "#ca-history a"),
        case(
            "intent",
            HERON,
            "which pages link to this one?",
            f"{PAGE} == 'Special:WhatLinksHere/Heron'",
            "#t-whatlinkshere a",
        ),
        case(
            "intent",
            HERON,
            "add this article to my watchlist",
            "(await raw('/api.php?action=query&list=watchlistraw&format=json')).includes('Heron')",
            "#ca-watch a",
        ),
        case(
            "row", HERON, "click edit next to Diet", "arg('section') == '2'", "[title='Edit section: Diet']"
        ),
        case(
            "widget",
            HERON,
            "choose Move under More",
            f"{PAGE} == 'Special:MovePage/Heron'",
            "#p-cactions-checkbox",
            "#ca-move a",
        ),
        case(
            "browser", HERON, "navigate to /index.php/Curlew", f"{PAGE} == 'Curlew'", go("/index.php/Curlew")
        ),
        case(
            "browser",
            MAIN,
            "hit the browser's back button",
            f"{PAGE} == 'Main_Page'",
            call("go_back"),
            before=["#content a:text-is('Curlew')"],
        ),
        case(
            "literal",
            EDITOR,
            "write 'tidied the intro' in the Summary field",
            "val('#wpSummary') == 'tidied the intro'",
            ("#wpSummary", "tidied the intro"),
        ),
        case("gherkin", EDITOR, 'And I check "This is a minor edit"', "on('#wpMinoredit')", "#wpMinoredit"),
        case("intent", EDITOR, "let me preview it before saving", "seen('.previewnote')", "#wpPreview"),
        case(
            "widget",
            EDITOR,
            "click the Italic icon",
            "val('#wpTextbox1').includes('Italic text')",
            "a[title=Italic]",
        ),
        case("browser", EDITOR, "clear the text area", "val('#wpTextbox1') == ''", ("#wpTextbox1", "")),
        case(
            "row",
            HISTORY,
            "undo Wren's edit",
            "arg('undo') == '4'",
            "li:has-text('frogs too') .mw-history-undo a",
        ),
        case(
            "row",
            HISTORY,
            "open the oldest revision",
            "arg('oldid') == '3' && !arg('diff')",
            ".mw-changeslist-date >> nth=-1",
        ),
        case(
            "row",
            HISTORY,
            "click contribs in the first row",
            f"{PAGE} == 'Special:Contributions/Jasper'",
            ".mw-usertoollinks-contribs",
        ),
        case(
            "row",
            RESULTS,
            "go to the Curlew result",
            f"{PAGE} == 'Curlew'",
            ".mw-search-result-heading a:text-is('Curlew')",
        ),
        case(
            "two-step",
            PREFERENCES,
            "set my real name to Robin Marsh, then click Save",
            "(await raw('/api.php?action=query&meta=userinfo&uiprop=realname&format=json'))"
            ".includes('Robin Marsh')",
            ("[name=wprealname]", "Robin Marsh"),
            call("blur", "[name=wprealname]"),
            "#prefcontrol button",
        ),
        case(
            "widget",
            PREFERENCES,
            "change the skin to Timeless on the Appearance tab",
            "val('[name=wpskin]') == 'timeless'",
            "role=tab[name='Appearance']",
            "#mw-input-wpskin [type=radio][value=timeless]",
        ),
        case(
            "widget",
            PREFERENCES,
            "switch the language to Deutsch",
            "val('[name=wplanguage]') == 'de'",
            *choose("#mw-input-wplanguage", "de - Deutsch"),
        ),
        case(
            "widget",
            BLOCK,
            "set the expiration to 1 week",
            "val('[name=wpExpiry]') == '1 week'",
            *choose("#mw-input-wpExpiry", "1 week"),
        ),
        case(
            "literal",
            BLOCK,
            "untick Account creation",
            "!on('[name=wpCreateAccount]')",
            "[name=wpCreateAccount]",
        ),
        case(
            "browser",
            "/index.php/Special:Upload",
            "choose survey.txt as the source file",
            "$('#wpUploadFile').files.length == 1",
            call("set_input_files", "#wpUploadFile", "survey.txt"),
            files=["survey.txt"],
        ),
        case(
            "gherkin",
            "/index.php/Special:SpecialPages",
            'Given the user clicks on "All pages"',
            f"{PAGE} == 'Special:AllPages'",
            "#content a:text-is('All pages')",
        ),
        case("impossible", HERON, "edit the Migration section", None),
        case("impossible", HERON, "share this article on Facebook", None),
        journey(
            MAIN,
            'follow the Bittern link / enter "A shy bird of the reeds." as the page text'
            " / type new article in the summary / click Save page",
            f"{source('Bittern')} == 'A shy bird of the reeds.'",
            "#content a:text-is('Bittern')",
            ("#wpTextbox1", "A shy bird of the reeds."),
            "#wpSave",
        ),
        journey(
            MAIN,
            "open the Curlew page / open the More menu / click Move"
            " / change the new title to Eurasian curlew / give full name as the reason / press Move page",
            f"{source('Eurasian_curlew')}.includes('moors')",
            go("/index.php/Special:MovePage/Curlew"),
            ("[name=wpNewTitleMain]", "Eurasian curlew"),
            "[name=wpMove]",
        ),
        journey(
            HERON,
            "view the history / undo the latest edit / save the changes",
            f"{source('Heron')}.includes('Fish and frogs')",
            go(HISTORY),
            ".mw-history-undo a",
            "#wpSave",
        ),
    ],
)
