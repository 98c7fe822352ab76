"""Tables from the names and codes of states and countries to one code each."""

import json
import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_NORTH_AMERICA = """al alabama, ak alaska, az arizona, ar arkansas, ca california, ca calif, ca cali,
co colorado, ct connecticut, de delaware, dc district of columbia, dc washington dc, fl florida, ga georgia,
hi hawaii, id idaho, il illinois, in indiana, ia iowa, ks kansas, ky kentucky, la louisiana, me maine,
md maryland, ma massachusetts, mi michigan, mn minnesota, ms mississippi, mo missouri, mt montana,
ne nebraska, nv nevada, nh new hampshire, nj new jersey, nm new mexico, ny new york, nc north carolina,
nd north dakota, oh ohio, ok oklahoma, or oregon, pa pennsylvania, ri rhode island, sc south carolina,
sd south dakota, tn tennessee, tx texas, ut utah, vt vermont, va virginia, wa washington, wv west virginia,
wi wisconsin, wy wyoming, as american samoa, gu guam, mp northern mariana islands, pr puerto rico,
vi virgin islands, ab alberta, bc british columbia, mb manitoba, nb new brunswick, nl newfoundland,
nl newfoundland and labrador, ns nova scotia, nt northwest territories, nu nunavut, on ontario,
pe prince edward island, pe pei, qc quebec, sk saskatchewan, yt yukon, yt yukon territory"""
_AUSTRALIA = """act australian capital territory, nsw new south wales, nt northern territory, qld queensland,
sa south australia, tas tasmania, vic victoria, wa western australia"""
# Everyday names that ISO 3166 lacks.
_COUNTRY_ALIASES = """us usa, us america, us states, gb uk, gb britain, gb great britain, ae uae, ae emirates,
nl holland, ru russia, kr korea, kr republic of korea, tr turkey, ci ivory coast, cv cape verde, sz swaziland,
mm burma, mk macedonia, va vatican, va vatican city, bn brunei, ps palestine, tl east timor, mo macau,
cd drc, cd democratic republic of the congo, ie republic of ireland, de deutschland, es espana"""
# A command may name a part for the whole, but an option "Wales" is not the United Kingdom.
PARTS_OF_COUNTRIES = dict.fromkeys(("england", "scotland", "wales", "northern ireland"), "gb")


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
    return code_table(_NORTH_AMERICA)


@cache
def australian_states() -> dict[str, str]:
    return code_table(_AUSTRALIA)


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
    return code_table(_COUNTRY_ALIASES) | {
        table_key(country[column]): country["alpha_2"].lower()
        for country in iso_records("3166-1")
        for column in columns
        if column in country
    }
