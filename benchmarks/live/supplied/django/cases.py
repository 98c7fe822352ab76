"""Django's admin."""

from benchmarks.live.cases import Application, case, journey, login
from benchmarks.live.steps import call, enter, go, pick

BOOKS = "/admin/library/book/"
DUNE = "/admin/library/book/1/change/"
NEW = "/admin/library/book/add/"
USERS = "/admin/auth/user/"
AUTHOR = "/admin/library/author/add/"
TITLES = "list('th.field-title')"
SAVE = "[name=_save]"
TICKED = "vals('.action-select:checked')"
SIGN_IN = login("#id_username", "#id_password", "admin")
AUSTEN = [".select2-selection", ".select2-results__option:has-text('Jane Austen')"]
APP = Application(
    quiet="/static/admin/css/base.css",
    login=[go("/admin/"), *SIGN_IN],
    cases=[
        case(
            "intent",
            "/admin/",
            "log in as admin with password {{password}}",
            "seen('#user-tools')",
            *SIGN_IN,
            logged_out=True,
        ),
        case(
            "literal",
            "/admin/",
            "type admin in the Username field",
            "val('#id_username') == 'admin' && !seen('.errornote')",
            ("#id_username", "admin"),
            logged_out=True,
        ),
        case("literal", "/admin/", "click the Books link", f"at('{BOOKS}')", ".model-book th a"),
        case("intent", "/admin/", "add a new author", f"at('{AUTHOR}')", ".model-author .addlink"),
        case(
            "row",
            "/admin/",
            "click Add next to Genres",
            "at('/admin/library/genre/add/')",
            ".model-genre .addlink",
        ),
        case("intent", "/admin/", "log out", "says('Logged out')", "#logout-form button"),
        case(
            "intent",
            BOOKS,
            "search for dune",
            f"{TITLES} == 'Dune|Dune Messiah'",
            ("#searchbar", "dune"),
            enter("#searchbar"),
        ),
        case(
            "intent",
            BOOKS,
            "filter by status Published",
            "arg('status__exact') == 'published'",
            "#changelist-filter a:text-is('Published')",
        ),
        case(
            "intent",
            BOOKS,
            "show only the books that are out of stock",
            "arg('in_stock__exact') == '0'",
            "#changelist-filter a:text-is('No')",
        ),
        case("intent", BOOKS, "sort the table by price", "/^-?4/.test(arg('o'))", ".column-price a"),
        case("literal", BOOKS, "go to page 2", "arg('p') == '2'", ".paginator a:text-is('2')"),
        case("row", BOOKS, "open the first result", f"at('{DUNE}')", "th.field-title a"),
        case(
            "row",
            BOOKS,
            "tick the checkbox in the second row",
            f"{TICKED} == '2'",
            ".action-select[value='2']",
        ),
        case("row", BOOKS, "select the row for Persuasion", f"{TICKED} == '3'", ".action-select[value='3']"),
        case(
            "row",
            BOOKS,
            "set the price of Emma to 12.50",
            "$$('.field-price input').map(e => +e.value) == '20,12.5,18,17,16,15'",
            ("#id_form-1-price", "12.50"),
        ),
        case(
            "two-step",
            BOOKS,
            "choose 'Delete selected books' from the action dropdown and click Go",
            "says('Are you sure')",
            pick("[name=action]", "delete_selected"),
            "[name=index]",
            before=[".action-select[value='2']"],
        ),
        case("row", USERS, "edit the user alice", f"at('{USERS}2/change/')", "th a:text-is('alice')"),
        case(
            "literal",
            NEW,
            'type "The Left Hand of Darkness" into the Title field',
            f"at('{NEW}') && val('#id_title') == 'The Left Hand of Darkness' && !seen('.errornote')",
            ("#id_title", "The Left Hand of Darkness"),
        ),
        case("widget", NEW, "select Jane Austen as the author", "val('#id_author') == '2'", *AUSTEN),
        case(
            "literal",
            NEW,
            "select Archived from the Status dropdown",
            "val('#id_status') == 'archived'",
            pick("#id_status", "archived"),
        ),
        case(
            "widget",
            NEW,
            "set the release date to March 5, 2021",
            "val('#id_release_date') == '2021-03-05'",
            ("#id_release_date", "2021-03-05"),
        ),
        case("literal", NEW, "uncheck In stock", "!on('#id_in_stock')", "#id_in_stock"),
        case(
            "widget",
            NEW,
            "add Fantasy to the chosen genres",
            "list('#id_genres_to option') == 'Fantasy'",
            call("dblclick", "#id_genres_from option"),
        ),
        case(
            "widget",
            NEW,
            "enter 'Signed first edition' in the notes",
            "val('#id_notes') == 'Signed first edition'",
            "fieldset summary",
            ("#id_notes", "Signed first edition"),
        ),
        case(
            "literal",
            DUNE,
            "click Add another Review",
            "val('#id_review_set-TOTAL_FORMS') == '3'",
            ".add-row a",
        ),
        case(
            "row",
            DUNE,
            "give Tom's review 5 stars",
            "vals('.has_original .field-stars input') == '3|5'",
            ("#id_review_set-1-stars", "5"),
        ),
        case(
            "literal", DUNE, "click the Save button", f"at('{BOOKS}') && says('changed successfully')", SAVE
        ),
        case(
            "literal",
            DUNE,
            "click Save and continue editing",
            f"at('{DUNE}') && says('changed successfully')",
            "[name=_continue]",
        ),
        case(
            "two-step",
            DUNE,
            "change the title to Children of Dune and then save",
            f"at('{BOOKS}') && {TITLES}.startsWith('Children of Dune|')",
            ("#id_title", "Children of Dune"),
            SAVE,
        ),
        case("intent", DUNE, "delete this book", f"at('{BOOKS}1/delete/')", "a.deletelink"),
        case(
            "intent",
            BOOKS + "2/delete/",
            "confirm the deletion",
            "says('deleted successfully')",
            "#content [type=submit]",
        ),
        case(
            "intent",
            AUTHOR,
            "create an author named Toni Morrison with email toni@example.com",
            "says('“Toni Morrison” was added') && says('toni@example.com')",
            ("#id_name", "Toni Morrison"),
            ("#id_email", "toni@example.com"),
            SAVE,
        ),
        case(
            "gherkin",
            USERS + "2/change/",
            'When I check "Staff status"',
            "on('#id_is_staff') && !on('#id_is_superuser')",
            "#id_is_staff",
        ),
        case(
            "gherkin",
            USERS + "2/change/",
            'And I fill in "Last name" with "Liddell"',
            "val('#id_last_name') == 'Liddell'",
            ("#id_last_name", "Liddell"),
        ),
        case("impossible", USERS, "edit the user dave", None),
        case("impossible", BOOKS, "export the list as CSV", None),
        journey(
            "/admin/",
            "log in as admin with password {{password}} / go to Authors / click Add author"
            " / type Toni Morrison in the Name field / click Save",
            "says('“Toni Morrison” was added')",
            *SIGN_IN,
            go(AUTHOR),
            ("#id_name", "Toni Morrison"),
            SAVE,
            logged_out=True,
        ),
        journey(
            "/admin/",
            "open the list of books / search for Emma / open the first result"
            " / change the status to Archived / save the book",
            f"$('#id_status', await get('{BOOKS}2/change/')).value == 'archived'",
            go(BOOKS + "2/change/"),
            pick("#id_status", "archived"),
            SAVE,
        ),
        journey(
            "/admin/",
            'click Users / click on bob / click Delete / click "Yes, I\'m sure"',
            "says('“bob” was deleted')",
            go(USERS + "3/delete/"),
            "#content [type=submit]",
        ),
    ],
)
