"""Finds a value that stands by its label as plain text: "Total: $12", a <dl>, a figure on a dashboard."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from flin.english import claims
from flin.english.money import PRICE
from flin.parsing.claims.comparing import is_amount
from flin.parsing.claims.scene import Area, Scene, innermost, outermost
from flin.parsing.claims.sights import PRESSABLE_ROLES, Sight
from flin.parsing.claims.texts import is_named, tidied
from flin.parsing.claims.things import FIELDS, TOGGLES

_BETWEEN_FACTS = re.compile(r" [·|•] ")
_LONGEST_LINE = 300  # characters


class Labelled(NamedTuple):
    sight: Sight  # the value, or what holds it together with its label
    is_sure: bool  # the markup pairs them. Otherwise it is only what comes next.
    text: str | None = None  # where the value has no element of its own


def labelled(scene: Scene, area: Area, name: str) -> list[Labelled]:
    labels = [one for one in scene.saying(name, area) if not scene.is_caption(one)]
    found = [value for label in labels if (value := _beside(scene, label, area))]
    found += [value for value in _in_one_line(scene, area, name) if not any(map(value.sight.holds, labels))]
    return [one for one in found if one.is_sure] or found or list(_unlabelled(scene, area, name))


def counters_of(scene: Scene, area: Area, name: str) -> list[Labelled]:
    """The number on a link or a button, as in "Cart (3)", or in a badge that is named for it."""
    if not name:
        return []
    pattern = re.compile(rf"\W*{re.escape(name)}\W*(\d[\d,]*\+?)(?: items?)?\W*", re.I)
    captions = (
        (one, f"{one.label} {text}" if text.isdecimal() else text)
        for one in scene.seen(area, *PRESSABLE_ROLES, "heading")
        for text in [scene.sights.text(one)]
    )
    found = [Labelled(one, True, match[1]) for one, text in captions if (match := pattern.fullmatch(text))]
    marked = outermost(
        one for one in scene.marked([name.lower()], area) if scene.sights.text(one).isdecimal()
    )
    return found or [Labelled(one, True, scene.sights.text(one)) for one in marked]


def _beside(scene: Scene, label: Sight, area: Area) -> Labelled | None:
    sights, parent = scene.sights, label.parent
    if not parent or parent not in area:
        return None
    siblings = [one for one in sights.children(parent) if one.is_seen or one.tag in {"dd", "td"}]
    after = [one for one in siblings if one.index > label.index]
    if label.role in {"cell", "rowheader"}:
        filled = [one for one in after if sights.text(one)]
        is_a_pair = len(after) == 1 or (len(filled) == 1 and label.tag == "th")
        is_first = not sights.lines(parent.start, label.start)
        return Labelled((filled or after)[0], True) if is_a_pair and is_first else None
    if label.tag == "dt":
        return Labelled(after[0], True) if after and after[0].tag == "dd" else None
    if any(one.role in {*FIELDS, *TOGGLES} and one.is_seen for one in sights.within(parent)):
        return None
    has_colon = sights.text(label).endswith(":")
    before = [one for one in siblings if one.index < label.index and sights.text(one)]
    if before and not has_colon and is_amount(sights.text(before[0])) and is_amount(sights.text(before[-1])):
        return Labelled(before[-1], len(siblings) == 2)  # each figure stands before its label
    rest_of_line = sights.drawn[label.end : parent.end].partition("\n")[0]
    after = [one for one in after if sights.text(one)]
    is_inline = not sights.drawn[label.start : label.end].endswith("\n")
    if is_inline and (text := " ".join(sights.lines(label.end, label.end + len(rest_of_line)))):
        has_colon, text = has_colon or text.startswith(":"), _BETWEEN_FACTS.split(text.lstrip(": "))[0]
        if not (
            after
            and text.startswith(sights.text(after[0]))
            and (text == sights.text(after[0]) or ": " in text)
        ):
            return Labelled(parent, has_colon and ": " not in text, text)
    others = [one for one in siblings if one is not label and sights.text(one)]
    if len(others) == 1 and (after or re.search(r"\d", sights.text(others[0]))):
        return Labelled(others[0], len(sights.lines(others[0].start, others[0].end)) == 1)
    return Labelled(after[0], has_colon) if after else None


def _in_one_line(scene: Scene, area: Area, name: str) -> Iterator[Labelled]:
    holders = [one for one in scene.holding(name, area) if one.end - one.start < _LONGEST_LINE]
    for sight in (one for one in innermost(holders) if not scene.is_caption(one)):
        lines = scene.sights.lines(sight.start, sight.end)
        for fact in (fact for line in lines for fact in _BETWEEN_FACTS.split(tidied(line))):
            label, colon, value = fact.partition(": ")
            if colon and is_named(name, label):
                yield Labelled(sight, ": " not in value, value)
            elif fact.casefold().startswith(f"{name.casefold()} "):
                yield Labelled(sight, False, fact[len(name) + 1 :])


def _unlabelled(scene: Scene, area: Area, name: str) -> Iterator[Labelled]:
    """A card shows its price or its status with no label."""
    if area is scene.whole and name.lower() in claims.PRICES:
        return
    marked = [one for one in scene.marked([name.lower().replace(" ", "-")], area) if scene.sights.text(one)]
    inner = innermost(marked)
    if len(inner) == 1 and not scene.is_caption(inner[0]):
        yield Labelled(inner[0], area is not scene.whole)
    elif name.lower() in claims.PRICES and len(prices := re.findall(PRICE, scene.text(area))) == 1:
        yield Labelled(
            [scene.sights.all[0], *scene.holding(prices[0], area)][-1], True, prices[0].rstrip(".,")
        )
