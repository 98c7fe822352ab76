"""The reader's examples: what is kept aside, and an endless varied stream of the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar
from zlib import crc32

from flin.command.intent import BROWSER_VERBS, CONTROL_VERBS
from flin.command.labels import ANCHOR, FILLER, TARGET
from flin.command.words import plain_words
from flin.english.fillers import NEVER_FILLERS
from flin.errors import DatasetError
from flin.training.reader.contrasts import Pair, page_pairs, unrelated_pair, written_contrasts
from flin.training.reader.lines import Line, Part, page_commands, page_names, partly_labelled, written_lines
from flin.training.reader.variations import Variations

T = TypeVar("T")

_MIX = {
    "written": 0.34,
    "plain": 0.14,
    "turned": 0.04,
    "chain": 0.06,
    "contrast": 0.29,
    "unrelated": 0.07,
    "page_pair": 0.06,
}
_VERBS_OF_A_COMMON_FILLER = 3
_ONE_IN = 20  # is kept aside
_PAIRS_A_CONTRAST = 20


class ReaderCorpus:
    def __init__(self, data: Path):
        lines = list(written_lines(data / "intents"))
        contrasts = list(written_contrasts(data / "intents" / "contrasts"))
        if not lines or not contrasts:
            raise DatasetError(f"{data} is not FLIN's data folder: it has no labelled intents.")
        self.written, self.lines_aside = _split(lines)
        self._contrasts, contrasts_aside = _split(contrasts)
        plain = list(filter(None, map(partly_labelled, page_commands(data / "commands"))))
        self._plain, self.plain_aside = _split(plain)
        self._page_pairs, self.page_pairs_aside = _split(list(page_pairs(data / "commands")))
        self._variations = Variations(self.written, self._plain, page_names(data / "commands"))
        rows = (line for line in self.written if line.labels == ("do",))
        self._things = [text for line in rows for tag, text in line.parts if tag in {TARGET, ANCHOR}]
        rng = Random(0)
        self.pairs_aside = [
            c.pair(self._things, rng) for c in contrasts_aside for _ in range(_PAIRS_A_CONTRAST)
        ]
        self.digest = crc32(repr((lines, contrasts, plain)).encode())

    def fillers(self) -> dict[str, list[str]]:
        """For each verb, the words that were seen to add nothing to it, or to several others."""
        rng, seen = Random(0), defaultdict[str, set[str]](set)
        for line in [*self.written, *(self._variations.varied(line, rng) for line in self.written)]:
            said = (word for tag, text in line.parts if tag == FILLER for word in plain_words(text))
            seen[line.labels[0]].update(word for word in said if word not in NEVER_FILLERS and word.isalpha())
        counts = Counter(word for words in seen.values() for word in words)
        common = {word for word, count in counts.items() if count >= _VERBS_OF_A_COMMON_FILLER}
        return {verb: sorted(seen[verb] | common) for verb in (*CONTROL_VERBS, *BROWSER_VERBS)}

    def stream(self, rng: Random) -> Iterator[Line | Pair]:
        while True:
            match rng.choices(list(_MIX), list(_MIX.values()))[0]:
                case "written":
                    yield self._variations.varied(rng.choice(self.written), rng)
                case "plain":
                    yield self._variations.varied(rng.choice(self._plain), rng)
                case "turned":
                    yield self._variations.turned(rng)
                case "chain":
                    yield self._variations.chain(rng)
                case "contrast":
                    yield self._varied(rng.choice(self._contrasts).pair(self._things, rng), rng)
                case "unrelated":
                    yield self._varied(unrelated_pair(self._contrasts, self._things, rng), rng)
                case _:
                    yield rng.choice(self._page_pairs)

    def _varied(self, pair: Pair, rng: Random) -> Pair:
        line = self._variations.varied(Line(("do",), (Part(FILLER, pair.command),)), rng)
        return Pair(line.text, pair.caption, pair.agrees)


def _split(examples: Sequence[T]) -> tuple[list[T], list[T]]:
    """By content, so that new data moves nothing from one side to the other."""
    is_aside = [crc32(repr(one).encode()) % _ONE_IN == 0 for one in examples]
    sides = list(zip(examples, is_aside, strict=True))
    return [one for one, aside in sides if not aside], [one for one, aside in sides if aside]
