"""A session in Chromium: follow-ups, the yes in the next turn, tabs and secrets."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from flin.browser import AsyncSession, BrowserError, Session, act
from flin.browser.launching import browser_page_async

ROW = """<tr><td>{0}</td><td><button onclick="sent.push('star {0}')">Star</button>
<button onclick="sent.push('delete {0}')">Delete</button></td></tr>"""
TABLE = f"""<table><tr><th>Name<th></tr>{"".join(map(ROW.format, ("Alice", "Bob", "Carol")))}</table>
<button onclick="sent.push('refresh')">Refresh list</button>"""
TRANSFER = """<form><label>Payee <select name="to"><option>Maya<option>Leo</select></label>
<label>Amount <input name="amount" type="number" required></label><button>Send money</button></form>"""
PASSWORD = '<label>Password <input id="pw" type="password"></label>'


@pytest.fixture
def talk(show, tab):
    def begin(body, **options):
        return Session(show(body), **options)

    yield begin
    for other in tab.context.pages[1:]:
        other.close()


def outcomes(session, *turns):
    return [session.act(turn).outcome for turn in turns]


def sent(session):
    return session.page.evaluate("sent.splice(0)")


def test_a_yes_is_for_the_form_as_last_revised_and_counts_once(talk):
    session = talk(TRANSFER)
    assert session.act("send money to Leo").question == "What amount?"
    assert session.act("50").choices == ("Yes", "No")
    assert outcomes(session, "make it 60", "change the amount to 75") == ["needs_confirmation"] * 2
    assert outcomes(session, "yes", "yes") == ["done", "skipped"]
    assert sent(session) == [{"to": "Leo", "amount": "75"}]


@pytest.mark.parametrize("change", ["location.hash = 'x'", "document.forms[0].amount.value = 900"])
def test_a_yes_does_not_cover_a_page_that_has_changed(talk, change):
    session = talk(TRANSFER)
    session.act("send 50 to Leo")
    session.page.evaluate(change)
    assert session.act("yes").outcome != "done"
    assert sent(session) == []


def test_a_yes_is_only_for_the_turn_before_it(talk):
    session = talk(TABLE)
    outcomes(session, "delete Bob", "star Alice", "yes", "delete Bob", "never mind", "yes")
    assert sent(session) == ["star Alice"]


def test_with_a_callback_no_turn_gives_the_yes(talk):
    session = talk(TABLE, confirm=lambda _: False)
    assert outcomes(session, "delete Bob", "yes") == ["needs_confirmation"] * 2
    assert sent(session) == []


def test_an_answer_goes_on_from_the_waiting_clause(talk):
    session = talk(TABLE)
    command = "click Refresh list, then click Delete, then delete Carol, then star Alice"
    assert session.act(command).question == "Which Delete: Alice, Bob or Carol?"
    assert outcomes(session, "Bob", "yes", "yes") == ["needs_confirmation"] * 2 + ["done"]
    assert sent(session) == ["refresh", "delete Bob", "delete Carol", "star Alice"]


def test_several_clauses_are_done_again_for_another_row(talk):
    session = talk(TABLE, confirm=lambda _: True)
    outcomes(session, "star Alice, then delete her", "do the same for Bob", "same for Carol")
    assert sent(session) == [
        f"{verb} {who}" for who in ("Alice", "Bob", "Carol") for verb in ("star", "delete")
    ]


def test_undo_goes_back_through_what_the_fields_held(talk):
    session = talk('<label>Note <input id="note" value="Old"></label>')
    assert outcomes(session, "set the note to New", "make it Newer", "undo") == ["done"] * 3
    assert session.page.input_value("#note") == "New"
    assert outcomes(session, "undo", "undo") == ["done", "skipped"]
    assert session.page.input_value("#note") == "Old"


def test_a_list_of_boxes_is_followed_as_its_ticks_change(talk):
    boxes = (
        f'<label><input type="checkbox" name="c" value="{one}"> {one}</label>' for one in ("Blue", "Red")
    )
    session = talk(f"<fieldset><legend>Colour</legend>{''.join(boxes)}</fieldset>")
    ticked = []
    for turn in ("tick blue", "red instead", "untick it", "undo", "undo"):
        assert session.act(turn).outcome == "done"
        ticked += session.page.evaluate(
            "[[...document.querySelectorAll(':checked')].map((one) => one.value)]"
        )
    assert ticked == [["Blue"], ["Red"], [], ["Red"], ["Blue"]]


def test_a_yes_and_a_repeat_open_a_rows_menu_again(talk):
    row = """<tr><td>{0}<td>
        <button aria-haspopup="menu" aria-label="Actions" onclick="show('{0}')">⋯</button>"""
    rows = "".join(map(row.format, ("Alice", "Bob", "Carol")))
    session = talk(f"""<table><tr><th>Name<th></tr>{rows}</table>
        <div id="menu"></div><script>const hide = () => menu.replaceChildren();
        const show = (who) => menu.innerHTML = `<div role="menu">
            <button role="menuitem" onclick="sent.push('${{who}}'); hide()">Delete</button></div>`;
        addEventListener("keydown", hide)</script>""")
    assert (
        outcomes(session, "delete Bob", "yes", "same for Carol", "yes") == ["needs_confirmation", "done"] * 2
    )
    assert sent(session) == ["Bob", "Carol"]


def test_the_pages_own_question_is_answered_in_the_next_turn(talk):
    session = talk("""<button onclick="confirm('Start over?') && sent.push('agreed')">Apply</button>""")
    assert session.act("click Apply").question == "The page asks 'Start over?'. Go ahead?"
    assert (session.act("yes").outcome, sent(session)) == ("done", ["agreed"])


def test_it_follows_a_link_into_a_tab_and_switches_and_closes(talk, serve, tab):
    guide = serve("<title>Guide</title><button onclick='sent.push(1)'>Like</button>")
    session = talk(f'<title>Home</title><a href="{guide}" target="_blank">Guide</a>')
    assert session.act("click Guide, then click Like").outcome == "done"
    assert (session.page.url, sent(session)) == (guide, [1])
    titles = []
    for turn in ("switch to the first tab", "switch to the Guide tab", "close the tab"):
        assert session.act(turn).outcome == "done"
        titles.append(session.page.title())
    assert (titles, tab.context.pages) == (["Home", "Guide", "Home"], [tab])
    assert session.act("close the tab").reason == "the only tab can't be closed"
    assert act(tab, "click Guide, then close the tab").outcome == "skipped"


def test_a_window_that_closes_itself_leads_back(talk, serve, tab):
    popup = serve('<button onclick="window.close()">Done</button>')
    session = talk(f"""<button onclick="window.open('{popup}')">Preview</button>""")
    assert outcomes(session, "click Preview", "click Done") == ["done"] * 2
    assert session.page is tab


def test_a_follow_up_takes_no_secret_to_another_origin(talk, serve):
    session = talk(PASSWORD, secrets={"password": "hunter-2000"})
    typed = session.act("type {{password}} in the password box")
    assert (typed.outcome, "hunter" in repr(typed.memory)) == ("done", False)
    session.page.goto(serve(PASSWORD).replace("127.0.0.1", "localhost"))
    assert session.act("again").outcome == "failed"
    assert session.page.input_value("#pw") == ""


def test_the_async_session(serve):
    async def converse():
        async with browser_page_async() as page:
            await page.goto(serve(TABLE))
            with pytest.raises(BrowserError, match="AsyncSession"):
                Session(page).act("star Bob")
            session = AsyncSession(page)
            for turn in ("click Delete", "Carol", "yes"):
                await session.act(turn)
            return await session.page.evaluate("sent")

    with ThreadPoolExecutor(1) as pool:  # this thread has a Playwright already
        assert pool.submit(asyncio.run, converse()).result() == ["delete Carol"]
