"""Finds the command's words among options that the page showed only later. A near miss is no match."""

import re
from collections.abc import Sequence

from flin.browser.records import NotOfferedError
from flin.english.openers import LEADS_THROUGH
from flin.english.widgets import LIST_JOINT
from flin.words import ALPHANUMERIC, without_accents

_QUALIFIER = re.compile(r"[,(·|]| [-–—] ")
_NOTE = re.compile(r'[("“](.*?)[)"”]')
_JOINT = re.compile("|".join(LIST_JOINT), re.I)
_LISTED = 5


def option_words(text: str) -> list[str]:
    """Signs that end a word are kept: C, C++ and C# are three options."""
    return re.findall(f"{ALPHANUMERIC}+[+#]*", without_accents(text).casefold())


def same_words(text: str, labels: Sequence[str]) -> list[int]:
    words = option_words(text)
    exact = [place for place, label in enumerate(labels) if label == text]
    return (
        exact[:1]
        or [place for place, label in enumerate(labels) if words and option_words(label) == words][:1]
    )


def qualified(text: str, labels: Sequence[str]) -> list[int]:
    """The labels that are the text and a note on it: "Lisbon, Portugal", or "Lisbon (LIS)" for either."""
    parts = ((_QUALIFIER.split(label)[0], *_NOTE.findall(label)) for label in labels)
    return [place for place, own in enumerate(parts) if option_words(text) in map(option_words, own)]


def best_matches(text: str, labels: Sequence[str]) -> list[int]:
    wanted = set(option_words(text))
    containing = [
        place for place, label in enumerate(labels) if wanted and wanted <= set(option_words(label))
    ]
    return same_words(text, labels) or qualified(text, labels) or containing


def is_shortened(one: str, other: str) -> bool:
    """Whether either is some of the other's words, as when a field shows "Lisbon" for "Lisbon, Portugal"."""
    first, second = (f" {' '.join(option_words(text))} " for text in (one, other))
    return one == other or (bool(first.strip() and second.strip()) and (first in second or second in first))


def items_of(text: str) -> list[str]:
    return [item for item in _JOINT.split(text.strip()) if item]


def only_match(text: str, labels: Sequence[str]) -> int:
    matches = best_matches(text, labels) or same_words(LEADS_THROUGH.split(text)[-1], labels)
    if len(matches) == 1:
        return matches[0]
    # Not repr: its escapes would hide an echoed secret from the redactor.
    shown = ", ".join(f"'{label}'" for label in ([labels[place] for place in matches] or labels)[:_LISTED])
    problem = "several options fit" if matches else "the page doesn't offer that value"
    raise NotOfferedError(f"{problem}: it offers {shown or 'none'}")
