"""The words for numbers, and those that stand beside one without changing it."""

from flin.english.patterns import LETTER, lazy_pattern, listed

_SMALL = [*range(1, 20), *range(20, 100, 10)]
_CARDINALS = listed(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_ORDINALS = listed(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth "
    "fiftieth sixtieth seventieth eightieth ninetieth"
)
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
CARDINALS = {"zero": 0} | dict(zip(_CARDINALS, _SMALL, strict=True)) | SCALES
ORDINALS = dict(zip(_ORDINALS, _SMALL, strict=True))

ORDINAL_ENDING = "(?:st|nd|rd|th)"
NUMBER = r"\d+(?:\.\d+)?"
MULTIPLIERS = SCALES | {
    "dozens": 12,
    **dict.fromkeys(("lakh", "lakhs", "lac", "lacs"), 10**5),
    **dict.fromkeys(("crore", "crores"), 10**7),
    "k": 10**3,
    "grand": 10**3,
    "m": 10**6,
    "mil": 10**6,
    "bn": 10**9,
}
ZERO = lazy_pattern(rf"(?:none|nobody|nil|zero)\b.*|(?:no|without) (?:any )?{LETTER}+|non-?stop")
NOT_ZERO = lazy_pattern(r"\b(?:preference|limit|min|max|minimum|maximum|thanks|filter|matter|selected)\b")
AROUND_A_NUMBER = frozenset(
    listed(
        "a an the of for to and or in at on by about around roughly approximately just only exactly between "
        "last past than no not i we my our us need want with please per dollar euro pound buck"
    )
)
ONE_THING = lazy_pattern(
    r"(?:just |only )?(?:an?|another|the|my|single|double)\b(?! (?:few|lot|bit|number))(.*[^s])?|once"
)
PERCENT = r"%|\bper ?cent\b|\bpct\b"
# What multiplies the number after it: "half of 500", "twice 20".
FACTORS = {
    "half": 1 / 2,
    "third": 1 / 3,
    "quarter": 1 / 4,
    "fifth": 1 / 5,
    "tenth": 1 / 10,
    "double": 2,
    "twice": 2,
    "triple": 3,
    "treble": 3,
}
OPERATORS = ("plus", "minus", "times", "*", "divided by", "multiplied by")
REPEATED_DIGITS = {"double": 2, "triple": 3, "treble": 3}
EXTENSION_MARKS = listed("x ext extension")
# All that stands between the two numbers, with any unit or currency.
JOINS_A_RANGE = lazy_pattern(r"[a-z%]* ?(?:-|~|to|and|through|thru|up to|until|or) ?(?:[a-z]{3} )?")
