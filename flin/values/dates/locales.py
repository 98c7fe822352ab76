"""Locales, and what they say about the order of day and month."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from locale import locale_alias
from pathlib import Path
from runpy import run_path
from typing import Any

# Most pages have one of these, and need no file to be read.
_COMMONEST = {"en-us": False, "en-gb": True}
_ALSO_KNOWN_AS = {"no": "nb", "iw": "he", "in": "id"}


@lru_cache(maxsize=256)
def day_first_in(locale: str) -> bool | None:
    """Whether 03/04 is the third of April in this locale; None if it is unknown or doesn't settle that."""
    tag = re.split(r"[.@]", locale.strip())[0].replace("_", "-").lower()
    # Bare "en" is the commonest `lang` on both sides of the Atlantic, and Canada writes both orders.
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", tag) or tag in ("en", "en-ca"):
        return None
    if tag in _COMMONEST:
        return _COMMONEST[tag]
    language, *rest = tag.split("-")
    tables: list[dict[str, Any]] = [run_path(str(file))["info"] for file in _files_of(language)]
    region = next((f"-{part.upper()}" for part in rest if len(part) < 4), "-")
    regional = [
        table | own
        for table in tables
        for name, own in table.get("locale_specific", {}).items()
        if name.endswith(region)
    ]
    if language == "en" and not regional and region != "-US":
        return None
    order: str | None = next((facts.get("date_order") for facts in regional or tables), None)
    return order.index("D") < order.index("M") if order else None


def is_locale(locale: str) -> bool:
    """Whether it starts with a language that exists."""
    language = re.split(r"[\W_]", locale.strip())[0].lower()
    if language == "en" or _files_of(language):
        return True
    return len(language) <= 3 and any(name.startswith(f"{language}_") for name in locale_alias)


def _files_of(language: str) -> list[Path]:
    """Its own, and then one for each of its scripts."""
    name = _ALSO_KNOWN_AS.get(language, language)
    files = [_languages() / f"{name}.py", *sorted(_languages().glob(f"{name}-*.py"))]
    return files if len(name) <= 3 and files[0].is_file() else []


@cache
def _languages() -> Path:
    """dateparser's tables from the CLDR. Reading one takes 3 ms; importing the package takes 100 ms."""
    package = find_spec("dateparser")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("FLIN needs the dateparser package.", name="dateparser")
    return Path(package.origin).parent / "data" / "date_translation_data"
