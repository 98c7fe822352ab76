"""The one spelling that every reader works on: lower case, with numbers in digits."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import CARDINALS, MULTIPLIERS, NUMBER, ORDINALS, SCALES
from flin.english.patterns import LETTER, any_of, lazy_pattern
from flin.words import split_camel_case

_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | {"’": "'", "½": " 1/2", "¼": " 1/4", "¾": " 3/4", "≤": "<=", "≥": ">="}
)
_NUMBER_WORD = lazy_pattern(rf"\b{any_of(CARDINALS | ORDINALS)}\b")
_PRONOUN_ONE = lazy_pattern(r"\b((?:the|this|that) (?:(?!number)[a-z]+ )?)one\b(?=$| with| that| in)")
# "And" goes on with a number only after a scale word: "a hundred and five", not "between fifty and sixty".
_AND_BETWEEN_NUMBERS = lazy_pattern(r"(?<!hundred)(?<!thousand)(?<!million) and ")
_SCALED = lazy_pattern(
    rf"(?<![\d.])({NUMBER})(?: ?({any_of(MULTIPLIERS.keys() - {'m'})})|(m)(?= ?(?:dollars|euros|pounds)))\b"
    rf"|(?<={CURRENCY_SIGN})({NUMBER}) ?(m)\b"
)
_Rewrites = list[tuple[str, str | Callable[[re.Match[str]], str]]]
_BEFORE_SPELLING: _Rewrites = [
    (r"\b(?:a )?half (?:a )?(?=dozen|million|billion)", "0.5 "),
    (r"\b(?:a )?quarter (?:of a )?(?=million|billion)", "0.25 "),
    (r"\b([ap]) ?\. ?m\b ?\.?", r"\1m "),
    (rf"\ba (?={any_of(SCALES)}\b|grand$)", "one "),
    (rf"\b(?:a )?couple (?:of )?(?={any_of(SCALES)}\b)", "two "),
    (r"(?<![\d.,])\d{1,3}(?:,\d{3})+(?!\d)", lambda number: number[0].replace(",", "")),
    (
        r"(?<![\d.,])(\d{1,3}(?:\.\d{3})+),(\d\d)\b",
        lambda number: f"{number[1].replace('.', '')}.{number[2]}",
    ),
    (r"(?<![\w.])\.(?=\d)", "0."),
]
_AFTER_SPELLING: _Rewrites = [
    (r"\b(\d+\.\d+) (1(?:000){1,4})\b", lambda said: written(Decimal(said[1]) * int(said[2]))),
    (r"\b(\d+) and (?:a|1) half\b", r"\1.5"),
    (r"\b(\d+) and (?:a|1) quarter\b", r"\1.25"),
    (r"\b3 quarters(?: of an?)?\b", "0.75"),
    (
        r"\b(\d+) (dollar|euro|pound|buck)s? (?:and )?(\d\d?)(?: cents?| pence)?$",
        lambda price: f"{price[1]}.{price[3]:0>2} {price[2]}s",
    ),
    (r"\b(\d+) ([a-z]+) and a half\b", r"\1.5 \2"),
    (r"\ban? ([a-z]+) and a half\b", r"1.5 \1"),
    (r"\b(?:a )?half an? |\ba half ", "0.5 "),
    (r"\b(?:a )?quarter of an? ", "0.25 "),
    (r"\b(?:a )?(?:couple|pair) of\b|\ba couple(?= [a-z]+s\b)|^a pair$", "2"),
    (r"\b(?:minus|negative) (?=\d)", "-"),
    (r"(?<=\d) (?:oh|o|0) (?=\d\b)", " 0"),
]


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """So "Twenty-first of June" is "21st of june", and "$1,500" and "$1.5k" are "$1500"."""
    text = " ".join(text.translate(_SIGNS).lower().split())
    for pattern, replacement in _BEFORE_SPELLING:
        text = re.sub(pattern, replacement, text)
    text = _SCALED.sub(_multiply, text)
    if _NUMBER_WORD.search(text):
        text = _SCALED.sub(_multiply, _spell_in_digits(_PRONOUN_ONE.sub(r"\1", text)))
    for pattern, replacement in _AFTER_SPELLING:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def label_words(label: str) -> str:
    """A field's label as lower-case words, be it prose, `snake_case` or `camelCase`."""
    spaced = split_camel_case(unicodedata.normalize("NFC", label))
    return " ".join(re.findall(rf"{LETTER}+|\d+", spaced.lower()))


def without_facet_count(label: str) -> str:
    """Shops follow an option with its number of results: "Red (12)"."""
    return re.sub(
        r"(?<=\S)\s?[(\[]\s?\d[\d,.]*(?: (?:items?|results?|products?))?\s?[)\]]$", "", label.strip()
    )


def written(number: Decimal | float) -> str:
    """A number with no exponent and no trailing zeros."""
    return format(Decimal(str(number)).normalize(), "f")


def _multiply(match: re.Match[str]) -> str:
    number, scale = (group for group in match.groups() if group)
    return written(Decimal(number) * MULTIPLIERS[scale])


def _spell_in_digits(text: str) -> str:
    from text_to_num import alpha2digit

    text = text.encode(errors="replace").decode()  # the library refuses lone surrogates
    is_range = "between" in text and text.count(" and ") == 1
    pieces = text.split(" and ") if is_range else _AND_BETWEEN_NUMBERS.split(text)
    return " and ".join(alpha2digit(piece, "en", 0) for piece in pieces)
