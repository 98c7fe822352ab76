"""The words of sort orders."""

from flin.english.patterns import lazy_pattern, listed

UP, DOWN = 1, -1
# A word, what it sorts by if it says, and which way. The first in a text decides: "high to low" is down.
CUES = [
    (r"cheap\w*|inexpensive|affordable|budget|best price", "price", UP),
    (r"expensive|pric[ei]y|priciest|pricier|dearest|costl\w+", "price", DOWN),
    (r"new|newe\w+|newly|latest|recent\w*|freshest", "date", DOWN),
    (r"old|olde\w+|earliest|soonest|chronological\w*", "date", UP),
    (r"a (?:to )?z", "name", UP),
    (r"z (?:to )?a", "name", DOWN),
    (r"(?:best|top|better)(?= (?:\w+ )?(?:rat|review|scor))", "rating", DOWN),
    (r"worst", "rating", UP),
    (r"near\w*|close\w*", "distance", UP),
    (r"f[au]rthest", "distance", DOWN),
    (r"asc|ascending|increasing|low|lowe\w+|small\w*|short\w*|least|fewest|lightest", "", UP),
    (r"desc|descending|decreasing|high|highe\w+|larg\w+|big\w*|long\w*|most|greatest|heaviest", "", DOWN),
]
SUBJECTS = {
    word: subject
    for subject, words in {
        "price": "price prices priced cost costs fare fares rent",
        "date": "date dates added posted published listed",
        "name": "name names title titles alphabetical alphabetically alphabetic alphabet",
        "rating": "rating ratings rated star stars score",
        "reviews": "review reviews reviewed",
        "popularity": "popular popularity",
    }.items()
    for word in listed(words)
}
AROUND_AN_ORDER = frozenset(
    listed(
        "sort sorted order ordered by to from the a first last on top at bottom in of ones one show me put "
        "them it items products results list start starting with reverse reversed please and"
    )
)
# Which way an option goes that names only its subject.
USUAL_DIRECTIONS = {"rating": DOWN, "reviews": DOWN, "popularity": DOWN, "price": UP, "name": UP}
DIRECTION_BEFORE = lazy_pattern(r"\b(?:\w+est|worst|least|\w+scending) $")
DIRECTION_AFTER = lazy_pattern(r"[, (]+(?:in |from |with the )?(?:\w+scending|\w+ to \w+|\w+ first)\b")
NAMES_AN_ORDER = lazy_pattern(
    r"(?:low|high|new|old|cheap)\w* (?:to|first|price|low|high)|scending|\ba (?:to )?z\b|(?:new|old|cheap)est"
)
