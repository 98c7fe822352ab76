"""A form whose required fields would stay empty is not submitted as `ok`."""

import pytest

from flin import extract
from flin.parsing.checking.required import missing_parameters
from flin.results import Value


@pytest.mark.parametrize(
    ("command", "page", "named"),
    [
        ("table for two", "restaurant", "Date"),
        ("subscribe", "restaurant", "Email"),
        (
            "create an account",
            "signup",
            "First name, Last name, Email, Password, Confirm password and 1 more",
        ),
    ],
)
def test_the_reason_names_the_empty_fields(parse, command, page, named):
    result = parse(command, page)
    assert (result.status, result.reason) == ("unsure", f"required fields would stay empty: {named}")


@pytest.mark.parametrize("command", ["click the Create account button", "set the first name to Ada"])
def test_a_click_that_is_asked_for_or_no_submission_is_ok(parse, command):
    result = parse(command, "signup")
    assert result.status == "ok"
    assert "Email" in result.missing


@pytest.mark.parametrize(
    ("field", "given", "is_missing"),
    [
        ("<input required>", None, True),
        ("<input required>", "0", False),
        ("<input required value=Ada>", None, False),
        ("<input required value=Ada>", "", True),
        ("<input required type=password value=x>", None, False),
        ("<input required hidden>", None, False),
        ("<input required type=checkbox>", None, True),
        ("<input required type=checkbox checked>", None, False),
        ("<input required type=checkbox checked>", False, True),
        ("<select required><option value=''>Choose<option>Red<option>Blue</select>", None, True),
        ("<select required><option>Red<option>Blue</select>", None, False),
        ("<input required type=radio name=r>Red <input type=radio name=r>Blue", None, True),
        ("<input required type=radio name=r>Red <input type=radio name=r checked>Blue", None, False),
    ],
)
def test_what_counts_as_empty(field, given, is_missing):
    (action,) = extract(f"<form><label>Note <input></label><p>Colour {field}</p><button>Go</button>").actions
    values = [] if given is None else [Value(action.parameters[-1].name, given, "", (0, 0), 1.0)]
    assert bool(missing_parameters(action, values)) is is_missing
