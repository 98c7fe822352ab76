"""An action and its values become browser steps."""

from datetime import date
from typing import Any

import pytest

from flin.errors import PlanError
from flin.page import Page, extract
from flin.results import Selection, Step

PAGE = extract("""
<form>
  <label>Name <input id=name></label>
  <label>Size <select id=size><option value=2>Two<option>Four</select></label>
  <label>Extras <select id=extras multiple><option value=c>Cake<option value=w>Wine</select></label>
  <fieldset><legend>Seat</legend>
    <label><input type=radio name=seat id=in>Inside</label>
    <label><input type=radio name=seat id=out>Outside</label>
  </fieldset>
  <label><input type=checkbox id=news checked>News</label>
  <button id=book>Book</button>
</form>
<form action=/find><input id=q name=q><select id=shelf aria-label=Shelf><option>New<option>Old</select></form>
<a id=help href=/help>Help</a><a href=/1>More</a><a href=/2>More</a>
""")


def test_steps_follow_the_page_and_end_with_the_button() -> None:
    values: dict[str, Any] = {
        "News": False,
        "Seat": "Outside",
        "Extras": ["Cake", "Wine"],
        "Size": "Two",
        "Name": "Ada",
    }
    assert PAGE.plan("Book", values, submit=True) == (
        Step("fill", "#name", "Ada"),
        Step("select", "#size", "2"),
        Step("select", "#extras", ("c", "w")),
        Step("check", "#out"),
        Step("uncheck", "#news"),
        Step("click", "#book"),
    )


def test_nothing_is_submitted_unasked() -> None:
    assert PAGE.plan("Book", {"Size": "Four"}) == (Step("select", "#size", "Four"),)


@pytest.mark.parametrize(
    ("values", "last"),
    [
        ({"Search": "tea", "Shelf": "Old"}, Step("press", "#q", "Enter")),
        ({}, Step("press", "#q", "Enter")),
        ({"Shelf": "Old"}, Step("select", "#shelf", "Old")),
    ],
)
def test_submitting_with_no_button(values: dict[str, str], last: Step) -> None:
    assert PAGE.plan("Search", values, submit=True)[-1] == last


def test_a_link_is_clicked() -> None:
    assert PAGE.plan("help") == (Step("click", "#help"),)


def test_a_described_page_has_no_steps() -> None:
    page = Page.from_actions([{"name": "Find", "parameters": [{"name": "Town"}]}])
    assert page.plan("Find", {"Town": "Lima"}, submit=True) == ()


@pytest.mark.parametrize(
    ("action", "values", "complaint"),
    [
        ("Fly", {}, "no action 'Fly'"),
        ("More", {}, "use an id: more, more-2"),
        ("Book", ["Name"], "must map"),
        ("Book", {"Age": "3"}, "no parameter 'Age'"),
        ("Book", {"Size": "s3cret"}, "offers 'Two', 'Four'"),
        ("Book", {"Size": ["Two", "Four"]}, "only one value"),
        ("Book", {"News": "s3cret"}, "true or false"),
        ("Book", {"Name": ["s3cret"]}, "one piece of text"),
    ],
)
def test_a_refusal_says_why_without_the_value(action: str, values: Any, complaint: str) -> None:
    with pytest.raises(PlanError, match=complaint) as refusal:
        PAGE.plan(action, values)
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("field", "given", "day"),
    [
        ("type=date", "2027-04-05", date(2027, 4, 5)),
        ("placeholder=DD/MM/YYYY", "2027-04-05", date(2027, 4, 5)),
        ("placeholder=DD/MM/YYYY", "05/04/2027", date(2027, 4, 5)),
        ("", "5 April 2027", date(2027, 4, 5)),
        ("", "05/04/2027", None),
        ("", "5th Avenue", None),
        ("type=datetime-local", "2027-04-05T10:00", None),
    ],
)
def test_a_step_carries_the_day_that_is_surely_meant(field, given, day):
    page = extract(f"<form><label>Visit <input {field}></label><button>Book</button></form>")
    (step,) = page.plan(page.actions[0].id, {"Visit": given})
    assert (step.value, step.meaning) == (given, day)


def test_a_step_tells_apart_options_with_one_value():
    page = extract("<label>Size <select><option value=1>Small<option value=1>Large</select></label>")
    assert page.plan("Size", {"Size": "Large"})[0].meaning == Selection(("Large",))
