"""What kind of value a field takes, judged from its type, hint and label."""

import re
from enum import Enum, auto
from functools import lru_cache

from flin.values.formats import stated_format
from flin.values.patterns import lazy_pattern
from flin.values.records import Slot
from flin.values.text import label_words


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    DATE_OR_TEXT = auto()  # "Departure" and "From" may as well be places
    DATE_RANGE = auto()
    DATE_AND_TIME = auto()
    MONTH_AND_YEAR = auto()
    DAY = auto()
    MONTH = auto()
    YEAR = auto()
    TIME = auto()
    HOUR = auto()
    MINUTE = auto()


_BY_TYPE = {
    **dict.fromkeys(("email", "url", "password", "boolean"), Kind.TEXT),
    "time": Kind.TIME,
    "month": Kind.MONTH_AND_YEAR,
    "datetime-local": Kind.DATE_AND_TIME,
}
_BY_PARTS = {
    "d": Kind.DAY,
    "m": Kind.MONTH,
    "y": Kind.YEAR,
    "my": Kind.MONTH_AND_YEAR,
    "ym": Kind.MONTH_AND_YEAR,
}
_DATE_PARTS = (Kind.DAY, Kind.MONTH, Kind.YEAR)
_NO_RATE = r"(?<!per )(?<!\ba )"
# The first that fits wins, so the narrower come first.
_BY_LABEL = [
    (
        Kind.TEXT,
        r"e ?mail|password|phone|sort code|version|message|comment|keyword|subject|time ?zone"
        r"|(place|city) of|\bname$",
    ),
    (Kind.DATE, r"\b(day month|month day) year\b"),
    (Kind.MONTH_AND_YEAR, r"\bmonth (and )?year\b"),
    (Kind.DAY, rf"{_NO_RATE}\b(day|dd)$|^day of\b(?! (the )?week)"),
    (Kind.MONTH, rf"{_NO_RATE}\bmonth$|(date|birth|dob|exp\w*) mm$|^mm$|^month\b"),
    (Kind.YEAR, rf"{_NO_RATE}\b(year|yy|yyyy)$|^year\b"),
    (Kind.HOUR, rf"{_NO_RATE}\b(hour|hh)$"),
    (Kind.MINUTE, rf"{_NO_RATE}\bminute$|\btime min(ute)?s?$"),
    (Kind.DATE_AND_TIME, r"\bdate (and )?time\b|\bdatetime\b"),
    (Kind.TIME, r"(?<!full )(?<!part )(?<!next )\btime\b(?! spent| taken)"),
    (Kind.DATE_RANGE, r"\bdates\b|\bdate range\b|check ?in check ?out"),
    (
        Kind.MONTH_AND_YEAR,
        r"^(credit |debit )?(card |cc )?(exp|expiry|expiration|expires|valid thru)( date)?$",
    ),
    (Kind.DATE, r"date\b(?<!update)(?<!idate)(?<!mandate)|\b(dob|birthday|check ?(in|out)|deadline)\b"),
    (
        Kind.NUMBER,
        r"\b(number of|no of|how many|how much|quantity|qty|amount|price|salary|adults|children|party size"
        r"|min|max|minimum|maximum)\b"
        # These are also words in other labels ("Cost centre", "Guest name"), so they count only as its head.
        r"|\b(budget|income|cost|age|adult|kids|infants|guests|people|persons|passengers|travell?ers|rooms"
        r"|bedrooms|nights|mileage|weight|height|radius|deposit|down payment)"
        r"( (in|per|from|to|range)\b| \w{1,3}$|$)",
    ),
    (
        Kind.DATE_OR_TEXT,
        r"\b(depart\w*|arriv\w*|return\w*|leav\w+|pick ?up|drop ?off|outbound|inbound|when|due|born|until"
        r"|since|starts?|ends?|move in|expir\w+)\b|^(from|to)$|\b(from|to|on|after|before)$",
    ),
]
_END = lazy_pattern(
    r"\b(check ?out|return\w*|drop ?off|ends?|ending|until|till|inbound|before|max|maximum|highest)\b"
    r"|^to\b|\bto$|\bto date\b"
)
_PAST = lazy_pattern(
    r"birth|\b(dob|bday|born|issued?|purchased?|since|posted|published|transactions?|statements?|hired?"
    r"|incident|ordered|order date|created|modified)\b"
)


@lru_cache(maxsize=4096)
def kind_of(slot: Slot) -> Kind:
    if slot.type in _BY_TYPE:
        return _BY_TYPE[slot.type]
    words = label_words(slot.label)
    by_label = next((kind for kind, pattern in _BY_LABEL if re.search(pattern, words)), None)
    if by_hint := _kind_by_hint(slot, by_label):
        return by_hint
    if slot.type == "date":
        return Kind.DATE
    if slot.type == "number" and by_label not in (*_DATE_PARTS, Kind.HOUR, Kind.MINUTE):
        return Kind.NUMBER
    if by_label is Kind.NUMBER and re.search(r"\bsearch\b", words):
        return Kind.TEXT
    return by_label or Kind.TEXT


def is_date_part(slot: Slot) -> bool:
    return kind_of(slot) in _DATE_PARTS


def ends_a_range(slot: Slot) -> bool:
    return bool(_END.search(label_words(slot.label)))


def looks_back(slot: Slot) -> bool:
    """Whether the field's dates lie in the past, as a birthday does."""
    return bool(_PAST.search(label_words(slot.label)))


def _kind_by_hint(slot: Slot, by_label: Kind | None) -> Kind | None:
    shows_time = re.search(r"\b(\d\d?|hh?):(\d\d|mm)|^\d\d? ?[ap]m$", slot.hint.lower())
    stated = stated_format(slot)
    if by_label is Kind.TEXT and re.search(r"\d", slot.hint):
        return None  # a phone number or a code that only looks like a date
    if not stated:
        return Kind.TIME if shows_time and len(slot.hint) < 24 else None
    if by_label in (Kind.HOUR, Kind.MINUTE) or (by_label is Kind.NUMBER and stated.parts == "m"):
        return by_label  # "mm" is also minutes and millimetres
    if stated.parts in _BY_PARTS:
        return _BY_PARTS[stated.parts]
    if by_label in _DATE_PARTS and (slot.max_length or 10) <= 4:
        return by_label
    if shows_time:
        return Kind.DATE_AND_TIME
    if slot.type != "date" and (by_label is Kind.DATE_RANGE or re.search(r"\w (-|–|to) \w", slot.hint)):
        return Kind.DATE if stated.template.count(" - ") else Kind.DATE_RANGE
    return Kind.DATE
