"""How one word is made from another: plurals, endings and prefixes."""

from flin.english.patterns import listed

# An ending, and what the stem has in its place.
PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"))
INFLECTIONS = (*PLURAL_ENDINGS, ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ly", ""))
WORD_ENDINGS = listed("s es d ed ing ly er ers est al an ian n y")
PREFIXES = listed("un re pre sub auto up")
OPPOSITE_PREFIXES = listed("un de dis")
JOINED_PARTICLES = listed("in up on")  # "login", "signup"


def possible_stems(word: str, endings: tuple[tuple[str, str], ...]) -> list[str]:
    """Some are no words: "series" gives "serie", "seri" and "sery"."""
    return [word.removesuffix(ending) + last for ending, last in endings if word.endswith(ending)]
