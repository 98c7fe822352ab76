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
_BETWEEN_PLACES = re.compile(r",? and |, ")
_MOST_PLACES = 100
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


def is_several(position: str) -> bool:
    return is_every(position) or len(_places_of(position)) > 1


def _places_of(position: str) -> list[int]:
    """Those of "the first two", "2 to 4" and "1 and 3"."""
    said = plain(position)
    words = [word for word in plain_words(said) if word != "the"]
    if len(words) == 2 and words[1].isdecimal() and int(words[1]) <= _MOST_PLACES:
        end = place_of(words[0]) if not words[0].isdecimal() else None
        if end in {0, -1}:
            return list(range(int(words[1])) if end == 0 else range(-int(words[1]), 0))
    if len(words) == 3 and words[1] in pointing.RANGES and words[0].isdecimal() and words[2].isdecimal():
        first, last = int(words[0]), int(words[2])
        return list(range(first - 1, last)) if 0 < first < last <= first + _MOST_PLACES else []
    places = [place_of(part) for part in _BETWEEN_PLACES.split(said)]
    return [] if None in places else [place for place in places if place is not None]


def pick(things: Sequence[T], position: str) -> list[T]:
    if is_every(position):
        return list(things) if len(things) == 2 or pointing.PAIR not in plain_words(position) else []
    places = _places_of(position)
    return [things[place] for place in places] if all(-len(things) <= p < len(things) for p in places) else []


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
