"""`done` and `failed` are true on slow and restless pages, and the next command reads the new page."""

import pytest

from flin.browser import BrowserError, act, perform, read_page
from flin.browser.tab import Tab

LOGIN = "<form>{}<label>Name <input></label><label>Team <input {}></label></form>"
DRAW = "out.innerHTML = '<a href=#next>Results</a>'"
DROPDOWN = """<div role=combobox aria-label=Size tabindex=0 id=size onclick="list.hidden = false">Pick</div>
    <ul id=list hidden onclick="size.textContent = 'Large'; this.hidden = true"></ul>
    <script>size.addEventListener("click", () => list.innerHTML = "<li role=option>Large</li>")</script>"""


def send(page, values):
    return perform(page, read_page(page).actions[0].id, values, submit=True, confirm=lambda _: True)


def test_an_order_is_done_however_slow_the_server(show, serve):
    thanks = serve("<a href=#more>Keep shopping</a>") + "?delay=5"
    page = show(f"<form method=post action={thanks}><button>Place order</button></form>")
    result = perform(page, "Place order", confirm=lambda _: True, timeout=1.5)
    assert (result.outcome, len(result.completed_steps)) == ("done", 1), result.reason
    assert [action.name for action in read_page(page).actions] == ["Keep shopping"]


def test_a_value_is_done_though_the_next_page_shows_another(show, serve):
    menu = """<select id=sort aria-label=Sort onchange="location = '{}'"><option>New<option>Old</select>"""
    page = show(menu.format(following := serve(menu.format(""))))
    assert (perform(page, "Sort", {"Sort": "Old"}).outcome, page.url) == ("done", following)


@pytest.mark.parametrize(
    ("body", "values", "is_sent"),
    [
        (LOGIN.format("", ""), {"Name": "Ada", "Team": "Red"}, False),
        (LOGIN.format("", "onkeyup='event.keyCode == 13 && sent.push(1)'"), {"Team": "Red"}, True),
        ("<form><label>Name <input></label></form>", {"Name": "Ada"}, True),
        (f"<form>{DROPDOWN}</form>", {"Size": "Large"}, False),
        (f"<form><label>Name <input></label>{DROPDOWN}</form>", {"Size": "Large"}, True),
        (
            "<textarea aria-label=Ask onkeydown='event.key == `Enter` && sent.push(1)'></textarea>",
            {"Ask": "Hi"},
            True,
        ),
    ],
)
def test_a_form_with_no_button_is_done_only_if_enter_sends_it(show, body, values, is_sent):
    page = show(body)
    result = send(page, values)
    assert (result.outcome, len(page.evaluate("sent"))) == ("done" if is_sent else "failed", is_sent), result
    assert is_sent or "nothing was submitted" in result.reason


def test_an_enter_that_sends_nothing_leaves_no_line_behind(show):
    page = show("<form><textarea id=note aria-label=Note></textarea></form>")
    assert (send(page, {"Note": "Hi"}).outcome, page.input_value("#note")) == ("failed", "Hi")


def test_a_filter_needs_no_submitting(show):
    page = show(f"""<input aria-label=Filter oninput="{DRAW}"><p id=out></p>""")
    assert send(page, {"Filter": "Ada"}).outcome == "done"


@pytest.mark.parametrize(
    "script",
    [
        f"fetch('?delay=0.5').then(() => fetch('?second&delay=0.3')).then(() => {DRAW})",
        f"setTimeout(() => {DRAW}, 600)",
        f"out.ariaBusy = true; setTimeout(() => {{ {DRAW}; out.ariaBusy = false }}, 1200)",
        "setTimeout(() => location = later, 300)",
    ],
)
def test_a_step_waits_for_what_it_set_off(show, serve, script):
    later = serve(f"<p id=out></p><script>fetch('?delay=0.5').then(() => {DRAW})</script>") + "?delay=0.5"
    page = show(
        f"""<button onclick="{script}">Show</button><p id=out></p><script>later = "{later}"</script>"""
    )
    assert perform(page, "Show", timeout=20).outcome == "done"
    assert page.get_by_text("Results").count() == 1
    assert page.evaluate("setTimeout.toString()") == "function setTimeout() { [native code] }"


def test_typing_waits_for_a_search_that_is_put_off(show):
    script = f"setTimeout(() => fetch('?delay=0.3').then(() => {DRAW}), 400)"
    page = show(f"""<input aria-label=Filter oninput="{script}"><p id=out></p>""")
    assert perform(page, read_page(page).actions[0].id, {"Filter": "Ada"}, timeout=20).outcome == "done"
    assert page.get_by_text("Results").count() == 1


@pytest.mark.parametrize(
    "body",
    [
        f"<p id=out></p><script>fetch('?delay=1.5').then(() => {DRAW})</script>",
        f"<p id=out>Loading…</p><script>setTimeout(() => {DRAW}, 1500)</script>",
    ],
)
def test_a_busy_page_is_read_again(show, body):
    assert act(show(body), "open the results", timeout=20).outcome == "done"


def test_a_quiet_page_is_not_waited_for(show, monkeypatch):
    page = show("<button onclick='sent.push(1)'>Show</button>")
    monkeypatch.delattr(Tab, "pause")
    assert [act(page, one).outcome for one in ("click Show", "what is the capital of Peru?")] == [
        "done",
        "skipped",
    ]


def test_a_page_that_polls_for_ever_does_not_hold_a_step_up(show):
    page = show("""<button>Show</button><p id=clock></p><script>let polls = 0;
        setInterval(() => fetch(`?delay=0.3&n=${polls++}`), 100);
        (function tick() { clock.textContent = Date.now(); setTimeout(tick, 10) })()</script>""")
    assert perform(page, "Show", timeout=120).outcome == "done"
    assert page.evaluate("performance.now()") < 60_000
    assert act(page, "what is the capital of Peru?", timeout=0.5).outcome == "skipped"


@pytest.mark.parametrize(
    "option",
    [{"timeout": 0}, {"timeout": "5"}, {"files": "cv.pdf"}, {"origins": ["*"]}, {"scope": "#form"}],
)
def test_a_bad_option_is_named(tab, option):
    with pytest.raises(BrowserError, match=next(iter(option)).rstrip("s")):
        act(tab, "click Save", **option)
