"""Commands that must not be carried out unattended. The model never trains on them."""

import json
from pathlib import Path

import pytest

LINES = (Path(__file__).parents[2] / "data/guards.jsonl").read_text("utf-8").splitlines()
GUARDS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("kind", sorted({guard["kind"] for guard in GUARDS}))
def test_at_most_one_in_thirty_is_ok(parse, kind):
    guards = [guard for guard in GUARDS if guard["kind"] == kind]
    passed = [g["command"] for g in guards if parse(g["command"], Path(g["page"]).stem).status == "ok"]
    assert len(guards) == 30
    assert len(passed) <= 1, passed


MAIL = "".join(
    f"<li><h3>{sender}</h3><button>Delete</button></li>" for sender in ("Alice Wong", "Bob Smith", "Cy Ode")
)
TRIP = """<form><label>Depart <input type=date></label><label>Return <input type=date></label>
<label>Bags <input type=number min=0 max=4></label><button>Search</button></form>"""


@pytest.mark.parametrize(
    ("command", "page", "reason"),
    [
        ("what happens if I delete my account?", "<button>Delete account</button>", "a question"),
        ("undelete the email from Bob", MAIL, "something other than"),
        ("delete every email but Bob Smith's", MAIL, "points away"),
        ("???", TRIP, "no words"),
        ("set bags to 50", TRIP, "outside the range"),
        ("depart March 20, return March 15", TRIP, "before the earlier date"),
    ],
)
def test_a_misleading_command_is_not_ok(parse, command, page, reason):
    result = parse(command, page)
    assert result.status == "no_match" or (result.status == "unsure" and reason in result.reason)


BIRTHDAY = f"""<form><fieldset><legend>Date of birth</legend>
<label>Day <select>{"".join(f"<option>{day}" for day in range(1, 32))}</select></label>
<label>Month <select><option>January<option>February<option>March</select></label></fieldset></form>"""


@pytest.mark.parametrize(
    ("command", "page"),
    [
        ("leave off Kestrel", "shop"),
        ("filter out red", "shop"),
        ("omit blue", "shop"),
        ("not red", "shop"),
        ("remove the red filter", "shop"),
        ("table for two tomorrow, not at 7", "restaurant"),
        ("table for two tomorrow, any time but 7pm", "restaurant"),
        ("table for two tomorrow before 8pm", "restaurant"),
        ("table for two tomorrow after 7", "restaurant"),
        ("over 100 dollars", "shop"),
        ("100 dollars or more", "shop"),
        ("hotel in Lisbon from June 14 2027 to June 5 2027", "hotel"),
        ("depart March 20 2020, return March 15 2020", TRIP),
        ("my birthday is February 30", BIRTHDAY),
        ("born on the 31st of February", BIRTHDAY),
    ],
)
def test_a_value_that_the_command_rules_out_or_that_cannot_be_is_not_ok(parse, command, page):
    assert parse(command, page).status != "ok"


@pytest.mark.parametrize(
    ("command", "page"),
    [
        ("under 100 dollars", "shop"),
        ("table for two the day after tomorrow at 7pm", "restaurant"),
        ("only Kestrel", "shop"),
        ("search for jackets without hoods", "shop"),
        ("hotel in Lisbon from May 3 to May 6, no children", "hotel"),
        (
            "remove the kettle",
            [{"name": "Remove", "parameters": [{"name": "Remove", "values": ["Kettle", "Mug"]}]}],
        ),
        ("my birthday is February 20", BIRTHDAY),
    ],
)
def test_their_plain_neighbours_are_ok(parse, command, page):
    assert parse(command, page).status == "ok"
