"""Loads a service of its own, on loopback, and checks that many clients get one client's answers.

Exits 1 if any answer differs, or if memory grows by more than a tenth over the second half of the run.
"""

import argparse
import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from statistics import median, quantiles
from typing import Any
from uuid import uuid4

import psutil
from flin_service.body import MAX_BODY_BYTES
from flin_service.samples import SAMPLES
from flin_service.testing import Server, launch

COMMANDS = {
    "restaurant": ["table for two tomorrow at 7pm", "subscribe with ada@example.com", "play some jazz"],
    "hotel": ["hotels in Lisbon from March 12 to March 15 for 2 adults", "show my bookings"],
    "shop": ["sort by price, cheapest first", "only blue Kestrel gear under $150"],
    "signup": ["sign up as Ada Lovelace, ada@example.com, password {{secret}}", "I forgot my password"],
}
SHARES = {"known page": 60, "new page": 25, "bad": 13, "oversized": 2}
NONCE = b"@nonce@"  # replaced in each request, so that the cache fills and has to evict
MOST_GROWTH = 1.1

Answer = tuple[int, bytes]


@dataclass(frozen=True)
class Outcome:
    kind: str
    status: int
    seconds: float
    is_same: bool


def encode(command: str, **fields: Any) -> bytes:
    return json.dumps({"command": command, "now": "2027-03-10T10:00:00", **fields}).encode()


def build_bodies() -> dict[str, list[bytes]]:
    pages = {name: (SAMPLES / f"{name}.html").read_text(encoding="utf-8") for name in COMMANDS}
    pairs = [(command, pages[name]) for name, commands in COMMANDS.items() for command in commands]
    shop = pages["shop"]
    return {
        "known page": [encode(command, html=html) for command, html in pairs],
        "new page": [encode(command, html=f"{html}<!-- {NONCE.decode()} -->") for command, html in pairs],
        "bad": [
            b'{"command": ',
            encode("", html=shop),
            encode("help", html="no tags"),
            encode("help", actions=[{}]),
            encode("help", page_id="unknown"),
        ],
        "oversized": [
            encode("help " * 500, html=shop),
            encode("help", html="<div>" * 60_000),
            encode("help", html=shop + " " * 10**7),
            b" " * (MAX_BODY_BYTES + 1),
        ],
    }


def connect(server: Server) -> closing[HTTPConnection]:
    # http.client, because a heavier client would take the server's processor time.
    return closing(HTTPConnection(server.url.removeprefix("http://"), timeout=120))


def post(connection: HTTPConnection, body: bytes) -> Answer:
    if NONCE in body[-100:]:
        body = body.replace(NONCE, uuid4().hex.encode())
    connection.request("POST", "/v1/parse", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    return response.status, response.read()


def answer_alone(server: Server) -> dict[str, list[tuple[bytes, Answer]]]:
    with connect(server) as connection:
        return {
            kind: [(body, post(connection, body)) for body in bodies]
            for kind, bodies in build_bodies().items()
        }


def run_client(
    server: Server, cases: dict[str, list[tuple[bytes, Answer]]], deadline: float, seed: int
) -> list[Outcome]:
    chance, outcomes = random.Random(seed), []
    with connect(server) as connection:
        while (start := time.monotonic()) < deadline:
            [kind] = chance.choices(list(SHARES), list(SHARES.values()))
            body, expected = chance.choice(cases[kind])
            answer = post(connection, body)
            outcomes.append(Outcome(kind, answer[0], time.monotonic() - start, answer == expected))
    return outcomes


def watch_memory(server: Server, deadline: float) -> list[float]:
    """Resident megabytes of the server and its workers, twice a second."""
    parent, readings = psutil.Process(server.process.pid), []
    while time.monotonic() < deadline:
        readings.append(sum(one.memory_info().rss for one in (parent, *parent.children())) / 10**6)
        time.sleep(0.5)
    return readings


def report_answers(outcomes: list[Outcome], seconds: float) -> bool:
    different = sum(not outcome.is_same for outcome in outcomes)
    print(f"{len(outcomes)} requests, {len(outcomes) / seconds:.0f} a second; {different} answers differ")
    print("Statuses:", dict(sorted(Counter(outcome.status for outcome in outcomes).items())))
    for kind in SHARES:
        times = [outcome.seconds * 1000 for outcome in outcomes if outcome.kind == kind]
        if len(times) > 1:
            cuts = quantiles(times, n=100, method="inclusive")
            print(f"{kind:>10}: {len(times):6} requests, median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms")
    return not different


def report_memory(readings: list[float]) -> bool:
    count = len(readings)
    sixths = [median(readings[count * part // 6 : count * (part + 1) // 6]) for part in range(6)]
    print("Median MB in each sixth of the run:", *map(round, sixths), f"(peak {max(readings):.0f})")
    return sixths[-1] <= MOST_GROWTH * sixths[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--seconds", type=int, default=120, help="at least 5")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--cache-mb", type=int, default=8, help="small, so that it is full early in the run")
    args = parser.parse_args()
    with (
        launch(f"--cache-mb={args.cache_mb}", workers=args.workers) as server,
        ThreadPoolExecutor(args.clients) as pool,
    ):
        cases = answer_alone(server)
        deadline = time.monotonic() + args.seconds
        clients = [pool.submit(run_client, server, cases, deadline, seed) for seed in range(args.clients)]
        readings = watch_memory(server, deadline)
        outcomes = [outcome for client in clients for outcome in client.result()]
    return int(not all([report_answers(outcomes, args.seconds), report_memory(readings)]))


if __name__ == "__main__":
    raise SystemExit(main())
