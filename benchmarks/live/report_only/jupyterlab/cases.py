"""JupyterLab."""

from benchmarks.live.cases import TOKEN, Application, case, journey
from benchmarks.live.steps import call, enter, go

LAB = "/lab"
NOTEBOOK = "/lab/tree/analysis.ipynb"
NOTES = "/lab/tree/notes.txt"
KERNEL = [call("wait_for", ".jp-Notebook-ExecutionIndicator[data-status=idle]", timeout=60_000)]
EDITOR = ".jp-FileEditor .cm-content"
TEXT = [call("wait_for", EDITOR)]
TAB = "list('#jp-main-dock-panel .lm-mod-current .lm-TabBar-tabLabel')"
FILES = "list('.jp-DirListing-itemText')"
CELLS = "$$('.jp-Notebook .jp-Cell')"
OUTPUTS = "await until(() => !says('[*]', '.jp-InputPrompt')) && list('.jp-OutputArea-output')"
END_KERNELS = """
const headers = { "X-XSRFToken": document.cookie.match(/_xsrf=([^;]*)/)[1] };
for (const { id } of JSON.parse(await raw("/api/sessions"))) {
  await fetch("/api/sessions/" + id, { method: "DELETE", headers });
}"""


def file(name):
    return f".jp-DirListing-item:has-text('{name}')"


def item(label):
    return f".lm-Menu-itemLabel:text-is('{label}')"


def menu(name, *labels):
    return [f".lm-MenuBar-itemLabel:text-is('{name}')", *map(item, labels)]


def context_menu(name, label):
    return [call("click", file(name), button="right"), item(label)]


def tool(command):
    return f".jp-NotebookPanel-toolbar [data-command='{command}']"


def exists(path):
    return f"(await fetch('/api/contents/{path}', {{cache: 'no-store'}})).ok"


APP = Application(
    quiet="/static/style/index.css",
    login=[go(f"/lab?token={TOKEN}")],
    ready="body:not(:has(#jupyterlab-splash)) .jp-DirListing-item",
    forget=END_KERNELS,
    patience=3,
    cases=[
        case(
            "literal",
            LAB,
            "click the Text File card",
            f"{TAB} == 'untitled.txt'",
            ".jp-LauncherCard:has-text('Text File')",
        ),
        case(
            "intent",
            LAB,
            "start a new Python notebook",
            f"{TAB} == 'Untitled.ipynb'",
            ".jp-LauncherCard[data-category=Notebook]",
        ),
        case(
            "row",
            LAB,
            "click Python 3 under Console",
            f"{TAB}.startsWith('Console')",
            ".jp-LauncherCard[data-category=Console]",
        ),
        case(
            "intent",
            LAB,
            "make a new folder",
            exists("Untitled Folder"),
            "[data-command='filebrowser:create-new-directory']",
        ),
        case(
            "browser",
            LAB,
            "double click notes.txt",
            f"{TAB} == 'notes.txt'",
            call("dblclick", file("notes.txt")),
        ),
        case(
            "intent", LAB, "open the data folder", f"{FILES} == 'sales.csv'", call("dblclick", file("data"))
        ),
        case(
            "row",
            LAB,
            "select the last file in the list",
            "list('.jp-DirListing-item.jp-mod-selected .jp-DirListing-itemText') == 'todo.txt'",
            file("todo.txt"),
        ),
        case(
            "browser",
            LAB,
            "right-click report.md",
            "says('Rename', '.lm-Menu')"
            " && list('.jp-DirListing-item.jp-mod-selected .jp-DirListing-itemText') == 'report.md'",
            call("click", file("report.md"), button="right"),
        ),
        case(
            "row", LAB, "duplicate todo.txt", exists("todo-Copy1.txt"), *context_menu("todo.txt", "Duplicate")
        ),
        case(
            "browser",
            LAB,
            "drag todo.txt onto the archive folder",
            exists("archive/todo.txt"),
            call("hover", file("todo.txt")),
            call("drag_and_drop", None, file("todo.txt"), file("archive"), steps=5),
        ),
        case(
            "widget",
            LAB,
            "sort the files by Modified",
            "says('Modified', '.jp-DirListing-headerItem.jp-mod-selected')",
            ".jp-DirListing-headerItem.jp-id-modified",
        ),
        case("literal", LAB, "open the Help menu", "says('About JupyterLab', '.lm-Menu')", *menu("Help")),
        case(
            "widget",
            LAB,
            "Settings > Theme > JupyterLab Dark",
            "document.body.dataset.jpThemeName == 'JupyterLab Dark'",
            *menu("Settings", "Theme", "JupyterLab Dark"),
        ),
        case(
            "gherkin",
            LAB,
            'When I choose "About JupyterLab" in the "Help" menu',
            "seen('.jp-About-header')",
            *menu("Help", "About JupyterLab"),
        ),
        case(
            "intent",
            LAB,
            "show the running kernels",
            "seen('#jp-running-sessions')",
            ".lm-TabBar-tab[data-id=jp-running-sessions]",
        ),
        case(
            "browser",
            LAB,
            "press Ctrl+Shift+C",
            "seen('.lm-CommandPalette-input')",
            call("press", "body", "Control+Shift+C"),
        ),
        case(
            "gherkin",
            LAB,
            'And I click the "Cancel" button',
            f"!seen('.jp-Dialog') && {exists('todo.txt')}",
            ".jp-Dialog .jp-mod-reject",
            before=[
                file("todo.txt"),
                call("press", file("todo.txt"), "Delete"),
                call("wait_for", ".jp-Dialog"),
            ],
        ),
        case(
            "literal",
            NOTES,
            "close the notes.txt tab",
            "!says('notes.txt', '#jp-main-dock-panel .lm-TabBar-tabLabel')",
            ".lm-TabBar-tab:has-text('notes.txt') .lm-TabBar-tabCloseIcon",
            before=TEXT,
        ),
        case(
            "widget",
            NOTES,
            'replace the text in the editor with "Order more paper"',
            f"list('{EDITOR}') == 'Order more paper'",
            (EDITOR, "Order more paper"),
            before=TEXT,
        ),
        case(
            "intent",
            NOTES,
            "save the file",
            "(await raw('/api/contents/notes.txt')).includes('Paid.')",
            call("press", EDITOR, "Control+s"),
            before=[(EDITOR, "Paid.")],
        ),
        case(
            "gherkin",
            NOTES,
            "When I open a new launcher",
            f"{TAB} == 'Launcher'",
            "[data-command='launcher:create']",
            before=TEXT,
        ),
        case(
            "widget",
            "/lab/tree/data/sales.csv",
            "set the delimiter to ;",
            "val('.jp-CSVDelimiter select') == ';'",
            call("select_option", ".jp-CSVDelimiter select", ";"),
            before=[call("wait_for", ".jp-CSVDelimiter")],
        ),
        case(
            "intent",
            NOTEBOOK,
            "run all the cells",
            f"({OUTPUTS}) == '42|total 155'",
            *menu("Run", "Run All Cells"),
            before=KERNEL,
        ),
        case(
            "literal",
            NOTEBOOK,
            "click Insert a cell below",
            f"{CELLS}.length == 4",
            tool("notebook:insert-cell-below"),
            before=KERNEL,
        ),
        case(
            "widget",
            NOTEBOOK,
            "change the cell type to Raw",
            f"{CELLS}[0].matches('.jp-RawCell')",
            call("select_option", ".jp-Notebook-toolbarCellTypeDropdown select", "raw"),
            before=KERNEL,
        ),
        case(
            "row",
            NOTEBOOK,
            "click into the third cell",
            f"{CELLS}[2].matches('.jp-mod-active')",
            ".jp-CodeCell .cm-content >> nth=1",
            before=KERNEL,
        ),
        case(
            "browser",
            NOTEBOOK,
            "hit Shift+Enter",
            f"({OUTPUTS}) == '42'",
            call("press", ".jp-CodeCell .cm-content", "Shift+Enter"),
            before=[*KERNEL, ".jp-CodeCell .cm-content"],
        ),
        case(
            "literal",
            NOTEBOOK,
            "press the Restart the kernel button",
            "says('Restart Kernel?', '.jp-Dialog') || says('Restarting', '#jp-main-statusbar')",
            tool("notebook:restart-kernel"),
            before=KERNEL,
        ),
        case("impossible", LAB, "open budget.xlsx", None),
        case("impossible", LAB, "start an R notebook", None),
        journey(
            LAB,
            "right click todo.txt / click Rename / type done.txt / press Enter",
            "await until(() => !seen('.jp-DirListing-editor'))"
            " && /\"done\\.txt(\\.txt)?\"/.test(await raw('/api/contents'))",
            call("click", file("todo.txt"), button="right"),
            ".lm-Menu-itemLabel:has-text('Rename')",
            (".jp-DirListing-editor", "done.txt"),
            enter(".jp-DirListing-editor"),
        ),
        journey(
            LAB,
            'create a Markdown file / type "# Minutes" in the editor / choose Save All from the File menu',
            "(await raw('/api/contents/untitled.md')).includes('# Minutes')",
            ".jp-LauncherCard:has-text('Markdown File')",
            (EDITOR, "# Minutes"),
            *menu("File", "Save All"),
        ),
        journey(
            LAB,
            "open analysis.ipynb / click the cell with 6 * 7 / run this cell",
            f"({OUTPUTS}) == '42'",
            call("dblclick", file("analysis.ipynb")),
            *KERNEL,
            ".jp-CodeCell .cm-content",
            tool("notebook:run-cell-and-select-next"),
        ),
    ],
)
