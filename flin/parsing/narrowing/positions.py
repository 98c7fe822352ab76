"""Picks from things in order: the second, the last but one, all of them, the cheapest."""

import re
from collections.abc import Sequence
from typing import TypeVar

from flin.command.words import plain_words
from flin.english import pointing
from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import ORDINAL_ENDING
from flin.outline import Row
from flin.values import plain

T = TypeVar("T")

_COUNT = re.compile(rf"([1-9]\d*){ORDINAL_ENDING}?")
_PRICE = re.compile(rf"(-?{CURRENCY_SIGN}) ?(\d{{1,3}}(?:,\d{{3}})+|\d+)(\.\d\d)?(?![.,]?\d)")


def place_of(position: str) -> int | None:
    """As an index: 0 for the first, -1 for the last."""
    said = plain_words(plain(position))
    words = [word for word in said if word not in pointing.AROUND_A_POSITION]
    if words == ["penultimate"] or (len(words) == 2 and words[0] in pointing.BEFORE_LAST):
        return -2 if words[-1] in {*pointing.LAST, "penultimate"} else None
    if len(words) == 1 and words[0] in pointing.FIRST | pointing.LAST:
        return 0 if words[0] in pointing.FIRST else -1
    if not words or not (count := _COUNT.fullmatch(words[0])):
        return None
    if len(words) == 1 or (len(words) == 2 and words[1] in pointing.FIRST):
        return int(count[1]) - 1
    is_ordinal = count[0] != count[1]  # "the two last" are two
    return -int(count[1]) if is_ordinal and len(words) == 2 and words[1] in pointing.LAST else None


def is_every(position: str) -> bool:
    words = [word for word in plain_words(position) if word not in {*pointing.AROUND_A_POSITION, "of"}]
    return len(words) == 1 and words[0] in pointing.EVERY


def pick(things: Sequence[T], position: str) -> list[T]:
    if is_every(position):
        return list(things) if len(things) == 2 or pointing.PAIR not in plain_words(position) else []
    place = place_of(position)
    return [things[place]] if place is not None and -len(things) <= place < len(things) else []


def pick_rows(rows: Sequence[Row], position: str) -> list[Row]:
    said = " ".join(plain_words(position))
    if said not in pointing.CHEAPEST | pointing.DEAREST:
        return pick(rows, position)
    prices = [_prices(row) for row in rows]
    # An old price beside a new one could be either, and sums with different signs don't compare.
    if any(len(own) != 1 for own in prices) or len({sign for own in prices for sign, _ in own}) != 1:
        return []
    best = (min if said in pointing.CHEAPEST else max)(min(own) for own in prices)
    return [row for row, own in zip(rows, prices, strict=True) if best in own]


def _prices(row: Row) -> set[tuple[str, float]]:
    found = (price for cell in row.cells for price in _PRICE.findall(cell.text))
    return {(sign, float(whole.replace(",", "") + cents)) for sign, whole, cents in found}
