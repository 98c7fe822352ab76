"""The word lists that the reader's file carries, learned from the labelled lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from flin.command.intent import BROWSER_VERBS, CLAIMS, CONTROL_VERBS, FOLLOW_UPS
from flin.command.labels import FILLER, RETRACTED
from flin.command.words import plain_words
from flin.english.fillers import NEVER_FILLERS
from flin.training.reader import claims
from flin.training.reader.corpus import ReaderCorpus
from flin.training.reader.lines import Line

_LABELS_OF_A_COMMON_FILLER = 3
_DRAWS = 15_000  # enough to meet every way of taking words back
_USES_OF_A_MARKER = 2


def fillers(corpus: ReaderCorpus) -> dict[str, list[str]]:
    """For each label, the words that were seen to add nothing to it, or to several of its family."""
    rng, seen = Random(0), defaultdict[str, set[str]](set)
    for line in corpus.written:
        varied = claims.claim(line, rng) if line.labels[0] in CLAIMS else corpus.variations.varied(line, rng)
        said = _words([line, varied], FILLER)
        seen[line.labels[0]].update(word for word in said if word not in NEVER_FILLERS and word.isalpha())
    lists: dict[str, list[str]] = {}
    for family in ((*CONTROL_VERBS, *BROWSER_VERBS), FOLLOW_UPS, CLAIMS):
        counts = Counter(word for label in family for word in seen[label])
        common = {word for word, count in counts.items() if count >= _LABELS_OF_A_COMMON_FILLER}
        lists |= {str(label): sorted(seen[label] | common) for label in family}
    return lists


def markers(corpus: ReaderCorpus) -> list[str]:
    """The words that end a retraction."""
    drawn = [*corpus.written, *islice(corpus.stream(Random(0)), _DRAWS)]
    slips = (
        [part.text for part in one.parts if part.tag == RETRACTED] for one in drawn if isinstance(one, Line)
    )
    counts = Counter(word for own in slips if own for word in plain_words(own[-1])[-1:])
    return sorted(word for word, count in counts.items() if count >= _USES_OF_A_MARKER)


def _words(lines: Iterable[Line], tag: str) -> Iterator[str]:
    return (
        word for line in lines for part in line.parts if part.tag == tag for word in plain_words(part.text)
    )
