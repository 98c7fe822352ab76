"""The words of follow-ups. The command reader tells which kind a turn is; these give its details."""

from flin.english.changes import CHANGE_PARTICLES, CHANGE_VERBS, COMPARATIVES
from flin.english.fillers import CAPTION_FILLERS
from flin.english.patterns import lazy_pattern, listed

YES, NO = "Yes", "No"
IN_TURN = ", then "  # between clauses
# A question adds "date" or "time" to a name that has none of these.
WHEN = frozenset(listed("date day birthday time hour deadline"))
UNDOING = "undo"
PRONOUN = lazy_pattern(
    r"(?i)\b(?:(?P<owner>his|its|their|her(?= \w))|(?:that|this) one|it|that|him|her|them)\b"
)
NOT_OWNED = frozenset(listed("as to from off on too instead again please now"))  # "mark her as away"
# They lead up to a name or a value in a follow-up, and point at nothing themselves.
POINTING_NOWHERE = CAPTION_FILLERS | frozenset(
    listed(
        "about actually again also at be but can change choose could do er from go how i in instead is just "
        "let like likewise make mean meant no oh ok okay on one ones oops other pick rather repeat s same "
        "plus should sorry take then thing time too uh um under use wait want we well what wrong"
    )
)
ONCE_MORE = frozenset(listed("more once try click press"))
LEADING_TO_A_NAME = frozenset(listed("it its from to in for um uh"))
CORRECTING = frozenset(listed("no not actually sorry oops instead meant wait rather"))
CHANGING = CORRECTING | frozenset(listed("change make switch move"))
ADDING = lazy_pattern(r"(?i)^\W*(?:(?:oh|ok|okay)\W+)?(?:and|plus)\b|\b(?:also|too|as well)\b")
BEFORE_A_COUNT = "for"  # "for six" is no hour
BETWEEN_NAMES = lazy_pattern(r"(?i),|&|\band\b")
NEIGHBOURS = dict.fromkeys(listed("next following below after underneath"), 1) | dict.fromkeys(
    listed("previous preceding above before"), -1
)
# A form that is sent again once a value is revised, as a search is.
ONLY_LOOKS_UP = lazy_pattern(r"(?i)^(?:check (?:availab|price|rate)|update (?:search|result)|see \w|go$)")

# Which way a value moves. The first table that has one of the command's words decides.
IN_TIME = dict.fromkeys(listed("later after next following postpone delay push"), 1) | dict.fromkeys(
    listed("earlier sooner before previous prior"), -1
)
DIRECTIONS = (
    COMPARATIVES | {"later": 1, "earlier": -1, "sooner": -1, "cheaper": -1, "pricier": 1},
    CHANGE_VERBS | CHANGE_PARTICLES | {word: way for word, way in IN_TIME.items() if word != "push"},
    dict.fromkeys(listed("minus subtract remove drop knock off take cut shorten bring"), -1),
    dict.fromkeys(listed("another add plus extend bump push"), 1),
)
SCALES = {"double": 2, "twice": 2, "triple": 3, "halve": 0.5}
CALENDAR_STEPS = {
    "day": ("days", 1),
    "night": ("days", 1),
    "week": ("days", 7),
    "fortnight": ("days", 14),
    "month": ("months", 1),
    "year": ("months", 12),
}
LENGTH_OF_TIME = lazy_pattern(r"\b(?P<count>\d{1,3}) (?P<unit>day|night|week)s?\b")
# It counts from the last day given, where "tomorrow" and "next week" count from today.
FROM_THAT_DAY = lazy_pattern(
    r"(?i)\bthe (?:next|following|previous) (?:day|week|month)\W*$|\b(?:day|week|month) (?:after|before)\W*$"
)
AROUND_AN_AMOUNT = POINTING_NOWHERE | frozenset(
    listed("by bit little slightly touch back forward move need step notch percent hour minute min half")
)

BROWSER_TABS = frozenset(listed("tab window popup"))
CLOSING = frozenset(listed("close shut"))
OF_THE_BROWSER = frozenset(listed("browser window popup"))
# Which tab is meant, beside a number or a title.
TAB_WORDS = {
    **dict.fromkeys(listed("new newest newly latest opened popup"), "newest"),
    **dict.fromkeys(listed("original main initial"), "first"),
    **dict.fromkeys(listed("other previous old back"), "former"),
    **dict.fromkeys(listed("this current"), "current"),
    "next": "next",
}
