"""The OpenAPI shape of actions as JSON: what `Action.to_dict` writes and `Page.from_actions` reads."""

from typing import Required

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from flin.schema import ParameterType


class DescribedParameter(TypedDict, total=False):
    """Closed if it lists `values`, otherwise open."""

    name: Required[str]
    type: ParameterType
    values: list[str]
    required: bool
    multiple: bool
    selector: str


class DescribedAction(TypedDict, total=False):
    """A form, a menu, a link or a button."""

    id: str
    name: Required[str]
    parameters: list[DescribedParameter]
    buttons: list[str]
    context: str
    selector: str
