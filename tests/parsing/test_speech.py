import pytest

import flin

FORM = flin.extract(
    """<form><label>First name <input></label><label>Last name <input></label>
    <label>Email <input type=email></label><label>Phone <input type=tel></label>
    <label>Postcode <input></label><label>Website <input type=url></label>
    <label>Password <input type=password></label><label>Promo code <input></label>
    <label>Amount <input type=number step=any></label>
    <label>Theme <select><option>Default<option>Twenty Twenty<option>Twenty Twenty-One</select></label>
    <label>Screen <select><option>60Hz<option>144Hz</select></label>
    <label>Message <textarea></textarea></label><button>Save</button></form>
    <form role=search><input type=search aria-label=Search><button>Search</button></form>"""
)


@pytest.mark.parametrize(
    ("command", "field", "mention", "value"),
    [
        ("um set the phone to {}", "Phone", "two oh two five five five oh one four two", "2025550142"),
        ("Set the email to {}.", "Email", "dana.lee at Example.com", "dana.lee@example.com"),
        ("set the last name to {}", "Last name", "o k a f o r", "Okafor"),
        ("uh set the last name to {}", "Last name", "o'leary", "O'Leary"),
        ("set the last name to {}", "Last name", "hooks", "hooks"),
        ("set the postcode to {}", "Postcode", "s w one a one a a", "SW1A 1AA"),
        ("my website is {}", "Website", "example dot com slash shop", "https://example.com/shop"),
        ("set the password to {}", "Password", "capital teak hash four two", "Teak#42"),
        ("set the promo code to {}", "Promo code", "spring twenty", "SPRING20"),
        ("set the promo code to {}", "Promo code", "alpha bravo seven", "AB7"),
        ("Set the promo code to {}.", "Promo code", "spring 25", "SPRING25"),
        ('set the promo code to "{}"', "Promo code", "spring 25", "spring 25"),
        ("set the theme to {}", "Theme", "twenty twenty one", "Twenty Twenty-One"),
        ("set the screen to {}", "Screen", "one forty four hz", "144Hz"),
        ("write {} in the message", "Message", "two dots", "two dots"),
        ("set the message to {}", "Message", "twenty five red roses", "twenty five red roses"),
        ("set the message to {}", "Message", "hello comma sam", "hello, sam"),
        ("search for {}", "Search", "twenty one pilots", "twenty one pilots"),
        ("search for {}", "Search", "u s b cable", "USB cable"),
    ],
)
def test_a_value_is_written_for_its_field_and_points_at_what_was_said(parse, command, field, mention, value):
    command = command.format(mention)
    (found,) = parse(command, FORM).values
    assert (found.parameter, found.mention, found.value) == (field, mention, value)
    assert command[slice(*found.span)] == mention


@pytest.mark.parametrize(
    "command",
    [
        "set the phone to call me maybe",
        "set the phone to two oh two five five five oh one for two",
        "my email is dana lee at example dot com",
        "set the email to dana at example",
        "set the amount to nineteen ninety nine",
    ],
)
def test_what_speech_leaves_open_is_not_ok(parse, command):
    assert parse(command, FORM).status != "ok"


def test_a_doubt_about_speech_is_asked_about(parse):
    asked = parse("set the amount to nineteen ninety nine", FORM)
    assert "1999" in asked.question
    answered = parse("make it nineteen point nine nine", FORM, previous=asked)
    assert (answered.status, [step.value for step in answered.steps]) == ("ok", ["19.99"])


def test_clauses_are_given_back_as_they_were_said(parse):
    clauses = ("search for twenty five roses", "go to example dot com")
    assert parse("um " + " then ".join(clauses), FORM).clauses == clauses


def test_a_bare_no_corrects_only_the_same_field(parse):
    page = """<form><label>Size <select><option>Small<option>Medium<option>Large</select></label>
    <label>Safety kit <select><option>Choose<option>Add safety kit<option>None</select></label></form>"""
    corrected, refused = parse("two larges er no medium", page), parse("two larges er no safety kit", page)
    assert [value.value for value in corrected.values] == ["Medium"]
    assert refused.status != "ok" or "Add safety kit" not in [value.value for value in refused.values]
