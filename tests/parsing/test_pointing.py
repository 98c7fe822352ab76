"""What a command points at by name, row, position or neighbour."""

import pytest

from flin.parsing.narrowing.positions import place_of

PEOPLE = [("Alice Wong", "Admin", 30), ("Bob Stone", "Editor", 12), ("Carol Diaz", "Viewer", 21)]
USERS = f"""<nav><a href=/>Home</a> <a href=/help>Help</a></nav><h1>Users</h1>
<table><tr><th></th><th>Name<th>Role<th>Fee<th>Quota<th></tr>{
    "".join(
        f"<tr><td><input type=checkbox id=c{n}><td><a id=a{n} href=/u/{n}>{name}</a><td>{role}<td>${fee}"
        f"<td><input id=q{n} value=1><td><button id=e{n}>Edit</button> <button id=d{n}>Delete</button></tr>"
        for n, (name, role, fee) in enumerate(PEOPLE, 1)
    )
}</table>"""
SECTIONS = """<section><h2>Billing</h2><button id=b>Change</button></section>
<section><h2>Shipping</h2><button id=s>Change</button></section>
<p><button id=run>Run</button><button id=gear aria-label=Options>⚙</button>
<button id=no>No, don't delete it</button> <button id=de>Speichern</button>"""
NOTICE = """<button id=out>OK</button><div role=dialog aria-label=Notice><p>Saved.</p>
<button id=x aria-label=Close>×</button> <button id=in>OK</button></div>"""


def effects(result):
    return [(step.op, step.selector) for step in result.steps] if result.status == "ok" else result.reason


@pytest.mark.parametrize(
    ("command", "page", "expected"),
    [
        ("click Edit in Bob's row", USERS, [("click", "#e2")]),
        ("click Delete next to Carol Diaz", USERS, [("click", "#d3")]),
        ("click the second Edit button", USERS, [("click", "#e2")]),
        ("click Delete in the last row", USERS, [("click", "#d3")]),
        ("delete Alice Wong", USERS, [("click", "#d1")]),
        ("edit the third user", USERS, [("click", "#e3")]),
        ("open the second result", USERS, [("click", "#a2")]),
        ("open the cheapest one", USERS, [("click", "#a2")]),
        ("tick the checkbox in the first row", USERS, [("check", "#c1")]),
        ("select the row for Bob Stone", USERS, [("check", "#c2")]),
        ("select all rows", USERS, [("check", "#c1"), ("check", "#c2"), ("check", "#c3")]),
        ("set the quota of Carol Diaz to 5", USERS, [("fill", "#q3")]),
        ("click the last search result", USERS, [("click", "#a3")]),
        ("click page 2", USERS + "<a href=?p=1>1</a> <a id=two href=?p=2>2</a>", [("click", "#two")]),
        ("change the Shipping section", SECTIONS, [("click", "#s")]),
        ("click Change under Shipping", SECTIONS, [("click", "#s")]),
        ("click Change in the Billing section", SECTIONS, [("click", "#b")]),
        ("click the button to the right of Run", SECTIONS, [("click", "#gear")]),
        ("""click "No, don't delete it\"""", SECTIONS, [("click", "#no")]),
        ("click Speichern", SECTIONS, [("click", "#de")]),
        ("click OK in the dialog box", NOTICE, [("click", "#in")]),
        ("click the cross in the modal window", NOTICE, [("click", "#x")]),
    ],
    ids=lambda one: one if isinstance(one, str) and "<" not in one else "",
)
def test_what_has_one_right_answer_is_ok(parse, command, page, expected):
    assert effects(parse(command, page)) == expected


@pytest.mark.parametrize(
    "command",
    [
        "click Edit",
        "click Edit in Dave's row",
        "click Delete in the fifth row",
        "delete Dave Miller",
        "restore Bob Stone",
        "undelete Bob Stone",
        "did I delete Bob Stone?",
        "Bob Stone was deleted by mistake",
        "don't delete Bob Stone",
        "delete every user but Bob Stone",
    ],
)
def test_no_button_of_a_row_is_clicked_for_less(parse, command):
    result = parse(command, USERS)
    assert result.status != "ok" or all(step.selector.startswith("#a") for step in result.steps)


@pytest.mark.parametrize(
    ("position", "place"),
    [
        ("first", 0),
        ("3rd", 2),
        ("number two", 1),
        ("last", -1),
        ("second to last", -2),
        ("next to last", -2),
        ("third from the bottom", -3),
        ("next", None),
        ("first three", None),
        ("0", None),
    ],
)
def test_a_position_is_an_index(position, place):
    assert place_of(position) == place
