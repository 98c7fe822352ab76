"""Commands on an application's screens, whose words the page accounts for."""

import pytest

TICKETS = [
    (7, "Login page times out", "Rosa", "Leeds", 30),
    (2, "Wrong total on invoices", "Sven", "Malmo", 900),
    (12, "Broken link in footer", "Tara", "Leeds", 120),
]
TRACKER = f"""<nav><a id=home href=/>Home</a> <a id=settings href=/settings>Settings</a>
<button aria-haspopup=menu>Create</button><ul hidden><li><a id=project href=/new>New project</a></ul></nav>
<main><h1>Tickets</h1><a id=new href=/t/new>New ticket</a> <a id=closed href=?closed>3 Closed</a>
<table><tr><th></th><th>Ticket<th>Summary<th>Owner<th>Office<th>Cost<th></tr>{
    "".join(
        f"<tr><td><input type=checkbox id=c{n}><td>#{n}<td><a id=a{n} href=/t/{n}>{summary}</a><td>{owner}"
        f"<td>{office}<td>{cost}<td><button id=e{n}>Edit</button> <button id=s{n}>Spam</button>"
        f" <button id=d{n}>Delete</button></tr>"
        for n, summary, owner, office, cost in TICKETS
    )
}</table><button id=bulk>Delete selected</button> <a id=drop href=/drop>Drop</a></main>"""
EDITOR = """<h1>Edit album</h1><button id=side aria-expanded=true aria-label="Toggle sidebar">☰</button>
<button id=rule type=button title="Horizontal rule"><i class="fa fa-minus"></i></button>
<button id=bold type=button>Apply bold formatting to the selection</button>
<button id=pen type=button><i class="fa fa-pencil"></i></button>
<button id=out type=button>Zoom out</button> <button id=rec type=button>Start recording</button>
<form><label>Album name <input id=name value=Summer></label>
<label>Leave a comment <textarea id=text></textarea></label>
<label><input type=checkbox id=private> Make album private</label>
<label><input type=checkbox id=mail> Hide my email address</label>
<label>Bulk action <select id=action><option value="">Choose<option>Edit<option>Move to Trash</select></label>
<button id=save>Update album</button></form> <button id=avatar>Delete current cover</button>"""
ISSUES = "<h1>Issues</h1><div>{}</div>".format(
    "".join(
        f"""<div class=item><div><input type=checkbox id=c{n} aria-label='Check "{title}"'></div>
        <div><a id=a{n} href=/issues/{n}>{title}</a><p>opened by ada</div></div>"""
        for n, title in enumerate(["Crash on empty basket", "Add dark mode", "Export is slow"], 1)
    )
)
RESULTS = """<h1>Search</h1><dl><dt><a id=r1 href=/1>Budget</a><dd>The plan for the year
<dt><a id=r2 href=/2>Travel</a><dd>What may be claimed</dl>"""
PAGES = {"tracker": TRACKER, "editor": EDITOR, "issues": ISSUES, "results": RESULTS}


def effects(result):
    steps = [" ".join(filter(None, (s.op, s.selector, s.value))) for s in result.steps]
    return "; ".join(steps) if result.status == "ok" else result.reason


@pytest.mark.parametrize(
    ("page", "command", "expected"),
    [
        ("tracker", "open the ticket about invoices", "click #a2"),
        ("tracker", "tick the ticket about the login page", "check #c7"),
        ("tracker", "flag the ticket about the footer as spam", "click #s12"),
        ("tracker", "edit the row where office is Malmo", "click #e2"),
        ("tracker", "edit the ticket with the highest cost", "click #e2"),
        ("tracker", "remove Sven's ticket", "click #d2"),
        ("tracker", "delete ticket 7", "click #d7"),
        ("tracker", "delete row 3", "click #d12"),
        ("tracker", "select the last two tickets", "check #c2; check #c12"),
        ("tracker", "delete the selected rows", "click #bulk"),
        ("tracker", "file a new ticket", "click #new"),
        ("tracker", "show the closed tickets", "click #closed"),
        ("tracker", "go to the project settings", "click #settings"),
        ("tracker", "click Settings in the top menu", "click #settings"),
        ("tracker", "choose New project from Create", "click #project"),
        ("editor", "collapse the sidebar", "click #side"),
        ("editor", "insert a horizontal rule", "click #rule"),
        ("editor", "apply bold formatting", "click #bold"),
        ("editor", "click the pencil", "click #pen"),
        ("editor", "make it private", "check #private"),
        ("editor", "hide my email address", "check #mail"),
        ("editor", "set the bulk action to Move to Trash", "select #action Move to Trash"),
        ("editor", 'type "Nice light" in the comment box', "fill #text Nice light"),
        ("editor", "save the album", "click #save"),
        ("editor", "remove my cover", "click #avatar"),
        ("issues", "open the first issue", "click #a1"),
        ("issues", "select the second issue", "check #c2"),
        ("results", "open the last result", "click #r2"),
    ],
)
def test_a_control_that_accounts_for_every_word_is_ok(parse, page, command, expected):
    assert effects(parse(command, PAGES[page])) == expected


@pytest.mark.parametrize(
    ("page", "command"),
    [
        ("tracker", "delete ticket 3"),
        ("tracker", "delete Malmo"),
        ("tracker", "delete the ticket from Leeds"),
        ("tracker", "remove Sven's office"),
        ("tracker", "open the ticket about refunds"),
        ("tracker", "restore the ticket about invoices"),
        ("tracker", "verify a new ticket"),
        ("editor", "zoom in"),
        ("editor", "download the recording"),
        ("editor", "delete this album"),
    ],
)
def test_a_word_that_nothing_accounts_for_is_a_doubt(parse, page, command):
    assert parse(command, PAGES[page]).status != "ok"


@pytest.mark.parametrize("command", ["make the text bold", "make the description italic"])
def test_a_tools_name_does_not_replace_a_draft(parse, command):
    page = """<button>Bold</button><button>Italic</button>
    <label>Description <textarea>A draft</textarea></label>"""
    result = parse(command, page)
    assert result.status != "ok" or [step.op for step in result.steps] == ["click"]


def test_a_bare_yes_answers_a_page_that_asks(parse):
    page = """<h1>Delete Contact</h1><p>Are you sure?<form><button id=yes>Yes, delete it</button>
    <a href=/pages>No, don't delete it</a></form>"""
    assert effects(parse("confirm", page)) == "click #yes"


def test_a_listed_path_is_opened_by_its_link(parse):
    page = "<ul><li><a id=jobs href=/redirects/1>/jobs</a><li><a href=/redirects/2>/press</a></ul>"
    assert effects(parse("open /jobs", page)) == "click #jobs"
    assert effects(parse("open /about", page)) == "goto /about"
