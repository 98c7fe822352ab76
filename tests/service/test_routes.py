"""The routes answer as the library does."""

import hashlib
import re
from datetime import datetime
from typing import Any

import httpx
import pytest
from flin_service.testing import Server

import flin

NOW = datetime(2027, 3, 10, 10)
ACTIONS: list[dict[str, Any]] = [{"name": "Search", "parameters": [{"name": "Query"}]}, {"name": "Sign out"}]


@pytest.fixture(scope="module")
def parser() -> flin.Parser:
    return flin.Parser()


@pytest.mark.parametrize("command", ["table for two tomorrow at 7pm", "open the menu", "🍕 play some jazz"])
def test_parse_equals_the_library(
    client: httpx.Client, parser: flin.Parser, restaurant: str, command: str
) -> None:
    expected = parser.parse(command, restaurant, NOW).to_dict()
    page_id = client.post("/v1/pages", json={"html": restaurant}).json()["page_id"]
    for source in ({"html": restaurant}, {"page_id": page_id}):
        reply = client.post("/v1/parse", json={"command": command, "now": NOW.isoformat(), **source})
        assert reply.json() == expected


def test_a_reply_can_be_followed_up(client, restaurant):
    first = client.post("/v1/parse", json={"command": "table for two tomorrow at 7pm", "html": restaurant})
    body = {"command": "make it three", "html": restaurant, "previous": first.json()}
    assert client.post("/v1/parse", json=body).json()["values"][0]["value"] == "3 people"
    faulty = client.post("/v1/parse", json={**body, "previous": {"status": "ok", "memory": {"last": 7}}})
    assert (faulty.status_code, "memory.last" in faulty.json()["reason"]) == (422, True)


def test_parse_takes_actions(client: httpx.Client, parser: flin.Parser) -> None:
    reply = client.post("/v1/parse", json={"command": "sign out", "actions": ACTIONS})
    assert reply.json() == parser.parse("sign out", flin.Page.from_actions(ACTIONS)).to_dict()
    assert reply.json()["action"]["name"] == "Sign out"


def test_a_page_is_known_by_its_hash(client: httpx.Client, restaurant: str) -> None:
    html = restaurant + "<!-- é -->"
    by_id = {"command": "open the menu", "page_id": hashlib.sha256(html.encode()).hexdigest()}
    assert client.post("/v1/parse", json=by_id).status_code == 404
    assert client.post("/v1/pages", json={"html": html}).json() == {
        "page_id": by_id["page_id"],
        "actions": [action.to_dict() for action in flin.extract(html).actions],
    }
    assert client.post("/v1/parse", json=by_id).status_code == 200


def test_plan(client: httpx.Client, restaurant: str) -> None:
    body = {
        "html": restaurant,
        "action": "find-a-table",
        "values": {"Party size": "2 people"},
        "submit": True,
    }
    assert client.post("/v1/plan", json=body).json() == {
        "steps": [{"op": "select", "selector": "#size", "value": "2"}, {"op": "click", "selector": "#find"}]
    }


def test_half_a_surrogate_pair_survives_the_reply(client: httpx.Client) -> None:
    body = rb'{"html": "<input aria-label=Note>", "action": "Note", "values": {"Note": "\ud800"}}'
    reply = client.post("/v1/plan", content=body, headers={"Content-Type": "application/json"})
    assert reply.json()["steps"][0]["value"] == "\ud800"


def test_health_names_the_model(client: httpx.Client, parser: flin.Parser) -> None:
    health = client.get("/healthz").json()
    assert (health["status"], health["model_version"]) == ("ok", parser.model_version)


def test_metrics_cover_stages_statuses_and_the_cache(client: httpx.Client) -> None:
    for _ in range(2):
        client.post("/v1/parse", json={"command": "help", "html": "<a href=/metrics-test>Help</a>"})
    metrics = client.get("/metrics").text
    stages = set(re.findall(r'flin_stage_seconds_count\{stage="(\w+)"', metrics))
    assert stages >= {"receive", "queue", "extract", "parse", "total"}
    assert 'flin_requests_total{code="200",route="/v1/parse"}' in metrics
    assert 'flin_cache_lookups_total{outcome="hit"}' in metrics
    assert "flin_results_total{status=" in metrics


def test_docs_need_no_cdn(client: httpx.Client) -> None:
    addresses = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert addresses
    assert all(address.startswith("/") for address in addresses)
    assert {client.get(address).status_code for address in addresses} == {200}


def test_it_listens_on_loopback_by_default(server: Server) -> None:
    assert server.url.startswith("http://127.0.0.1:")
