"""Turns any exception into a reply. Commands hold passwords, so nothing from a request is repeated."""

import logging
import re
import traceback
from dataclasses import asdict
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from flin import ActionsError, CommandError, LimitError, PageError, PlanError

from .replies import Failure, JSONReply
from .requests import ParseRequest, PlanRequest

_MEANINGS = {
    400: "The body is not JSON.",
    401: "The API key is missing or wrong.",
    404: "The page_id is not in this worker's cache. Send the page again.",
    408: "The body took too long to arrive.",
    413: "The body, the page or the command is past a limit.",
    422: "The request is malformed, or the page doesn't offer what it asks for.",
    503: "The worker is full. Try again after the seconds in Retry-After.",
}
DOCUMENTED_FAILURES: dict[int | str, dict[str, Any]] = {
    status: {"model": Failure, "description": meaning} for status, meaning in _MEANINGS.items()
}

_FIELDS = sorted({*ParseRequest.model_fields, *PlanRequest.model_fields})
_KEY_OR_QUOTATION = re.compile(r"""('(?:id|name|context|parameters|type|values)')|['"].*""", re.S)
_NO_PLAN = (
    "The page has no such action or parameter, several actions have that name, or a value doesn't fit its"
    " parameter. POST /v1/pages lists what the page offers."
)

_log = logging.getLogger(__name__)


def explain(error: Exception) -> Response:
    status, reason = _diagnose(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    return JSONReply(asdict(Failure("error", reason)), status, headers)


def _diagnose(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError():
            return 422, _first_complaint(error)
        case LimitError():
            return 413, str(error)
        case CommandError() | PageError():
            return 422, str(error)
        case ActionsError():
            return 422, _KEY_OR_QUOTATION.sub(lambda found: found[1] or "(withheld).", str(error))
        case PlanError():  # its own message lists the page's names and values
            return 422, _NO_PLAN
    # An exception's message may quote its input; its type and its frames can't.
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("Unexpected %s at:\n%s", type(error).__name__, frames)
    return 500, "FLIN failed unexpectedly. The server's log says where."


def _first_complaint(error: RequestValidationError) -> str:
    """pydantic's `input`, and the keys in its `loc` that aren't our own, come from the request."""
    if isinstance(error.body, bytes):
        return "Send the body with the header Content-Type: application/json."
    first = error.errors()[0]
    if first["type"] == "extra_forbidden":
        return "The body has a field that this route doesn't take."
    field = next((name for name in first["loc"][1:2] if name in _FIELDS), "The body")
    return f"{field}: {first['msg']}."
