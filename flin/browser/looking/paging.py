"""Turns a list's pages to reach an item that is counted beyond the first: "the twelfth result"."""

from dataclasses import replace

from flin.browser.asking import Asker
from flin.browser.deciding import View
from flin.browser.looking.finding import Finding
from flin.browser.looking.opening import Opening
from flin.command.intent import Intent, Words
from flin.english import pointing
from flin.outline import Element, Row
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import place_of
from flin.parsing.narrowing.targets import PRESSABLE, find_rows
from flin.parsing.verbs.widgets.paging import page_buttons

_MOST_PAGES = 10


async def page_to_counted(view: View, asker: Asker, intent: Intent) -> Finding | None:
    """Only from the first page, since it can't be told how many items lie before another."""
    target = intent.target
    place = place_of(target.position.text) if target.position and intent.is_whole else None
    if not place or place < 0 or noun_of(target.kind.text) not in pointing.ITEMS:
        return None
    page, turning = (await view.read()).page, Opening(view)
    rows = _rows(page, intent)
    if not rows or place < len(rows) or place >= _MOST_PAGES * len(rows) or _button(page, "previous"):
        return None
    turned = 0
    while rows and place >= len(rows) and (button := _button(page, "next")):
        await turning.click(button, page)
        page, turned = (await view.read()).page, turned + 1
        place, rows = place - len(rows), own if (own := _rows(page, intent)) and _differ(own, rows) else []
    if place < len(rows):
        start, end = target.position.span
        wording = f"{intent.text[:start]}{_ordinal(place + 1)}{intent.text[end:]}"
        if (result := asker.parse(wording, page)).status == "ok":
            return Finding(await view.located(result), tuple(turning.gestures))
    for _ in range(turned):
        if button := _button(page := (await view.read()).page, "previous"):
            await turning.click(button, page)
    return None


def _rows(page: Page, intent: Intent) -> list[Row]:
    return find_rows(replace(intent.target, position=Words("all")), OutlineIndex(page))


def _differ(rows: list[Row], others: list[Row]) -> bool:
    return [cell.text for row in rows for cell in row.cells] != [c.text for row in others for c in row.cells]


def _button(page: Page, way: str) -> Element | None:
    usable = [one for one in page.elements if one.role in PRESSABLE and not (one.hidden or one.disabled)]
    return next(iter(page_buttons(usable, way)), None)


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
