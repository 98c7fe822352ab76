"""What speech leaves open."""

from collections.abc import Iterator, Sequence

from flin.english.speech import LEADS_UP_TO_A_VALUE
from flin.parsing.spoken.fitting import Taken
from flin.parsing.spoken.natures import WITHOUT_SPACES, Nature
from flin.speech.addresses import UNCLEAR_START
from flin.speech.edits import Edit, Form
from flin.speech.hearing import Heard
from flin.speech.sounds import Sort, Sound

_ONE_STRING = {*WITHOUT_SPACES, Nature.DIGITS, Nature.EMAIL}


def doubts_about(
    heard: Heard, edits: Sequence[Edit], taken: Sequence[Taken], labels: set[str]
) -> Iterator[str]:
    """`labels` holds the words of the form's labels."""

    def is_left_over(sound: Sound) -> bool:
        return not any(one.span[0] <= sound.span[0] < one.span[1] for one in taken)

    yield from (edit.doubt for edit in edits if edit.doubt)
    for one in taken:
        inside = [
            place for place, sound in enumerate(heard.sounds) if one.span[0] <= sound.span[0] < one.span[1]
        ]
        if one.nature is Nature.MONEY and any(_may_have_cents(heard.sounds[place]) for place in inside):
            yield "the spoken amount could be with or without cents"
        if not inside or one.nature not in _ONE_STRING:
            continue
        before, after = heard.sounds.at(inside[0] - 1), heard.sounds.at(inside[-1] + 1)
        own = [edit for edit in edits if edit.touches(one.span) and edit.form is not Form.SILENCE]
        # "Dana lee at example dot com" may be danalee's address, or lee's.
        is_a_name = before.sort is not Sort.BREAK and before.said not in LEADS_UP_TO_A_VALUE | labels
        if any(edit.form is Form.EMAIL for edit in own) and is_a_name and is_left_over(before):
            yield UNCLEAR_START
        if own and any(_is_spelled(sound) and is_left_over(sound) for sound in (before, after)):
            yield "part of a spelled value may be left out"
        if (
            one.nature is Nature.EMAIL
            and not own
            and any(heard.sounds[place].said in {"at", "dot"} for place in inside)
        ):
            yield "the spoken address was not understood"
    if taken and any(len(sound.groups) > 2 and is_left_over(sound) for sound in heard.sounds):
        yield "a spoken number has no field"


def _may_have_cents(sound: Sound) -> bool:
    """As "nineteen ninety nine" may be 19.99 or 1999."""
    return len(sound.groups) == 2 and len(sound.groups[1]) == 2


def _is_spelled(sound: Sound) -> bool:
    is_a_symbol = sound.sort is Sort.SYMBOL and sound.typed not in {",", "\n"} and sound.said != "full stop"
    return is_a_symbol or sound.sort is Sort.CAPITALISED
