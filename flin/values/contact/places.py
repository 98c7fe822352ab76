"""Tables from the names and codes of states and countries to one code each."""

import json
import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from flin.english.places import AUSTRALIA, COUNTRY_ALIASES, NORTH_AMERICA, PARTS_OF_COUNTRIES


def table_key(text: str) -> str:
    """The form in which tables hold a name: no case, accents, punctuation or article."""
    letters = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", re.sub(r"[.']", "", letters).replace("&", " and "))
    return " ".join(word for word in words if word != "the")


def iso_records(standard: str) -> list[dict[str, str]]:
    """One of pycountry's tables. Reading its file takes 1 ms; importing the package takes 20 ms."""
    package = find_spec("pycountry")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("FLIN needs the pycountry package.", name="pycountry")
    path = Path(package.origin).parent / "databases" / f"iso{standard}.json"
    records: list[dict[str, str]] = json.loads(path.read_bytes())[standard]
    return records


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
    return _countries_by("alpha_2", "alpha_3", "name", "common_name", "official_name")


@cache
def country_names() -> frozenset[str]:
    """Without most codes, since "can", "are" and "and" are among them."""
    return frozenset(_countries_by("name", "common_name")) | frozenset(PARTS_OF_COUNTRIES)


def _countries_by(*columns: str) -> dict[str, str]:
    return code_table(COUNTRY_ALIASES) | {
        table_key(country[column]): country["alpha_2"].lower()
        for country in iso_records("3166-1")
        for column in columns
        if column in country
    }
