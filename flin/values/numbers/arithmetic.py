"""Amounts that must be worked out: "half of 500", and changes such as "raise it by 10"."""

import re
from collections.abc import Mapping

from flin.english.changes import (
    ADDS_TO,
    BASKETS,
    BEFORE_A_GOAL,
    BEFORE_BY,
    CHANGE_PARTICLES,
    CHANGE_VERBS,
    COMPARATIVES,
    OTHER_CHANGES,
    ROUGHLY,
    SCALINGS,
)
from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import FACTORS, NUMBER, PERCENT
from flin.english.patterns import any_of, lazy_pattern
from flin.values.kinds import Kind, kind_of
from flin.values.numbers.conversion import in_fields_unit
from flin.values.numbers.quantities import read_quantity
from flin.values.numbers.units import duration_in_minutes
from flin.values.records import Reading, Slot
from flin.values.text import label_words, plain, written

_MULTIPLES = any_of(word for word, factor in FACTORS.items() if factor > 1 or word == "half")
# "Double 4" with one digit is more likely part of a phone number.
FACTOR = (
    rf"(?:\b(?P<parts>an?|one|two|three) )?\b(?P<fraction>{any_of(FACTORS)})s? of"
    rf"|\b(?P<multiple>{_MULTIPLES})(?= {CURRENCY_SIGN}?(?:\d\d|$))|(?P<percent>{NUMBER}) ?(?:{PERCENT}) of"
)
_PRODUCT = lazy_pattern(rf"(?:{FACTOR}) (?P<whole>(?!an? ).+)")
_AFTER_BY = lazy_pattern(rf"\bby{ROUGHLY}$")
_UNKNOWN = 0


def worked_out(mention: str) -> str:
    """The `plain` mention, with "half of $500" as "$250"."""
    match = _PRODUCT.fullmatch(mention.lower())
    whole = plain(match["whole"]) if match else ""
    numbers = re.findall(NUMBER, whole)
    if not match or len(numbers) != 1 or len(mention) > 60:
        return plain(mention)
    factor = (
        float(match["percent"]) / 100 if match["percent"] else FACTORS[match["fraction"] or match["multiple"]]
    )
    parts = {"two": 2, "three": 3}.get(match["parts"], 1)
    return whole.replace(numbers[0], written(round(float(numbers[0]) * factor * parts, 2)))


def is_a_share(mention: str) -> bool:
    """True of "a third" and of "half of my balance", which are no numbers until the whole is known."""
    shares = rf"{FACTOR}|\b(?:an?|one|two) (?:third|fifth|tenth)s?$"
    is_share = re.search(shares, mention.lower()) and not re.search(r" of an? ", mention.lower())
    return bool(is_share) and worked_out(mention) == plain(mention)


def read_change(before: str, mention: str, after: str, slot: Slot) -> Reading | None:
    """Where the field's number ends up, if the words round the mention make it a change and not a value."""
    text = plain(mention)
    if not (number := re.search(r"\d[\d.]*|\bhalf\b|\ban?\b", text)) or not _can_change(text, slot):
        return None
    lead = f"{before.lower()} {text[: number.start()]}".rstrip(" $€£")
    direction = _direction(" ".join(lead.split()), f"{text[number.end() :]} {after.lower()}", slot)
    if direction is None:
        return None
    amount, current = read_quantity("50%" if text == "half" else text), read_quantity(plain(slot.current))
    if not (direction and amount and len(set(amount.bounds)) == 1 and current and current.is_single):
        return Reading(mention, "a change that can't be worked out from what the field holds")
    if text == "half" or (re.search(PERCENT, text) and not _counts_in_percent(slot)):
        return Reading(written(round(current.low * (1 + direction * amount.bounds[0] / 100), 2)))
    change = in_fields_unit(float(amount.bounds[0]), amount.unit, text, slot)
    return Reading(written(round(current.low + direction * float(change.text), 6)), change.doubt)


def _can_change(text: str, slot: Slot) -> bool:
    """A time is given by "pick up by 5", and changed by "delay it by an hour"."""
    kind = kind_of(slot)
    if kind is Kind.TEXT:
        return bool(re.fullmatch(rf"{CURRENCY_SIGN}?{NUMBER}(?: ?\S+)?", slot.current))
    return kind in (Kind.NUMBER, Kind.YEAR) or duration_in_minutes(text) is not None


def _counts_in_percent(slot: Slot) -> bool:
    return not in_fields_unit(1.0, None, "1%", slot).doubt


def _direction(lead: str, trail: str, slot: Slot) -> int | None:
    """1 for up, -1 for down, 0 for a change of some other kind, and None for no change."""
    own = set(label_words(slot.label).split())
    said = [word for word in label_words(lead).split() if word not in own]
    if _AFTER_BY.search(lead):
        if not set(said).isdisjoint(SCALINGS):
            return _UNKNOWN
        return _last_of(BEFORE_BY, said) or (None if set(said).isdisjoint(OTHER_CHANGES) else _UNKNOWN)
    if not re.search(r"\d", slot.current) or BEFORE_A_GOAL.search(lead):
        return None
    more = re.match(rf"\S* +(?:(?!or |and )\S+ +)?({any_of(COMPARATIVES)})\b(?! than)", trail)
    is_more = COMPARATIVES[more[1]] if more and more[1] not in own else int(said[-1:] == ["another"])
    if is_more:
        # On a product's page "two more" is 2, and on the cart's own it is a change.
        return is_more if set(label_words(trail).split()).isdisjoint(BASKETS) else _UNKNOWN
    last_words = label_words(lead).split()[-2:]
    if len(last_words) == 2 and last_words[1] in CHANGE_PARTICLES and last_words[0] in {*own, "it", "turn"}:
        return CHANGE_PARTICLES[last_words[1]]
    moved = re.match(r"\S* +(?:\S+ +)?(?:to|from|off) (?:of )?(?:the |my )?(\w+)", trail)
    if moved and moved[1] in own - set(BASKETS) and said[-1:] and said[-1] in ADDS_TO:
        return ADDS_TO[said[-1]]
    clause = label_words(re.split(r"[,;]|\b(?:and|then)\b", lead)[-1]).split()
    return _last_of(CHANGE_VERBS, [word for word in clause if word not in own])


def _last_of(directions: Mapping[str, int], words: list[str]) -> int | None:
    return next((directions[word] for word in reversed(words) if word in directions), None)
