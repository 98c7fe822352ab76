"""Each verb gives its own steps, and only a request gives any."""

import pytest

import flin

PAGE = """<nav><a id=p href=/p>Products</a> <a id=r href=/r>Returns</a></nav>
<form><label>Title <input id=t value=Plan></label><label>Body <textarea id=b>My long draft</textarea></label>
<label>Tags <select id=g multiple><option selected>Bug<option>Docs<option selected>Urgent</select></label>
<label>Photo <input id=f type=file></label>
<label><input type=checkbox id=k checked> Dark mode</label>
<button id=s>Save</button><button id=go>Go</button></form>
<button id=m aria-pressed=true>Mute</button>
<h2 id=h>Pricing</h2><div id=x draggable=true>Write tests</div><section id=y><h2>Done</h2></section>"""


@pytest.mark.parametrize(
    ("command", "steps"),
    [
        ("hover over Products", [("hover", "#p", None)]),
        ("focus the Title field", [("focus", "#t", None)]),
        ("double-click Write tests", [("double_click", "#x", None)]),
        ("right click on Returns", [("right_click", "#r", None)]),
        ("open Returns in a new tab", [("open_in_tab", "#r", None)]),
        ("press ctrl+s", [("press", None, "Control+s")]),
        ("press Enter in the Title field", [("press", "#t", "Enter")]),
        ("scroll to the bottom", [("scroll", None, "bottom")]),
        ("scroll down to Pricing", [("scroll", "#h", None)]),
        ("drag Write tests to Done", [("drag", "#x", "#y")]),
        ("attach cat.png", [("upload", "#f", "cat.png")]),
        ("go back", [("back", None, None)]),
        ("go forward", [("forward", None, None)]),
        ("reload the page", [("reload", None, None)]),
        ("go to example.com/help", [("goto", None, "https://example.com/help")]),
        ("wait two seconds", [("wait", None, "2")]),
        ("clear the Title field", [("fill", "#t", "")]),
        ('type "Is it done?" into the Title field', [("fill", "#t", "Is it done?")]),
        ('add "Thanks" to the end of the body', [("fill", "#b", "My long draft Thanks")]),
        ("add Docs to the tags", [("select", "#g", ("Bug", "Urgent", "Docs"))]),
        ("remove Bug from the tags", [("select", "#g", ("Urgent",))]),
        ("toggle dark mode", [("uncheck", "#k", None)]),
        ("turn on mute", [("check", "#m", None)]),
        ("click Go", [("click", "#go", None)]),
        ("type Notes in the Title field and click Go", [("fill", "#t", "Notes"), ("click", "#go", None)]),
    ],
)
def test_a_verb_gives_its_own_steps(parse, command, steps):
    result = parse(command, PAGE)
    assert (result.status, result.reason, result.clauses) == ("ok", None, ())
    assert [(step.op, step.selector, step.value) for step in result.steps] == steps


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("check that Dark mode is ticked", "a claim"),
        ("remove the word draft from the body", "can't edit a part"),
        ("hover over Careers", "nothing on the page fits"),
        ("wait five minutes", "the longest wait"),
        ("close this browser tab", "only a session"),
        ("click Save, then remove the word draft from the body", "clause 2 is not a request"),
        (", then ".join(["scroll down"] * 30), "more than 20 actions"),
    ],
    ids=lambda text: text[:40],
)
def test_what_cannot_be_done_has_no_steps_and_says_why(parse, command, reason):
    result = parse(command, PAGE)
    assert (result.status, result.steps) == ("no_match", ())
    assert reason in result.reason


@pytest.mark.parametrize(
    ("command", "clauses"),
    [
        ("hover over Products, then click Returns", ("hover over Products", "click Returns")),
        ("click Go, then click Go", ("click Go", "click Go")),
        ("click Returns after you scroll down", ("scroll down", "click Returns")),
        (
            'type "salt and then pepper" in Title and go back',
            ('type "salt and then pepper" in Title', "go back"),
        ),
    ],
)
def test_several_actions_are_listed_in_the_order_to_do_them(parse, command, clauses):
    result = parse(command, PAGE)
    assert (result.status, result.clauses) == ("unsure", clauses)


def test_taking_off_the_last_choice_empties_the_list(parse):
    page = "<label>Tags <select id=g multiple><option selected>Bug<option>Docs</select></label>"
    assert parse("remove Bug from the tags", page).steps == (flin.Step("select", "#g", ()),)


def test_a_click_unticks_a_box_that_is_on(parse):
    page = "<div><p>Weekly report</p><label><input type=checkbox id=w checked></label></div>"
    assert parse("click the switch beside Weekly report", page).steps == (flin.Step("uncheck", "#w"),)


def test_a_named_field_takes_a_day_with_its_time(parse):
    page = """<form><label>Start <input type=time></label>
    <label>Alarm <input id=a type=datetime-local></label></form>"""
    assert [step.value for step in parse("set the alarm to May 2 2027 at 8 pm", page).steps] == [
        "2027-05-02T20:00"
    ]


def test_a_long_text_is_typed_whole(parse):
    text = " ".join(f"word{number}" for number in range(200))
    (step,) = parse(f'add "{text}" to the end of the body', PAGE).steps
    assert step.value == f"My long draft {text}"


def test_a_page_with_no_controls_can_still_be_scrolled(parse):
    assert parse("scroll down", "<p>Only prose").steps == (flin.Step("scroll", None, "down"),)
