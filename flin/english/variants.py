"""Words that make a name another thing's name, and words that change nothing."""

from flin.english.patterns import lazy_pattern, listed

# An iPhone 14 Pro is no iPhone 14.
MODEL_VARIANTS = frozenset(listed("pro max plus mini ultra air lite slim se fe xl xs xr ti gt jr ii iii iv"))
# Nor is West Virginia Virginia.
COMPASS_POINTS = frozenset(listed("north south east west"))
SHADES = listed("light dark pale deep medium hot sky royal navy forest lime sea steel slate")
AROUND_A_NAME = frozenset(
    listed(
        "a an the my our his her their this that some any all every one ones of for to and or in at on by "
        "with from as is s only please mr mrs ms miss dr prof"
    )
)
# A word that an encoder puts near these is a person's name.
SAMPLE_NAMES = listed("john mary david sarah smith jones garcia patel")
AROUND_A_PLACE_OR_SIZE = lazy_pattern(
    r"^(?:(?:in|to|from|a|an|size|state of|province of) )+| (?:state|size|sized)$"
)
