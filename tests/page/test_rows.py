"""Controls are known by their row and column, and any of a form's buttons can be chosen."""

import pytest

from flin.errors import PlanError
from flin.page import extract


def table(header, row, names=("Dune", "Emma")):
    body = "".join(f"<tr>{row.format(name, place)}" for place, name in enumerate(names))
    return f"<table><thead><tr>{header}</thead>{body}</table>"


def asked(html):
    return {p.name: p.values for action in extract(html).actions for p in action.parameters}


@pytest.mark.parametrize(
    "field", ["<input name=form-{1}-price>", "<input name=p>", "<input placeholder=0.00>"]
)
def test_a_field_is_named_by_column_and_row(field):
    assert [*asked(table("<th>Title<th>Price", f"<td>{{0}}<td>{field}"))] == ["Price (Dune)", "Price (Emma)"]


@pytest.mark.parametrize("box", ["name=ids value={1}", "name=pick[{0}]", "aria-label='Select {0}'"])
def test_a_column_of_checkboxes_is_a_choice_of_rows(box):
    html = table("<th><input type=checkbox><th>Title", f"<td><input type=checkbox {box}><td>{{0}}")
    assert asked(html) == {"Select all": (), "Select": ("Dune", "Emma")}


def test_a_column_with_a_ticked_box_is_booleans():
    html = table("<th>Title<th>In stock", "<td>{0}<td><input type=checkbox name=s checked>")
    assert [*asked(html)] == ["In stock (Dune)", "In stock (Emma)"]


def test_radios_across_a_row_and_down_a_column():
    across = table("<th><th>Good<th>Bad", "<td>{0}" + "<td><input type=radio name=r{1}>" * 2)
    assert asked(across) == {"Dune": ("Good", "Bad"), "Emma": ("Good", "Bad")}
    assert asked(table("<th>Title<th>Best", "<td>{0}<td><input type=radio name=r>")) == {
        "Best": ("Dune", "Emma")
    }


def test_a_filter_in_the_header_is_named_by_its_column():
    html = table("<th>Title<th>Author<tr><td><input name=a><td><input name=b>", "<td>{0}<td>x")
    assert [*asked(html)] == ["Title", "Author"]


@pytest.mark.parametrize(
    ("row", "names", "contexts"),
    [
        ("<td>{0}<td><button>Edit</button>", ["Dune"], ["Dune"]),
        ("<td>{0}<td><a href=#confirm>Edit</a>", ["Dune", "Emma"], ["Dune", "Emma"]),
        ("<td>{0}<td><button>Edit</button><td><button>Edit</button>", ["Dune"], ["Dune Cover", "Dune Text"]),
    ],
)
def test_a_button_is_known_by_its_row(row, names, contexts):
    page = extract("<h1>Books</h1>" + table("<th>Title<th>Cover<th>Text", row, names))
    assert [action.context for action in page.actions] == contexts


def test_each_row_keeps_its_own_form():
    row = "<td>{0}<td><form><input name=n><button>Update</button></form>"
    assert [a.context for a in extract(table("<th>Title<th>Copies", row)).actions] == ["Dune", "Emma"]


def test_a_bulk_action_has_its_own_button():
    rows = table("<th><th>Title<th>Price", "<td><input type=checkbox name=id value={1}><td>{0}<td><input>")
    menu = "<p><label>Action <select><option>Archive</select></label><button type=submit>Go</button></p>"
    page = extract(f"<form>{menu}{rows}<input type=submit value=Save></form>")
    assert {a.button: len(a.parameters) for a in page.actions} == {"Save": 4, "Go": 2}


@pytest.mark.parametrize(
    "field",
    [
        "<input type=checkbox title=Own>",
        "<select title=Own><option>a</select>",
        "<input title=Own placeholder=123>",
    ],
)
def test_a_title_goes_before_the_text_nearby(field):
    assert [*asked(f"<p>Near {field} by</p>")] == ["Own"]


FORM = """<form><input aria-label=Name><input type=submit id=s value=Save>
  <input type=submit id=c value="Save and continue"><button type=submit id=r>Remove</button></form>"""


@pytest.mark.parametrize(
    ("submit", "selector"), [(True, "#s"), ("save and continue", "#c"), ("Remove", "#r")]
)
def test_any_submit_button_can_be_planned(submit, selector):
    assert extract(FORM).plan("save", {"Name": "Ann"}, submit=submit)[-1].selector == selector


def test_the_buttons_are_listed():
    page = extract(FORM)
    assert page.action("save").to_dict()["buttons"] == ["Save", "Save and continue", "Remove"]
    with pytest.raises(PlanError, match="no such button; it has 'Save', "):
        page.plan("save", submit="Send")


def test_a_pager_submits_nothing():
    page = extract("<input aria-label=Guest><button>Next</button><button>Last</button><a href=#>»</a>")
    assert (page.actions[0].name, page.actions[0].button) == ("Guest", "")


@pytest.mark.parametrize("dialog", ["dialog", "div role=dialog hidden", "div class=modal style=display:none"])
def test_a_closed_dialog_gives_way_to_what_is_in_view(dialog):
    page = extract(f"""<form><input aria-label=Name><button>Save</button></form><button>Delete</button>
      <{dialog}><button>Yes, delete</button><button>Accept cookies</button>
      <form><input aria-label=Name><button>Create</button></form>""")
    assert [(a.name, a.hidden) for a in page.actions] == [
        ("Save", False),
        ("Delete", False),
        ("Accept cookies", True),
    ]
