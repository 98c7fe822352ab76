"""Words that show a form to book ahead, where a past date is a slip."""

from flin.english.patterns import lazy_pattern

# In a form's name, its button or a command.
BOOKS = lazy_pattern(
    r"^(?:please )?(?:re)?(?:book|schedule|rent|hire)\b(?! (?:title|details|name|search))"
    r"|\b(?:reserve|reservation|booking|appointment|availability|a table|hotels?|flights?|tickets)\b"
)
# In the label of any of its fields.
BOOKING_FIELDS = lazy_pattern(
    r"\b(?:check ?in|check ?out|depart\w*|arriv\w*|pick ?up|drop ?off|appointment|reservation|party size"
    r"|guests|passengers|travell?ers|(?:delivery|travel|preferred|booking|visit) date)\b"
)
# A form whose dates mostly lie behind us, so that "1 March" is the last one.
REPORTS = lazy_pattern(
    r"\b(?:reports?|history|logs|statements?|archives?|transactions|expenses?|timesheets?)\b"
)
# Other forms that may list or record what has happened, whatever they are about.
LOOKS_UP_THE_PAST = lazy_pattern(
    r"\b(?:filters?|export|past|previous|status|claim|refund"
    r"|review|feedback|record|bookings|reservations|appointments"
    r"|(?:my|your|manage) \w*(?:booking|reservation))\b"
)
