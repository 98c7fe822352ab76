import pytest
from playwright.sync_api import expect

from flin.browser import act, check_claim, locate, verify

ONCE = 0.001
USERS = """<title>Users</title><h1>Users</h1><p id=note></p><table><tr><th>Name<th>Role<th>Logins<th></tr>
<tr><td>Alice<td>Admin<td>120<td><button onclick="this.closest('tr').remove()">Delete</button>
<tr><td>Bob<td>Editor<td>12<td><button onclick="this.closest('tr').remove()">Delete</button>
<tr><td>Carol<td>Viewer<td>3<td><button onclick="this.closest('tr').remove()">Delete</button></table>
<label>City <input value=Lisbon></label><label><input type=checkbox> Active</label>
<button onclick="setTimeout(() => note.textContent = 'Saved', 200)">Save</button>"""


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
