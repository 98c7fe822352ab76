"""Compares the command's names for things with the page's."""

import re
from functools import lru_cache

from flin.command.words import plain_words
from flin.english import pointing
from flin.english.fillers import CAPTION_FILLERS
from flin.values import canonical_word, without_facet_count

Name = tuple[str, ...]

_POSSESSIVE = re.compile(r"['’]s\b|(?<=s)['’](?!\w)")
_SIGNED_WORD = re.compile(r"(?:(?<!\S)[+-](?=\d))?[^\W_]+(?:[+#]+|-(?!\S))?")  # C++ is not C#, nor -10 +10
_PLURAL = re.compile(r"(?<=x)es$|(?<=[cs]h)es$|(?<!s)s$")
_PLURAL_OF_Y = re.compile(r"(?<=\w\w)ies$")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<!e)ed|ing|ly|ion|e)$")
_SHARED_START = 5  # letters


def name_of(text: str) -> Name:
    """Case, punctuation and a count do not matter, unless a symbol is all there is."""
    has_brackets = ")" in text or "]" in text  # much quicker than looking for a count
    bare = without_facet_count(text) if has_brackets else text
    return tuple(_SIGNED_WORD.findall(bare.casefold())) or tuple(text.split())


def without_count(name: Name) -> Name:
    """Without a badge's number: "Issues 4", "3 Commits"."""
    if name[1:] and name[-1].isdecimal():
        return name[:-1]
    return name[1:] if name[1:] and name[0].isdecimal() else name


def short_name_of(name: Name) -> str:
    """Without spaces either, since "Log out" is "Logout"."""
    return "".join(without_count(name))


def owner_of(text: str) -> Name:
    """As `name_of`, for "Bob's"."""
    return name_of(_POSSESSIVE.sub("", text))


def stems_of(*texts: str) -> frozenset[str]:
    """The words that matter, in the singular and with numbers in digits."""
    words = (word for text in texts for word in plain_words(_POSSESSIVE.sub("", text)))
    return frozenset(singular(canonical_word(word)) for word in words if word not in CAPTION_FILLERS)


@lru_cache(maxsize=65_536)
def root_of(word: str) -> str:
    """What "changes", "changed" and "changing" share. It need be no word."""
    return _ENDING.sub("", singular(word))


def roots_of(*texts: str) -> frozenset[str]:
    return frozenset(root_of(word) for text in texts for word in name_of(text))


def starts_of(*texts: str) -> frozenset[str]:
    """Enough of each word to know "deletion" for "delete"."""
    return frozenset(word[:_SHARED_START] for word in stems_of(*texts))


def holds(whole: Name, part: Name) -> bool:
    """Whether the words of `part` stand together in `whole`."""
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def noun_of(kind: str) -> str:
    """A kind's main word, in the singular: "search results" gives "result", and "dialog box" "dialog"."""
    before, last = ("", "", *owner_of(kind))[-2:]
    return before if pointing.SECTIONS.get(before) == "dialog" and last in pointing.FRAMES else singular(last)


def singular(word: str) -> str:
    return _PLURAL.sub("", _PLURAL_OF_Y.sub("y", word)) if word.endswith("s") else word
