"""What a yes covers in the MCP server, how much it lists, and how it gets over a lost tab."""

import asyncio
import json
from contextlib import suppress
from importlib.metadata import version

import pytest
from mcp import Client
from mcp.types import ElicitResult
from playwright.async_api import Error

from flin import Page
from flin.browser.mcp.listing import MOST_CHARACTERS, listing
from flin.browser.mcp.server import build_server
from flin.browser.mcp.window import Window
from flin.parser import shipped_parser

FORM = """<form><label>Note <input oninput="sent.push('typed')"></label><button>Pay now</button></form>
<button onclick="sent.push('click'); confirm('Sure?') && confirm('Really?')
    && sent.push('gone')">Apply</button>
<ul><li><b id="who">Ann</b> <button onclick="sent.push('deleted')">Delete</button></ul>"""
PAY = {"action": "Pay now", "values": {"Note": "x"}, "submit": True}


@pytest.fixture
def talk(monkeypatch):
    """Runs a conversation with a server in this process. It gets the client and the server's window."""
    windows = []

    def watched(**options):
        windows.append(Window(**options))
        return windows[-1]

    def run(conversation, timeout=5, **client_options):
        async def session():
            async with Client(build_server(shipped_parser(), timeout=timeout), **client_options) as client:
                await conversation(client, windows[-1])

        asyncio.run(session())

    monkeypatch.setattr("flin.browser.mcp.server.Window", watched)
    return run


async def outcome(client, arguments, **more):
    reply = await client.call_tool("perform", {**arguments, **more})
    assert not reply.is_error, reply.content
    return reply.structured_content["outcome"]


def test_confirm_answers_only_the_question_just_asked(talk, serve):
    async def conversation(client, window):
        async def sent():
            return await window.page.evaluate("sent.splice(0)")

        assert client.server_info.version == version("flin")
        await client.call_tool("open_page", {"url": serve(FORM)})
        assert await outcome(client, PAY, confirm=True) == "needs_confirmation"
        assert await outcome(client, PAY) == "needs_confirmation"
        await client.call_tool("list_actions", {})
        assert await outcome(client, PAY, confirm=True) == "done"
        assert await sent() == ["typed", {}]

        delete = {"action": "Delete"}
        for call in (PAY, delete, PAY, delete):  # a yes is neither kept nor passed on
            assert await outcome(client, call, confirm=True) == "needs_confirmation"
        await window.page.evaluate("who.textContent = 'Bob'")
        assert await outcome(client, delete, confirm=True) == "failed"
        assert await outcome(client, delete) == "needs_confirmation"
        assert set(await sent()) <= {"typed"}
        await window.page.goto(serve(FORM))
        assert await outcome(client, delete, confirm=True) == "needs_confirmation"

        outcomes = [await outcome(client, {"action": "Apply"}, confirm=True) for _ in range(3)]
        assert outcomes == ["needs_confirmation", "needs_confirmation", "done"]
        assert await sent() == ["click", "gone"]
        assert await outcome(client, {"action": "Apply"}) == "needs_confirmation"
        assert not (await client.call_tool("list_actions", {})).is_error
        assert await sent() == ["click"]

    talk(conversation)


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_a_client_with_elicitation_asks_its_user(talk, serve, mode):
    yes, unticked = (ElicitResult(action="accept", content={"confirm": one}) for one in (True, False))
    answers, asked = [ElicitResult(action="decline"), unticked, yes, yes, yes], []

    async def user(_, request):
        asked.append(request.message)
        return answers.pop(0)

    async def conversation(client, window):
        await client.call_tool("open_page", {"url": serve(FORM)})
        outcomes = [await outcome(client, {"action": "Delete"}, confirm=True) for _ in range(3)]
        assert outcomes == ["needs_confirmation", "needs_confirmation", "done"]
        assert await outcome(client, {"action": "Apply"}) == "done"
        assert await window.page.evaluate("sent") == ["deleted", "click", "gone"]

    talk(conversation, mode=mode, elicitation_callback=user)
    assert "'Delete' in the row 'Ann'" in asked[0] and "Really?" in asked[-1]


def test_a_lost_tab_is_replaced(talk, serve):
    url = serve("<button>Save</button>")

    async def freeze(page):
        await page.evaluate("void setTimeout(() => { for (;;); })")

    async def crash(page):
        async with page.expect_event("crash"):
            with suppress(Error):
                await page.goto("chrome://crash")

    async def conversation(client, window):
        await client.call_tool("open_page", {"url": url})
        await window.page.evaluate("document.cookie = 'user=ann'")
        for lose, word in ((freeze, "froze"), (crash, "crashed")):
            await lose(window.page)
            reply = await client.call_tool("act", {"command": "save"})
            assert reply.is_error and word in reply.content[0].text
            await client.call_tool("open_page", {"url": url})
            assert await window.page.evaluate("document.cookie") == "user=ann"
        await window.page.context.browser.close()
        await client.call_tool("open_page", {"url": url})
        assert (await client.call_tool("list_actions", {"command": "save"})).structured_content["total"] == 1

    talk(conversation, timeout=0.5)


def test_a_tab_that_waits_for_its_server_is_kept(talk, serve):
    async def conversation(client, window):
        await client.call_tool("open_page", {"url": serve("<button>Save</button>")})
        held = asyncio.get_running_loop().create_future()
        await window.page.route("**/slow", lambda route: held.set_result(route))
        await window.page.evaluate("void (location = '/slow')")
        route = await held
        reply = await client.call_tool("list_actions", {})
        assert not reply.is_error or "waiting for its server" in reply.content[0].text
        await route.fulfill(body="<button>Thanks</button>", content_type="text/html")
        await window.page.wait_for_url("**/slow")
        assert (await client.call_tool("list_actions", {})).structured_content["total"] == 1

    talk(conversation, timeout=0.5)


def test_a_listing_is_bounded_and_pages_through_everything():
    towns = {"name": "Town", "values": [f"Town number {n}" for n in range(5000)] + ["Lisbon"]}
    long_form = {"name": "Survey", "parameters": [{"name": f"Question {n}"} for n in range(900)]}
    links = [{"name": f"Chapter {n}"} for n in range(300)]
    page = Page.from_actions([{"name": "Go", "parameters": [towns]}, long_form, *links])
    listed, start = [], 0
    while start is not None:
        reply = listing(page.actions, "fly to lisbon", start)
        assert len(json.dumps(reply, indent=2)) < MOST_CHARACTERS + 100
        listed, start = listed + reply["actions"], reply["next_start"]
    assert [one["id"] for one in listed] == [action.id for action in page.actions]
    town = listed[0]["parameters"][0]
    assert (town["values"][0], len(town["values"]) + town["values_left_out"]) == ("Lisbon", 5001)
    assert len(listed[1]["parameters"]) + listed[1]["parameters_left_out"] == 900


def test_a_yes_goes_on_from_the_waiting_clause(talk, serve):
    body = """<button onclick="sent.push('first')">Refresh list</button>
        <button onclick="sent.push('gone')">Delete account</button>"""
    call = {"command": "click Refresh list, then click Delete account"}

    async def conversation(client, window):
        await client.call_tool("open_page", {"url": serve(body)})
        waiting = (await client.call_tool("act", call)).structured_content
        assert [part["outcome"] for part in waiting["parts"]] == ["done", "needs_confirmation"]
        agreed = await client.call_tool("act", {**call, "confirm": True})
        assert agreed.structured_content["outcome"] == "done"
        assert await window.page.evaluate("sent.splice(0)") == ["first", "gone"]

        await client.call_tool("act", call)
        await window.page.evaluate("location.hash = 'elsewhere'")
        assert (await client.call_tool("act", {**call, "confirm": True})).is_error
        assert await window.page.evaluate("sent") == ["first"]

    talk(conversation)


def test_calls_are_turns_of_one_conversation(talk, serve):
    url = serve(f'<a href="{serve(FORM)}" target="_blank">Checkout</a>')

    async def conversation(client, window):
        async def act(command):
            return (await client.call_tool("act", {"command": command})).structured_content

        await client.call_tool("open_page", {"url": url})
        assert (await act("click Checkout"))["url"] != url
        assert await outcome(client, {**PAY, "submit": False}) == "done"
        assert (await act("make it Thanks"))["outcome"] == "done"
        assert (await act("click Pay now"))["choices"] == ["Yes", "No"]
        assert (await act("yes"))["outcome"] == "done"
        assert await window.page.evaluate("[sent.at(-1), document.forms[0][0].value]") == [{}, "Thanks"]
        assert (await act("close the tab"))["url"] == url

    talk(conversation)
