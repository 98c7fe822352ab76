"""Which tags each word of a claim may have. The reader chooses among those."""

from collections.abc import Sequence

from flin.command.intent import Words
from flin.command.labels import ANCHOR, DIRECTION, FILLER, GROUP, KIND, POSITION, TARGET, VALUE
from flin.command.taggings import Leeway
from flin.english import claims, pointing
from flin.parsing.claims.frames import is_a_frame_word
from flin.parsing.claims.subjects import is_a_known_kind
from flin.parsing.narrowing.positions import is_every, place_of

_NAMING = TARGET + VALUE + ANCHOR
_OF_A_POSITION = frozenset(
    word
    for phrase in (*pointing.CHEAPEST, *pointing.DEAREST, *pointing.BEFORE_LAST, "to", "from", "number")
    for word in phrase.split()
)


def leeway_of(words: Sequence[Words], are_quoted: Sequence[bool]) -> list[Leeway]:
    """A capital marks the page's own words, so it is never passed over, and a run of them is one name."""
    leeway, is_in_a_name = [], False
    for place, (word, is_quoted) in enumerate(zip(words, are_quoted, strict=True)):
        text = word.text
        is_capitalised = text[0].isupper() and text.lower().replace("’", "'") not in claims.ALWAYS_CAPITALISED
        is_shouted = text.isupper() and text.lower() in claims.NEGATORS
        is_own = is_capitalised and not is_shouted and (place > 0 or not is_a_frame_word(text))
        tags = _NAMING if is_quoted else _NAMING + _other_tags(text.lower(), is_own and place > 0)
        is_bound = is_own and is_in_a_name and not is_quoted and not is_a_known_kind(text)
        leeway.append(Leeway(tags, is_bound))
        is_in_a_name = is_own and not is_quoted and not text.endswith(("'s", "’s"))
    return leeway


def _other_tags(word: str, is_own: bool) -> str:
    if not word[0].isalnum():
        return FILLER + KIND + GROUP if word in "'’" else FILLER
    if is_own:
        return KIND + GROUP if is_a_known_kind(word) else ""
    is_a_noun = word[0].isalpha() and word not in claims.GRAMMAR
    is_a_position = word in _OF_A_POSITION or is_every(word) or place_of(word) is not None
    is_a_direction = word in pointing.DIRECTIONS or word in claims.NEARNESS
    return (
        FILLER * is_a_frame_word(word)
        + (KIND + GROUP) * is_a_noun
        + POSITION * is_a_position
        + DIRECTION * is_a_direction
    )
