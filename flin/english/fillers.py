"""Words that tell one thing from another too little to count."""

from flin.english.patterns import listed

ARTICLES = frozenset(listed("a an the"))
DETERMINERS = ARTICLES | frozenset(listed("my your our this that it"))
CAPTION_FILLERS = DETERMINERS | frozenset(listed("and as for me now of please to with you"))
# They lead up to a value in any command, and so name no field.
NAMING_NOTHING = DETERMINERS | frozenset(
    listed(
        "and as at box enter field fill for here i in input into is me of on or paste please put set text to "
        "type use with write you"
    )
)
# Nor do these tell two fields of one nature apart.
BEFORE_ANY_VALUE = NAMING_NOTHING | frozenset(
    listed(
        "be call can change choose date day dropdown list make menu name number phone pick reach s select "
        "should tel telephone time"
    )
)
# Some request once held each of these idly, but left unread it could turn a command round.
NEVER_FILLERS = frozenset(
    listed("above after before but don except if no not nothing other than till unless until without")
)
