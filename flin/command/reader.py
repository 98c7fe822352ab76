"""Reads a command into its clauses, in the order to do them, and says what each asks."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from flin.command.clauses import clause_spans
from flin.command.features import shortened, with_statement, word_features
from flin.command.intent import CLAIMS, Intent
from flin.command.labels import CHAIN, LABELS
from flin.command.meanings import intent_of, with_parts
from flin.command.retractions import without_retracted
from flin.command.reuse import once_a_command
from flin.command.tagging import stretches
from flin.command.taggings import Allow, taggings
from flin.command.words import Command, plain_words
from flin.english.word_forms import OPPOSITE_PREFIXES
from flin.limits import MAX_CLAUSES
from flin.model.runtime import Network
from flin.model.vocabulary import Array, Vocabulary

SHIPPED_READER = Path(__file__).with_name("reader.onnx")
_SHORTEST_STEM = 3
_MOST_RETRACTIONS = 3  # readings in a row; more would only nibble at the ends of a long clause


class CommandReader:
    """`vocabulary` is the shipped model's, whose embeddings the reader was trained on."""

    def __init__(self, vocabulary: Vocabulary, path: Path = SHIPPED_READER):
        self._vocabulary = vocabulary
        self._network = Network(path.read_bytes())
        notes = self._network.metadata
        self._fillers = {label: frozenset(words) for label, words in json.loads(notes["fillers"]).items()}
        self._markers = frozenset(json.loads(notes["markers"]))

    def read(self, text: str, *, is_claim: bool = False) -> list[Intent]:
        """Stops splitting once there are more than `MAX_CLAUSES`.

        A bare statement is read as a claim only with `is_claim`: "the title is Draft" may also ask for that.
        """
        intents: list[Intent] = []
        waiting = [(0, text, 0)]
        while waiting and len(intents) <= MAX_CLAUSES:
            start, clause, retractions = waiting.pop(0)
            command, outputs = self._tagged(clause, is_claim=is_claim)
            chances = dict(zip(LABELS, np.exp(outputs["labels"][0]).tolist(), strict=True))
            if chances[CHAIN] > 0.5:
                spans = clause_spans(clause, stretches(clause, command, outputs["tags"][0], joins=True))
                if len(spans) > 1:
                    waiting[:0] = [(start + begin, clause[begin:end], 0) for begin, end in spans]
                    continue
            found = stretches(clause, command, outputs["tags"][0], joins=False)
            may_retract = not is_claim and retractions < _MOST_RETRACTIONS
            if may_retract and (meant := without_retracted(clause, found, self._markers)) != clause:
                waiting.insert(0, (start, meant, retractions + 1))
            else:
                intents.append(replace(intent_of(clause, chances, found, self._fillers), start=start))
        return intents

    def readings(self, clause: str, allow: Allow, *, is_claim: bool) -> Iterator[Intent]:
        """Each tagging that is allowed, the likeliest first. The confidence is that it is a known claim."""
        command = Command(shortened(clause), self._vocabulary)
        outputs = self._run(command, word_features(command, is_claim=is_claim))
        chances = dict(zip(LABELS, np.exp(outputs["labels"][0]).tolist(), strict=True))
        known = [claim for claim in CLAIMS if claim != "claim"]
        confidence = sum(chances[label] for label in (*known, CHAIN))
        intent = Intent(clause, "claim", confidence=confidence, claim=max(known, key=chances.__getitem__))
        for found in taggings(clause, command, outputs["tags"][0], allow):
            yield with_parts(intent, found, is_read=True)

    @once_a_command
    def agreement(self, text: str, statement: str) -> float:
        """How likely this caption, or this `statement` of an answer, does what the command asks."""
        if ":" not in statement and _is_opposite(plain_words(text), plain_words(statement)):
            return 0.0
        logit = self._run(*with_statement(text, statement, self._vocabulary))["agreement"][0]
        return float(1 / (1 + np.exp(-float(logit))))

    @once_a_command
    def _tagged(self, clause: str, *, is_claim: bool) -> tuple[Command, dict[str, Array]]:
        command = Command(shortened(clause), self._vocabulary)
        return command, self._run(command, word_features(command, is_claim=is_claim))

    def _run(self, command: Command, features: Array) -> dict[str, Array]:
        embedded = self._vocabulary.embed(command.pieces)
        return self._network(embedded=embedded[None], pool=command.pool[None], shapes=features[None])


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
