"""The shipped model, on pages that it was not trained on."""

import pytest


def values(result):
    return [(value.parameter, value.value) for value in result.values]


def test_the_whole_result_for_a_booking(parse):
    result = parse("table for two tomorrow at 7", "restaurant").to_dict()
    assert (result["status"], result["reason"]) == ("ok", None)
    assert result["action"] == {"id": "find-a-table", "name": "Find a table"}
    assert [(value["parameter"], value["value"], value["span"]) for value in result["values"]] == [
        ("Party size", "2 people", [10, 13]),
        ("Date", "2027-03-11", [14, 22]),
        ("Time", "7:00 PM", [26, 27]),
    ]
    assert result["steps"] == [
        {"op": "select", "selector": "#size", "value": "2"},
        {"op": "fill", "selector": "#date", "value": "2027-03-11"},
        {"op": "select", "selector": "#time", "value": "19:00"},
        {"op": "click", "selector": "#find"},
    ]


@pytest.mark.parametrize(
    ("page", "command", "action", "expected"),
    [
        ("restaurant", "are you hiring", "Careers", []),
        ("shop", "where is my order", "Track my order", []),
        ("shop", "cheapest first", "Sort by", [("Sort by", "Price: low to high")]),
        ("shop", "most expensive first", "Sort by", [("Sort by", "Price: high to low")]),
        ("shop", "only red or blue", "Apply filters", [("Color", "Red"), ("Color", "Blue")]),
        ("shop", 'search for "two towers, boxed"', "Search", [("Search products", "two towers, boxed")]),
        ("signup", "no newsletter", "Create account", [("Send me the newsletter", False)]),
        (
            "hotel",
            "Lisbon from Friday for three nights",
            "Search hotels",
            [("Destination", "Lisbon"), ("Check-in", "2027-03-12"), ("Check-out", "2027-03-15")],
        ),
        (
            "hotel",
            "a room for me and my wife and our two kids",
            "Search hotels",
            [("Adults", "2"), ("Children", "2")],
        ),
    ],
)
def test_actions_and_values(parse, page, command, action, expected):
    result = parse(command, page)
    assert (result.action.name, values(result)) == (action, expected)


@pytest.mark.parametrize("password", ["Tr41l&mix!", "#9lives", "{{password}}"])
def test_a_password_is_kept_whole_and_confirmed(parse, password):
    result = parse(f"sign me up as Ana Ruiz, ana@example.org, password {password}", "signup")
    assert dict(values(result)) == {
        "First name": "Ana",
        "Last name": "Ruiz",
        "Email": "ana@example.org",
        "Password": password,
        "Confirm password": password,
    }
    assert result.missing == ("I accept the terms of service",)


def test_a_count_does_not_anchor_the_date_after_it(parse):
    result = parse("table for two on march 12 at 7pm", "restaurant")
    assert (result.status, dict(values(result))["Date"]) == ("ok", "2027-03-12")


def test_a_choice_may_be_said_in_two_parts(parse):
    result = parse("sort by price, cheapest first", "shop")
    assert (result.status, values(result)) == ("ok", [("Sort by", "Price: low to high")])


def test_a_form_is_not_submitted_unasked(parse):
    assert [step.op for step in parse("type Oslo in the destination field", "hotel").steps] == ["fill"]


def test_a_repeated_button_is_found_by_its_card(parse, samples):
    result = parse("add the Firefly Lantern to my cart", "shop")
    assert samples["shop"].action(result.action.id).context == "Firefly Lantern"


def test_a_date_is_spread_over_three_selects(parse):
    parts = {
        "Day": list(range(1, 32)),
        "Month": ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
        "Year": list(range(1950, 2010)),
    }
    form = [{"name": "Save", "parameters": [{"name": name, "values": own} for name, own in parts.items()]}]
    for command in ("I was born on 25 December 1990", "date of birth 12/25/1990", "born christmas day 1990"):
        assert values(parse(command, form)) == [("Day", "25"), ("Month", "Dec"), ("Year", "1990")], command


def test_the_locale_settles_day_and_month(parse):
    form = [{"name": "Book", "parameters": [{"name": "Arrival date", "type": "date"}]}]
    command = "set the arrival date to 03/04/2027"
    assert parse(command, form).status == "unsure"
    assert values(parse(command, form, locale="en-GB")) == [("Arrival date", "2027-04-03")]
    assert values(parse(command, form, locale="en-US")) == [("Arrival date", "2027-03-04")]


def test_a_value_that_is_not_offered_is_reported(parse):
    result = parse("sign me up, first name Ana, country Iceland", "signup")
    assert result.status == "unsure"
    assert [(mention.parameter, mention.mention) for mention in result.unmatched] == [("Country", "Iceland")]


def test_a_command_for_somewhere_else_matches_nothing(parse):
    result = parse("turn off the kitchen lights", "shop")
    assert (result.status, result.action, result.steps) == ("no_match", None, ())


def test_a_long_list_of_options_is_read_to_its_end(parse):
    codes = ["xQ4", "Lm90b", "zz", "R2dT", "plo8", "Hh3", "wv", "K9ka"]
    form = [{"name": "Save", "parameters": [{"name": "Codes", "values": [*codes, "n0t"], "multiple": True}]}]
    assert values(parse(f"tick {', '.join(codes)}", form)) == [("Codes", code) for code in codes]


@pytest.mark.parametrize(
    ("command", "captions", "meant"),
    [
        ("go to page 2", ["Page 1", "Page 2", "Page 3"], "Page 2"),
        ('press "save"', ["Save", "save", "Undo"], "save"),
    ],
)
def test_look_alike_captions_are_told_apart(parse, command, captions, meant):
    assert parse(command, [{"name": caption} for caption in captions]).action.name == meant
