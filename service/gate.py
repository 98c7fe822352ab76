"""Decides who gets in. Only the event loop calls it, so it needs no lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from secrets import compare_digest

from fastapi import HTTPException, Request
from fastapi.security.utils import get_authorization_scheme_param

from .metrics import Metrics
from .settings import Settings


class Gate:
    def __init__(self, settings: Settings, metrics: Metrics):
        self.timeout = settings.timeout
        self._api_key = settings.api_key
        self._free_places = settings.max_requests
        self._free_bytes = settings.buffer_mb * 10**6
        self._in_flight = metrics.in_flight

    def check_key(self, request: Request) -> None:
        if self._api_key is None:
            return
        scheme, key = get_authorization_scheme_param(request.headers.get("Authorization"))
        if scheme.lower() != "bearer" or not compare_digest(key.encode("latin-1"), self._api_key.encode()):
            reason = "The API key is missing or wrong. Send it as Authorization: Bearer KEY."
            raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})

    @contextmanager
    def admit(self) -> Iterator[Callable[[int], None]]:
        """Holds a place for one request, and gives it a function that reserves bytes for its body."""
        if not self._free_places:
            raise _overloaded()
        reserved = 0

        def reserve(size: int) -> None:
            nonlocal reserved
            if size > self._free_bytes:
                raise _overloaded()
            self._free_bytes -= size
            reserved += size

        self._free_places -= 1
        try:
            with self._in_flight.track_inprogress():
                yield reserve
        finally:
            self._free_places += 1
            self._free_bytes += reserved


def _overloaded() -> HTTPException:
    return HTTPException(503, "The service is full. Try again in a second.", {"Retry-After": "1"})
