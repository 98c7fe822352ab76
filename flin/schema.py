"""What a page offers: actions, their parameters, and the elements behind them."""

from dataclasses import dataclass
from typing import Any, Literal

ParameterType = Literal["date", "time", "number", "email", "tel", "url", "password", "boolean"]
Widget = Literal["input", "search", "textarea", "select", "checkbox", "radio", "click"]
Region = Literal["main", "header", "nav", "footer", "dialog"]


@dataclass(frozen=True, slots=True)
class Target:
    """An element that a step can reach."""

    selector: str
    position: int  # among all the elements of the document, in document order


@dataclass(frozen=True, slots=True)
class Option:
    """One value of a closed parameter."""

    label: str
    value: str = ""  # what a select submits
    target: Target | None = None  # its own radio, checkbox or link
    selected: bool = False


@dataclass(frozen=True, slots=True)
class Constraints:
    """What an input's attributes demand of its value, as the markup gives them."""

    type: str = ""  # "week" or "color", say, which a ParameterType doesn't tell apart
    min: str = ""
    max: str = ""
    step: str = ""
    inputmode: str = ""
    pattern: str = ""


@dataclass(frozen=True, slots=True)
class Parameter:
    """One thing that an action asks for: closed if it has options, otherwise open."""

    name: str
    type: ParameterType | None = None
    options: tuple[Option, ...] = ()
    required: bool = False
    multiple: bool = False
    widget: Widget = "input"
    target: Target | None = None
    section: str = ""  # the legend or heading above it
    key: str = ""  # the words of its name, id and autocomplete attributes
    hint: str = ""  # its placeholder or format
    max_length: int | None = None
    constraints: Constraints = Constraints()
    suffix: str = ""  # a few characters right after it, such as a unit
    current: str | bool = ""
    holds_secret: bool = False  # a password box that is filled in, whose text is never kept
    repeats: str | None = None  # for a "confirm" field, the name of the parameter that it confirms
    hidden: bool = False

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(option.label for option in self.options)

    @property
    def is_open(self) -> bool:
        """It takes text, not a choice or a tick."""
        return not self.options and self.type != "boolean"

    def to_dict(self) -> dict[str, Any]:
        described = {
            "name": self.name,
            "type": self.type,
            "values": list(self.values),
            "required": self.required,
            "multiple": self.multiple,
            "selector": self.target and self.target.selector,
        }
        return {key: value for key, value in described.items() if value}


@dataclass(frozen=True, slots=True)
class Button:
    """A further way to submit a form, such as Preview beside Post."""

    caption: str
    target: Target


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that a person can do on the page: a form, a menu, a link or a button."""

    id: str
    name: str
    parameters: tuple[Parameter, ...] = ()
    target: Target | None = None  # what to click, or the form's submit button
    button: str = ""  # what the submit button says
    other_buttons: tuple[Button, ...] = ()
    context: str = ""  # the heading, menu or card that it sits under
    href: str = ""
    region: Region = "main"
    hidden: bool = False

    @property
    def buttons(self) -> tuple[str, ...]:
        """The captions of the ways to submit it, the main one first."""
        return tuple(filter(None, (self.button, *(button.caption for button in self.other_buttons))))

    @property
    def is_menu(self) -> bool:
        """Choosing a menu always yields a value."""
        first = self.parameters[0] if len(self.parameters) == 1 else None
        return first is not None and bool(first.options) and first.name == self.name

    def to_dict(self) -> dict[str, Any]:
        described: dict[str, Any] = {
            "id": self.id,
            "name": self.name,
            "parameters": [parameter.to_dict() for parameter in self.parameters],
        }
        if self.other_buttons:
            described["buttons"] = list(self.buttons)
        if self.context:
            described["context"] = self.context
        if self.target:
            described["selector"] = self.target.selector
        return described
