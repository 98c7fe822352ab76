"""Follows a way that a command spells out, such as "File > Export > PDF"."""

from collections.abc import Sequence

from flin.browser.deciding import View
from flin.browser.looking.choosing import click_on
from flin.browser.looking.finding import Finding
from flin.browser.looking.openers import openers_among
from flin.browser.looking.opening import Opening
from flin.command.intent import Intent
from flin.english.openers import LEADS_TO, ON_THE_WAY
from flin.outline import Element
from flin.parsing.narrowing.names import Name, name_of
from flin.parsing.narrowing.targets import PRESSABLE


async def follow_way(view: View, intent: Intent) -> Finding | None:
    *way, last = LEADS_TO.split(intent.text)
    if not way or not intent.is_surely_a_request or intent.verb not in {"do", "click", "set"}:
        return None
    opening, shown = Opening(view), (await view.read()).page.elements
    for part, following in zip(way, [*way[1:], last], strict=True):
        if not (element := _called(part, shown)):
            break
        snapshot = await view.read()
        if openers := await openers_among([element], snapshot, set(map(name_of, element.names))):
            shown = tuple(await opening.open(openers[0]))
        else:  # it may be open already
            after = (one for one in snapshot.page.elements if one.target.position > element.target.position)
            shown = tuple(one for one in after if _called(following, [one]))[:1] if element.is_opener else ()
    else:
        if (element := _called(last, shown)) and not element.disabled:
            result = click_on(element, (await view.read()).page, intent)
            return Finding(await view.located(result), tuple(opening.gestures), close=opening.close)
    await opening.close()
    return None


def _called(part: str, elements: Sequence[Element]) -> Element | None:
    """The first part begins with the verb, and the last may end with "in the menu"."""
    said = name_of(part)

    def length_said(name: Name) -> int:
        starts = (start for start in range(len(said)) if said[start : start + len(name)] == name)
        return len(name) * any({*said[:start], *said[start + len(name) :]} <= ON_THE_WAY for start in starts)

    usable = (one for one in elements if one.role in (*PRESSABLE, "checkbox") and not one.hidden)
    lengths = [(max(map(length_said, map(name_of, one.names)), default=0), one) for one in usable]
    longest = max((length for length, _ in lengths), default=0)
    found = [element for length, element in lengths if longest and length == longest]
    return found[0] if len(found) == 1 else None
