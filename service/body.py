"""Reads a request's JSON body, refusing it as soon as it is past a limit."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from flin import LimitError
from flin.limits import MAX_PAGE_BYTES

# JSON's \u escapes can treble the size of a page that is within its own limit.
MAX_BODY_BYTES = 3 * MAX_PAGE_BYTES + 2 * 10**6
MAX_JSON_VALUES = 500_000


async def read_body(request: Request, reserve: Callable[[int], None], timeout: float) -> bytes:
    _check_size(int(request.headers.get("Content-Length", 0)))
    body = bytearray()
    try:
        async with asyncio.timeout(timeout):
            async for chunk in request.stream():
                _check_size(len(body) + len(chunk))
                reserve(len(chunk))
                body += chunk
    except TimeoutError:
        raise HTTPException(408, f"The body took longer than the limit of {timeout} s to arrive.") from None
    except ClientDisconnect:
        raise HTTPException(400, "The client left before the end of the body.") from None
    return bytes(body)


class ReadRequest(Request):
    """Hands FastAPI a body that has already been read."""

    def __init__(self, request: Request, body: bytes):
        super().__init__(request.scope, request.receive)
        self._read = body

    async def body(self) -> bytes:
        return self._read

    async def json(self) -> Any:
        # FastAPI lets only an HTTPException out of here.
        if _has_too_many_values(self._read):
            raise HTTPException(413, f"The body has more JSON values than the limit of {MAX_JSON_VALUES:,}.")
        try:
            return json.loads(self._read.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            raise HTTPException(400, "The body is not JSON in UTF-8, or is nested too deep.") from None


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise LimitError(
            f"The body is larger than the limit of {MAX_BODY_BYTES // 10**6} MB."
            f" A page may be {MAX_PAGE_BYTES // 10**6} MB."
        )


def _has_too_many_values(body: bytes) -> bool:
    """Millions of tiny values take seconds and twenty times their size to decode, so count them first."""
    if _count_values(body) <= MAX_JSON_VALUES:
        return False
    # The marks may belong to a page, inside a string. What lies past the last split counts as outside.
    pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 2 * MAX_JSON_VALUES)
    return _count_values(b"".join(pieces[::2])) > MAX_JSON_VALUES


def _count_values(text: bytes) -> int:
    return sum(text.count(mark) for mark in (b",", b"[", b"{"))
