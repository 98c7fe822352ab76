"""Counting people: "me, my wife and our two kids"."""

import re
from collections import Counter
from enum import Enum, auto

from flin.english.patterns import any_of, lazy_pattern, listed
from flin.english.people import AMONG_THEM, COUNTS_PLACES, GROUPS, NOUNS, PAIRS, PLURALS, WITH_THE_SPEAKER


class Who(Enum):
    ANYONE = auto()
    ADULT = auto()
    CHILD = auto()
    INFANT = auto()
    OF_ANY_AGE = auto()  # a daughter may be 4 or 40, so she counts for whichever field she is named for


_WHO = {noun: Who[who] for who, nouns in NOUNS.items() for noun in listed(nouns)}
_PERSON = lazy_pattern(rf"\b(?!is\b)({any_of(_WHO)})(s?)\b(?!')")
# Speech has no commas, so a number or a "my" also starts a group.
_BETWEEN_GROUPS = lazy_pattern(
    r",|&|\+|\b(?:and|plus|with)\b|(?<=[a-z]) (?<!of )(?<!for )(?<!both )(?=\d+ [a-z]|my |our )"
)
_AGE = lazy_pattern(r"\(?\bage[ds]? \d+(?:(?:,| and|, and) \d+\b(?! [a-z]))*\)?|\b(?:under|over) \d+")
_AGED_CHILD = lazy_pattern(r"\b(?:1[0-7]|\d)[ -](?:year|yr|month)s?[ -]old(s?)\b")


def nouns_for(counted: set[Who]) -> list[str]:
    return [noun for noun, who in _WHO.items() if who in counted]


def who_is_counted(label: str) -> Who | None:
    """Whom a field counts, from its `label_words`."""
    if re.search(r"\bages?\b(?! \d+ (?:to )?\d)", label):  # "Child's age", but not "Children age 2-11"
        return None
    named = {_WHO[noun] for noun, _ in _PERSON.findall(label)}
    if not named:
        return Who.ANYONE if COUNTS_PLACES.search(label) else None
    specific = named - {Who.ANYONE, Who.OF_ANY_AGE}
    return specific.pop() if len(specific) == 1 else Who.ANYONE


def includes_the_speaker(text: str) -> bool:
    return bool(WITH_THE_SPEAKER.search(text))


def count_party(text: str, wanted: Who) -> int | None:
    """How many of the wanted people a `plain` text names; None if it names nobody or an unknown number."""
    if not _PERSON.search(text := _AGED_CHILD.sub(r"kid\1", _AGE.sub("", text))):
        return None
    whole, _, among_them = AMONG_THEM.sub("|", text).partition("|")
    party, named = _tally(whole), _tally(among_them)
    if party is None:
        return None
    if named:
        party.update(named)
        party[Who.ANYONE] -= named.total()
    if wanted is Who.ANYONE or set(party) == {Who.ANYONE}:
        return party.total()
    if wanted is Who.ADULT:
        return max(0, party[Who.ADULT] + party[Who.ANYONE] + party[Who.OF_ANY_AGE])
    return party[Who.INFANT] + (party[Who.CHILD] + party[Who.OF_ANY_AGE] if wanted is Who.CHILD else 0)


def _tally(text: str) -> Counter[Who] | None:
    party: Counter[Who] = Counter()
    if re.match(
        r"(?:with|plus) (?:my|an?|\d+ (?:friend|other|colleague))", text
    ) and not includes_the_speaker(text):
        party[Who.ADULT] = 1  # "with my wife" leaves the speaker unsaid
    for group in _BETWEEN_GROUPS.split(text):
        people = list(_PERSON.finditer(group))
        number = re.search(r"\b\d{1,4}\b", group)
        if people:
            size = _size(group, people[-1], int(number[0]) if number else None)
            if size is None:
                return None
            party[_WHO[people[-1][1]]] += size
        elif number and re.fullmatch(r"(?:more)?", group.replace(number[0], "").strip()):
            party[Who.ANYONE] += int(number[0])
    return party or None


def _size(group: str, person: re.Match[str], number: int | None) -> int | None:
    if number is not None:
        return number * 2 if person[1] == "couple" else number
    if re.search(r"\b(?:no|without)\b", group):
        return 0
    if person[0] in PAIRS or "both" in group:
        return 2
    return None if person[2] or person[1] in PLURALS + GROUPS else 1
