"""Conversations on saved pages, with each result passed on as JSON."""

import json
from random import Random

import pytest

import flin
from flin.limits import MAX_MEMORY_CHARACTERS, MOST_UNDONE

BOOKING = """<form><label>Party size <select id="party"><option>1 person<option>2 people<option>3 people
<option>4 people</select></label><label>Date <input id="day" type="date" required></label>
<label>Time <select id="time"><option>6:00 PM<option>7:00 PM<option>8:00 PM</select></label>
<button id="go">Find a table</button></form> <a id="help" href="/help">Help</a>"""
COLOURS = """<fieldset><legend>Colour</legend><label><input type="checkbox" id="blue" name="c"> Blue</label>
<label><input type="checkbox" id="red" name="c"> Red</label></fieldset>
<label>Note <input id="note" value="Old"></label>"""
ROW = """<tr><td>{0}</td><td><input id="seats-{0}" type="number" aria-label="Seats" value="1"></td>
<td><a id="edit-{0}" href="/edit/{0}">Edit</a> <button id="archive-{0}">Archive</button></td></tr>"""
TABLE = f"<table><tr><th>Name<th>Seats<th></tr>{''.join(map(ROW.format, ('Alice', 'Bob', 'Carol')))}</table>"
LOGIN = """<form><label>Email <input id="email" type="email" required></label>
<label>Password <input id="pw" type="password" required></label><button id="in">Log in</button></form>"""
STAY = """<form><label>Destination <input id="to"></label><label>Check-in <input id="in" type="date"></label>
<label>Check-out <input id="out" type="date"></label><label>Guests <input type="number" value="2"></label>
<button id="go">Search</button></form>"""
STAYED = "fill #to Porto, fill #in 2027-03-20, fill #out {}, click #go"
TWO = "table for two tomorrow at 7pm"


@pytest.fixture
def talk(parse):
    def run(page, *turns):
        result = None
        for turn in turns:
            result = parse(turn, page, previous=result and json.loads(json.dumps(result.to_dict())))
        return result

    return run


def made(result):
    assert result.status == "ok", result.reason
    return ", ".join(" ".join(filter(None, (s.op, s.selector, s.value))) for s in result.steps)


def booked(party="2 people", day="2027-03-11", time="7:00 PM"):
    return f"select #party {party}, fill #day {day}, select #time {time}, click #go"


@pytest.mark.parametrize(
    ("page", "turns", "steps"),
    [
        (BOOKING, [TWO, "make it three"], booked(party="3 people")),
        (BOOKING, [TWO, "actually Friday", "an hour later"], booked(day="2027-03-12", time="8:00 PM")),
        (BOOKING, [TWO, "one more", "again"], booked(party="4 people")),
        (BOOKING, ["find a table for two at 7pm", "tomorrow"], booked()),
        (BOOKING, ["find a table for two at 7pm", "what can I do here?", "tomorrow"], booked()),
        (BOOKING, ["find a table for two at 7pm", "open Help"], "click #help"),
        (BOOKING, [TWO, "the next day", "change the time to 8pm"], booked(day="2027-03-12", time="8:00 PM")),
        (BOOKING, [TWO, "make it 11pm", "8pm"], booked(time="8:00 PM")),
        (STAY, ["Porto from March 20 to March 23", "make it five nights"], STAYED.format("2027-03-25")),
        (STAY, ["Porto from March 20 to March 23", "one more night"], STAYED.format("2027-03-24")),
        (COLOURS, ["tick blue", "and red"], "check #red"),
        (TABLE, ["edit Alice", "the next one"], "click #edit-Bob"),
        (
            TABLE,
            ["set the seats to 2", "Bob", "same for Alice and Carol"],
            "fill #seats-Alice 2, fill #seats-Carol 2",
        ),
        (COLOURS, ["tick blue", "red instead"], "uncheck #blue, check #red"),
        (COLOURS, ["set the note to New", "tick red", "undo", "undo"], "fill #note Old"),
        (TABLE, ["click Edit", "Bob's"], "click #edit-Bob"),
        (TABLE, ["click Edit", "the last one"], "click #edit-Carol"),
        (TABLE, ["edit Bob", "archive it"], "click #archive-Bob"),
        (TABLE, ["set Bob's seats to 5", "do the same for Carol"], "fill #seats-Carol 5"),
    ],
)
def test_a_turn_follows_from_those_before_it(talk, page, turns, steps):
    assert made(talk(page, *turns)) == steps


def test_each_choice_answers_its_question(talk):
    asked = talk(TABLE, "click Edit")
    assert (asked.status, asked.question) == ("unsure", "Which Edit: Alice, Bob or Carol?")
    answers = [talk(TABLE, "click Edit", choice) for choice in asked.choices]
    assert [(one.row, made(one)) for one in answers] == [(c, f"click #edit-{c}") for c in asked.choices]


def test_a_dropped_question_is_gone(talk):
    assert talk(BOOKING, "find a table for two").question == "What date?"
    assert talk(BOOKING, "find a table for two", "never mind").steps == ()
    assert talk(TABLE, "click Archive", "never mind", "yes").status == "no_match"


def test_questions_about_the_page_are_answered_with_no_step(talk):
    offered, missing = talk(BOOKING, "what can I do here?"), talk(LOGIN, "what's still missing?")
    assert offered.reply == "Find a table takes Party size, Date and Time. You can click Help."
    assert missing.reply == "Log in still needs Email and Password."
    assert [(one.status, one.action, one.steps) for one in (offered, missing)] == [("ok", None, ())] * 2


def test_a_question_about_something_else_is_not_ok_with_a_list(talk):
    assert talk(BOOKING, "what are the rules here").status != "ok"


def test_a_request_for_one_thing_is_not_answered_with_a_list(talk):
    assert talk(BOOKING, "I want to see the history of this page").reply is None


def test_a_click_is_not_undone(talk):
    result = talk(TABLE, "archive Bob", "undo")
    assert (result.steps, result.reason) == ((), "the last step can't be undone: click Archive for Bob")


def test_an_answer_that_may_be_a_command_is_not_typed_unasked(talk):
    page = '<form><label>Title <input id="t" required></label><button id="go">Create task</button></form>'
    assert talk(page, "create a task", "delete my account").status == "unsure"
    assert (
        made(talk(page, "create a task", "Call the plumber", "yes")) == "fill #t Call the plumber, click #go"
    )


def test_any_run_of_turns_gives_results_that_can_be_passed_on(parse):
    turns = [TWO, "tick blue", "click Edit", "log in", "undo", "yes", "no", "again", "one more", "Bob", "7"]
    turns += ["the other one", "make it red", "clear it", "a week later", "same for Carol", "both", "?"]
    pages, random = [flin.extract(one) for one in (BOOKING, COLOURS, TABLE, LOGIN)], Random(0)
    page, previous = pages[0], None
    for _ in range(60):
        page = random.choice(pages) if random.random() < 0.2 else page
        result = parse(random.choice(turns), page, previous=previous)
        assert not (result.status == "ok" and result.question)
        previous = json.loads(json.dumps(result.to_dict()))


def test_spans_point_into_the_turn_as_given(talk):
    values = talk(BOOKING, TWO, "make it three").values
    assert [("make it three"[slice(*one.span)], one.mention) for one in values if one.mention] == [
        ("three", "three")
    ]


def test_memory_holds_no_password(talk):
    asked = talk(LOGIN, 'log in with password "hunter2000"')
    done = talk(LOGIN, 'log in with password "hunter2000"', "ada@example.com")
    assert made(done) == "fill #email ada@example.com, fill #pw hunter2000, click #in"
    assert "hunter" not in json.dumps([asked.memory.to_dict(), asked.question, done.memory.to_dict()])


def test_memory_is_bounded(talk):
    memory = talk(COLOURS, *(f'set the note to "{n} {"word " * 30}"' for n in range(MOST_UNDONE + 2))).memory
    assert len(memory.history) == MOST_UNDONE
    assert len(json.dumps(memory.to_dict())) < MAX_MEMORY_CHARACTERS


@pytest.mark.parametrize(
    ("previous", "named"),
    [
        ("click Edit", "not str"),
        ({}, "its status"),
        ({"status": "ok", "memory": {"last": {"settings": [7]}}}, "memory.last.settings"),
        (
            {"status": "ok", "memory": {"last": {"moves": [{"op": "goto", "value": "x"}]}}},
            "memory.last.moves",
        ),
        ({"status": "ok", "memory": {"again": "x" * MAX_MEMORY_CHARACTERS}}, "limit"),
    ],
)
def test_a_faulty_previous_is_named(parse, previous, named):
    with pytest.raises(flin.FlinError, match=named):
        parse("again", TABLE, previous=previous)
