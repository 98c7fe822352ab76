"""What happens around every /v1 request: admission, the body's limits, failures, timing and the log."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from .body import ReadRequest, read_body
from .failures import explain
from .gate import Gate
from .metrics import Metrics
from .stopwatch import Stopwatch

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

_log = logging.getLogger(__name__)


class GuardedRoute(APIRoute):
    def get_route_handler(self) -> Handler:
        handler = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            metrics: Metrics = request.app.state.metrics
            request.state.stopwatch = stopwatch = Stopwatch()
            with stopwatch.stage("total"):
                response = await _answer(request, handler, stopwatch)
            response.headers["Server-Timing"] = stopwatch.server_timing()
            metrics.count_request(self.path, response.status_code, stopwatch)
            _log.info("%s %d %s", self.path, response.status_code, stopwatch.server_timing())
            return response

        return guarded


async def _answer(request: Request, handler: Handler, stopwatch: Stopwatch) -> Response:
    gate: Gate = request.app.state.gate
    try:
        gate.check_key(request)
        with gate.admit() as reserve:
            with stopwatch.stage("receive"):
                body = await read_body(request, reserve, gate.timeout)
            return await handler(ReadRequest(request, body))
    except Exception as error:  # left to uvicorn, its message would reach the log
        return explain(error)
