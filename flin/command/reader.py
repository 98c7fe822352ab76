"""Reads a command into its clauses, in the order to do them, and says what each asks."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from flin.command.descriptions import describe
from flin.command.features import shortened, with_caption, word_features
from flin.command.intent import BROWSER_VERBS, CONTROL_VERBS, Description, Intent, Mood, Verb, Words
from flin.command.labels import DEED, DESTINATION, FILLER, JOIN, JOIN_BACK, LABELS, VALUE
from flin.command.tagging import Stretch, parts_of, stretches
from flin.command.words import Command, plain_words
from flin.english.word_forms import OPPOSITE_PREFIXES
from flin.limits import MAX_CLAUSES
from flin.model.runtime import Network
from flin.model.vocabulary import Array, Vocabulary

SHIPPED_READER = Path(__file__).with_name("reader.onnx")
_OTHER_MOODS: tuple[Mood, ...] = ("question", "remark", "claim", "prohibition")
_SHORTEST_STEM = 3
_SURE_TAG = 0.5


class CommandReader:
    """`vocabulary` is the shipped model's, whose embeddings the reader was trained on."""

    def __init__(self, vocabulary: Vocabulary, path: Path = SHIPPED_READER):
        self._vocabulary = vocabulary
        self._network = Network(path.read_bytes())
        self._fillers = {
            verb: frozenset(words) for verb, words in json.loads(self._network.metadata["fillers"]).items()
        }

    def read(self, text: str) -> list[Intent]:
        """Stops splitting once there are more than `MAX_CLAUSES`."""
        intents: list[Intent] = []
        waiting = [text]
        while waiting and len(intents) <= MAX_CLAUSES:
            clause = waiting.pop(0)
            command = Command(shortened(clause), self._vocabulary)
            outputs = self._run(command)
            chances = dict(zip(LABELS, np.exp(outputs["labels"][0]).tolist(), strict=True))
            is_chain = chances["chain"] > 0.5
            clauses = (
                _split(clause, stretches(clause, command, outputs["tags"][0], joins=True)) if is_chain else []
            )
            if len(clauses) > 1:
                waiting[:0] = clauses
            else:
                found = stretches(clause, command, outputs["tags"][0], joins=False)
                intents.append(self._intent(clause, chances, found))
        return intents

    def agreement(self, text: str, caption: str) -> float:
        """How likely a button with this caption does what the command asks, and not something near it."""
        if _is_opposite(plain_words(text), plain_words(caption)):
            return 0.0
        logit = self._run(*with_caption(text, caption, self._vocabulary))["agreement"][0]
        return float(1 / (1 + np.exp(-logit)))

    def _run(self, command: Command, caption_words: int = 0) -> dict[str, Array]:
        return self._network(
            embedded=self._vocabulary.embed(command.pieces)[None],
            pool=command.pool[None],
            shapes=word_features(command, caption_words)[None],
        )

    def _intent(self, text: str, chances: dict[str, float], found: list[Stretch]) -> Intent:
        mood = max(_OTHER_MOODS, key=chances.__getitem__)
        if sum(chances[other] for other in _OTHER_MOODS) > 0.5:
            return Intent(text, mood, confidence=chances[mood])
        verb, confidence = _verb(chances)
        parts = parts_of(found)
        arrival = next((place for place, part in enumerate(parts) if part.tag == DESTINATION), len(parts))
        target, destination = describe(parts[:arrival]), describe(parts[arrival:])
        values = [part.words for part in parts if part.tag == VALUE]
        rest = (word for one in found if one.tag == FILLER for word in plain_words(one.words.text))
        is_whole = (
            None not in (target, destination)
            and len(values) < 2
            and chances["chain"] < 0.5
            and all(one.chance > _SURE_TAG for one in found)
            and self._fillers[verb].issuperset(rest)
        )
        return Intent(
            text,
            verb=verb,
            confidence=confidence,
            target=target or Description(),
            value=next(iter(values), Words()),
            destination=destination or Description(),
            deed=" ".join(part.words.text for part in parts if part.tag == DEED),
            is_whole=is_whole,
        )


def _verb(chances: dict[str, float]) -> tuple[Verb, float]:
    """The verbs for controls shade into each other ("select" sets and ticks), so they count together."""
    on_a_control = chances["chain"] + sum(chances[verb] for verb in CONTROL_VERBS)
    of_the_browser = max(BROWSER_VERBS, key=chances.__getitem__)
    if chances[of_the_browser] > on_a_control:
        return of_the_browser, chances[of_the_browser]
    return "do" if chances["chain"] > 0.5 else max(CONTROL_VERBS, key=chances.__getitem__), on_a_control


def _is_opposite(said: list[str], shown: list[str]) -> bool:
    """One has a word only with "un" or the like before it, which word pieces hide from the network."""
    only_said, only_shown = set(said) - set(shown), set(shown) - set(said)
    return any(
        prefix + word in others
        for words, others in ((only_said, only_shown), (only_shown, only_said))
        for word in words
        for prefix in OPPOSITE_PREFIXES
        if len(word) >= _SHORTEST_STEM
    )


def _split(text: str, found: Sequence[Stretch]) -> list[str]:
    clauses: list[str] = []
    start, place = 0, 0  # where the next clause begins, and where it goes among the others
    for join in [*(one for one in found if one.tag in {JOIN, JOIN_BACK}), None]:
        end, after = join.words.span if join else (len(text), len(text))
        if any(map(str.isalnum, clause := text[start:end].strip(" ,;"))):
            clauses.insert(place, clause)
            place = place if join and join.tag == JOIN_BACK else len(clauses)
        start = after
    return clauses
