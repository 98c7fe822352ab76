"""The small words that give a caption its shape."""

from flin.english.patterns import listed

CONJUNCTIONS = listed("and then or")
PREPOSITIONS = frozenset(listed("to from for of in on at with by as via into without"))
ADVERBS = frozenset(listed("now again anyway too please today"))
PRONOUNS = frozenset(listed("it me us"))
TAKE_A_PARTICLE = frozenset(listed("sign log"))  # so that their "in" is no preposition
AFTER_A_VERB = frozenset(listed("all my this these selected now"))
