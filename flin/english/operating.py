"""The words for working a widget. Single words are in the singular, and numbers are in digits."""

from flin.english.patterns import lazy_pattern, listed

ASKING = frozenset(listed("can could would will i d ll like want need when then given let s just kindly"))

# Whether each leaves the thing open.
ONLY_FOLDS = {
    **dict.fromkeys(("expand", "unfold", "uncollapse"), True),
    **dict.fromkeys(("collapse", "fold", "fold up", "fold away"), False),
}
FOLDS = {**ONLY_FOLDS, "open": True, "open up": True, "show": True, "close": False, "hide": False}
ON_AN_ARROW = frozenset(listed("expand collapse expander toggle toggler detail details"))
CLOSING = frozenset(listed("close dismiss shut exit"))
CLOSES = ("close", "dismiss", "cancel")  # captions, the surest first
HOLDS_CHOICES = frozenset(listed("tree treeview outline explorer accordion menu list"))

SORTING = frozenset(listed("sort order arrange rank reorder"))
IN_A_SORT = frozenset(listed("sort by column click ascending descending"))
ON_A_HEADER = frozenset(listed("header heading number amount value menu show open"))
FILTERING = frozenset(listed("filter set by on in search use apply type"))
BEFORE_A_FILTER = lazy_pattern(
    r"(?i)\s(?:by|to(?: show)?(?: only)?|for|with|on|is|=|equals|contains|containing)\s"
)

TURNING = frozenset(
    listed("go show move jump turn switch open navigate skip see view click press on back take")
)
PAGE_WAYS = {"next": "next", "following": "next", "previous": "previous", "prev": "previous"}
PAGE_WAYS |= {"last": "last", "final": "last", "first": "1", "1st": "1"}
PAGE_SIZE = lazy_pattern(r"(?i)(?:\bper|/|\bon each|\d \w+ a) ?page\b|\bpage (?:size|length)\b")
SIZING = frozenset(
    listed("per size length set change display list each make choose select number in from dropdown")
)

ABOUT_STARS = frozenset(listed("star rate rating"))
RATING = ABOUT_STARS | frozenset(
    listed("give award leave set click tap choose select pick mark make change on at in")
)
OUT_OF = lazy_pattern(r"(?i)\s*(?:out of|/)\s*\w+")
STEPS = dict.fromkeys(listed("increase increment raise bump up"), 1)
STEPS |= dict.fromkeys(listed("decrease decrement lower reduce down"), -1)
BY_SO_MUCH = lazy_pattern(r"(?i)\bby \w+(?=[.!]?$)")
AROUND_A_STEP = frozenset(listed("number count turn move put slider field value"))

SLIDERS = frozenset(listed("slider range handle knob"))
TEXT_AREAS = frozenset(listed("textarea area"))
ANY_CONTROL = frozenset(listed("widget control element component"))
ANY = lazy_pattern(r"(?i)\b(?:an?|any)\W*$")
CHANGING = frozenset(
    listed("add also remove deselect unselect untick uncheck drop take off out from in on too")
)
