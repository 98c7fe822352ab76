"""Commands that look like a site's examples, but must not be carried out."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from flin.examples import Answer, Example
from flin.training.generation.draft import Piece, cut, render

_DRAWS = 600


def with_unoffered_values(
    examples: Sequence[Example], ours: Sequence[Example], rng: random.Random
) -> Iterator[Example]:
    """Puts another site's value in place of a choice, or jargon would teach that any odd word is a choice."""
    strangers = [
        mention.value.lower()
        for example in ours
        for answer in example.answers
        for mention in answer.mentions
        if isinstance(mention.value, str) and mention.value.isalpha() and len(mention.value) > 3
    ]
    answered = [example for example in examples if example.answers]
    for example in rng.choices(answered, k=_DRAWS) if answered else ():
        (answer,), stranger = example.answers, rng.choice(strangers)
        action = example.actions[answer.action]
        draft = cut(example.command, answer.mentions) or []
        choices = [place for place, piece in enumerate(draft) if _is_choice(piece)]
        offered = " ".join(label for parameter in action.parameters for label in parameter.values).lower()
        if choices and stranger not in offered:
            place = rng.choice(choices)
            draft[place] = Piece(stranger, ((draft[place].labels[0][0], None),))
            command, mentions = render(draft)
            yield replace(example, command=command, answers=(Answer(answer.action, mentions),))


def _is_choice(piece: Piece) -> bool:
    """A word in place of a date or a count would be nonsense, and no near miss."""
    return (
        len(piece.labels) == 1
        and isinstance(label := piece.labels[0][1], str)
        and not any(map(str.isdigit, label))
    )
