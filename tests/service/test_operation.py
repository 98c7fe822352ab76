"""The service under pressure, with several workers, and as it starts and stops."""

import json
import re
import select
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest
from flin_service.testing import Server, launch

from flin.cli import main

REQUEST = {"command": "sign out", "actions": [{"name": "Sign out"}]}
BODY = json.dumps(REQUEST).encode()


@contextmanager
def begun_request(server: Server, length: int = len(BODY)) -> Iterator[HTTPConnection]:
    """A request whose body the test sends later, or never."""
    with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=30)) as connection:
        headers = {"Content-Type": "application/json", "Authorization": "Bearer sesame"}
        connection.request("POST", "/v1/parse", headers={**headers, "Content-Length": str(length)})
        yield connection


def metric(server: Server, name: str) -> float:
    text = httpx.get(f"{server.url}/metrics", trust_env=False).text
    found = re.search(rf"^{re.escape(name)} (\S+)", text, re.M)
    return float(found[1]) if found else 0


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def wait_for_requests(server: Server, count: int) -> None:
    wait_until(lambda: metric(server, "flin_requests_in_flight") == count)


def test_a_declared_length_is_refused_before_the_body(server: Server) -> None:
    with begun_request(server, 10**9) as request:
        assert request.getresponse().status == 413


def test_overload_gets_503_until_places_are_free(strict_server: Server, strict_client: httpx.Client) -> None:
    with begun_request(strict_server), begun_request(strict_server):
        wait_for_requests(strict_server, 2)
        refused = strict_client.post("/v1/parse", json=REQUEST)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert strict_client.get("/healthz").status_code == 200
    wait_for_requests(strict_server, 0)
    assert strict_client.post("/v1/parse", json=REQUEST).status_code == 200


def test_bodies_share_a_budget_of_bytes(strict_server: Server) -> None:
    with begun_request(strict_server, 3 * 10**7) as first, begun_request(strict_server, 3 * 10**7) as second:
        first.send(b" " * 25 * 10**6)
        second.send(b" " * 25 * 10**6)
        answered, _, _ = select.select([first.sock, second.sock], [], [], 20)
        assert (first if first.sock in answered else second).getresponse().status == 503
    wait_for_requests(strict_server, 0)


def test_a_stalled_body_loses_its_place(strict_server: Server) -> None:
    with begun_request(strict_server) as request:
        assert request.getresponse().status == 408


def test_the_cache_is_bounded_in_bytes(strict_server: Server, strict_client: httpx.Client) -> None:
    pages = ("".join(f"<a href=/{n}>Link {page} {n}</a>" for n in range(100)) for page in range(12))
    ids = [strict_client.post("/v1/pages", json={"html": html}).json()["page_id"] for html in pages]
    oldest, newest = (
        strict_client.post("/v1/parse", json={"command": "link", "page_id": ids[place]}) for place in (0, -1)
    )
    assert (oldest.status_code, newest.status_code) == (404, 200)
    assert 0 < metric(strict_server, "flin_cache_bytes") <= 10**6


def test_health_answers_during_a_slow_parse(server: Server, client: httpx.Client) -> None:
    html = "".join(f"<a href=/{n}>Slow link {n}</a>" for n in range(10_000))
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(client.post, "/v1/parse", json={"command": "open the first link", "html": html})
        wait_for_requests(server, 1)
        assert [client.get("/healthz").status_code for _ in range(3)] == [200] * 3
        assert not slow.done()
        assert slow.result().status_code == 200


@pytest.mark.parametrize("workers", [1, 2])
def test_workers_share_metrics_and_finish_requests_on_sigterm(workers: int) -> None:
    with launch(workers=workers) as server:
        for _ in range(8):
            with begun_request(server) as request:
                request.send(BODY)
                assert request.getresponse().status == 200
        assert metric(server, 'flin_requests_total{code="200",route="/v1/parse"}') == 8
        with begun_request(server) as request:
            wait_for_requests(server, 1)
            server.process.terminate()
            wait_until(lambda: "Waiting for connections to close" in server.log.read_text())
            request.send(BODY)
            assert json.load(request.getresponse())["action"]["name"] == "Sign out"
        server.process.wait(20)
        assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_bad_model_stops_the_start(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], workers: str
) -> None:
    assert main(["serve", "--model", str(tmp_path), "--workers", workers]) == 2
    assert "not a model folder" in capsys.readouterr().err


@pytest.mark.parametrize(("variable", "value"), [("FLIN_API_KEY", ""), ("FLIN_PORT", "70000")])
def test_a_bad_setting_stops_the_start(monkeypatch: pytest.MonkeyPatch, variable: str, value: str) -> None:
    monkeypatch.setenv(variable, value)
    with pytest.raises(SystemExit, match="2"):
        main(["serve"])
