"""A request about a cached page to `flin serve` on loopback, beside the same call to the library."""

import json
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from typing import Any

from flin_service.testing import launch

import flin
from benchmarks.speed.figures import Figure, overhead
from benchmarks.speed.timing import Pair, halves, median_excess, medians, side_by_side
from benchmarks.speed.workload import NOW, Workload, started_parser


def measure(workload: Workload) -> Iterator[Figure]:
    parser, by_id, by_html = started_parser(), list[Pair](), list[Pair]()
    with launch() as server, closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
        for html, commands in workload.texts(every=5):
            page, page_id = flin.extract(html), _post(connection, "pages", _encode(html=html))["page_id"]
            # Both sides get the same commands in the same order, so their caches are alike.
            for pairs, source in ((by_id, {"page_id": page_id}), (by_html, {"html": html})):
                for command in commands:
                    own = partial(
                        _post, connection, "parse", _encode(command=command, now=str(NOW), **source)
                    )
                    baseline = partial(parser.parse, command, page, NOW)
                    pairs.append(side_by_side(own, baseline, len(pairs), size=len(html)))
    works = "HTTP with `page_id`, beside the library", "… with `html` again, smaller half", "… larger half"
    for work, pairs in zip(works, (by_id, *halves(by_html)), strict=True):
        yield overhead(work, *medians(pairs), median_excess(pairs), most=3)


def _encode(**fields: str) -> bytes:
    return json.dumps(fields).encode()


def _post(connection: HTTPConnection, route: str, body: bytes) -> Any:
    connection.request("POST", f"/v1/{route}", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    reply = json.load(response)
    if response.status != 200:
        raise RuntimeError(reply["reason"])
    return reply
