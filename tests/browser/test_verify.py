import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flin import ClaimError, LocateError
from flin.browser import act, check_claim, locate, verify

CASES = Path(__file__).parents[2] / "data/cases/claims-tune.jsonl"
ONCE = 0.001
USERS = """<title>Users</title><h1>Users</h1><p id=note></p><table><tr><th>Name<th>Role<th>Logins<th></tr>
<tr><td>Alice<td>Admin<td>120<td><button onclick="this.closest('tr').remove()">Delete</button>
<tr><td>Bob<td>Editor<td>12<td><button onclick="this.closest('tr').remove()">Delete</button>
<tr><td>Carol<td>Viewer<td>3<td><button onclick="this.closest('tr').remove()">Delete</button></table>
<label>City <input value=Lisbon></label><label><input type=checkbox> Active</label>
<button onclick="setTimeout(() => note.textContent = 'Saved', 200)">Save</button>"""


def holds(page, claim):
    try:
        return check_claim(page, claim, ONCE).holds
    except ClaimError:
        return None


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Alice's logins are 120", "Alice's logins are 12"),
        ("Bob's row shows Editor", "Bob's row shows Admin"),
        ("there are exactly 3 rows", "there are at least 4 rows"),
        ('"Draft" is not shown', '"Draft" is shown'),
        ("Active is not ticked", "Active is ticked"),
        ("the Save button is enabled", "the Save button is disabled"),
        ('the title is "Users"', 'the title is "User"'),
    ],
)
def test_a_claim_is_told_from_its_twin(show, true, false):
    page = show(USERS + "<p hidden>Draft</p>")
    assert (holds(page, true), holds(page, false)) == (True, False)


@pytest.mark.parametrize(
    "claim", ["the Save button is red", "the Save button is not red", "Zed's role is not Admin"]
)
def test_what_cannot_be_checked_fails_negated_or_not(show, claim):
    with pytest.raises((ClaimError, AssertionError)):
        verify(show(USERS), claim, ONCE)


def test_no_false_claim_of_the_tune_cases_passes(tab):
    passed = {"true": [], "false": []}
    with tab.context.browser.new_page() as page:
        for case in map(json.loads, CASES.read_bytes().splitlines()):
            answer = {"body": case["html"], "content_type": "text/html; charset=utf-8"}
            page.route("**/*", lambda route, _, answer=answer: route.fulfill(**answer))
            page.goto("http://127.0.0.1" + case["path"])
            for side, claim in (one for pair in case["claims"] for one in pair.items()):
                passed[side].append((claim, holds(page, claim)))
    assert [claim for claim, held in passed["false"] if held] == []
    assert sum(bool(held) for _, held in passed["true"]) > 0.9 * len(passed["true"])


def test_a_description_of_several_elements_is_not_located(show):
    with pytest.raises(LocateError):
        locate(show(USERS), "the Delete button", ONCE)


def test_a_false_claim_says_what_was_found(show):
    page = show(USERS)
    verify(page, "Bob's role is Editor")
    with pytest.raises(AssertionError, match="'Role' in the row 'Bob' is 'Editor'"):
        verify(page, "Bob's role is Admin", ONCE)


def test_act_checks_a_claim_and_touches_nothing(show):
    page = show(USERS)
    assert act(page, "check that the City field is Lisbon").outcome == "done"
    failed = act(page, "check that Active is ticked", timeout=0.1)
    assert (failed.outcome, failed.steps, failed.gestures) == ("failed", (), ())
    assert "not checked" in failed.reason
    expect(page.get_by_label("Active")).not_to_be_checked()


def test_a_claim_in_a_chain_is_checked_in_its_turn(show):
    acted = act(show(USERS), 'click Save, then check that "Saved" is shown')
    assert [part.outcome for part in acted.parts] == ["done", "done"]


def test_a_locator_stays_with_its_row(show):
    page = show(USERS)
    button = locate(page, "the Delete button in Bob's row")
    locate(page, "the Delete button in the first row").click()
    button.click()
    expect(page.get_by_role("row")).to_have_text(["NameRoleLogins", "CarolViewer3Delete"])
    expect(button).to_have_count(0)


def test_evidence_is_what_was_found(show):
    checked = check_claim(show(USERS), "the City field is Porto", ONCE)
    assert (checked.holds, checked.evidence[0].aspect, checked.evidence[0].actual) == (
        False,
        "value",
        "Lisbon",
    )
    expect(checked.locators[0]).to_have_value("Lisbon")
