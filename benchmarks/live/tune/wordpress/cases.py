"""WordPress's dashboard."""

from benchmarks.live.cases import Application, case, journey, login
from benchmarks.live.steps import call, go, pick

HOME = "/wp-admin/"
POSTS = HOME + "edit.php"
COMMENTS = HOME + "edit-comments.php"
USERS = HOME + "users.php"
SETTINGS = HOME + "options-general.php"
CATEGORIES = HOME + "edit-tags.php?taxonomy=category"
TICKED = "$$('#the-list .check-column :checked').map(box => box.value).join()"


def in_row(row, control):
    """A row shows its actions only under the pointer."""
    return call("hover", row), f"{row} {control}"


def listed(address, selector):
    return f"(await get('{address}').then(page => list('{selector}', page)))"


QUICK_EDIT = in_row("#post-102", ".editinline")
TRASHED = listed(POSTS + "?post_status=trash", "#the-list td.title > strong")

APP = Application(
    quiet="/wp-admin/css/login.css",
    login=[go("/wp-login.php"), *login("#user_login", "#user_pass", "admin")],
    cases=[
        case("literal", HOME, "click Users in the side menu", f"at('{USERS}')", "#menu-users > a"),
        case(
            "intent",
            HOME,
            "I want to change how dates are shown on the site",
            f"at('{SETTINGS}')",
            "#menu-settings > a",
        ),
        case(
            "widget",
            HOME,
            "open Permalinks under Settings",
            "at('/wp-admin/options-permalink.php')",
            *in_row("#menu-settings", "a:text-is('Permalinks')"),
        ),
        case(
            "intent",
            HOME,
            "sign me out",
            "arg('loggedout')",
            *in_row("#wp-admin-bar-my-account", "a:text-is('Log Out')"),
        ),
        case(
            "widget", POSTS, "open the Screen Options panel", "seen('#adv-settings')", "#show-settings-link"
        ),
        case(
            "widget",
            POSTS,
            "hide the Tags column",
            "!seen('th#tags')",
            "#show-settings-link",
            "#tags-hide",
        ),
        case(
            "row",
            POSTS,
            "move Fish soup for six to the trash",
            f"{TRASHED} == 'Fish soup for six'",
            *in_row("#post-102", ".submitdelete"),
        ),
        case(
            "row",
            POSTS,
            "click Quick Edit on the third post",
            "seen('#edit-102')",
            *QUICK_EDIT,
        ),
        case("row", POSTS, "tick the post about Porto", f"{TICKED} == '103'", "#cb-select-103"),
        case(
            "row",
            POSTS,
            "select the last two posts",
            f"{TICKED} == '102,101'",
            "#cb-select-102",
            "#cb-select-101",
        ),
        case("intent", POSTS, "list the published posts", "arg('post_status') == 'publish'", "li.publish a"),
        case(
            "two-step",
            POSTS,
            "choose Recipes in the category filter and press Filter",
            "list('.row-title') == 'Fish soup for six'",
            pick("#cat", "Recipes"),
            "#post-query-submit",
        ),
        case("widget", POSTS, "order the posts by title", "arg('orderby') == 'title'", "th#title a"),
        case(
            "browser",
            POSTS,
            "hover over the Lighthouse open day row",
            "$('#post-104').matches(':hover')",
            call("hover", "#post-104"),
        ),
        case(
            "gherkin",
            POSTS,
            'When I check "Make this post sticky"',
            "on('#edit-102 [name=sticky]')",
            "#edit-102 [name=sticky]",
            before=QUICK_EDIT,
        ),
        case(
            "two-step",
            POSTS,
            'change the title to "Fish stew" and update',
            "says('Fish stew', '#post-102 .row-title')",
            ("#edit-102 [name=post_title]", "Fish stew"),
            "#edit-102 .save",
            before=QUICK_EDIT,
        ),
        case(
            "row",
            COMMENTS,
            "approve Ines Duarte's comment",
            listed(COMMENTS + "?comment_status=moderated", "td.author strong") + " == 'Sam Cole'",
            *in_row("#the-comment-list > tr:has-text('Ines')", ".approve a"),
        ),
        case(
            "row",
            COMMENTS,
            "flag the comment about cheap watches as spam",
            listed(COMMENTS + "?comment_status=spam", "td.author strong") + " == 'Sam Cole'",
            *in_row("#the-comment-list > tr:has-text('Sam Cole')", ".spam a"),
        ),
        case(
            "literal",
            COMMENTS,
            "click the Approved link",
            "arg('comment_status') == 'approved'",
            "li.approved a",
        ),
        case(
            "row",
            USERS,
            "open Tariq Aziz's profile",
            "val('#user_login') == 'tariq'",
            "#the-list a:text-is('tariq')",
        ),
        case(
            "intent",
            USERS,
            "find the user called mei",
            "arg('s') == 'mei'",
            ("#user-search-input", "mei"),
            "#search-submit",
        ),
        case(
            "gherkin",
            USERS,
            'And I select "Delete" from "Bulk actions"',
            "val('#bulk-action-selector-top') == 'delete'",
            pick("#bulk-action-selector-top", "Delete"),
        ),
        case(
            "literal",
            SETTINGS,
            'type "News from the quay" into Tagline',
            "val('#blogdescription') == 'News from the quay'",
            ("#blogdescription", "News from the quay"),
        ),
        case(
            "intent",
            SETTINGS,
            "new users should be contributors",
            "val('#default_role') == 'contributor'",
            pick("#default_role", "Contributor"),
        ),
        case(
            "browser",
            SETTINGS,
            "scroll down to the Save Changes button",
            "$('#submit').getBoundingClientRect().bottom <= innerHeight + 1",
            call("scroll_into_view_if_needed", "#submit"),
        ),
        case(
            "row",
            CATEGORIES,
            "delete the Travel category",
            f"!{listed(CATEGORIES, '.row-title')}.includes('Travel')",
            *in_row("#the-list > tr:has-text('Travel')", ".delete-tag"),
        ),
        case("impossible", POSTS, "duplicate A weekend in Porto", None),
        case("impossible", USERS, "delete the user henrik", None),
        journey(
            HOME,
            "go to Posts / tick Spring regatta results / tick Lighthouse open day"
            " / set the bulk action to Move to Trash / click Apply",
            f"{TRASHED} == 'Lighthouse open day|Spring regatta results'",
            go(POSTS),
            "#cb-select-101",
            "#cb-select-104",
            pick("#bulk-action-selector-top", "Move to Trash"),
            "#doaction",
        ),
        journey(
            POSTS,
            "open Categories / enter Sailing as the name / set the parent to Events / click Add New Category",
            "says('— Sailing', '.row-title')",
            go(CATEGORIES),
            ("#tag-name", "Sailing"),
            pick("#parent", "Events"),
            "#submit",
        ),
        journey(
            HOME,
            "open Users / select mei / change role to Author / click Change",
            f"{listed(USERS + '?role=author', '.username strong')} == 'mei|tariq'",
            go(USERS),
            "#the-list tr:has-text('mei') [type=checkbox]",
            pick("#new_role", "Author"),
            "#changeit",
        ),
    ],
)
