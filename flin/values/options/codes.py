"""Options that a table knows by several names: states, countries, currencies and clothing sizes."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from flin.english.money import CURRENCY_ALIASES, CURRENCY_SIGNS, NAMES_A_CURRENCY
from flin.english.places import PARTS_OF_COUNTRIES
from flin.english.variants import AROUND_A_PLACE_OR_SIZE
from flin.values.contact.places import (
    australian_states,
    code_table,
    countries,
    north_american_states,
    table_key,
)
from flin.values.options.scores import CACHED_LISTS, IS, IS_NOT, NO_OPINION
from flin.values.records import ReadContext, Slot
from flin.values.text import plain

_Table = dict[str, str]


def match_codes(
    mention: str, labels: tuple[str, ...], slot: Slot, context: ReadContext
) -> list[float] | None:
    table, codes = _read_options(labels)
    if not table:
        return None
    names = table()
    key = AROUND_A_PLACE_OR_SIZE.sub("", table_key(plain(mention)))
    wanted = _code(mention, names) or names.get(key) or (table is countries and PARTS_OF_COUNTRIES.get(key))
    if not wanted:
        return None
    return [NO_OPINION if not code else IS if code == wanted else IS_NOT for code in codes]


@lru_cache(maxsize=CACHED_LISTS)
def _read_options(labels: tuple[str, ...]) -> tuple[Callable[[], _Table] | None, list[str | None]]:
    """The table that knows most of the labels, since "CA" and "WA" are in several, and their codes in it."""
    tables: list[Callable[[], _Table]] = [_sizes, north_american_states, australian_states, countries]
    if any(map(NAMES_A_CURRENCY.search, labels)):
        tables.append(_currencies)
    readings = [(table, [_code(label, table()) for label in labels]) for table in tables]
    table, codes = max(readings, key=lambda reading: sum(map(bool, reading[1])))
    return (table, codes) if sum(map(bool, codes)) >= max(2, len(labels) / 2) else (None, [])


def _code(text: str, table: _Table) -> str | None:
    """Of the whole text, or of a piece of "CA - California" or "Euro (EUR)"."""
    for key in _keys(text):
        if code := table.get(key):
            return code
    return None


@lru_cache(maxsize=4096)
def _keys(text: str) -> tuple[str, ...]:
    pieces = re.split(r"[(),/|:]| [-–—] |(?<=^[A-Z]{2})-|(?<=^[A-Z]{3})[- ]| \+\d+", text)
    keys = [table_key(text), *sorted(filter(None, map(table_key, pieces)), key=len, reverse=True)]
    # "S/M" and "US/Canada" are neither of their pieces.
    keys = keys[:1] if re.search(r"\w/\w", text) else keys
    return (*keys, CURRENCY_SIGNS.get(text.strip(), ""))


@cache
def _currencies() -> _Table:
    import iso4217
    import iso4217parse

    table = code_table(CURRENCY_ALIASES)
    for currency in iso4217.Currency:
        code, everyday = currency.code, iso4217parse.by_alpha3(currency.code)  # "Yen", and "Japanese yen"
        for name in (code, currency.currency_name, everyday.name if everyday else code):
            table[table_key(name)] = code.lower()
    return {f"{name}s": code for name, code in table.items()} | table


@cache
def _sizes() -> _Table:
    table = code_table("s small, s sm, m medium, m med, m md, l large, l lg")
    for word in ("small", "large"):
        for count in range(1, 7):
            multiple = {2: "double", 3: "triple"}.get(count, str(count))
            prefixes = [
                "x" * count,
                "extra " * count,
                f"{count}x",
                f"{count} x",
                f"{multiple} x",
                f"{multiple} extra",
            ]
            for prefix in prefixes:
                for name in (f"{prefix}{size}" for size in (word, word[0], f" {word}", f" {word[0]}")):
                    table[table_key(name)] = "x" * count + word[0]
    return table
