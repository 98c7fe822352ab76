"""A step is made on the element that was chosen, whatever the page has done since it was read."""

import pytest

from flin.browser import BrowserError, act, perform, read_page
from flin.browser.bridge import finish
from flin.browser.runner import CommandRunner

MAIL = """<ul id=list></ul><script>
    const item = (name) => `<li><b>${name}</b> <button>Archive</button></li>`;
    const redraw = (names) => list.innerHTML = names.map(item).join("");
    const reuse = (names) => names.forEach((name, row) => list.children[row].firstChild.innerText = name);
    list.onclick = (event) => sent.push(event.target.parentNode.firstChild.textContent);
    redraw(["Alice Wong", "Bob Stone", "Carol Diaz"])</script>"""
STORES = """<form><label>Street <input name=street></label>
    <label>Country <select name=country onchange="{}"><option>France<option>Spain</select></label>
    <label>Zip <input id=zip name=zip></label><button>Find stores</button></form>"""
ADDRESS = {"Street": "Mayor", "Country": "Spain", "Zip": "28001"}


def second_action_after(page, change):
    """Changes the page between choosing the action and carrying it out."""

    async def run():
        async with CommandRunner(page) as runner:
            planned = await runner.plan((await runner.look()).actions[1].id, {}, submit=False)
            page.evaluate(f"void ({change})")
            return await runner.carry_out(planned, lambda _: True)

    return finish(run())


@pytest.mark.parametrize(
    ("change", "sent"),
    [
        ("redraw(['New mail', 'Alice Wong', 'Bob Stone', 'Carol Diaz'])", ["Bob Stone"]),
        ("reuse(['New mail', 'Alice Wong', 'Bob Stone'])", ["Bob Stone"]),
        ("setInterval(redraw, 300, ['Alice Wong', 'Bob Stone', 'Carol Diaz'])", ["Bob Stone"]),
        ("reuse(['Alice Wong', 'Dan Reed', 'Carol Diaz'])", []),
        ("redraw(['Alice Wong', 'Bob Stone', 'Bob Stone'])", []),
        ("list.children[1].lastChild.textContent = 'Restore'", []),
    ],
)
def test_a_row_keeps_its_button(show, change, sent):
    page = show(MAIL)
    result = second_action_after(page, change)
    assert (result.outcome, page.evaluate("sent")) == ("done" if sent else "failed", sent), result.reason


def test_rows_that_differ_only_by_a_number_are_not_confused(show):
    page = show(MAIL + "<script>redraw(['Invoice 11', 'Invoice 12', 'Invoice 13'])</script>")
    result = second_action_after(page, "reuse(['Invoice 11', 'Invoice 13', 'Invoice 14'])")
    assert (result.outcome, page.evaluate("sent")) == ("failed", [])


def test_a_forms_button_may_say_more_once_it_is_filled_in(show):
    page = show("""<form><label>Name <input name=n oninput="go.textContent = 'Save 1 change'"></label>
        <button id=go>Save</button></form>""")
    assert perform(page, "Save", {"Name": "Ada"}, submit=True).outcome == "done"
    assert page.evaluate("sent") == [{"n": "Ada"}]


def test_the_same_form_on_a_new_page_is_finished_with_what_it_lost(show, serve):
    again = serve("<p>Prices in euros</p>" + STORES.format("").replace("<option>Sp", "<option selected>Sp"))
    page = show(STORES.format(f"location = '{again}?delay=0.3'"))
    result = perform(page, "Find stores", ADDRESS, submit=True)
    assert (result.outcome, len(result.completed_steps)) == ("done", 4), result.reason
    assert page.evaluate("sent") == [{"street": "Mayor", "country": "Spain", "zip": "28001"}]


@pytest.mark.parametrize("caption", ["Publish", "Find stores"])
def test_another_form_on_a_new_page_is_left_alone(show, serve, caption):
    other = serve(f"<form><label>Note <input id=zip></label><button>{caption}</button></form>")
    page = show(STORES.format(f"location = '{other}'"))
    result = perform(page, "Find stores", ADDRESS, submit=True)
    assert (result.outcome, "moved on" in result.reason) == ("failed", True), result.reason
    assert page.evaluate("[sent, zip.value]") == [[], ""]


def test_fields_and_forms_may_be_named_like_any_property(show):
    page = show("""<meta id=policy http-equiv="Content-Security-Policy" content="script-src 'none'">
        <form id=f><label>City <input name=city></label><label><input type=checkbox name=gift>Gift</label>
        <label>Size <select name=size><option>S<option>M</select></label><button>Save</button></form>""")
    page.evaluate("""() => {
        document.head.append(policy);
        const names = ["host", "type", "form", "value", "labels", "checked"];
        for (const name in f) names.push(name);
        const fields = names.map((name) => `<input type=hidden disabled name=${name}>`);
        const images = ["body", "querySelectorAll", "createTreeWalker", "elementFromPoint", "activeElement"];
        fields.push(...images.map((name) => `<img name=${name}>`));
        f.insertAdjacentHTML("afterbegin", fields.join(""));
    }""")
    result = perform(page, "Save", {"City": "Paris", "Gift": True, "Size": "M"}, submit=True)
    assert result.outcome == "done", result.reason
    assert page.url.endswith("?city=Paris&gift=on&size=M")


def test_only_what_is_in_scope_is_read(show, serve):
    rows = "".join(
        f"<tr><td>{n}<td><button onclick=\"sent.push('{n}')\">Edit</button>" for n in ("Ann", "Bob")
    )
    page = show(f"<a href=#h>Help</a><table>{rows}</table><iframe src={serve(MAIL)}></iframe>")
    assert act(page, "click Edit", scope=page.get_by_role("row", name="Bob")).outcome == "done"
    assert page.evaluate("sent") == ["Bob"]
    in_frame = page.frame_locator("iframe").locator("li").last
    assert [action.name for action in read_page(page, scope=in_frame).actions] == ["Archive"]
    assert len(read_page(page).actions) == 6
    with pytest.raises(BrowserError, match="matches several"):
        act(page, "click Edit", scope=page.locator("tr"))
    with pytest.raises(BrowserError, match="matches nothing"):
        act(page, "click Edit", scope=page.locator("nav"), timeout=0.2)
