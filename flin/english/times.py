"""The words of times of day. `values/dates/times.py` holds their grammar."""

from flin.english.patterns import lazy_pattern

HALF_OF_DAY = r"[ap] ?m\b"
TWELVE_O_CLOCK = "noon|midday|midnight"
PART_OF_DAY = "morning|afternoon|evening"
MORNING = lazy_pattern(r"(?<![a-z])a ?m\b|\da\b|morning|breakfast")
AFTERNOON_OR_LATER = lazy_pattern(
    r"(?<![a-z])p ?m\b|\dp\b|afternoon|evening|(?<!mid)night|tonite|dinner|supper|lunch"
)
AROUND_A_TIME = lazy_pattern(
    rf"(?<![a-z]){HALF_OF_DAY}|(?<![a-z])(?:at|around|about|by|from|for|in|the|this|ish|time"
    r"|sharp|o' ?clock|oclock|hrs|h"
    rf"|hours|[ap]|{PART_OF_DAY}|night|tonight|noon|midnight)\b|\W"
)
