"""Tables from the names and codes of states and countries to one code each."""

import re
import unicodedata
from functools import cache

import iso3166

from flin.english.places import (
    AUSTRALIA,
    COUNTRY_ALIASES,
    FORMAL_COUNTRY_NAMES,
    NORTH_AMERICA,
    PARTS_OF_COUNTRIES,
)


def table_key(text: str) -> str:
    """The form in which tables hold a name: no case, accents, punctuation or article."""
    letters = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", re.sub(r"[.']", "", letters).replace("&", " and "))
    return " ".join(word for word in words if word != "the")


def code_table(entries: str) -> dict[str, str]:
    """Read comma-separated entries of a code followed by a name."""
    pairs = [entry.split(maxsplit=1) for entry in entries.split(",")]
    return {table_key(key): code for code, name in pairs for key in (code, name)}


@cache
def north_american_states() -> dict[str, str]:
    return code_table(NORTH_AMERICA)


@cache
def australian_states() -> dict[str, str]:
    return code_table(AUSTRALIA)


@cache
def state_names() -> frozenset[str]:
    return frozenset(north_american_states()) | frozenset(australian_states())


@cache
def countries() -> dict[str, str]:
    return _countries_by("alpha2", "alpha3", "name", "apolitical_name") | code_table(FORMAL_COUNTRY_NAMES)


@cache
def country_names() -> frozenset[str]:
    """Without most codes, since "can", "are" and "and" are among them."""
    return frozenset(_countries_by("name", "apolitical_name")) | frozenset(PARTS_OF_COUNTRIES)


def _countries_by(*columns: str) -> dict[str, str]:
    return code_table(COUNTRY_ALIASES) | {
        table_key(getattr(country, column)): country.alpha2.lower()
        for country in iso3166.countries
        for column in columns
    }
