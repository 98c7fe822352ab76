"""Commands of several actions, on a live page."""

import pytest

from flin.browser import act

DESK = """<h1>Desk</h1><button onclick="sent.push('refresh'); later.hidden = false">Refresh list</button>
<span id="later" hidden></span><button onclick="sent.push('gone')">Delete account</button>
<button onclick="this.insertAdjacentHTML('afterend', `<a href='#reports'>Reports</a>`)">Show links</button>"""
FIELDS = """<form><label>Name <input id="who"></label><label>Town <input id="town" value="York"></label>
<label>Amount <input id="amount" value="70"></label>
<label>Quantity <input id="quantity" type="number"></label>
<button>Save</button></form><a href="#help">Help</a>"""
SEARCH = """<form role="search"><label>Search <input id="q" name="q"></label><button>Search</button></form>
<a href="#help">Help</a>"""
LOGIN = '<label>Password <input id="password" type="password"></label>'


def test_each_clause_is_read_on_the_page_that_the_one_before_left(show):
    page = show(DESK)
    result = act(page, "click Show links, then click Reports")
    assert (result.status, result.outcome, result.action.name) == ("ok", "done", "Reports")
    assert page.url.endswith("#reports")
    assert result.clauses == ("click Show links", "click Reports")
    assert len(result.steps) == len(result.completed_steps) == len(result.gestures) == 2
    assert [part["outcome"] for part in result.to_dict()["parts"]] == ["done", "done"]


@pytest.mark.parametrize(
    ("command", "outcome", "parts", "sent"),
    [
        ("click Unicorn, then click Refresh list", "skipped", ["skipped"], []),
        ("click Refresh list, then click Unicorn, then go back", "failed", ["done", "skipped"], ["refresh"]),
        ("click Refresh list, then close this tab", "skipped", [], []),
        ("click Refresh list, then type {{pin}} in PIN", "failed", [], []),
        (
            "click Refresh list, then click Delete account, then click Refresh list",
            "needs_confirmation",
            ["done", "needs_confirmation"],
            ["refresh"],
        ),
    ],
)
def test_it_stops_at_the_first_clause_that_is_not_done(show, command, outcome, parts, sent):
    page = show(DESK)
    result = act(page, command)
    assert (result.outcome, [part.outcome for part in result.parts]) == (outcome, parts)
    assert page.evaluate("sent") == sent


def test_a_question_comes_with_what_was_done_so_far(show):
    asked = []
    result = act(show(DESK), "click Refresh list and then click Delete account", None, asked.append)
    assert asked[0].to_dict() == result.to_dict()
    assert len(result.completed_steps) == 1


@pytest.mark.parametrize(
    ("command", "values"),
    [
        ("click the Town box and type Leeds", ["", "Leeds", "70", ""]),
        ("clear Amount and type 5", ["", "York", "5", ""]),
        ("focus Amount, then clear it", ["", "York", "", ""]),
        ("type Ann in Name, press Tab, then type Bath", ["Ann", "Bath", "70", ""]),
    ],
)
def test_a_clause_with_no_target_means_the_field_in_use(show, command, values):
    page = show(FIELDS)
    result = act(page, command)
    assert result.outcome == "done", result.reason
    assert page.evaluate("[[who, town, amount, quantity].map((one) => one.value), sent]") == [values, []]


@pytest.mark.parametrize("submitting", ["press Enter", "click the Search button"])
def test_a_search_is_run_once(show, submitting):
    page = show(SEARCH)
    result = act(page, f"type boots in the Search box, then {submitting}, then click Help")
    assert result.outcome == "done", result.reason
    assert page.evaluate("sent") == [{"q": "boots"}]


def test_a_secret_stays_on_the_origin_that_the_command_began_on(show, serve):
    other = serve(LOGIN).replace("127.0.0.1", "localhost")
    command, secrets = "click Partner, then type {{password}} in Password", {"password": "open sesame"}
    page = show(f'<a href="{other}">Partner</a>')
    assert [part.outcome for part in act(page, command, secrets).parts] == ["done", "failed"]
    assert page.input_value("#password") == ""
    page = show(f'<a href="{other}">Partner</a>')
    assert act(page, command, secrets, origins=[other.rpartition("/")[0]]).outcome == "done"


def test_a_page_that_can_no_longer_be_read_fails_the_clause(show):
    page = show('<main><button onclick="this.parentNode.remove()">Hide</button><a href="#a">Help</a></main>')
    result = act(page, "click Hide, then click Help", scope=page.locator("main"), timeout=1)
    assert [part.outcome for part in result.parts] == ["done", "failed"]
