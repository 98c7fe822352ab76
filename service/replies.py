"""The replies that the library has no record for."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from fastapi.responses import JSONResponse

from flin import Step

from .described import DescribedAction


class JSONReply(JSONResponse):
    def render(self, content: Any) -> bytes:
        # Escaped to ASCII, because JSON can carry half a surrogate pair and UTF-8 can't.
        return json.dumps(content, separators=(",", ":"), allow_nan=False).encode()


@dataclass(frozen=True)
class PageReply:
    page_id: str
    actions: list[DescribedAction]


@dataclass(frozen=True)
class PlanReply:
    steps: list[Step]


@dataclass(frozen=True)
class Health:
    status: Literal["ok"]
    version: str
    model_version: str


@dataclass(frozen=True)
class Failure:
    """`reason` names the cause. It never quotes the command, a value or the page."""

    status: Literal["error"]
    reason: str
