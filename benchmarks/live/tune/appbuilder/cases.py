"""A small CRM on Flask-AppBuilder."""

from benchmarks.live.cases import Application, case, journey, login
from benchmarks.live.steps import call, enter, go

LIST = "/contacts/list/"
NEW = "/contacts/add"
AMARA = "/contacts/edit/1"
SIGN_IN = login("#username", "#password", "admin")
SAVE = "button[type=submit]"
TICKED = "vals('[name=rowid]:checked')"
TAGS = "list('#tags option:checked')"
NAMES = "list('tbody tr td:nth-child(3)')"
BOOK = "a:has-text('Address Book')"
FILTER = ["a.accordion-toggle", "text=Add Filter", "a.filter[name=city]"]


def choose(field, option):
    return [f"#{field} + .select2 .select2-selection", f".select2-results__option:text-is('{option}')"]


def shown(contact, *texts):
    return (
        f"await get('/contacts/show/{contact}').then(page => {list(texts)}.every(text"
        " => list('td', page).includes(text)))"
    )


APP = Application(
    quiet="/static/appbuilder/css/ab.css",
    login=[go("/login/"), *SIGN_IN],
    cases=[
        case(
            "intent",
            "/login/",
            "Login with username admin and password {{password}}",
            "says('Admin User', '.navbar')",
            *SIGN_IN,
            logged_out=True,
        ),
        case(
            "widget",
            "/",
            "go to Address Book > Companies",
            "at('/companies/list/')",
            BOOK,
            "a[href='/companies/list/']",
        ),
        case(
            "intent",
            "/",
            "sign me out",
            "says('Login', '.navbar')",
            "a:has-text('Admin User')",
            "a[href='/logout/']",
        ),
        case(
            "gherkin",
            "/",
            'When I select "List Roles" from the "Security" menu',
            "at('/roles/list/')",
            "a:has-text('Security')",
            "a[href='/roles/list/']",
        ),
        case("intent", LIST, "create a new contact", f"at('{NEW}')", f"a[href='{NEW}']"),
        case(
            "row",
            LIST,
            "click the edit icon for Chloe Martin",
            "at('/contacts/edit/3')",
            "a[href='/contacts/edit/3']",
        ),
        case(
            "row",
            LIST,
            "view the details of the contact in Madrid",
            "at('/contacts/show/4')",
            "a[href='/contacts/show/4']",
        ),
        case("row", LIST, "check the last row", f"{TICKED} == '6'", "[name=rowid][value='6']"),
        case(
            "row",
            LIST,
            "Click Delete in Ben Carter's row",
            "seen('#modal-confirm') && window.deleting.endsWith('/2')",
            "[id$='/delete/2']",
            before=[
                call(
                    "evaluate",
                    None,
                    "addEventListener('click', e"
                    " => { window.deleting = e.target.closest('[id^=btn-delete]')?.id ?? window.deleting"
                    " }, true)",
                )
            ],
        ),
        case(
            "intent", LIST, "select all the contacts on this page", f"{TICKED} == '1|2|3|4|5|6'", "#check_all"
        ),
        case(
            "intent", LIST, "order the list by city", "arg('_oc_Contacts') == 'city'", "th a:has-text('City')"
        ),
        case("literal", LIST, "click page 2", "arg('page_Contacts') == '1'", ".pagination a:text-is('2')"),
        case(
            "widget",
            LIST,
            "show 50 records per page",
            "arg('psize_Contacts') == '50'",
            "text=Page size",
            "a[href$='psize_Contacts=50']",
        ),
        case("widget", LIST, "add a filter on City", "seen('[name$=_city]')", *FILTER),
        case(
            "literal",
            LIST,
            "hit Cancel in the confirmation dialog",
            f"!seen('#modal-confirm') && {NAMES}.includes('Ben Carter')",
            "#modal-confirm button:has-text('Cancel')",
            before=["[id$='/delete/2']", call("wait_for", "#modal-confirm.in")],
        ),
        case(
            "literal",
            NEW,
            "Type 'Jamal Wright' into Name",
            "val('#name') == 'Jamal Wright'",
            ("#name", "Jamal Wright"),
        ),
        case(
            "widget",
            NEW,
            "pick Globex for the company",
            "list('#company option:checked') == 'Globex'",
            *choose("company", "Globex"),
        ),
        case(
            "widget",
            NEW,
            "set birthday to 14 July 1992",
            "val('#birthday') == '1992-07-14'",
            ("#birthday", "1992-07-14"),
        ),
        case(
            "gherkin",
            NEW,
            'And the user checks the "Newsletter" checkbox',
            "on('#newsletter')",
            "#newsletter",
        ),
        case(
            "widget",
            NEW,
            "put 0113 496 0123 in the phone field under More details",
            "val('#phone') == '0113 496 0123'",
            "a:has-text('More details')",
            ("#phone", "0113 496 0123"),
        ),
        case("widget", AMARA, "also tag her as VIP", f"{TAGS} == 'Customer|VIP'", *choose("tags", "VIP")),
        case(
            "widget", AMARA, "remove the Customer tag", f"{TAGS} == ''", ".select2-selection__choice__remove"
        ),
        case(
            "browser",
            AMARA,
            "clear the email field",
            "val('#email') == '' && val('#name') == 'Amara Okafor'",
            ("#email", ""),
        ),
        case(
            "two-step",
            AMARA,
            "update the email to amara@acme.example and save",
            shown(1, "amara@acme.example"),
            ("#email", "amara@acme.example"),
            SAVE,
        ),
        case(
            "browser",
            AMARA,
            "refresh the page",
            "performance.getEntriesByType('navigation')[0].type == 'reload'",
            call("reload"),
        ),
        case(
            "browser",
            "/tags/add",
            "press Enter in the Name field",
            "await get('/tags/list/').then(page => list('td', page).includes('Prospect'))",
            enter("#name"),
            before=[("#name", "Prospect")],
        ),
        case(
            "intent",
            "/companies/add",
            "add the company Umbrella with website umbrella.example",
            "await get('/companies/list/').then(page"
            " => list('td', page).includes('Umbrella|umbrella.example'))",
            ("#name", "Umbrella"),
            ("#website", "umbrella.example"),
            SAVE,
        ),
        case(
            "gherkin",
            "/companies/show/2",
            'Then I open the "List Contact" tab',
            "seen('[name=rowid]')",
            ".nav-tabs a:has-text('List Contact')",
        ),
        case("impossible", LIST, "edit Zoe Fischer", None),
        case("impossible", NEW, "upload a profile photo", None),
        journey(
            "/",
            "open Contacts from the Address Book menu / click Add / enter Jamal Wright as the name"
            " / choose Initech as the company / add the tag Partner / click Save",
            shown(10, "Jamal Wright", "Initech", "Partner"),
            go(NEW),
            ("#name", "Jamal Wright"),
            *choose("company", "Initech"),
            *choose("tags", "Partner"),
            SAVE,
        ),
        journey(
            LIST,
            "go to the next page / delete Hugo Lindgren / click OK",
            f"await get('{LIST}?page_Contacts=1').then(page"
            " => list('tbody tr td:nth-child(3)', page) == 'Grace Kim|Isla Murray')",
            go(LIST + "?page_Contacts=1"),
            "[id$='/delete/8']",
            "#modal-confirm-ok",
        ),
        journey(
            LIST,
            "tick Ben Carter / tick Elena Petrova / choose Subscribe to newsletter from Actions / confirm",
            f"{shown(2, 'True')} && {shown(5, 'True')} && {shown(1, 'False')}",
            "[name=rowid][value='2']",
            "[name=rowid][value='5']",
            "button:has-text('Actions')",
            ".subscribe_menu_item",
            "#modal-confirm-ok",
        ),
    ],
)
