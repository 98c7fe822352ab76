"""A word that turns a command round is never passed over."""

import pytest

FORM = """<form><label>City <input id=c></label><label>Title <input id=t value=Old></label>
<label><input type=checkbox id=g> Gift</label><button id=s>Save</button></form>"""
BOXES = "".join(
    f"<label><input type=checkbox checked> {name}</label>" for name in ("Red", "Blue", "Email me")
)
ROWS = "<table><tr><th>Name<th>Status<th>Fee<th></tr>{}</table>".format(
    "".join(
        f"<tr><td><input type=checkbox> {name}<td>{status}<td>{fee}<td><button>Delete</button></tr>"
        for name, status, fee in (
            ("Al Wu", "Draft", "-$50"),
            ("Bo Ng", "Not paid", "$5"),
            ("Cy Li", "Draft", "$30"),
        )
    )
)
TRANSFER = """<form><label>{} <select><option>Savings<option>Checking</select></label>
<label>Amount <input type=number></label><button>Transfer</button></form>"""
BUTTONS = "".join(f"<button>{caption}</button>" for caption in ("Run", "Stop", "+10", "Delete account"))


@pytest.mark.parametrize(
    ("command", "page"),
    [
        ("toggle all except Red", BOXES),
        ("click anything except Save", FORM),
        ("don't untick Email me", BOXES),
        ("click Save if Gift is ticked", FORM),
        ("shift click Save", FORM),
        ('put "Re:" before the title', FORM),
        ('add "Re:" to the start of the title', FORM),
        ("clear City in the dialog", FORM),
        ("clear the third Title field", FORM),
        ("delete the second column", ROWS),
        ("delete the first comment", ROWS),
        ("delete the paid row", ROWS),
        ("delete the two last rows", ROWS),
        ("delete the most expensive one", ROWS),
        ("select both rows", ROWS),
        ("click Delete account in the dialog", BUTTONS),
        ("Delete account?", BUTTONS),
        ("toggle account", BUTTONS),
        ("shoes in blue", "shop"),
        ("Al Wu", "<ul><li>Al Wu <button>Delete</button><li>Bo Ng <button>Delete</button></ul>"),
        ("that is not junk", "<button>Archive</button><button>Mark as junk</button>"),
        ("block calls", "<label><input type=checkbox> No calls</label>"),
        ("set the city to somewhere warm", FORM),
        ("set the title to whatever you like", FORM),
        ("move 20 from checking", TRANSFER.format("To account")),
        ("move 20 to checking", TRANSFER.format("From account")),
        ('upload "a.pdf" to Cover letter', "<label>Resume <input type=file></label><a href=/>Home</a>"),
        ("wait ² seconds", FORM),
        ("wait 1/2 second", FORM),
    ],
    ids=lambda one: "" if "<" in one else one,
)
def test_it_is_not_ok(parse, command, page):
    assert parse(command, page).status != "ok"


@pytest.mark.parametrize(
    ("command", "label", "op"),
    [
        ("enable alerts", "Disable alerts", "uncheck"),
        ("don't email me", "Do not email me", "check"),
        ("I don't want the brochure", "Tick here if you do not wish to receive our brochure", "check"),
        ("send me the brochure", "No brochure, thanks", "uncheck"),
    ],
)
def test_a_labels_own_not_turns_the_tick_round(parse, command, label, op):
    assert [step.op for step in parse(command, f"<label><input type=checkbox> {label}</label>").steps] == [op]


def test_a_quoted_description_is_typed(parse):
    assert parse('set the city to "somewhere warm"', FORM).status == "ok"


def test_a_sign_tells_two_options_apart(parse):
    options = "".join(f"<option selected>{name}" for name in ("C++", "C#", "Go"))
    (step,) = parse(
        'remove "C#" from the tags', f"<label>Tags <select multiple>{options}</select></label>"
    ).steps
    assert step.value == ("C++", "Go")


def test_counting_starts_at_the_neighbour(parse):
    page = "<button>Run</button><button>Stop</button><button id=n>Next</button><button>Help</button>"
    assert [step.selector for step in parse("click the first button after Stop", page).steps] == ["#n"]


def test_an_addition_keeps_a_long_text_whole(parse):
    text = "A line of the draft.\n" * 700 + "The end"
    (step,) = parse(
        'add "$5" to the end of the body', f"<label>Body <textarea>{text}</textarea></label>"
    ).steps
    assert step.value == f"{text} $5"


def test_a_gesture_on_a_forms_button_does_not_submit_it(parse):
    assert [step.op for step in parse("set City to Paris and hover over Save", FORM).steps] == [
        "fill",
        "hover",
    ]
