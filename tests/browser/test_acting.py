"""The snapshot, reading back, secrets and confirmation."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import Page

from flin.browser import ActResult, BrowserError, act, act_async, perform, perform_async, read_page
from flin.browser.launching import browser_page_async
from flin.browser.safety.risk import ClickContext
from flin.tools import tools_of

Show = Callable[..., Page]
SECRET = "s3cr&t <pass>"
LOGIN = """<form><label>Email <input type="email" name="email"></label>
<label>Password <input type="password" name="password"></label><button>Log in</button></form>"""
SIGN_UP = """<form><label>Name <input id="who"></label><label>Code <input id="code" {}></label>
<button>Save</button></form>"""
LOG_IN = "log in as ada@example.com with password {{password}}"


def test_act_fills_in_and_submits_with_a_secret(show: Show) -> None:
    page = show(LOGIN)
    result = act(page, LOG_IN, secrets={"password": SECRET}).to_dict()
    assert (result["outcome"], result["completed_steps"]) == ("done", result["steps"])
    assert page.evaluate("sent") == [{"email": "ada@example.com", "password": SECRET}]
    assert result["steps"][1]["value"] == "{{password}}"


def test_act_async_and_an_async_confirmation(serve: Callable[..., str]) -> None:
    async def agree(_: ActResult) -> bool:
        return True

    async def session() -> tuple[str, str, list[object]]:
        async with browser_page_async() as page:
            await page.goto(
                serve(f"""{LOGIN}<button onclick="confirm('Sure?') && sent.push(1)">Delete</button>""")
            )
            first = await act_async(page, LOG_IN, {"password": SECRET})
            second = await perform_async(page, "Delete", confirm=agree)
            with pytest.raises(BrowserError, match="act_async"):
                act(page, LOG_IN)  # type: ignore[arg-type]
            return first.outcome, second.outcome, await page.evaluate("sent")

    with ThreadPoolExecutor() as thread:
        outcomes = thread.submit(asyncio.run, session()).result()
    assert outcomes == ("done", "done", [{"email": "ada@example.com", "password": SECRET}, 1])


@pytest.mark.parametrize("body", [LOGIN, "<p>Nothing here"])
def test_only_an_ok_result_is_carried_out(show: Show, body: str) -> None:
    result = act(show(body), "what is the capital of Peru?")
    assert (result.outcome, result.completed_steps, result.gestures) == ("skipped", (), ())


def test_a_dependent_select_that_still_lists_the_old_options(show: Show) -> None:
    page = show("""<form><label>Country <select id="c" name="c"><option>United States<option>Canada</select>
        </label>
        <label>State <select id="s" name="s"><option>Ohio<option>Texas</select></label>
        <button>Save</button></form>
        <script>c.onchange = () => s.innerHTML = "<option>Alberta<option>Ontario"</script>""")
    assert act(page, "set the country to Canada and the state to Ontario").outcome == "done"
    assert page.evaluate("[c.value, s.value]") == ["Canada", "Ontario"]


def test_shadow_roots_inside_frames_of_another_origin(show: Show, serve: Callable[..., str]) -> None:
    inner = serve(f"""<log-in id="host"></log-in>
        <script>host.attachShadow({{ mode: "open" }}).innerHTML = `{LOGIN}`</script>""")
    page = show(f"<iframe id='f' src='{inner.replace('127.0.0.1', 'localhost')}' width=700></iframe>")
    result = perform(page, "Log in", {"Email": "a@b.co"})
    step = {
        "op": "fill",
        "selector": 'input[name="email"]',
        "value": "a@b.co",
        "within": ["iframe#f", "#host"],
    }
    assert result.to_dict()["completed_steps"] == [step]
    assert page.frames[1].get_by_label("Email").input_value() == "a@b.co"


def test_what_only_a_script_makes_clickable_and_current_values(show: Show) -> None:
    page = show("""<div id="all"><p>Plain <span id="s">Archive</span></p>
        <div style="cursor: pointer"><b>Share</b></div></div>
        <input aria-label="Note" id="n"><script>n.value = "typed"; all.addEventListener("click", () => {});
        s.addEventListener("click", () => sent.push("archived"))</script>""")
    archive, share, note = read_page(page).actions
    assert (archive.name, share.name, note.parameters[0].current) == ("Archive", "Share", "typed")
    assert perform(page, "Archive").outcome == "done"
    assert page.evaluate("sent") == ["archived"]


@pytest.mark.parametrize(
    ("markup", "why", "completed"),
    [
        ('maxlength="2"', "did not keep the value", ["#who"]),
        ("onchange=\"this.value = ''\"", "did not keep the value", ["#who"]),
        ("onchange=\"who.value = ''\"", "changed the value afterwards", ["#code"]),
        ("disabled", "is disabled", ["#who"]),
        ('pattern="[a-z]+"', "not accepted because of 'Code'", ["#who", "#code"]),
    ],
)
def test_a_step_with_no_effect_stops_the_rest(
    show: Show, markup: str, why: str, completed: list[str]
) -> None:
    page = show(SIGN_UP.format(markup))
    result = perform(page, "Save", {"Name": "Ada", "Code": "1234"}, submit=True, timeout=0.6)
    assert (result.outcome, page.evaluate("sent")) == ("failed", [])
    assert why in str(result.reason)
    assert [step.selector for step in result.completed_steps] == completed


def test_a_value_that_the_page_only_regroups_is_kept(show: Show) -> None:
    page = show(SIGN_UP.format("""oninput="this.value = this.value.replace(/(\\d{4})(?=\\d)/g, '$1 ')" """))
    assert perform(page, "Save", {"Code": "12345678"}).outcome == "done"
    assert page.input_value("#code") == "1234 5678"


def test_text_follows_its_field_when_the_page_shifts(show: Show) -> None:
    page = show("""<form><p><input aria-label="Name" onchange="this.parentNode.after(extra.content)">
        <p><input aria-label="City"></p><button>Save</button></form>
        <template id="extra"><p><input></template>""")
    assert perform(page, "Save", {"Name": "Ada", "City": "Oslo"}).outcome == "done"
    assert [box.input_value() for box in page.locator("input").all()] == ["Ada", "", "Oslo"]


def test_a_bar_over_the_button_does_not_stop_it(show: Show) -> None:
    bar = '<div style="position: fixed; top: 0; width: 100%; height: 90px">We use cookies</div>'
    page = show(LOGIN + bar)
    assert perform(page, "Log in", {"Email": "a@b.co"}, submit=True).outcome == "done"
    assert page.evaluate("sent") == [{"email": "a@b.co", "password": ""}]


def test_a_menu_that_loads_another_page_is_done(show: Show, serve: Callable[..., str]) -> None:
    address = serve("<p>Sorted")
    page = show(
        f"""<select aria-label="Sort" onchange="location = '{address}'">
        <option>New<option>Old</select>"""
    )
    assert perform(page, "Sort", {"Sort": "Old"}).outcome == "done"
    page.wait_for_url(address)


def test_a_secret_stays_out_of_failures_and_later_snapshots(show: Show) -> None:
    page = show("""<form><label>Token <input id="t" maxlength="9"></label>
        <label>Day <input type="date"></label>
        <label>Key <input oninput="echo.textContent = echo.id = this.value; this.form.lastChild.search =
        new URLSearchParams({ key: this.value })"></label><button>Save</button>
        <a id="echo" href="/x">Help</a></form>
        <script>echo = document.getElementById("echo")</script>""")
    secrets = {"token": SECRET}
    results = [
        perform(page, "Save", {name: "{{token}}"}, secrets=secrets, timeout=0.6)
        for name in ("Token", "Day", "Key")
    ]
    assert [result.outcome for result in results] == ["failed", "failed", "done"]
    later = read_page(page)
    seen = repr([results, later.actions]) + json.dumps([tool.to_dict() for tool in tools_of(later)])
    assert "s3cr" not in seen


def test_no_part_of_a_secret_survives_the_cut_of_a_long_attribute(show: Show) -> None:
    page = show("<a id='next'>Next</a>")
    page.evaluate("(href) => (next.href = href)", f"/{'x' * 1_993}{SECRET}{'x' * 5_000}")
    (link,) = read_page(page, {"token": SECRET}).actions
    assert len(link.href) == 2_000
    assert SECRET[:4] not in link.href


def test_a_missing_secret_is_named_before_anything_is_typed(show: Show) -> None:
    result = perform(show(LOGIN), "Log in", {"Email": "a@b.co", "Password": "{{pin}}"}, submit=True)
    assert (result.outcome, result.reason, result.gestures) == (
        "failed",
        "no secret named 'pin' was given",
        (),
    )


@pytest.mark.parametrize("answer", [None, False, True])
def test_paying_needs_a_yes(show: Show, answer: bool | None) -> None:
    page = show("<form><label>Name <input></label><button>Place order</button></form>")
    asked: list[int] = []

    def confirm(pending: ActResult) -> bool:
        asked.append(len(pending.completed_steps))
        return bool(answer)

    result = perform(
        page, "Place order", {"Name": "Ada"}, submit=True, confirm=None if answer is None else confirm
    )
    assert result.outcome == ("done" if answer else "needs_confirmation")
    assert (asked, len(page.evaluate("sent"))) == ([] if answer is None else [1], bool(answer))


def test_the_pages_own_question_goes_to_the_caller(show: Show) -> None:
    page = show("""<button onclick="confirm('Lose your draft?') && sent.push(1)">Start over</button>""")
    result = perform(page, "Start over")
    assert result.outcome == "needs_confirmation"
    assert result.reason == "the page asks 'Lose your draft?'; the step was made, and got a no"
    assert perform(page, "Start over", confirm=lambda _: True).outcome == "done"
    assert page.evaluate("sent") == [1]


@pytest.mark.parametrize(
    "stakes",
    [
        *(
            ClickContext([one])
            for one in [
                "Pay $20",
                "Buy",
                "Order",
                "Confirm my booking",
                "Delete",
                "Remove",
                "Cancel subscription",
            ]
        ),
        ClickContext(["Buy now"], is_link=True),
        ClickContext(["×"], address="/posts/3/delete", is_link=True),
        ClickContext(["Yes"], question="Delete this photo? Yes No"),
        ClickContext(["Continue"], fields="cc-number Card"),
        ClickContext(["Start my plan"], submits=True, fields="cvv"),
        ClickContext(["Apply"], choices=["Delete selected"]),
    ],
)
def test_high_stakes(stakes: ClickContext) -> None:
    assert stakes.harm


@pytest.mark.parametrize(
    "stakes",
    [
        *(
            ClickContext([one])
            for one in [
                "Add to cart",
                "Order history",
                "Sort order",
                "Payment methods",
                "Remove filter",
                "Cancel",
            ]
        ),
        ClickContext(["Buy"], is_link=True),
        ClickContext(["No"], question="Delete this photo? Yes No"),
        ClickContext(["OK"], question="We use cookies, which you can delete. OK"),
        ClickContext(["Apply coupon"], submits=True, fields="cc-number"),
    ],
)
def test_low_stakes(stakes: ClickContext) -> None:
    assert not stakes.harm
