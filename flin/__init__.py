"""FLIN: a command and a web page in; the action meant, its values and its browser steps out."""

from flin.errors import (
    ActionsError,
    CommandError,
    DatasetError,
    FlinError,
    LimitError,
    MissingExtraError,
    ModelError,
    PageError,
    PlanError,
)
from flin.page import Page, extract
from flin.parser import Parser
from flin.results import ActionRef, Alternative, Result, Step, Unmatched, Value
from flin.schema import Action, Option, Parameter

__all__ = [
    "Action",
    "ActionRef",
    "ActionsError",
    "Alternative",
    "CommandError",
    "DatasetError",
    "FlinError",
    "LimitError",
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
