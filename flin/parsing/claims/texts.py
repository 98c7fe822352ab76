"""Whether a claim's words are the page's: whole words and whole numbers only."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from flin.english.claims import IDLE_IN_A_NAME
from flin.english.money import CURRENCY_SIGN
from flin.english.patterns import any_of, lazy_pattern
from flin.english.qualifiers import NEGATORS
from flin.parsing.claims.records import Match
from flin.values import without_facet_count

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\u00ad\ufeff\u200e\u200f\u2068\u2069", "")
    | {"…": "..."}
)
_SPACED = r"[^\W_\u0e00-\u0eff\u3040-\u9fff]"  # a letter or digit, of a script that parts its words
_GLUED = lazy_pattern(f"{_SPACED}{_SPACED}")
_NUMBER_BEFORE = lazy_pattern(rf"(?:\d[.,:]|(?<!\w)(?:\.|-{CURRENCY_SIGN}?))$")
_NUMBER_AFTER = lazy_pattern(r"[.,:]\d")
_NO_CENTS = lazy_pattern(r"\.00(?!\d)")
_JOINED_BEFORE = lazy_pattern(r"\w[-@._/']$")
_JOINED_AFTER = lazy_pattern(r"[-@._/]\w|[+#](?!\w)")
_A_RATE = lazy_pattern(rf"{CURRENCY_SIGN}[\d.,]+/[a-z]")
_PLURAL = lazy_pattern(r"e?s\b")
_DENIED = lazy_pattern(rf"(?:\b{any_of(NEGATORS)}|n't)(?: yet| been| longer)?[ -]$")
_DECORATION = lazy_pattern(r"^[^\w$€£¥(#@-]+|[^\w%+#)-]+$")
_CONTEXT = 16  # characters
_LONGEST_QUOTE = 160
_MOST_LINES = 500


def tidied(text: str) -> str:
    """A keyboard's quotes and dashes, and single spaces."""
    plain = text if text.isascii() else unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)
    return " ".join(plain.split())


def folded(text: str) -> str:
    return tidied(text).casefold()


def bare(name: str) -> str:
    """Without the colon, star or arrow that decorates a label."""
    return _DECORATION.sub("", folded(name)) or folded(name)


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def is_named(said: str, name: str) -> bool:
    """The name "Inbox (3)" is "Inbox" too, but not "Inbox (4)"."""
    return bare(said) == bare(name) or (
        name.endswith((")", "]")) and bare(said) == bare(without_facet_count(name))
    )


def is_nearly_named(said: str, name: str) -> bool:
    """It leaves out only words that tell nothing."""
    own, theirs = (re.sub(r"[()]", "", bare(text)).split() for text in (said, name))
    if "".join(own).replace("-", "") == "".join(theirs).replace("-", "") and "".join(own).isalpha():
        return True  # "Logout" is "Log out"
    return bool(own) and [word for word in theirs if word in own or word not in IDLE_IN_A_NAME] == own


def occurrence(said: str, text: str, *, in_part: bool = False) -> Match:
    """`in_part` takes a part of an address or a file's name for words of their own."""
    said, text = folded(said), folded(text)
    best, start = Match.NO, text.find(said) if said else -1
    while start >= 0 and best < Match.YES:
        end = start + len(said)
        before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        best = max(best, _standing(before, said, after, in_part))
        start = text.find(said, start + 1)
    return best


def _standing(before: str, said: str, after: str, in_part: bool) -> Match:
    is_amount = re.match(rf"{CURRENCY_SIGN}?\d", said)
    if _GLUED.match(before[-1:] + said[0]) or (is_amount and _NUMBER_BEFORE.search(before)):
        return Match.NO
    if _GLUED.match(said[-1] + after[:1]):
        return Match.NEAR if _PLURAL.match(after) else Match.NO
    if said[-1].isdigit() and _NUMBER_AFTER.match(after):
        return Match.NEAR if _NO_CENTS.match(after) else Match.NO
    is_joined = (said[0].isalnum() and _JOINED_BEFORE.search(before)) or (
        said[-1].isalnum()
        and _JOINED_AFTER.match(after)
        and not (after[0] == "/" and _A_RATE.match(said + after))
    )
    return Match.NEAR if (is_joined and not in_part) or _DENIED.search(before) else Match.YES


def nearest_line(said: str, lines: Sequence[str]) -> str:
    """The one that a person who misremembered would have meant."""
    wanted = folded(said)
    holding = (line for line in lines if wanted in folded(line))
    return next(holding, "") or "".join(get_close_matches(said, lines[:_MOST_LINES], 1))


def is_denial(said: str, text: str) -> bool:
    """As "Not paid" is of "paid"."""
    before, _, after = folded(text).partition(folded(said))
    return bool(_DENIED.fullmatch(before)) and not after
