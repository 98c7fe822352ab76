"""Words that make a value a floor or a ceiling."""

from flin.english.patterns import lazy_pattern

ABOVE = r"over|above|(?:more|greater|higher|larger|bigger|longer|older|later|newer)(?: or equal)? than|after"
BELOW = r"under|below|(?:less|fewer|lower|smaller|shorter|younger|cheaper|earlier)(?: or equal)? than|before"
AT_MOST = lazy_pattern(
    rf"\b(?:(?:no|not|nothing) (?:{ABOVE})|(?<!no )(?<!not )(?<!nothing )(?:{BELOW})|up ?to"
    r"|at (?:the )?most|max|maximum|within|tops"
    r"|(?:or|and) (?:less|fewer|lower|down|younger|smaller|cheaper))\b|<"
)
AT_LEAST = lazy_pattern(
    rf"\b(?:(?:no|not|nothing) (?:{BELOW})|{ABOVE}|at least|min|minimum|from|starting|plus|upwards?"
    r"|(?:or|and) (?:more|up|higher|better|greater|older|newer|larger|longer))\b|>|\+"
)
TRAILING_BOUND = lazy_pattern(r"(?: ?\w+)? (?:or|and) (?:more|up|over|above|higher|less|under|below|lower)\b")
BEFORE_OR_AFTER = r"(?<!not )(?<!nothing )(?<!no )(?<!or )\b(before|after|(?:earlier|later) than)"
