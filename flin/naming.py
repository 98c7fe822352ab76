"""Unique names and ids for what a page offers."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

_WORD = re.compile(r"\w+")


def distinct(names: Sequence[str], sections: Sequence[str]) -> list[str]:
    """Tells namesakes apart by their section, and failing that by number."""
    counts = Counter(names)
    pairs = Counter(zip(names, sections, strict=True))
    qualified = (
        f"{name} ({section})" if section and pairs[name, section] < counts[name] else name
        for name, section in zip(names, sections, strict=True)
    )
    return numbered(qualified, " ")


def slug(name: str) -> str:
    return "-".join(_WORD.findall(name.lower())[:8]) or "action"


def numbered(names: Iterable[str], separator: str, taken: Iterable[str] = ()) -> list[str]:
    """Adds 2, 3 and so on to each name that has been used."""
    used = set(taken)
    last: dict[str, int] = {}
    result = []
    for name in names:
        unique = name
        while unique in used:
            last[name] = last.get(name, 1) + 1
            unique = f"{name}{separator}{last[name]}"
        used.add(unique)
        result.append(unique)
    return result
