"""The field that a clause with no target of its own is about."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from playwright.async_api import Error

from flin.browser.control import Control
from flin.browser.deciding import OnPage
from flin.browser.identity import same_element
from flin.browser.paths import path_of
from flin.browser.snapshot.locating import Snapshot
from flin.command.intent import Intent
from flin.outline import Element
from flin.parsing.narrowing.targets import FILLABLE
from flin.results import Step

_KEEP_THE_FIELD = frozenset({"hover", "scroll", "wait"})


def names_its_target(intent: Intent) -> bool:
    return bool(intent.target) and intent.target.name.text.lower() != "it"


async def with_focus(on_page: OnPage, snapshot: Snapshot, made: Sequence[Step]) -> OnPage:
    if not (field := await _field_in_use(snapshot, made)):
        return on_page
    return lambda page: on_page(replace(page, focused=same_element(field, snapshot.page, page)))


async def _field_in_use(snapshot: Snapshot, made: Sequence[Step]) -> Element | None:
    """The one with the focus or else the one just used, since a field is left once it is filled."""
    fields = {e.target.selector: e for e in snapshot.page.elements if e.role in FILLABLE and not e.hidden}
    last = next((step for step in reversed(made) if step.op not in _KEEP_THE_FIELD), None)
    marks: list[str] = []
    with suppress(Error):
        for place, kit in enumerate(snapshot.frames):
            marks += _marks(place, await kit.ask("numbersAround"))
        if last and last.selector and last.op != "press":  # a key may have been pressed to leave it
            used = await Control.find(snapshot.tab, path_of(last))
            if used and used.scripts in snapshot.frames:
                marks += _marks(snapshot.frames.index(used.scripts), await used.ask("numbersAround"))
    return next((fields[mark] for mark in marks if mark in fields), None)


def _marks(frame: int, numbers: list[int]) -> list[str]:
    return [f"{frame}:{number}" for number in numbers]
