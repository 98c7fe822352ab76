"""A site's examples with a strange word in place of the one that matters. They must not be carried out.

Without them, jargon would teach that any odd word is one of the site's choices or links.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.generation.draft import Piece, cut, render

_DRAWS = 1500
_WORD = re.compile(r"[^\W\d_]{3,}")
_RARE = 15  # times in our own commands
_RIVALS = 5


def counterexamples(
    examples: Sequence[Example], ours: Sequence[Example], rng: random.Random
) -> Iterator[Example]:
    usage = Counter(word for example in ours for word in _words(example.command))
    answered = [example for example in examples if example.answers]
    meanings = defaultdict(set)
    for example in answered:
        for word in _words(example.command):
            meanings[word].add(example.actions[example.answers[0].action].id)
    telling = {word for word, actions in meanings.items() if len(actions) == 1 and usage[word] < _RARE}
    pages = {id(example.actions): example.actions for example in answered}
    labels = (
        text for page in pages.values() for a in page for p in a.parameters for text in (p.name, *p.values)
    )
    names = (action.name for page in pages.values() for action in page)
    known = {word for text in (*labels, *names) for word in _words(text)} | meanings.keys()
    strangers = [word for word, times in usage.items() if times < _RARE and word not in known]
    for example in rng.choices(answered, k=_DRAWS) if answered and strangers else ():
        if example.actions[example.answers[0].action].parameters:
            yield from _with_strange_choice(example, rng.choice(strangers), rng)
        elif telling.intersection(_words(example.command)):
            yield _for_strange_link(example, telling, rng.choice(strangers), rng)


def _with_strange_choice(example: Example, stranger: str, rng: random.Random) -> Iterator[Example]:
    (answer,) = example.answers
    draft = cut(example.command, answer.mentions) or []
    if choices := [place for place, piece in enumerate(draft) if _is_choice(piece)]:
        place = rng.choice(choices)
        draft[place] = Piece(stranger, ((draft[place].labels[0][0], None),))
        command, mentions = render(draft)
        yield replace(example, command=command, answers=(LabelledAnswer(answer.action, mentions),))


def _for_strange_link(example: Example, telling: set[str], stranger: str, rng: random.Random) -> Example:
    """The page is cut down, so that the link that was meant is sure to be among the rivals."""
    command = _WORD.sub(lambda word: stranger if word[0].lower() in telling else word[0], example.command)
    places = {example.answers[0].action, *rng.choices(range(len(example.actions)), k=_RIVALS)}
    return Example(command, [example.actions[place] for place in sorted(places)])


def _is_choice(piece: Piece) -> bool:
    """A word in place of a date or a count would be nonsense, and no near miss."""
    label = piece.labels[0][1] if len(piece.labels) == 1 else None
    return isinstance(label, str) and not any(map(str.isdigit, label))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())
