"""Fields that are made of several elements, and steps that add to a field or leave it as it is."""

import random
from datetime import date

import pytest

from flin.browser import perform, read_page
from flin.browser.widgets.matching import items_of
from flin.results import Addition, Step

CALENDAR = """<html lang="en-GB"><label>Arrival <input id="a" class="datepicker" value="{}"></label>
<div id="cal"></div>
<script>let month = 2; const two = (n) => String(n).padStart(2, "0");
const day = (_, d) => `<span onclick="{}">${{d + 1}}</span> `;
const draw = a.onclick = () => cal.innerHTML = `<button onclick="month--; draw()">‹</button>
<b>2027 ${{new Date(2027, month).toLocaleString("en", {{ month: "long" }})}}</b>
<button onclick="month++; draw()">›</button><p>${{Array.from({{ length: 30 }}, day).join("")}}`</script>"""


def only_field(page):
    ((action, parameter),) = ((one, p) for one in read_page(page).actions for p in one.parameters)
    return action.id, parameter


def set_to(page, value, **options):
    action, parameter = only_field(page)
    return perform(page, action, {parameter.name: value}, **options)


def test_a_calendar_goes_by_the_day_meant_and_not_by_its_text(show, carry):
    page = show(CALENDAR.format("25/03/2027", "a.value = '${two(d + 1)}/${two(month + 1)}/2027'"))
    assert carry(Step("fill", "#a", "03/04/2027", meaning=date(2027, 4, 3))).outcome == "done"
    assert page.input_value("#a") == "03/04/2027"


@pytest.mark.parametrize(("start", "click"), [("04/03/2027", ""), ("", "a.value = '2027-03-04'")])
def test_the_day_with_day_and_month_swapped_is_not_accepted(show, carry, start, click):
    show(CALENDAR.format(start, click))
    assert carry(Step("fill", "#a", "03/04/2027", meaning=date(2027, 4, 3))).outcome == "failed"


def test_native_inputs_with_a_fixed_form(show, carry):
    values = {
        "datetime-local": "2027-03-20T15:00:00",
        "week": "2027-W11",
        "month": "2027-03",
        "color": "#FF8800",
    }
    page = show("".join(f"<input type={kind} id={kind}>" for kind in values))
    assert carry(*(Step("fill", f"#{kind}", value) for kind, value in values.items())).outcome == "done"
    assert [page.input_value(f"#{kind}") for kind in values] == [
        "2027-03-20T15:00",
        "2027-W11",
        "2027-03",
        "#ff8800",
    ]


def test_a_pressed_button_is_left_on_and_can_be_turned_off(show, carry):
    page = show(
        """<button id=b aria-pressed=true onclick="b.ariaPressed = b.ariaPressed != 'true'">Mute</button>"""
    )
    assert (carry(Step("check", "#b")).outcome, page.evaluate("b.ariaPressed")) == ("done", "true")
    assert (carry(Step("uncheck", "#b")).outcome, page.evaluate("b.ariaPressed")) == ("done", "false")


@pytest.mark.parametrize(
    ("field", "added", "held"),
    [
        ("<input id=f value='Office laptop'>", " (spare)", "Office laptop (spare)"),
        ("<textarea id=f>One\nTwo</textarea>", "\nThree", "One\nTwo\nThree"),
        (
            "<div id=f contenteditable><p><b>One</b></p><p>Two.</p></div>",
            " Three",
            "<p><b>One</b></p><p>Two. Three</p>",
        ),
    ],
    ids=["input", "textarea", "rich text"],
)
def test_an_addition_keeps_what_the_field_holds(show, carry, field, added, held):
    page = show(field)
    assert carry(Step("fill", "#f", f"cut short{added}", meaning=Addition(added))).outcome == "done"
    assert page.evaluate("f.value ?? f.innerHTML") == held


def test_an_editor_is_named_by_the_textarea_that_it_stands_for(show):
    page = show("""<label for="t">Description</label><textarea id="t" hidden></textarea>
        <div><div role="toolbar"><button>Bold</button></div>
        <div id="e" contenteditable role="textbox" aria-label="Rich text area">Old</div></div>""")
    assert only_field(page)[1].name == "Description"
    assert (set_to(page, "New").outcome, page.inner_text("#e")) == ("done", "New")


def test_a_date_in_segments(show):
    segment = '<span role="spinbutton" tabindex="0" aria-label="{}">––</span>'
    page = show(f"""<span id="l">Due date</span><div role="group" aria-labelledby="l" id="g">
        {"/".join(map(segment.format, ["Day", "Month", "Year"]))}</div><script>let keys;
        g.addEventListener("focusin", () => keys = "");
        g.onkeydown = (e) => e.target.textContent = keys += e.key</script>""")
    assert (only_field(page)[1].name, only_field(page)[1].type) == ("Due date", "date")
    assert (set_to(page, "2027-04-03").outcome, page.inner_text("#g")) == ("done", "03/04/2027")


@pytest.mark.parametrize("code", ["4829", "{{pin}}"])
def test_a_code_in_boxes(show, code):
    page = show(f"""<p>Security code</p><div id="row">{"<input maxlength=1>" * 4}</div>
        <script>row.oninput = ({{ target }}) => target.nextSibling?.focus()</script>""")
    assert set_to(page, "48291").outcome == "skipped"
    assert set_to(page, code, secrets={"pin": "4829"} if "{" in code else None).outcome == "done"
    assert page.evaluate("[...row.children].map((box) => box.value).join('')") == "4829"


def test_narrow_boxes_with_names_of_their_own_are_no_code(show):
    page = show("".join(f"<label>{size} <input size=2></label>" for size in ["S", "M", "L", "XL"]))
    assert sum(len(action.parameters) for action in read_page(page).actions) == 4


def test_tags_are_added_without_sending_the_form(show, carry):
    page = show("""<form><label for="t">Topics</label><div style="border: 1px solid">
        <span class="one">old<i class="remove">×</i></span><input id="t" style="border: 0"></div></form>
        <script>t.onkeydown = ({ key }) => { if (key != "Enter") return;
        t.insertAdjacentHTML("beforebegin", `<span class="one">${t.value}<i class="remove">×</i></span>`);
        t.value = "" }</script>""")
    assert carry(Step("fill", "#t", "", meaning=Addition("red and blue"))).outcome == "done"
    assert (page.locator(".one").all_inner_texts(), page.evaluate("sent")) == (["old×", "red×", "blue×"], [])


def test_two_lists_are_one_field(show, carry):
    page = show("""<label>Genres</label><div><select multiple id="a"><option>Drama<option>Satire</select>
        <button onclick="b.append(...a.options)">Choose all</button>
        <button onclick="b.append(...a.selectedOptions)">Choose</button>
        <button onclick="a.append(...b.selectedOptions)">Remove</button>
        <select multiple id="b"><option>Poetry</select></div>""")
    chosen = "[...b.options].map((option) => option.label)"
    assert (only_field(page)[1].name, only_field(page)[1].values) == ("Genres", ("Drama", "Satire", "Poetry"))
    assert carry(Step("select", "#b", ("Satire",), meaning=Addition("Satire"))).outcome == "done"
    assert page.evaluate(chosen) == ["Poetry", "Satire"]
    assert (set_to(page, ["Drama", "Satire"]).outcome, page.evaluate(chosen)) == ("done", ["Satire", "Drama"])


def test_a_grid_s_cell_is_edited(show):
    page = show("""<table role="grid"><tr><th>Item<th>Price<tr><td>Mug
        <td id="c" aria-readonly="false">4</table>
        <script>c.ondblclick = () => { c.innerHTML = "<input>"; c.firstChild.focus() };
        c.onkeydown = ({ key, target }) => { if (key == "Enter") c.textContent = `$${target.value}` }
        </script>""")
    assert (set_to(page, "12").outcome, page.inner_text("#c")) == ("done", "$12")


def test_a_slider_takes_big_steps_over_a_long_way(show):
    page = show("""<div id="s" role="slider" tabindex="0" aria-label="Budget" aria-valuenow="0">o</div>
        <script>
        s.onkeydown = ({ key }) => s.ariaValueNow -=
        { ArrowUp: -1, ArrowDown: 1, PageUp: -100, PageDown: 100 }[key]
        </script>""")
    assert (set_to(page, 497).outcome, page.evaluate("s.ariaValueNow")) == ("done", "497")


def test_what_only_listeners_and_styles_tell_reaches_the_outline(show):
    page = show("""<table><tr><th id="h">Status<th>Name<tr><td>Open<td>Mug<tr><td>Shut<td>Jug</table>
        <div id="f">Roadmap</div><div style="cursor: grab">Card</div>
        <script>h.addEventListener("click", () => {}); f.addEventListener("dblclick", () => {})</script>""")
    read = read_page(page)
    selectors = {one.names[0]: one.target.selector for one in read.elements}
    assert (selectors["Status"], selectors["Roadmap"]) == ("#h", "#f")
    assert page.inner_text(selectors["Card"]) == "Card"
    assert [action.name for action in read.actions] == ["Status"]


def test_the_button_beside_cancel_submits_a_dialog(show):
    page = show(
        """<div role="dialog"><label>Email <input></label>
        <button>Cancel</button><button>Invite</button></div>"""
    )
    assert [action.button for action in read_page(page).actions if action.parameters] == ["Invite"]


def test_a_list_in_words_gives_back_its_items():
    chance = random.Random(0)
    for _ in range(200):
        items = chance.choices(["Bug", "New York", "C++", "Andorra", "Sand", "Größe"], k=chance.randint(1, 5))
        text = items[0] + "".join(
            chance.choice([", ", " and ", ", and ", " & ", ";"]) + one for one in items[1:]
        )
        assert items_of(text) == items
