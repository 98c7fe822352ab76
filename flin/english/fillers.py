"""Words that tell one thing from another too little to count."""

from flin.english.patterns import listed

DETERMINERS = frozenset(listed("a an the my your our this that it"))
CAPTION_FILLERS = DETERMINERS | frozenset(listed("and as for me now of please to with you"))
# They lead up to a value without saying which field it is for.
BEFORE_ANY_VALUE = frozenset(
    listed(
        "a and as at be box call can change choose date day dropdown enter field fill i in input into is it "
        "list make me menu my name number on phone pick please put reach s select set should tel telephone "
        "the time to type use with write you"
    )
)
