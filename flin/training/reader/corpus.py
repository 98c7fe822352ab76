"""The reader's examples: what is kept aside, and an endless varied stream of the rest."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar
from zlib import crc32

from flin.command.intent import CLAIMS
from flin.command.labels import ANCHOR, FILLER, TARGET
from flin.errors import DatasetError
from flin.parsing.texts.cache import Texts
from flin.training.data.corpus import Corpus
from flin.training.reader import claims
from flin.training.reader.answers import Answers
from flin.training.reader.contrasts import Pair, unrelated_pair, written_contrasts
from flin.training.reader.corrections import Corrections
from flin.training.reader.lines import Line, Part, page_names, partly_labelled, written_lines
from flin.training.reader.settings import written_settings
from flin.training.reader.styles import restyled
from flin.training.reader.variations import Variations

T = TypeVar("T")

_MIX = {
    "written": 0.24,
    "plain": 0.11,
    "turned": 0.03,
    "chain": 0.045,
    "corrected": 0.03,
    "claim": 0.075,
    "two_claims": 0.004,
    "no_claim": 0.006,
    "answer": 0.3,
    "setting": 0.03,
    "contrast": 0.11,
    "unrelated": 0.02,
}
_ONE_IN = 25  # is kept aside
_PAIRS_A_CONTRAST = 20
_LONGEST = 350  # characters


class ReaderCorpus:
    """The sites that validate the page networks are kept from the reader too, for calibration to be fair."""

    def __init__(self, intents: Path, corpus: Corpus, texts: Texts):
        lines, contrasts = list(written_lines(intents)), list(written_contrasts(intents / "contrasts"))
        if not lines or not contrasts:
            raise DatasetError(f"{intents} holds no labelled intents; is it in FLIN's data folder?")
        self._settings = list(written_settings(intents / "settings"))
        self.digest = crc32(repr((lines, contrasts, self._settings)).encode())
        self.written, self.lines_aside = _split(lines)
        self._contrasts, contrasts_aside = _split(contrasts)
        on_pages = [
            e for name in ("real", "invented") for e in corpus.sources[name] if len(e.command) < _LONGEST
        ]
        self._plain = list(filter(None, map(partly_labelled, on_pages)))
        self._answers = Answers(on_pages, texts)
        self._claims = [line for line in self.written if line.labels[0] in CLAIMS]
        self._others = [line for line in self.written if line.labels[0] not in CLAIMS]
        self.variations = Variations(self.written, self._plain, page_names(on_pages))
        self._corrections = Corrections([*self._others, *self._plain])
        rows = (line for line in self.written if line.labels == ("do",))
        self._things = [text for line in rows for tag, text in line.parts if tag in {TARGET, ANCHOR}]
        rng, unseen = Random(0), Answers(corpus.validation[::3], texts)
        self.plain_aside = list(filter(None, map(partly_labelled, unseen.examples)))
        self.answers_aside = [unseen.pair(place, rng) for place in range(len(unseen.examples))]
        self.pairs_aside = [
            c.pair(self._things, rng) for c in contrasts_aside for _ in range(_PAIRS_A_CONTRAST)
        ]

    def stream(self, rng: Random) -> Iterator[Line | Pair]:
        variations = self.variations
        while True:
            match rng.choices(list(_MIX), list(_MIX.values()))[0]:
                case "written":
                    yield variations.varied(rng.choice(self._others), rng)
                case "plain":
                    yield variations.varied(rng.choice(self._plain), rng)
                case "turned":
                    yield variations.turned(rng)
                case "chain":
                    yield variations.chain(rng)
                case "corrected":
                    line = variations.swapped(rng.choice(rng.choice((self._others, self._plain))), rng)
                    yield restyled(self._corrections.corrected(line, rng), rng)
                case "claim":
                    yield claims.claim(self._claim(rng), rng)
                case "two_claims":
                    yield claims.two_claims(self._claim(rng), self._claim(rng), rng)
                case "no_claim":
                    yield claims.no_claim(variations.order(rng))
                case "answer":
                    yield self._varied(
                        self._answers.pair(rng.randrange(len(self._answers.examples)), rng), rng
                    )
                case "setting":
                    yield self._varied(rng.choice(self._settings).pair(rng), rng)
                case "contrast":
                    yield self._varied(rng.choice(self._contrasts).pair(self._things, rng), rng)
                case _:
                    yield self._varied(unrelated_pair(self._contrasts, self._things, rng), rng)

    def _claim(self, rng: Random) -> Line:
        return self.variations.swapped(rng.choice(self._claims), rng)

    def _varied(self, pair: Pair, rng: Random) -> Pair:
        line = self.variations.varied(Line(("do",), (Part(FILLER, pair.command),)), rng)
        return Pair(line.text, pair.statement, pair.agrees)


def _split(examples: Sequence[T]) -> tuple[list[T], list[T]]:
    """By content, so that new data moves nothing from one side to the other."""
    is_aside = [crc32(repr(one).encode()) % _ONE_IN == 0 for one in examples]
    sides = list(zip(examples, is_aside, strict=True))
    return [one for one, aside in sides if not aside], [one for one, aside in sides if aside]
