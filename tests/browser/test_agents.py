"""`flin mcp` through the SDK's own client, and the hand-off example."""

import asyncio
import json
import os
import runpy
import sys
import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import pytest
from mcp import Client, StdioServerParameters

from flin.browser.launching import browser_page

SECRET = "hunter-2000"
EXAMPLE = Path(__file__).parents[2] / "examples" / "hand_off.py"


def test_an_agent_logs_in_and_deletes_without_seeing_the_secret(serve: Callable[..., str]) -> None:
    account = serve("<button>Delete account</button><script>document.title = location.search</script>")
    login = serve(f"""<form action="{account}"><label>Email <input type="email" name="e"></label>
        <label>Password <input type="password" name="p"></label><button>Log in</button></form>""")
    command = {"command": "log in as ada@example.com with password {{password}}"}
    calls: list[tuple[str, dict[str, Any]]] = [
        ("list_actions", {}),
        ("open_page", {"url": EXAMPLE.as_uri()}),
        ("open_page", {"url": login}),
        ("parse", command),
        ("act", command),
        ("list_actions", {}),
        ("perform", {"action": "delete-account"}),
        ("perform", {"action": "delete-account", "confirm": True}),
    ]

    async def session() -> list[Any]:
        environment = {**os.environ, "FLIN_SECRET_PASSWORD": SECRET}
        server = StdioServerParameters(command=sys.executable, args=["-m", "flin", "mcp"], env=environment)
        async with Client(server) as client:
            return [await client.call_tool(name, arguments) for name, arguments in calls]

    too_early, local_file, *replies = asyncio.run(session())
    assert too_early.is_error and "open_page first" in too_early.content[0].text
    assert local_file.is_error and "Only http" in local_file.content[0].text
    opened, parsed, acted, listed, held, deleted = (reply.structured_content for reply in replies)
    assert (opened["url"], parsed["status"], listed["actions"][0]["name"]) == (login, "ok", "Delete account")
    assert [one["outcome"] for one in (acted, held, deleted)] == ["done", "needs_confirmation", "done"]
    assert listed["url"].endswith("&p={{password}}")
    assert SECRET not in repr(replies)


@pytest.fixture
def model_requests(monkeypatch: pytest.MonkeyPatch) -> Iterator[list[dict[str, Any]]]:
    """What was sent to a stand-in for a language model's API, which always searches for Lima."""
    requests: list[dict[str, Any]] = []
    call = {"name": "search", "arguments": json.dumps({"search": "Lima", "submit_form": True})}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps({"choices": [{"message": {"tool_calls": [{"function": call}]}}]}).encode()
            )

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("LLM_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("LLM_MODEL", "stand-in")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield requests
        server.shutdown()


def test_the_language_model_is_asked_only_what_flin_is_unsure_of(
    serve: Callable[..., str], model_requests: list[dict[str, Any]]
) -> None:
    handle = runpy.run_path(str(EXAMPLE))["handle"]
    form = '<form><input type="search" name="q" aria-label="Search"><button>Search</button></form>'
    with browser_page() as page:
        links = "".join(f'<p><a href="#{number}">Chapter {number}</a> of the book' for number in range(150))
        page.goto(serve(f'{links}{form}<a href="#contact">Contact us</a>'))
        assert handle(page, "contact us").outcome == "done"
        assert not model_requests
        assert handle(page, "don't contact us; search for the capital of Peru instead").outcome == "done"
        names = [tool["function"]["name"] for tool in model_requests[0]["tools"]]
        assert len(names) == 128 and set(names[:2]) == {"search", "contact_us"}
        assert page.evaluate("sent") == [{"q": "Lima"}]
