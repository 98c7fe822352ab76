"""The bodies that the API accepts."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SkipValidation,
    StrictBool,
    StrictStr,
    model_validator,
)
from pydantic_core import PydanticCustomError

from flin.limits import MAX_COMMAND_CHARACTERS, MAX_CONTROLS
from flin.page.dom.refusals import check_size
from flin.planner import Given

from .described import DescribedAction


def _refuse_early(html: str) -> str:
    """Spares a page that is plainly too large the wait for a thread."""
    check_size(len(html))
    return html


Html = Annotated[
    str,
    AfterValidator(_refuse_early),
    Field(description="The page's markup. It is never read as a URL or a file name."),
]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class PageRequest(_Body):
    html: Html


def _require_one_source(schema: dict[str, Any], model: type["AboutPage"]) -> None:
    given = {"not": {"type": "null"}}
    schema["oneOf"] = [{"required": [name], "properties": {name: given}} for name in model.sources]


class AboutPage(_Body):
    model_config = ConfigDict(json_schema_extra=_require_one_source)
    sources: ClassVar[tuple[str, ...]] = ("html", "page_id")

    html: Html | None = None
    page_id: str | None = Field(None, description="From POST /v1/pages: the SHA-256 of the HTML in UTF-8.")

    @model_validator(mode="after")
    def _check_one_source(self) -> Self:
        if sum(getattr(self, name) is not None for name in self.sources) != 1:
            names = ", ".join(self.sources)
            raise PydanticCustomError("page_source", "Give exactly one of {names}", {"names": names})
        return self


class ParseRequest(AboutPage):
    sources = ("html", "actions", "page_id")

    # The library checks the command and the actions, so that every interface refuses alike.
    command: str = Field(json_schema_extra={"minLength": 1, "maxLength": MAX_COMMAND_CHARACTERS})
    actions: SkipValidation[list[DescribedAction] | None] = Field(
        None, description="The page as data, in place of HTML. The result then has no steps."
    )
    now: datetime | None = Field(
        None, description='What "tomorrow" counts from; the server\'s time if absent.'
    )
    locale: str | None = Field(
        None, max_length=64, description='Such as "en-GB": says whether 03/04 is in March or April.'
    )
    previous: dict[str, Any] | None = Field(
        None, description="The last turn's result, whole. The command may follow it up or answer it."
    )


class PlanRequest(AboutPage):
    action: str = Field(description="Its id or its name.")
    values: dict[str, Given] = Field(
        {}, max_length=MAX_CONTROLS, description="By parameter name. A closed parameter takes its label."
    )
    submit: StrictBool | StrictStr = Field(
        False, description="Whether to end by submitting the form, or the caption of the button to do it by."
    )
