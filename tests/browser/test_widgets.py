"""Each widget is read by the extractor and set by the executor. Values are given, so no model is needed."""

from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import Page

from flin.browser import ActResult, perform, read_page

Show = Callable[..., Page]
CITIES = '["Lisbon, Portugal", "Paris, France", "Paris, Texas", "Lisburn"]'
DROPDOWN = """<form><span id="name">Cabin</span>
<div id="box" role="combobox" tabindex="0" aria-labelledby="name box" aria-controls="list">Economy</div>
<ul id="list" role="listbox" hidden></ul><input type="hidden" name="cabin"><button>Book</button></form>
<script>
const fill = () => list.innerHTML = '<li role="option">Economy</li><li role="option">Business</li>';
box.onclick = () => { fill(); list.hidden = false; };
list.onclick = ({ target }) => {
    box.textContent = document.forms[0].cabin.value = target.textContent; list.hidden = true;
};
</script>"""


def fill_in(page: Page, values: dict[str, Any], *, timeout: float = 5) -> ActResult:
    """Sets the values in the one form that has those parameters, and submits it."""
    (form,) = (one for one in read_page(page).actions if values.keys() <= {p.name for p in one.parameters})
    return perform(page, form.id, values, submit=True, timeout=timeout)


def submitted(page: Page, values: dict[str, Any]) -> dict[str, str]:
    result = fill_in(page, values)
    assert (result.outcome, result.reason) == ("done", None)
    (data,) = page.evaluate("sent")
    return dict(data)


def refusal(page: Page, values: dict[str, Any], outcome: str = "failed") -> str:
    result = fill_in(page, values, timeout=1)
    assert (result.outcome, page.evaluate("sent")) == (outcome, [])
    return str(result.reason)


def test_react_controlled_inputs_change_the_state(show: Show) -> None:
    page = show(
        """<div id="app"></div><script>
        const h = React.createElement;
        function App() {
            const [state, set] = React.useState({ name: "", size: "S", gift: false });
            const bind = (key, as) =>
                ({ [as]: state[key], onChange: (e) => set({ ...state, [key]: e.target[as] }) });
            return h("form", { onSubmit: () => window.saved = state },
                h("label", null, "Name", h("input", bind("name", "value"))),
                h("label", null, "Size",
                    h("select", bind("size", "value"), h("option", null, "S"), h("option", null, "L"))),
                h("label", null, h("input", { type: "checkbox", ...bind("gift", "checked") }), "Gift"),
                h("button", null, "Save"));
        }
        ReactDOM.flushSync(() => ReactDOM.createRoot(app).render(h(App)));</script>""",
        "react",
    )
    submitted(page, {"Name": "Ada", "Size": "L", "Gift": True})
    assert page.evaluate("saved") == {"name": "Ada", "size": "L", "gift": True}


def test_native_date_time_and_range(show: Show) -> None:
    page = show("""<form><label>Day <input type="date" name="d"></label><label>At <input type="time" name="t">
        </label><label>Volume <input type="range" name="v" max="80"></label><button>Save</button></form>""")
    assert "did not keep" in refusal(page, {"Volume": 90})
    values = {"Day": "2027-03-11", "At": "19:30", "Volume": 70}
    assert submitted(page, values) == {"d": "2027-03-11", "t": "19:30", "v": "70"}


@pytest.mark.parametrize("start", ["fill()", ""], ids=["options in the page", "options drawn on opening"])
def test_aria_combobox(show: Show, start: str) -> None:
    page = show(f"{DROPDOWN}<script>{start}</script>")
    assert submitted(page, {"Cabin": "Business"}) == {"cabin": "Business"}


def test_a_dropdown_that_ignores_the_click_fails(show: Show) -> None:
    page = show(f"{DROPDOWN}<script>list.onclick = () => list.hidden = true</script>")
    assert "did not keep" in refusal(page, {"Cabin": "Business"})


def test_aria_listbox_with_several_choices(show: Show) -> None:
    page = show("""<ul role="listbox" aria-label="Toppings" aria-multiselectable="true"
        onclick="event.target.ariaSelected = event.target.ariaSelected !== 'true'">
        <li role="option" aria-selected="true">Ham<li role="option">Egg<li role="option">Olives</ul>""")
    assert fill_in(page, {"Toppings": ["Ham", "Olives"]}).outcome == "done"
    assert page.locator("[aria-selected=true]").all_inner_texts() == ["Ham", "Olives"]


@pytest.mark.parametrize(("library", "start"), [("select2", "select2"), ("jquery-ui", "selectmenu")])
def test_a_widget_drawn_over_a_select(show: Show, library: str, start: str) -> None:
    page = show(
        f"""<form><label for="s">Speed</label><select id="s" name="speed"><option>Slow<option>Fast</select>
        <button>Save</button></form><script>$("#s").{start}()</script>""",
        library,
    )
    assert [p.name for one in read_page(page).actions for p in one.parameters] == ["Speed"]
    assert submitted(page, {"Speed": "Fast"}) == {"speed": "Fast"}
    assert page.get_by_role("combobox").last.inner_text().strip() == "Fast"


def autocomplete(show: Show, *, partner: str = "", options: str = "") -> Page:
    return show(
        f"""<form><label for="c">City</label><input id="c" name="city">{partner}<button>Go</button></form>
        <script>$("#c").autocomplete({{ source: {CITIES}, delay: 50, {options} }})</script>""",
        "jquery-ui",
    )


def test_autocomplete_that_needs_a_pick(show: Show) -> None:
    note = "select: (_, { item }) => { code.value = item.value[0] }"
    page = autocomplete(show, partner='<input type="hidden" id="code" name="code">', options=note)
    assert "several options fit: it offers 'Paris, France', 'Paris, Texas'" in refusal(
        page, {"City": "Paris"}, "skipped"
    )
    assert submitted(page, {"City": "lisbon"}) == {"city": "Lisbon, Portugal", "code": "L"}


def test_autocomplete_that_throws_out_free_text(show: Show) -> None:
    page = autocomplete(show, options="change(_, { item }) { if (!item) this.value = '' }")
    assert "doesn't offer" in refusal(page, {"City": "Oslo"}, "skipped")
    assert submitted(page, {"City": "Texas"}) == {"city": "Paris, Texas"}


def test_autocomplete_that_allows_free_text_takes_no_near_miss(show: Show) -> None:
    assert submitted(autocomplete(show), {"City": "Lisb"}) == {"city": "Lisb"}


@pytest.mark.parametrize(
    ("library", "start", "written"),
    [
        ("flatpickr", "flatpickr(d, { defaultDate: '2027-03-10', dateFormat: 'j M Y' })", "2 May 2027"),
        ("jquery-ui", "$(d).datepicker({ defaultDate: '07/10/2027', showAnim: '' })", "05/02/2027"),
    ],
)
def test_calendar_pop_up(show: Show, library: str, start: str, written: str) -> None:
    form = '<form><label for="d">Arrival</label><input id="d" name="day"><button>Book</button></form>'
    page = show(f"{form}<script>{start}</script>", library)
    assert submitted(page, {"Arrival": "2027-05-02"}) == {"day": written}


def test_a_day_that_the_calendar_rules_out_fails(show: Show) -> None:
    page = show(
        """<form><label>Arrival <input id="d"></label><button>Book</button></form>
        <script>flatpickr(d, { defaultDate: "2027-03-10", disable: ["2027-03-12"] })</script>""",
        "flatpickr",
    )
    assert "doesn't offer that day" in refusal(page, {"Arrival": "2027-03-12"})


@pytest.mark.parametrize("hiding", ["display: none", "opacity: 0; position: absolute; left: -9999px"])
def test_styled_checkbox_over_a_hidden_one(show: Show, hiding: str) -> None:
    page = show(f"""<style>input {{ {hiding} }}</style><form>
        <p><input type="checkbox" id="n" name="news"><label for="n">Newsletter</label>
        <p><label><input type="checkbox" name="terms"><a href="/terms">Terms</a></label>
        <p><button>Save</button>""")
    assert submitted(page, {"Newsletter": True, "Terms": True}) == {"news": "on", "terms": "on"}


def test_plus_and_minus_steppers(show: Show) -> None:
    page = show("""<div><span>Adults</span><button onclick="a.textContent--">−</button><b id="a">1</b>
        <button onclick="a.textContent < 4 && a.textContent++">+</button></div>
        <div><label for="r">Rooms</label><button aria-label="Fewer rooms" onclick="r.value--"></button>
        <input id="r" value="3" readonly><button aria-label="More rooms" onclick="r.value++">
        </button></div>""")
    assert fill_in(page, {"Adults": 3, "Rooms": 1}).outcome == "done"
    assert page.evaluate("[a.textContent, r.value]") == ["3", "1"]
    assert "no higher than 4" in refusal(page, {"Adults": 6})


def test_a_tab_and_then_a_menu_are_opened_first(show: Show) -> None:
    page = show(
        """<div class="nav nav-tabs">
        <button class="nav-link active" data-bs-toggle="tab" data-bs-target="#a">Feed</button>
        <button class="nav-link" data-bs-toggle="tab" data-bs-target="#b">Files</button></div>
        <div class="tab-content"><div class="tab-pane active" id="a">News</div><div class="tab-pane" id="b">
        <div class="dropdown"><button data-bs-toggle="dropdown" aria-expanded="false">More</button>
        <ul class="dropdown-menu"><li><a class="dropdown-item" href="#export">Export</a>
        </ul></div></div></div>""",
        "bootstrap",
    )
    assert perform(page, "Export").outcome == "done"
    assert page.url.endswith("#export")


@pytest.mark.parametrize(
    "menu",
    [
        "<details><summary>Account</summary><a href='#in'>Invoices</a></details>",
        """<style>li:not(:hover) ul { display: none }</style>
        <ul><li><a href="/account">Account</a><ul><li><a href="#in">Invoices</a></ul></ul>""",
    ],
    ids=["details", "hover"],
)
def test_menus_with_no_script(show: Show, menu: str) -> None:
    page = show(f"<p style='height: 400px'></p>{menu}")
    assert perform(page, "Invoices").outcome == "done"
    assert page.url.endswith(".html#in")


def test_a_select_that_depends_on_another(show: Show) -> None:
    page = show("""<form>
        <label>Make <select name="make" id="make"><option value="">Choose<option>Fiat</select></label>
        <label>Model <select name="model" id="model" disabled><option value="">Choose</select></label>
        <button>Find</button></form><script>make.onchange = () => setTimeout(() => model.outerHTML =
        '<select name="model" id="model"><option value="5">500<option value="p">Panda</select>',
        200)</script>""")
    assert submitted(page, {"Make": "Fiat", "Model": "panda"}) == {"make": "Fiat", "model": "p"}


def test_the_twin_that_a_style_sheet_hides_is_left_alone(show: Show) -> None:
    form = '<form class="{}"><input type="search" name="q" aria-label="Search"><button>Search</button></form>'
    page = show(f"<style>.a {{ display: none }}</style>{form.format('a')}{form.format('mobile hidden')}")
    submitted(page, {"Search": "lamp"})
    assert page.evaluate("[...document.forms].map((form) => form.q.value)") == ["", "lamp"]


@pytest.mark.parametrize(
    "dialog",
    [
        "<dialog id='m'>{}</dialog><script>m.showModal()</script>",
        """<div id="m" class="modal"><div class="modal-dialog"><div class="modal-content">{}</div></div></div>
        <script>new bootstrap.Modal(m).show()</script>""",
    ],
    ids=["native", "bootstrap"],
)
def test_a_modal_dialog_hides_what_lies_behind_it(show: Show, dialog: str) -> None:
    form = '<form><label>Email <input name="{}"></label><button>Subscribe</button></form>'
    page = show(
        f"<a href='/shop'>Shop</a>{form.format('behind')}{dialog.format(form.format('front'))}", "bootstrap"
    )
    assert [action.name for action in read_page(page).actions] == ["Subscribe"]
    assert submitted(page, {"Email": "a@b.co"}) == {"front": "a@b.co"}
