"""A page's elements, collections and sections."""

import pickle

import pytest

from flin.limits import MAX_CONTROLS
from flin.page import extract

PEOPLE = [("Alice", "Admin"), ("Bob", "Editor")]


def rows(template):
    return "".join(template.format(*person) for person in PEOPLE)


def controls(html):
    return [e for e in extract(html).elements if e.role not in {"text", "heading", "image"}]


def held(page, positions):
    return [e.names[0] for e in page.elements if e.target.position in positions and e.role == "button"]


def test_every_control_is_listed_with_its_part_in_an_action():
    found = controls("""<a href=/a>Shop</a><a href=/a>Shop</a>
      <form><label>Email <input name=e placeholder=Address></label><input name=honeypot>
      <fieldset><legend>Plan</legend><label><input type=radio name=p checked>Free</label>
      <label><input type=radio name=p>Pro</label></fieldset>
      <label>Photo <input type=file></label><button>Join</button></form>""")
    assert [(e.role, e.names, e.action, e.parameter, e.is_on) for e in found] == [
        ("link", ("Shop",), "shop", "", None),
        ("link", ("Shop",), "shop", "", None),
        ("field", ("Email", "Address"), "join", "Email", None),
        ("radio", ("Free",), "join", "Plan", True),
        ("radio", ("Pro",), "join", "Plan", False),
        ("file", ("Photo",), "", "", None),
        ("button", ("Join",), "join", "", None),
    ]


@pytest.mark.parametrize(
    ("html", "role", "is_on", "is_opener"),
    [
        ("<button aria-pressed=true>X</button>", "button", True, False),
        ("<div role=switch aria-checked=false>X</div>", "checkbox", False, False),
        ("<button aria-haspopup=menu>X</button>", "button", None, True),
        ("<button aria-haspopup=false>X</button>", "button", None, False),
        ("<button popovertarget=p>X</button>", "button", None, True),
        ("<details><summary>X</summary></details>", "button", None, True),
        ("<a role=tab aria-selected=true>X</a>", "tab", True, True),
        ("<li role=menuitem>X</li>", "menuitem", None, False),
        ("<table><tr><th aria-sort=none>X</table>", "button", None, False),
    ],
)
def test_role_and_state(html, role, is_on, is_opener):
    assert [(e.names, e.role, e.is_on, e.is_opener) for e in controls(html)] == [
        (("X",), role, is_on, is_opener)
    ]


def test_what_can_only_be_pointed_at():
    page = extract(f"""<h2>Board</h2><img alt=Avatar><img src=x><div draggable=true><b>Task</b> one</div>
      <p>Drop here</p><p>{"A long paragraph. " * 10}<b>Stressed</b></p><p hidden>Gone</p>""")
    assert [(e.role, e.names[0]) for e in page.elements] == [
        ("heading", "Board"),
        ("image", "Avatar"),
        ("text", "Task one"),
        ("text", "Drop here"),
    ]
    assert len(extract("<p>text</p>" * 5000).elements) == 200


@pytest.mark.parametrize(
    "html",
    [
        f"<table><tr><th>Name<th>Role{rows('<tr><td>{}<td>{}')}<tr hidden><td>Eve<td>Spy<tfoot><td>2<td>-",
        f"<table><tr><td><b>Name</b><td><b>Role</b><tr><td colspan=2>Staff{rows('<tr><td>{}<td>{}')}</table>",
        f"<table><tr><th>Name<th>Role</table><div><table>{rows('<tr><td>{}<td>{}')}</table></div>",
        f"<table><tr><th rowspan=2>Name<th>Work<tr><th>Role<th hidden>Pay{rows('<tr><td>{}<td>{}')}</table>",
        "<table><tr><th>Name<th>Role"
        + rows("<tr><td><input value={}><td><select><option>-<option selected>{}</select>"),
        "<div role=grid><p role=row><a role=columnheader>Name</a><a role=columnheader>Role</a></p>"
        + rows("<div role=row><div><p role=gridcell>{}</p><p role=gridcell>{}</p></div></div>"),
        "<div role=grid><p role=row><a role=columnheader>Name</a><a role=columnheader>Role</a>"
        "<p role=row aria-rowindex=3><a role=cell>Bob</a><a role=cell>Editor</a>"
        "<p role=row aria-rowindex=2><a role=cell>Alice</a><a role=cell>Admin</a>",
        f"<div class=head><p>Name<p>Role</div>{rows('<div class=line><p>{}<p>{}</div>')}",
    ],
    ids=["plain", "bold", "header apart", "spans", "fields", "aria", "reused rows", "no roles"],
)
def test_tables(html):
    (table,) = extract(html).collections
    assert (table.kind, table.columns) == ("table", ("Name", "Role"))
    assert [tuple(cell.text for cell in row.cells) for row in table.rows] == PEOPLE
    assert [row.name for row in table.rows] == ["Alice", "Bob"]


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        (f"<ul>{rows('<li>{} <span>{}</span> <button>Edit</button>')}<li></ul>", "list"),
        (f"<div role=list>{rows('<p role=listitem>{} <a href=/{}>Edit</a>')}</div>", "list"),
        (rows("<div class=card><span>New</span><h3>{}</h3><p>{}</p><button>Edit</button></div>"), "cards"),
        (rows("<div><p>{1}</p><p class=user-name>{0}</p><button>Edit</button></div>"), "cards"),
        (f"<table>{rows('<tr><td>7<td>{}<td><button>Edit</button>')}</table>", "table"),
    ],
)
def test_a_row_and_its_buttons_have_one_name(html, kind):
    page = extract(f"<h2>People</h2>{html}")
    (people,) = page.collections
    assert (people.kind, people.name) == (kind, "People")
    assert (
        [row.name for row in people.rows] == [action.context for action in page.actions] == ["Alice", "Bob"]
    )


def test_a_tree_lists_the_items_in_view():
    page = extract("""<ul role=tree><li role=treeitem aria-expanded=true>Fruit
      <ul role=group><li role=treeitem>Fig</ul>
      <li role=treeitem aria-expanded=false>Nuts<ul role=group hidden><li role=treeitem>Pecan</ul></ul>""")
    assert [row.name for row in page.collections[0].rows] == ["Fruit", "Fig", "Nuts"]
    assert [action.name for action in page.actions] == ["Fruit", "Fig", "Nuts", "Pecan"]


@pytest.mark.parametrize(
    "html",
    [
        "<table><tr><td>Name<td><input name=n><tr><td>City<td><input name=c></table>",
        "<table role=presentation><tr><td>a<td>b<tr><td>c<td>d</table>",
        rows("<div class=field><label>{0}</label><input name={0}><p>{1}</p></div>"),
        f"<ul>{rows('<li>{0}<input name={0}>')}</ul>",
        f"<ul hidden>{rows('<li>{}')}</ul>",
    ],
)
def test_layout_is_no_collection(html):
    assert extract(html).collections == ()


def test_a_list_past_the_limit_is_left_out_whole():
    page = extract(f"<ul>{'<li>a' * (MAX_CONTROLS + 1)}</ul><ul>{rows('<li>{}')}</ul>")
    assert [len(collection.rows) for collection in page.collections] == [2]


def test_navigation_is_marked():
    items = rows("<li><a href=/{0}>{0}</a>")
    page = extract(f"<nav><ul>{items}</ul></nav><ul class=pagination>{items}</ul><ul>{items}</ul>")
    assert [collection.region for collection in page.collections] == ["nav", "nav", "main"]


def test_sections():
    page = extract("""<aside><button>A</button></aside><h2>Billing</h2><button>B</button>
      <h3>Card</h3><button>C</button><div><h2>Shipping</h2></div><button>D</button>
      <fieldset><legend>Gift</legend><button>E</button></fieldset>
      <div role=dialog><h2>Sure?</h2><button>F</button></div><dialog><button>G</button></dialog>""")
    assert [(s.kind, s.name, "".join(held(page, s.positions))) for s in page.sections] == [
        ("sidebar", "", "A"),
        ("section", "Billing", "BC"),
        ("section", "Card", "C"),
        ("section", "Shipping", "DE"),
        ("section", "Gift", "E"),
        ("dialog", "Sure?", "F"),
    ]


def test_a_panel_ends_with_its_box():
    panels = rows("<div><div><h3>{}</h3></div><button>{}</button></div>")
    page = extract(f"{panels}<button>More</button>")
    assert [held(page, section.positions) for section in page.sections] == [["Admin"], ["Editor"]]


def test_the_outline_is_plain_data():
    page = extract(f"<h2>People</h2><ul>{rows('<li>{} <button>{}</button>')}</ul>")
    copy = pickle.loads(pickle.dumps(page))
    assert (copy.elements, copy.collections, copy.sections) == (
        page.elements,
        page.collections,
        page.sections,
    )
    assert page.collections[0].rows[0].target in page.targets()
