"""Finds, in a whole command, the phrases that only a certain kind of field can take."""

import re
from functools import cache

from flin.english.numbers import CARDINALS
from flin.english.patterns import any_of, lazy_pattern
from flin.english.people import THE_SPEAKER
from flin.values.kinds import Kind, ends_a_range, kind_of
from flin.values.numbers.parties import Who, nouns_for, who_is_counted
from flin.values.records import Slot
from flin.values.text import label_words

_COUNT = rf"(?:\d+|an?|{any_of(CARDINALS)})"
_STAY = lazy_pattern(rf"(?<!\bin )\b{_COUNT} nights\b|(?<=\bfor ){_COUNT} (?:night|days?|weeks?)\b", re.I)


def find_phrase(command: str, slot: Slot) -> tuple[int, int] | None:
    """The length of a stay, for a check-out date; the speaker's party, for a count of people or adults."""
    kind = kind_of(slot)
    if kind is Kind.DATE and ends_a_range(slot):
        found = _STAY.search(command)
    elif kind is Kind.NUMBER and THE_SPEAKER.search(command):
        found = _party(command, who_is_counted(label_words(slot.label)))
    else:
        return None
    return found.span() if found else None


def _party(command: str, who: Who | None) -> re.Match[str] | None:
    counts_the_speaker = who in {Who.ANYONE, Who.ADULT}
    return _party_pattern(adults_only=who is Who.ADULT).search(command) if counts_the_speaker else None


@cache
def _party_pattern(*, adults_only: bool) -> re.Pattern[str]:
    counted = {Who.ANYONE, Who.ADULT, Who.OF_ANY_AGE} if adults_only else set(Who)
    group = rf"(?:(?:my|our|his|her|{_COUNT}) ){{1,2}}(?:{any_of(nouns_for(counted))})s?\b(?!')"
    more = rf"(?:(?:,? (?:and|plus)|,) {group}| (?=my ){group})"
    return re.compile(rf"\b(?:(?:me|myself){more}+|{group}{more}*,? and (?:I|me|myself)\b|just me\b)", re.I)
