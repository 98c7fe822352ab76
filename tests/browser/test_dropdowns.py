"""Dropdowns as component libraries build them: drawn on opening, searched, scrolled, and holding several."""

import json
from pathlib import Path

import pytest

from flin.browser import act, perform, read_page
from flin.browser.export import Script
from flin.results import Addition, Selection, Step

KIT = (Path(__file__).parent / "dropdown.html").read_text(encoding="utf-8")
FRUIT = ["Apple", "Apple pie", "Cherry", "Salt and pepper"]
MANY = [f"Batch {number}" for number in range(100, 160)]


def dropdown(show, options=FRUIT, around="{}", **traits):
    traits = json.dumps({"options": options, **traits})
    field = '<label for="fruit">Flavour</label><div id="spot" data-frame></div>'
    return show(f"{around.format(field)}{KIT}<script>dropdown({traits})</script>")


def parameters(page):
    return [one for action in read_page(page).actions for one in action.parameters]


def set_to(page, value):
    (form,) = (action for action in read_page(page).actions if action.parameters)
    return perform(page, form.id, {"Flavour": value})


@pytest.mark.parametrize(
    "traits",
    [{}, {"roles": False}, {"input": "readonly"}, {"input": "tiny"}, {"input": "typed"}, {"filter": True}],
    ids=str,
)
def test_a_list_that_is_drawn_on_opening(show, traits):
    page = dropdown(show, chosen=["Apple pie"], **traits)
    assert [(one.name, one.current, one.hidden) for one in parameters(page)] == [
        ("Flavour", "Apple pie", False)
    ]
    assert (set_to(page, "apple").outcome, page.evaluate("chosen")) == ("done", ["Apple"])


@pytest.mark.parametrize("traits", [{}, {"roles": False}, {"input": "typed"}], ids=str)
def test_a_list_without_the_value_is_closed_and_nothing_changes(show, traits):
    page = dropdown(show, chosen=["Cherry"], **traits)
    result = set_to(page, "Mango")
    assert (result.outcome, result.completed_steps) == ("skipped", ())
    assert page.evaluate("[chosen, isOpen(), fruit.value ?? '']") == [["Cherry"], False, ""]


def test_closing_a_list_leaves_its_dialog_open(show):
    page = dropdown(show, around="<dialog id='box'>{}</dialog><script>box.showModal()</script>")
    assert set_to(page, "Mango").outcome == "skipped"
    assert page.evaluate("[box.open, isOpen()]") == [True, False]


def test_an_ignored_click_is_not_taken_for_the_longer_choice_that_was_there(show):
    page = dropdown(show, chosen=["Apple pie"], deaf=True)
    assert set_to(page, "Apple").outcome == "failed"


def test_a_list_that_draws_only_the_rows_in_view_is_scrolled(show):
    page = dropdown(show, MANY, virtual=True, input="readonly")
    assert (set_to(page, "Batch 151").outcome, page.evaluate("chosen")) == ("done", ["Batch 151"])


@pytest.mark.parametrize("traits", [{}, {"input": "typed"}], ids=str)
def test_several_choices_are_added_replaced_and_taken_out(show, carry, traits):
    page = dropdown(show, chosen=["Cherry"], multiple=True, **traits)
    assert carry(Step("fill", "#fruit", "Cherry Apple", meaning=Addition("Apple"))).outcome == "done"
    assert page.evaluate("chosen") == ["Cherry", "Apple"]
    assert set_to(page, "Apple pie and Mango").outcome == "skipped"
    assert act(page, 'set the flavour to "Apple and Apple pie"').outcome == "done"
    assert page.evaluate("chosen") == ["Apple", "Apple pie"]
    assert set_to(page, "Salt and pepper").outcome == "done"
    assert page.evaluate("[chosen, isOpen()]") == [["Apple", "Apple pie", "Salt and pepper"], False]


@pytest.mark.parametrize("is_native", [False, True])
def test_a_command_that_only_names_a_choice_keeps_the_others(show, is_native):
    native = "<label>Flavour <select multiple id=s><option selected>Apple<option>Cherry</select></label>"
    page = show(native) if is_native else dropdown(show, chosen=["Apple"], multiple=True)
    assert act(page, "add the Cherry flavour").outcome == "done"
    assert page.evaluate("window.chosen ?? [...s.selectedOptions].map((one) => one.label)") == [
        "Apple",
        "Cherry",
    ]


def test_a_chip_s_cross_is_a_button(show):
    page = dropdown(show, chosen=["Cherry", "Apple"], multiple=True, input="typed")
    assert (perform(page, "Remove Cherry").outcome, page.evaluate("chosen")) == ("done", ["Apple"])


def test_act_looks_for_an_option_that_the_command_names(show):
    page = dropdown(show, around="{}<p><label>Subject <input></label>")
    result = act(page, "select Cherry")
    assert (result.outcome, page.evaluate("[chosen, isOpen()]")) == ("done", [["Cherry"], False])


def test_a_type_ahead_over_a_select_whose_options_come_from_a_server(show):
    page = show(
        """<label for="s">Flavour</label><select id="s" style="width: 200px"></select><script>
        const results = (term) => ["Apple", "Cherry"].filter((text) => term && text.includes(term))
            .map((text) => ({ id: text[0], text }));
        $("#s").select2({ ajax: { transport: ({ data }, give) => give({ results: results(data.term) }) } })
        </script>""",
        "select2",
    )
    assert [one.name for one in parameters(page)] == ["Flavour"]
    assert (set_to(page, "Cherry").outcome, page.input_value("#s")) == ("done", "C")


def test_adding_through_a_widget_over_a_multiple_select(show, carry):
    page = show(
        """<label for="s">Flavour</label><select id="s" multiple style="width: 300px">
        <option selected>Apple<option>Cherry<option>Plum</select><script>$("#s").select2()</script>""",
        "select2",
    )
    assert [one.name for one in parameters(page)] == ["Flavour"]
    assert carry(Step("select", "#s", ("Plum",), meaning=Addition("Plum"))).outcome == "done"
    assert page.evaluate("$('#s').val()") == ["Apple", "Plum"]
    assert (
        perform(page, "Remove Apple", confirm=lambda _: True).outcome,
        page.evaluate("$('#s').val()"),
    ) == ("done", ["Plum"])


@pytest.mark.parametrize(
    ("options", "value", "label"),
    [
        ("<option value=0>1<option value=1>2<option value=2>3", "2", "3"),
        ("<option value=44>Britain<option value=1>Canada<option value=1>United States", "1", "United States"),
    ],
    ids=["a value that is another's label", "a shared value"],
)
def test_a_select_is_set_to_the_very_option(show, carry, options, value, label):
    page = show(f"<select id=s>{options}</select>")
    result = carry(Step("select", "#s", value, meaning=Selection((label,))))
    assert (result.outcome, page.evaluate("s.selectedIndex")) == ("done", 2)
    script = Script(page.url, None)
    script.add("choose", result.gestures)
    assert "select_option(index=[2])" in script.text()


def test_a_row_that_is_not_drawn_yet_is_scrolled_to(show):
    page = show("""<div id="list" style="height: 200px; overflow: auto"><div id="rows" style="height: 2400px;
        box-sizing: border-box"></div></div><script>(list.onscroll = () => {
        const first = Math.floor(list.scrollTop / 40);
        rows.style.paddingTop = `${40 * first}px`;
        rows.innerHTML = [0, 1, 2, 3, 4].map((n) => first + n == 50 ? "Zanzibar" : `Depot ${first + n}`)
            .map((name) => `<div style="height: 40px"><a href="#${name}">${name}</a></div>`).join("");
        })()</script>""")
    result = act(page, "open Zanzibar")
    assert (result.outcome, page.url.rpartition("#")[2]) == ("done", "Zanzibar")
    assert [gesture.method for gesture in result.gestures] == ["evaluate", "click"]
