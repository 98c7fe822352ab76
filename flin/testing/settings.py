"""What `flin test` was asked. It reaches pytest's workers as JSON, and so holds no secret."""

from datetime import datetime
from pathlib import Path

from cucumber_tag_expressions import TagExpressionError, parse
from pydantic import BaseModel

from flin.errors import FlinError
from flin.testing.scenarios import Scenario


class Settings(BaseModel):
    features: list[Path]
    base_url: str | None
    tags: str
    timeout: float
    files: list[str]
    origins: list[str]
    now: datetime | None
    locale: str | None
    model: Path | None
    report: Path | None
    export: Path | None

    def selects(self, scenario: Scenario) -> bool:
        """A tag may be written without its @."""
        try:
            expression = parse(self.tags)
        except TagExpressionError:
            raise FlinError('--tags takes an expression such as "@smoke and not @slow".') from None
        return bool(expression.evaluate([*scenario.tags, *(tag[1:] for tag in scenario.tags)]))
