"""The nouns by which people are counted."""

from flin.english.patterns import lazy_pattern

# By the names of `values.numbers.parties.Who`.
NOUNS = {
    "ANYONE": "person people guest passenger traveler traveller diner pax other us party family group",
    "ADULT": "adult grown-up grownup senior me myself i wife husband partner spouse girlfriend boyfriend "
    "fiance fiancee friend mate buddy buddies colleague coworker co-worker boss client mom mum mother dad "
    "father parent grandparent grandma grandpa granddad grandad grandmother grandfather brother sister "
    "sibling cousin aunt uncle man men woman women couple solo alone",
    "CHILD": "child children kid kiddo boy girl toddler teen teenager twin grandchild grandchildren "
    "grandkid minor youth",
    "OF_ANY_AGE": "son daughter grandson granddaughter niece nephew",
    "INFANT": "infant baby babies newborn",
}
PAIRS = ("couple", "parents", "grandparents", "twins")
PLURALS = ("people", "children", "grandchildren", "men", "women", "babies", "buddies")
GROUPS = ("us", "party", "family", "group", "pax")
_SPEAKER = "me|myself|and i"
THE_SPEAKER = lazy_pattern(rf"(?i)\b(?:{_SPEAKER})\b")
WITH_THE_SPEAKER = lazy_pattern(rf"\b(?:{_SPEAKER}|of us)\b")
AMONG_THEM = lazy_pattern(r"\b(?:including|of whom|of which)\b")
# In the label of a field that counts people without naming them.
COUNTS_PLACES = lazy_pattern(r"\b(?:seats|tickets|covers|attendees|occupancy)\b")
