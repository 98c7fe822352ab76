"""A page's actions as tools that a language model can call."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from flin.errors import PlanError
from flin.limits import MOST_TOOLS
from flin.naming import numbered
from flin.page import Page
from flin.planner import Given
from flin.schema import Action, Parameter
from flin.words import without_accents

if TYPE_CHECKING:
    from flin.parser import Parser

_LONGEST_STEM = 56  # model APIs allow 64 characters, and a namesake needs room for its number
_FORMATS = {"date": "date", "email": "email", "url": "uri"}


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    action: Action
    parameters: Mapping[str, Parameter]  # by the name of their argument

    @property
    def description(self) -> str:
        action = self.action
        verb = "Choose from" if action.is_menu else "Fill in" if action.parameters else "Click"
        place = f' under "{action.context}"' if action.context else ""
        return f'{verb} "{action.name}"{place}.'

    @property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of the arguments."""
        needed = [
            k for k, p in self.parameters.items() if self.action.is_menu or (p.required and not p.current)
        ]
        return {
            "type": "object",
            "properties": {key: _schema_of(parameter) for key, parameter in self.parameters.items()},
            "required": needed,
            "additionalProperties": False,
        }

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "description": self.description, "parameters": self.schema}

    def values_of(self, arguments: Mapping[str, Given]) -> dict[str, Given]:
        """A call's arguments under the page's own names, as `Page.plan` takes them."""
        if unknown := arguments.keys() - self.parameters.keys():
            raise PlanError(f"The tool {self.name!r} has no argument {min(unknown)!r}.")
        return {self.parameters[key].name: value for key, value in arguments.items()}


def tools_of(
    page: Page,
    command: str | None = None,
    *,
    limit: int | None = None,
    start: int = 0,
    parser: "Parser | None" = None,
) -> list[Tool]:
    """All the page's tools, in its order; or, for a command, the best `MOST_TOOLS` with the best first.

    `limit` and `start` take another part of the list. A tool has the same name in every part.
    """
    if start < 0 or (limit is not None and limit < 1):
        raise PlanError("`limit` is 1 or more, and `start` is 0 or more.")
    ids = [action.id for action in page.actions]
    names = dict(zip(ids, _identifiers(ids, "action"), strict=True))
    actions = page.actions
    if command is not None:
        from flin.parser import shipped_parser  # only now, since it loads numpy and onnxruntime

        actions, limit = (parser or shipped_parser()).best_actions(command, page), limit or MOST_TOOLS
    return [_tool(names[action.id], action) for action in actions[start:][:limit]]


def _tool(name: str, action: Action) -> Tool:
    keys = _identifiers((parameter.name for parameter in action.parameters), "field")
    return Tool(name, action, dict(zip(keys, action.parameters, strict=True)))


def _identifiers(names: Iterable[str], default: str) -> list[str]:
    """Unique, and within what every model API accepts: ASCII, and a letter first."""

    def identifier(name: str) -> str:
        words = re.findall("[a-z0-9]+", without_accents(name).casefold())
        return "_".join(words if words and words[0][0].isalpha() else [default, *words])[:_LONGEST_STEM]

    return numbered(map(identifier, names), "_")


def _schema_of(parameter: Parameter) -> dict[str, Any]:
    hint = f" ({parameter.hint})" if parameter.hint not in ("", parameter.name) else ""
    return {"description": parameter.name + hint, **_constraints(parameter)}


def _constraints(parameter: Parameter) -> dict[str, Any]:
    if parameter.options:
        choice = {"type": "string", "enum": list(dict.fromkeys(parameter.values))}
        return {"type": "array", "items": choice} if parameter.multiple else choice
    if parameter.type in ("boolean", "number"):
        return {"type": parameter.type}
    # A date field with a hint wants the format that the hint shows, which may not be ISO 8601.
    has_own_format = parameter.type == "date" and parameter.hint
    text = {
        "type": "string",
        "format": None if has_own_format else _FORMATS.get(parameter.type or ""),
        "maxLength": parameter.max_length,
    }
    return {key: value for key, value in text.items() if value}
