"""What needs a yes, what a yes covers, and what the question may quote."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest
from playwright.sync_api import Page

from flin import Step
from flin.browser import ActResult, perform, perform_async, read_page
from flin.browser.export import Script
from flin.browser.launching import browser_page_async

Show = Callable[..., Page]
BILL = "<h1>Your order</h1><p>Total $499, charged to Visa 4242</p>"
FIRES = 'onclick="sent.push(1)"'
CARD = '<label>Card number <input autocomplete="cc-number" value="4242"></label>'
TWO_QUESTIONS = """<button onclick="sent.push('click'); if (confirm('Draft?')) { sent.push('draft');
    if (confirm('Backups too?')) sent.push('backups') }">{}</button>"""


def button(caption: str) -> str:
    return f"<button {FIRES}>{caption}</button>"


def one_yes() -> Callable[[ActResult], bool]:
    answers = iter([True])
    return lambda _: next(answers, False)


def press_last(page: Page, **options: Any) -> ActResult:
    return perform(page, read_page(page).actions[-1].id, submit=True, **options)


@pytest.mark.parametrize(
    "body",
    [
        *(BILL + button(one) for one in ["Book flight", "Confirm and book", "Confirm", "Reserve"]),
        *(f"{BILL}<div><p>Terms apply.</p>{button(one)}</div>" for one in ["Start subscription", "Checkout"]),
        f'<a href="#7" role="button" data-method="post" {FIRES}>Pay invoice</a>',
        '<a href="#7" data-turbo-method="post">Pay invoice</a>',
        f"<h1>Delete your account?</h1><p>This cannot be undone.</p>{button('Yes')}",
        '<p>Delete notes.txt?</p><a href="#yes">Yes</a>',
        f'<div role="dialog">Permanently delete "Cookie recipes"? {button("Yes")}</div>',
        f'<div role="dialog">This will delete Cookie recipes. {button("OK")}</div>',
        f"<form>{CARD}<button>Apply and continue</button></form>",
        f"<form>{CARD}<button>Apply</button></form>",
        '<form><label><input type="checkbox" checked>Delete my account</label><button>Submit</button></form>',
        *map(button, ["Factory reset", "Place bet", "Send", "Konto löschen", "Comprar"]),
        *(f'<button id="xqz">{one}</button>' for one in ["🗑️", "<svg/>", '<svg data-testid="DeleteIcon"/>']),
        *(button(icon) for icon in ['<i class="fa fa-trash-can"></i>', "<svg><title>Delete</title></svg>"]),
        button('<svg><use href="#icon-bin"/></svg> cv.pdf'),
        button('<span class="material-icons">delete_forever</span>'),
        button('<span class="material-icons">east</span><span>Cancel</span><div>flight</div>'),
        '<a href="#7"><img src="/img/trash.png" width="9" height="9"></a>',
        '<a href="#/notes/7/delete">Notes</a>',
        f'<div lang="fr">{button("Commander")}</div>',
        "<form><label>Payee <input></label><label>Amount <input></label><button>Next</button></form>",
        '<form><h2>Send money</h2><label>Amount <input value="5"></label></form>',
        '<form><select aria-label="Do"><option>Publish<option>Edit</select><button>Apply</button></form>',
        "<form><label>Message <textarea>Hello</textarea></label><button>Submit</button></form>",
    ],
)
def test_a_click_that_needs_a_yes(show: Show, body: str) -> None:
    page = show(body)
    assert (press_last(page).outcome, page.evaluate("sent")) == ("needs_confirmation", [])


@pytest.mark.parametrize(
    "body",
    [
        *(BILL + button(one) for one in ["Find a table", "Search", "Continue shopping", "Apply coupon"]),
        f'{BILL}<form><input type="search" aria-label="Search"><button>Go</button></form>',
        f"<p>Mains from $12</p>{button('Reserve')}",
        f"<h2>Delete your account?</h2><p>This cannot be undone.</p><h2>Like it?</h2>{button('Yes')}",
        f'<div role="dialog">We use cookies, which you can delete. {button("OK")}</div>',
        *map(button, ["Log in", "Save", "×", "2", '<i class="fa fa-bars"></i>', "Remove from wishlist"]),
        button('<i class="fa fa-trash"></i> Clear filters'),
        '<form lang="de"><input name="q" aria-label="Suchbegriff"><button>Suchen</button></form>',
        f'<button lang="de" aria-expanded="false" {FIRES}>Mehr</button>',
        f'<div lang="de"><button lang="en-GB" {FIRES}>Save</button></div>',
        "<form><label>Amount ($) <input></label><button>Calculate</button></form>",
    ],
)
def test_a_click_that_needs_none(show: Show, body: str) -> None:
    page = show(body)
    assert (press_last(page).outcome, len(page.evaluate("sent"))) == ("done", 1)


@pytest.mark.parametrize(
    ("body", "value"),
    [
        ('<select aria-label="Do" {}><option>Pick<option value="x">Delete all</select>', "Delete all"),
        ('<label><input type="checkbox" {}>Delete my account</label>', True),
    ],
)
def test_a_choice_that_deletes_needs_a_yes(show: Show, body: str, value: str | bool) -> None:
    page = show(body.format("""onchange="confirm('Sure?') && sent.push(1)" """))
    (action,) = read_page(page).actions
    values = {action.parameters[0].name: value}
    held = perform(page, action.id, values)
    assert (held.outcome, held.gestures) == ("needs_confirmation", ())
    assert perform(page, action.id, values, confirm=one_yes()).outcome == "done"
    assert page.evaluate("sent") == [1]


@pytest.mark.parametrize("caption", ["Konto", "Buy tickets", "Send feedback", "How to delete a file"])
def test_a_plain_link_needs_none(show: Show, caption: str) -> None:
    page = show(f'<a lang="de" href="#how-to-delete-a-file">{caption}</a>')
    assert press_last(page).outcome == "done"


def test_a_row_or_a_card_is_not_judged_by_what_it_holds(show: Show, carry: Callable[..., ActResult]) -> None:
    show(f"""<div id="row" {FIRES}>Ann {button('<i class="fa fa-trash"></i>Delete')}</div>
        <p id="card" draggable="true">Buy milk</p><p id="bin">Drop here to delete</p>
        <p id="done" ondragover="event.preventDefault()" ondrop="this.append(card)">Done</p>
        <u id="word" {FIRES}>Eget</u>""")
    steps = [Step("click", "#row"), Step("click", "#word"), Step("drag", "#card", "#done")]
    assert carry(*steps).reason is None
    assert carry(Step("drag", "#card", "#bin")).outcome == "needs_confirmation"


def test_leaving_unsaved_work_needs_a_yes(show: Show, serve: Callable[..., str]) -> None:
    page = show(f'<a href="{serve("Home")}">Home</a>')
    page.evaluate("void (onbeforeunload = (event) => event.preventDefault())")
    here = page.url
    assert (press_last(page).outcome, page.url) == ("needs_confirmation", here)
    assert press_last(page, confirm=one_yes()).outcome == "done"
    page.wait_for_url(lambda url: url != here)


def test_an_amount_that_changes_during_confirmation_is_not_sent(show: Show) -> None:
    page = show('<form><label>Amount <input id="a" value="5"></label><button>Pay</button></form>')
    result = press_last(page, confirm=lambda _: page.evaluate("(a.value = 500, true)"))
    assert (result.outcome, page.evaluate("sent")) == ("failed", [])


@pytest.mark.parametrize("tag", ["li", "div"])
def test_a_row_that_changes_during_confirmation_is_not_deleted(show: Show, tag: str) -> None:
    page = show("".join(f"<{tag}><b id={n}>{n}</b> {button('Delete')}</{tag}>" for n in ["Ann", "Bob"]))
    asked: list[str | None] = []

    def confirm(pending: ActResult) -> bool:
        asked.append(pending.reason)
        page.evaluate("Bob.textContent = 'Dan'")
        return True

    action = read_page(page).actions[-1]
    result = perform(page, action.id, {one.name: "Bob" for one in action.parameters}, confirm=confirm)
    assert asked == ["'Delete' in the row 'Bob' may delete or end something"]
    assert (result.outcome, page.evaluate("sent")) == ("failed", [])
    assert "'Bob' changed" in str(result.reason)


@pytest.mark.parametrize(
    "echo",
    [
        'onchange="confirm(`Use ${this.value}?`)"',
        'onchange="confirm(JSON.stringify(this.value))"',
        'oninput="go.textContent = `Pay now for the yearly plan, with the key called ${this.value}`"',
        'oninput="this.ariaInvalid = true; this.labels[0].firstChild.data = this.value"',
    ],
)
def test_an_echoed_secret_stays_out_of_the_reason(show: Show, echo: str) -> None:
    page = show(f'<form><label>Key <input {echo}></label><button id="go">Save</button></form>')
    secrets = {"k": "zq9x\\w'x\"-ABCDEFGHIJKLMNOP"}
    reason = str(perform(page, "Save", {"Key": "{{k}}"}, submit=True, secrets=secrets).reason)
    assert "{{k}}" in reason and "zq9x" not in reason


@pytest.mark.parametrize("caption", ["Delete draft", "Apply"])
def test_one_yes_covers_one_dialog_and_one_click(show: Show, caption: str) -> None:
    page = show(TWO_QUESTIONS.replace("{}", caption))
    result = perform(page, caption, confirm=one_yes())
    assert (result.outcome, page.evaluate("sent")) == ("needs_confirmation", ["click", "draft"])
    assert "Backups too?" in str(result.reason)


def test_slow_answers_click_once_and_are_exported(show: Show) -> None:
    def think(_: ActResult) -> bool:
        time.sleep(1.3)
        return True

    page = show(TWO_QUESTIONS.replace("{}", "Apply"))
    result = perform(page, "Apply", confirm=think, timeout=1)
    assert (result.outcome, page.evaluate("sent")) == ("done", ["click", "draft", "backups"])
    script = Script(page.url, None)
    script.add("apply", result.gestures)
    assert script.text().count("dialog.accept()") == 2


def test_slow_async_answers_click_once(serve: Callable[..., str]) -> None:
    async def think(_: ActResult) -> bool:
        await asyncio.sleep(1.3)
        return True

    async def apply() -> tuple[str, list[str]]:
        async with browser_page_async() as page:
            await page.goto(serve(TWO_QUESTIONS.replace("{}", "Apply")))
            result = await perform_async(page, "Apply", confirm=think, timeout=1)
            return result.outcome, await page.evaluate("sent")

    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, apply()).result() == ("done", ["click", "draft", "backups"])


def test_a_callback_that_raises_is_a_no(show: Show) -> None:
    page = show(TWO_QUESTIONS.replace("{}", "Apply"))
    with pytest.raises(ZeroDivisionError):
        perform(page, "Apply", confirm=lambda _: 1 / 0 > 0)
    assert page.evaluate("sent") == ["click"]


@pytest.mark.parametrize("answer", ["no", 1, [False]])
def test_only_true_is_a_yes(show: Show, answer: Any) -> None:
    page = show(button("Delete"))
    assert perform(page, "Delete", confirm=lambda _: answer).outcome == "needs_confirmation"
    assert page.evaluate("sent") == []
