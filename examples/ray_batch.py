"""Parses a job that is too large for one machine, with Ray Data.

    pip install "ray[data]"
    python examples/ray_batch.py REQUESTS.jsonl RESULTS_FOLDER

Each request is {"id", "command", "html"}. RAY_ADDRESS names a cluster that has FLIN on every node and can
reach both paths; without it, Ray starts one on this machine.
"""

import json
import sys
from datetime import datetime
from functools import lru_cache
from typing import Any

import flin


class Answerer:
    """Ray makes one in each worker, so the model loads once."""

    def __init__(self, now: datetime):
        self._parser = flin.Parser()
        self._extract = lru_cache(64)(flin.extract)  # neighbouring requests tend to share a page
        self._now = now

    def __call__(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            page = self._extract(request.get("html"))
            result = self._parser.parse(request.get("command"), page, self._now).to_dict()
        except flin.FlinError as error:
            result = {"status": "error", "reason": str(error)}
        # As text, because a value may be a string or a boolean, and a column has one type.
        return {"id": request["id"], "status": result["status"], "result": json.dumps(result)}


def main(requests: str, results: str) -> None:
    import ray

    ray.init(include_dashboard=False)
    cores = int(ray.cluster_resources()["CPU"])
    ray.data.read_json(requests).map(
        Answerer,
        fn_constructor_args=(datetime.now(),),  # "tomorrow" is one day for the whole job
        compute=ray.data.ActorPoolStrategy(min_size=1, max_size=cores),
        num_cpus=1,
    ).write_json(results)


if __name__ == "__main__":
    main(*sys.argv[1:])
