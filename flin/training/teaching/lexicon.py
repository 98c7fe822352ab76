"""Which words stand for which choices, judged by where they occur. This is what finds a site's jargon."""

from collections import Counter
from collections.abc import Iterable, Sequence

from flin.command.words import Command
from flin.inputs.examples import Case, Pair
from flin.training.data.examples import Example
from flin.values import canonical_word

_UNKNOWN_SHARE = 0.8  # how likely a word that our own commands lack is to be part of a mention


class SiteLexicon:
    def __init__(self, cases: Sequence[Case], commands: Sequence[Command], ours: Iterable[Example]):
        self._alone: Counter[str] = Counter()
        self._values: Counter[Pair] = Counter()
        self._together: Counter[tuple[str, Pair]] = Counter()
        for case, command in zip(cases, commands, strict=True):
            words, pairs = set(command.canonical), {pair for one in case.answers for pair in one.values}
            self._alone.update(words)
            self._values.update(pairs)
            self._together.update((word, pair) for word in words for pair in pairs)
        self._said: Counter[str] = Counter()
        self._mentioned: Counter[str] = Counter()
        for example in ours:
            if example.answers and (mentions := example.answers[0].mentions):
                self._said.update(_words(example.command))
                self._mentioned.update(w for m in mentions for w in _words(example.command[m.start : m.end]))

    def affinity(self, word: str, pair: Pair) -> float:
        """From 0 to 1: high for a word that comes with this value and no other, and that could be a value."""
        together = self._together[word, pair]
        precision, recall = together / (self._alone[word] + 0.5), together / max(self._values[pair], 1)
        share = (self._mentioned[word] + 2 * _UNKNOWN_SHARE) / (self._said[word] + 2)
        return precision * (1 + recall) / 2 * min(0.3 + share, 1) * any(map(str.isalnum, word))


def _words(text: str) -> list[str]:
    return [canonical_word(word.strip(".,;:?!\"'")) for word in text.split()]
