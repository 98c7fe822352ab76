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
        ("undelete the email from Bob", MAIL, "the opposite"),
        ("delete the email after Bob Smith", MAIL, "points away"),
        ("???", TRIP, "no words"),
        ("set bags to 50", TRIP, "outside the range"),
        ("depart March 20, return March 15", TRIP, "before the earlier date"),
    ],
)
def test_a_misleading_command_is_not_ok(parse, command, page, reason):
    result = parse(command, page)
    assert result.status == "no_match" or (result.status == "unsure" and reason in result.reason)
