"""DokuWiki."""

from benchmarks.live.cases import PASSWORD, Application, case, journey, login
from benchmarks.live.steps import call, enter, go

START = "/doku.php?id=start"
HANDBOOK = "/doku.php?id=handbook"
EDITOR = HANDBOOK + "&do=edit"
REVISIONS = HANDBOOK + "&do=revisions"
USERS = START + "&do=admin&page=usermanager"
SETTINGS = START + "&do=admin&page=config"
RESULTS = START + "&do=search&q=budget"
SIGN_IN = login("[name=u]", "[name=p]", "admin")
TICKED = "$$('#user__manager tbody :checked').map(box => box.name).join()"
SAVE = "#edbtn__save"


def source(page):
    return f"(await raw('/doku.php?id={page}&do=export_raw'))"


APP = Application(
    quiet="/lib/styles/screen.css",
    login=[go(START + "&do=login"), *SIGN_IN],
    cases=[
        case(
            "intent",
            START + "&do=login",
            "sign in as priya, password {{password}}",
            "says('Priya Nair', '.user')",
            *login("[name=u]", "[name=p]", "priya"),
            logged_out=True,
        ),
        case(
            "literal",
            START + "&do=login",
            "tick Remember me",
            "on('#remember__me')",
            "#remember__me",
            logged_out=True,
        ),
        case(
            "literal",
            START,
            "Click on the Project Apollo link",
            "arg('id') == 'projects:apollo'",
            "text=Project Apollo",
        ),
        case(
            "intent",
            START,
            "show me what changed recently",
            "arg('do') == 'recent'",
            "a:text-is('Recent Changes')",
        ),
        case(
            "intent",
            START,
            "find pages that mention holiday",
            "arg('q') == 'holiday'",
            ("#qsearch__in", "holiday"),
            enter("#qsearch__in"),
        ),
        case(
            "intent",
            HANDBOOK,
            "I want to see the history of this page",
            "arg('do') == 'revisions'",
            "#dokuwiki__pagetools .revs a",
        ),
        case(
            "literal",
            HANDBOOK,
            "press the Edit this page button",
            "arg('do') == 'edit'",
            "#dokuwiki__pagetools .edit a",
        ),
        case(
            "row",
            HANDBOOK,
            "edit the Expenses section",
            "val('#wiki__text').startsWith('===== Expenses')",
            "button[title=Expenses]",
        ),
        case(
            "browser",
            HANDBOOK,
            "hover over the footnote marker 1)",
            "seen('#insitu__fn')",
            call("hover", "#fnt__1", force=True),
        ),
        case(
            "browser",
            START,
            "go back to the previous page",
            "arg('id') == 'start'",
            call("go_back"),
            before=["a:text-is('Onboarding')"],
        ),
        case(
            "literal",
            EDITOR,
            'Enter "fixed a typo" in the Edit summary box',
            "val('#edit__summary') == 'fixed a typo'",
            ("#edit__summary", "fixed a typo"),
        ),
        case("intent", EDITOR, "mark this as a minor change", "on('#edit__minoredit')", "#edit__minoredit"),
        case(
            "widget",
            EDITOR,
            "click the bold button in the toolbar",
            "val('#wiki__text').includes('**Bold Text**')",
            "[title^='Bold Text']",
        ),
        case(
            "browser",
            EDITOR,
            'append "Ask Priya if in doubt." to the page text',
            "/Core hours[^]*month\\.\\s*Ask Priya if in doubt\\.\\s*$/.test(val('#wiki__text'))",
            call("press", "#wiki__text", "Control+End"),
            call("press_sequentially", "#wiki__text", "Ask Priya if in doubt."),
        ),
        case("gherkin", EDITOR, 'When I press "Preview"', "seen('div.preview')", "#edbtn__preview"),
        case(
            "row",
            REVISIONS,
            "check the revision made by marco",
            "$$('#page__revisions li').map(row => +$('input', row).checked) == '0,1,0'",
            "#page__revisions li:has-text('marco') input",
        ),
        case(
            "row",
            RESULTS,
            "open the last search result",
            "arg('id') == 'projects:borealis'",
            ".search_results a.wikilink1 >> nth=-1",
        ),
        case(
            "widget",
            RESULTS,
            "limit the results to the past week",
            "arg('min') == '1 week ago'",
            ".toggleAssistant",
            ".toggle:has-text('Past week') .current",
            "a:text-is('Past week')",
        ),
        case(
            "row",
            USERS,
            "select the checkbox next to hannah",
            f"{TICKED} == 'delete[hannah]'",
            "[name='delete[hannah]']",
        ),
        case(
            "row",
            USERS,
            "edit Marco Rossi's account",
            "val('#modify_userid') == 'marco'",
            "a:text-is('marco')",
        ),
        case(
            "intent",
            USERS,
            "add a user jonas with real name Jonas Weber, email jonas@example.com and password {{password}}",
            "/jonas\\|Jonas Weber\\|jonas@example.com/.test(list('.user_info td'))",
            ("#add_userid", "jonas"),
            ("#add_userpass", PASSWORD),
            ("#add_userpass2", PASSWORD),
            ("#add_username", "Jonas Weber"),
            ("#add_usermail", "jonas@example.com"),
            "[name='fn[add]']",
        ),
        case(
            "browser",
            USERS,
            "attach users.csv as the user list file",
            "$('[name=import]').files.length == 1",
            call("set_input_files", "[name=import]", "users.csv"),
            files=["users.csv"],
        ),
        case(
            "row",
            START + "&do=admin&page=acl",
            "in the current rules, give @ALL the Edit permission",
            "vals('#acl_manager table :checked') == '2|16'",
            "[name='acl[*][@ALL]'][value='2']",
        ),
        case(
            "widget",
            START + "&do=media",
            "switch the file list to rows",
            "on('#listType__rows')",
            "label[for=listType__rows]",
        ),
        case(
            "gherkin",
            SETTINGS,
            'And I set the wiki title to "Acme Intranet"',
            "val('#config___title') == 'Acme Intranet'",
            ("#config___title", "Acme Intranet"),
        ),
        case(
            "browser",
            SETTINGS,
            "scroll to the bottom of the page",
            "scrollY + innerHeight > document.documentElement.scrollHeight - 50",
            call("evaluate", None, "scrollTo(0, 1e6)"),
        ),
        case(
            "two-step",
            START + "&do=profile",
            "change my real name to Alex Doe, confirm with current password {{password}} and save",
            f"await get('{USERS}').then(page => list('.user_info td', page).includes('admin|Alex Doe|'))",
            ("[name=fullname]", "Alex Doe"),
            ("#dw__register [name=oldpass]", PASSWORD),
            "#dw__register [type=submit]",
        ),
        case("gherkin", START, 'Given I follow "Sitemap"', "arg('do') == 'index'", "a:text-is('Sitemap')"),
        case("impossible", HANDBOOK, "download this page as a PDF", None),
        case("impossible", USERS, "tick the box for the user stefan", None),
        journey(
            START,
            'click Roadmap / create this page / type "Ship version 2 in May" in the editor'
            " / put first draft in the summary / save the page",
            f"{source('roadmap')}.trim() == 'Ship version 2 in May'",
            go("/doku.php?id=roadmap&do=edit"),
            ("#wiki__text", "Ship version 2 in May"),
            SAVE,
        ),
        journey(
            START,
            "log in / enter admin as the username / enter {{password}} as the password / click Log In"
            " / go to Admin / open the User Manager / tick marco / click Delete Selected",
            "says('1 users deleted') && !says('Marco Rossi') && says('Priya Nair')",
            go(START + "&do=login"),
            *SIGN_IN,
            go(USERS),
            "[name='delete[marco]']",
            "#usrmgr__del",
            logged_out=True,
        ),
        journey(
            START,
            "open the Handbook / click Old revisions / tick the first revision / tick the third revision"
            " / show the differences",
            "says('20', '.diff-deletedline') && says('28', '.diff-addedline')",
            go(REVISIONS),
            "[name='rev2[]'] >> nth=0",
            "[name='rev2[]'] >> nth=2",
            "[name='do[diff]']",
        ),
    ],
)
