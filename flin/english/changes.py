"""Words that move a number from where it stands: "raise it by 10", "two more"."""

from flin.english.patterns import lazy_pattern, listed


def _by_direction(up: str, down: str) -> dict[str, int]:
    return dict.fromkeys(listed(up), 1) | dict.fromkeys(listed(down), -1)


# These need no "by": "raise the price 10%".
CHANGE_VERBS = _by_direction("increase raise increment boost", "decrease lower reduce decrement")
CHANGE_PARTICLES = _by_direction("up", "down")
COMPARATIVES = _by_direction(
    "more extra additional higher louder bigger larger longer warmer brighter faster",
    "less fewer lower quieter smaller shorter cooler dimmer slower",
)
BEFORE_BY = (
    CHANGE_VERBS
    | CHANGE_PARTICLES
    | COMPARATIVES
    | _by_direction(
        "bump extend grow lengthen enlarge widen hike lift brighten",
        "cut drop shorten shrink trim slash dim discount",
    )
)
SCALINGS = listed("multiply divide scale factor")
# These say that "by" gives a change, but not which way.
OTHER_CHANGES = listed("change adjust alter move shift nudge delay postpone advance push bring forward back")
ADDS_TO = _by_direction("add", "subtract take knock deduct remove shave")
BASKETS = listed("cart basket bag trolley")
ROUGHLY = r"(?: (?:about|around|another|a further))?"
# The number after these is where to end up, and no change.
BEFORE_A_GOAL = lazy_pattern(r"\b(?:to|at|as|is|be|of|from|than|under|below|over|above|and)$|[=:]$")
