"""What a field holds, which decides how the words said for it are written."""

import re
from enum import Enum, auto

from flin.english.field_labels import OF_MONEY
from flin.english.speech import NATURES
from flin.parsing.checking.secrets import is_a_search_box
from flin.schema import Parameter
from flin.values import label_words, slot_of
from flin.values.contact.digits import wants_digits
from flin.values.kinds import Kind, kind_of


class Nature(Enum):
    READ = auto()  # a choice, an amount, a date or a time, whose reader takes words and digits alike
    MONEY = auto()
    URL = auto()
    DIGITS = auto()
    CODE = auto()
    COUPON = auto()
    POSTCODE = auto()
    EMAIL = auto()
    USER = auto()
    PASSWORD = auto()
    NAME = auto()  # of a person or a place
    SEARCH = auto()
    PROSE = auto()
    OTHER = auto()


WITHOUT_SPACES = frozenset({Nature.CODE, Nature.COUPON, Nature.POSTCODE, Nature.USER, Nature.PASSWORD})
_BY_TYPE = {"email": Nature.EMAIL, "password": Nature.PASSWORD, "url": Nature.URL}


def nature_of(field: Parameter) -> Nature:
    slot, label = slot_of(field), label_words(field.name)
    if not field.is_open or kind_of(slot) not in {Kind.TEXT, Kind.DATE_OR_TEXT}:
        return Nature.MONEY if field.is_open and OF_MONEY.search(label) else Nature.READ
    if field.type in _BY_TYPE:
        return _BY_TYPE[field.type]
    if wants_digits(slot):
        return Nature.DIGITS
    nature = next((Nature[name] for name, pattern in NATURES if re.search(pattern, label)), Nature.OTHER)
    if field.widget == "textarea" and nature is not Nature.NAME:
        return Nature.SEARCH if is_a_search_box(field) else Nature.PROSE
    is_open_ended = nature in {Nature.OTHER, Nature.PROSE} or " or " in label or "," in field.name
    if is_open_ended and is_a_search_box(field):
        return Nature.SEARCH
    is_one_of_several = nature in {Nature.CODE, Nature.POSTCODE} and is_open_ended
    return Nature.OTHER if is_one_of_several else nature
