"""Finds the command's words among options that the page showed only later. A near miss is no match."""

import re
import unicodedata
from collections.abc import Sequence

from flin.browser.records import StepError

_QUALIFIER = re.compile(r"[,(·|]| [-–—] ")
_LISTED = 5


def words_of(text: str) -> list[str]:
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+[+#]*", letters.casefold())


def same_words(text: str, labels: Sequence[str]) -> list[int]:
    exact = [place for place, label in enumerate(labels) if label == text]
    return exact[:1] or [place for place, label in enumerate(labels) if words_of(label) == words_of(text)][:1]


def qualified(text: str, labels: Sequence[str]) -> list[int]:
    """The labels that are the text and a note on it: "Lisbon, Portugal", or "Lisbon (LIS)" for either."""
    parts = ((_QUALIFIER.split(label)[0], *re.findall(r"\((.*?)\)", label)) for label in labels)
    return [place for place, own in enumerate(parts) if words_of(text) in map(words_of, own)]


def best_matches(text: str, labels: Sequence[str]) -> list[int]:
    wanted = set(words_of(text))
    containing = [place for place, label in enumerate(labels) if wanted and wanted <= set(words_of(label))]
    return same_words(text, labels) or qualified(text, labels) or containing


def only_match(text: str, labels: Sequence[str]) -> int:
    matches = best_matches(text, labels)
    if len(matches) == 1:
        return matches[0]
    # Not repr: its escapes would hide an echoed secret from the redactor.
    shown = ", ".join(f"'{label}'" for label in ([labels[place] for place in matches] or labels)[:_LISTED])
    problem = "several options fit" if matches else "the page doesn't offer that value"
    raise StepError(f"{problem}: it offers {shown or 'none'}")
