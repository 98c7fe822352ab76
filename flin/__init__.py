"""FLIN: a command and a web page in; the action meant, its values and its browser steps out."""

import os
from typing import TYPE_CHECKING

from flin.errors import (
    ActionsError,
    ClaimError,
    CommandError,
    DatasetError,
    FlinError,
    LimitError,
    LocateError,
    MissingExtraError,
    ModelError,
    PageError,
    PlanError,
)
from flin.page import Page, extract
from flin.results import ActionRef, Alternative, Result, Step, Unmatched, Value
from flin.schema import Action, Option, Parameter

# FLIN works offline, and onnxruntime would otherwise report its use to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from flin.parser import Parser
else:

    def __getattr__(name: str) -> object:
        """`Parser` loads on first use, so that reading a page doesn't wait for numpy and onnxruntime."""
        if name != "Parser":
            raise AttributeError(f"module 'flin' has no attribute {name!r}")
        from flin.parser import Parser

        globals()[name] = Parser
        return Parser


__all__ = [
    "Action",
    "ActionRef",
    "ActionsError",
    "Alternative",
    "ClaimError",
    "CommandError",
    "DatasetError",
    "FlinError",
    "LimitError",
    "LocateError",
    "MissingExtraError",
    "ModelError",
    "Option",
    "Page",
    "PageError",
    "Parameter",
    "Parser",
    "PlanError",
    "Result",
    "Step",
    "Unmatched",
    "Value",
    "extract",
]
