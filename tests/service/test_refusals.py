"""Bad requests get a reason, and nothing from them comes back or is kept."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import httpx
import pytest
from flin_service.failures import explain
from flin_service.testing import Server

SECRET = "hunter2"
JSON = {"Content-Type": "application/json"}
PAGE = f"<label>Size {SECRET}<select><option>{SECRET}</option><option>L</option></select></label>"
PARSE = {"command": f"log in with {SECRET}", "html": PAGE}
PLAN = {"html": PAGE, "action": f"Size {SECRET}"}

REFUSALS: dict[str, tuple[str, Any, int, str]] = {
    "no page": ("parse", {"command": SECRET}, 422, "exactly one"),
    "two pages": ("parse", {**PARSE, "page_id": SECRET}, 422, "exactly one"),
    "no command": ("parse", {"html": PAGE}, 422, "command"),
    "empty command": ("parse", {**PARSE, "command": " "}, 422, "empty"),
    "command not text": ("parse", {**PARSE, "command": [SECRET]}, 422, "command"),
    "bad now": ("parse", {**PARSE, "now": SECRET}, 422, "now"),
    "unknown field": ("parse", {**PARSE, SECRET: SECRET}, 422, "field"),
    "not an object": ("parse", [SECRET], 422, "body"),
    "unknown page": ("parse", {"command": SECRET, "page_id": SECRET}, 404, "page_id"),
    "not HTML": ("pages", {"html": SECRET}, 422, "not HTML"),
    "no actions": ("pages", {"html": f"<p>{SECRET}</p>"}, 422, "no actions"),
    "twin ids": ("parse", {"command": "x", "actions": [{"id": SECRET, "name": "A"}] * 2}, 422, "Two actions"),
    "nameless action": ("parse", {"command": "x", "actions": [{"id": SECRET}]}, 422, "'name'"),
    "unknown action": ("plan", {**PLAN, "action": SECRET * 2}, 422, "no such action"),
    "unknown value": ("plan", {**PLAN, "values": {PLAN["action"]: SECRET * 2}}, 422, "doesn't fit"),
    "malformed value": ("plan", {**PLAN, "values": {SECRET: {SECRET: 1}}}, 422, "values"),
    "long command": ("parse", {**PARSE, "command": SECRET * 300}, 413, "2,000 characters"),
    "large page": ("pages", {"html": PAGE + " " * 10**7}, 413, "10 MB"),
    "deep page": ("pages", {"html": "<div>" * 60_000 + PAGE}, 413, "1,000 levels"),
    "many controls": ("pages", {"html": "<input>" * 20_001}, 413, "20,000"),
    "many values": ("parse", {"command": "x", "actions": [0] * 500_001}, 413, "500,000"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal_names_its_cause_and_repeats_nothing(
    client: httpx.Client, server: Server, case: str
) -> None:
    route, body, status, cause = REFUSALS[case]
    reply = client.post(f"/v1/{route}?{SECRET}", json=body)
    assert (reply.status_code, reply.json()["status"]) == (status, "error")
    assert cause in reply.json()["reason"]
    assert SECRET not in reply.text + client.get("/metrics").text + server.log.read_text()


def test_a_parsed_command_is_not_kept(client: httpx.Client, server: Server) -> None:
    assert client.post("/v1/parse", json=PARSE).status_code == 200
    assert client.get(f"/{SECRET}").status_code == 404
    assert "/v1/parse 200" in server.log.read_text()
    assert SECRET not in client.get("/metrics").text + server.log.read_text()


def test_a_crash_is_logged_without_its_message(caplog: pytest.LogCaptureFixture) -> None:
    with pytest.raises(ValueError, match=SECRET) as caught:
        int(SECRET)
    reply = explain(caught.value)
    assert reply.status_code == 500
    assert "ValueError" in caplog.text
    assert SECRET not in caplog.text + bytes(reply.body).decode()


@pytest.mark.parametrize("body", [b'{"command": "', b"\xff\xfe", b"[" * 5000], ids=["cut", "binary", "deep"])
def test_a_body_that_is_not_json(client: httpx.Client, body: bytes) -> None:
    reply = client.post("/v1/parse", content=body, headers=JSON)
    assert reply.status_code == 400
    assert "not JSON" in reply.json()["reason"]


def test_a_missing_content_type_is_named(client: httpx.Client) -> None:
    assert "Content-Type" in client.post("/v1/parse", content=json.dumps(PARSE)).json()["reason"]


def test_commas_inside_a_page_are_not_json_values(client: httpx.Client) -> None:
    html = f'<a href="/">Home</a><script>"\\"{"," * 600_000}</script>'
    assert client.post("/v1/pages", json={"html": html}).status_code == 200


def test_a_chunked_body_past_the_limit(client: httpx.Client) -> None:
    chunks: Iterator[bytes] = (b" " * 10**6 for _ in range(33))
    reply = client.post("/v1/parse", content=chunks, headers=JSON)
    assert reply.status_code == 413
    assert "32 MB" in reply.json()["reason"]


def test_a_path_or_url_is_not_read(client: httpx.Client, server: Server, tmp_path: Path) -> None:
    (file := tmp_path / "page.html").write_text(PAGE)
    for name in (str(file), file.as_uri(), f"{server.url}/samples/shop.html"):
        assert "not HTML" in client.post("/v1/pages", json={"html": name}).json()["reason"]


@pytest.mark.parametrize("header", [b"", b"Bearer wrong", b"Basic sesame", "Bearer sésame".encode()])
def test_the_api_key_guards_only_the_api(strict_client: httpx.Client, header: bytes) -> None:
    wrong = {b"Authorization": header}
    assert strict_client.post("/v1/parse", json=PARSE, headers=wrong).status_code == 401
    assert strict_client.get("/healthz", headers=wrong).status_code == 200
    assert strict_client.post("/v1/parse", json=PARSE).status_code == 200
