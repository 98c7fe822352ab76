"""Node-RED's editor. Nothing is deployed, so each case starts from the saved flows."""

from benchmarks.live.cases import TOKEN, Application, case, journey
from benchmarks.live.steps import call, pick

MENU = "#red-ui-header-button-sidemenu"
DONE = "#node-dialog-ok"
SETTINGS = (MENU, "#menu-item-user-settings")
EXPORT = (MENU, "#menu-item-export")
EDITOR = (call("dblclick", "#scale"),)
GARAGE = "#red-ui-tab-garage a"
TABS = "list('#red-ui-workspace-tabs .red-ui-tab-label')"
# The sign-in is kept in the browser's storage, which is emptied before each case.
SIGN_IN = f"""
const form = {{ client_id: "node-red-editor", grant_type: "password", username: "ada", password: "{TOKEN}" }};
form.scope = "*";
const answer = await fetch("/auth/token", {{ method: "POST", body: new URLSearchParams(form) }});
localStorage["auth-tokens"] = await answer.text()"""


def under(menu, item):
    return MENU, call("hover", f"#menu-item-{menu}"), f"#menu-item-{item}"


APP = Application(
    quiet="/red/style.min.css",
    login=[],
    forget=SIGN_IN,
    ready="#scale",
    cases=[
        case("literal", "/", "click the Garage tab", "RED.workspaces.active() == 'garage'", GARAGE),
        case(
            "row", "/", "go to the third tab", "RED.workspaces.active() == 'alerts'", "#red-ui-tab-alerts a"
        ),
        case("literal", "/", "click the hamburger menu", "seen('#menu-item-import')", MENU),
        case(
            "widget",
            "/",
            "choose Import from the main menu",
            "seen('#red-ui-clipboard-dialog-import-text')",
            MENU,
            "#menu-item-import",
        ),
        case("intent", "/", "export this flow", "seen('#red-ui-clipboard-dialog-download')", *EXPORT),
        case("intent", "/", "open the settings", "seen('#user-settings-view-show-grid')", *SETTINGS),
        case(
            "widget",
            "/",
            "in the menu, go to Flows > Add",
            f"{TABS}.split('|').length == 4",
            *under("workspace", "workspace-add"),
        ),
        case("intent", "/", "zoom in on the canvas", "RED.view.scale() > 1", "#red-ui-view-zoom-in"),
        case(
            "literal",
            "/",
            'type "csv" into the filter nodes field',
            "val('#red-ui-palette-search input') == 'csv'",
            ("#red-ui-palette-search input", "csv"),
        ),
        case("browser", "/", "double-click Scale humidity", "seen('#node-input-maxout')", *EDITOR),
        case(
            "browser",
            "/",
            "right-click the Alerts tab",
            "says('Hide flow', '.red-ui-menu-dropdown-noicons')",
            call("click", "#red-ui-tab-alerts a", button="right"),
        ),
        case(
            "browser",
            "/",
            "double click the Garage tab",
            "val('#node-input-name') == 'Garage'",
            call("dblclick", GARAGE),
        ),
        case(
            "row",
            "/",
            "delete the Alerts flow",
            f"{TABS} == 'Greenhouse|Garage'",
            call("click", "#red-ui-tab-alerts a", button="right"),
            ".red-ui-menu-dropdown-noicons a:visible:has-text('Delete')",
        ),
        case(
            "row",
            "/",
            "select the Morning timer node",
            "RED.view.selection().nodes?.[0].id == 'timer'",
            "#timer",
        ),
        case(
            "widget",
            "/",
            "collapse the network section of the palette",
            "$('#red-ui-palette-container-network').matches('.red-ui-palette-closed')",
            "#red-ui-palette-header-network",
        ),
        case(
            "widget",
            "/",
            "click the bug icon",
            "seen('.red-ui-debug-content')",
            "#red-ui-tab-debug-link-button",
        ),
        case(
            "gherkin",
            "/",
            'When I uncheck "Show grid"',
            "!on('#user-settings-view-show-grid')",
            "#user-settings-view-show-grid",
            before=SETTINGS,
        ),
        case(
            "intent",
            "/",
            "make the grid size 40",
            "val('#user-settings-view-grid-size') == '40'",
            ("#user-settings-view-grid-size", "40"),
            before=SETTINGS,
        ),
        case(
            "literal",
            "/",
            "open the Keyboard tab",
            "seen('#red-ui-settings-tab-keyboard')",
            "#red-ui-tab-red-ui-settings-tab-keyboard a",
            before=SETTINGS,
        ),
        case(
            "two-step",
            "/",
            "change the name to Percent and click Done",
            "RED.nodes.node('scale').name == 'Percent'",
            ("#node-input-name", "Percent"),
            DONE,
            before=EDITOR,
        ),
        case(
            "gherkin",
            "/",
            'And I press "Delete"',
            "!RED.nodes.node('scale')",
            "#node-dialog-delete",
            before=EDITOR,
        ),
        case(
            "widget",
            "/",
            'pick "Scale and wrap within the target range" as the action',
            "val('#node-input-action') == 'roll'",
            pick("#node-input-action", "roll"),
            before=EDITOR,
        ),
        case(
            "widget",
            "/",
            "select all flows",
            "$('#red-ui-clipboard-dialog-export-rng-full').matches('.selected')",
            "#red-ui-clipboard-dialog-export-rng-full",
            before=EXPORT,
        ),
        case(
            "intent",
            "/",
            "dismiss this dialog",
            "!seen('#red-ui-clipboard-dialog-download')",
            "#red-ui-clipboard-dialog-cancel",
            before=EXPORT,
        ),
        case("impossible", "/", "click the Basement tab", None),
        case("impossible", "/", "share this flow by email", None),
        journey(
            "/",
            "double-click the Garage tab / set the name to Workshop / click Done",
            f"{TABS} == 'Greenhouse|Workshop|Alerts'",
            call("dblclick", GARAGE),
            ("#node-input-name", "Workshop"),
            DONE,
        ),
        journey(
            "/",
            "open the main menu / click Settings / turn off Snap to grid / click Close",
            "RED.settings.get('editor').view['view-snap-grid'] === false",
            *SETTINGS,
            "#user-settings-view-snap-grid",
            DONE,
        ),
        journey(
            "/",
            "right-click the Alerts tab / click Disable flow",
            "RED.nodes.workspace('alerts').disabled",
            call("click", "#red-ui-tab-alerts a", button="right"),
            ".red-ui-menu-dropdown-noicons a:has-text('Disable flow')",
        ),
    ],
)
