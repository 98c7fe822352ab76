"""Runs the networks over a command and the actions that a page shortlists for it."""

import threading
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from flin.command.reuse import once_a_command
from flin.command.words import Command
from flin.model.features import pick
from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.mentions.abridging import abridged
from flin.parsing.mentions.features import head_features, head_inputs
from flin.parsing.shortlist import Candidate, Shortlister
from flin.parsing.texts.cache import Texts
from flin.parsing.texts.quoting import is_quoted
from flin.schema import Action


@dataclass(frozen=True, slots=True)
class ScoredCandidates:
    command: Command
    # The text encoder's. Fine-tuning costs the command encoder some general knowledge, which this keeps.
    vector: Array
    candidates: list[Candidate]
    inputs: dict[str, Array]  # the mention head's, with every feature that is computed
    head: dict[str, Array]  # its outputs


class CandidateScorer:
    def __init__(self, model: Model):
        self._model = model
        self._computed = head_features(model.mention_head.features)
        self.texts = Texts(model.vocabulary, model.encode_texts)
        self._shortlisters: WeakKeyDictionary[Page, Shortlister] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def score(self, text: str, page: Page) -> ScoredCandidates:
        (command, states, vector), network = self._encoded(text), self._model.mention_head
        candidates = _as_spelled(
            self._shortlister(page).candidates(command, self._model.manifest.thresholds), text
        )
        inputs = head_inputs(command, [one.action for one in candidates], self.texts, self._computed)
        head = network(
            states=states,
            pool=command.pool[None],
            command_of=np.zeros_like(inputs["action_of"]),
            **pick(inputs, self._computed, network.features),
        )
        return ScoredCandidates(command, vector, candidates, inputs, head)

    def best_first(self, text: str, page: Page) -> list[Action]:
        return self._shortlister(page).best_first(abridged(text, self._model.vocabulary))

    @once_a_command
    def _encoded(self, text: str) -> tuple[Command, Array, Array]:
        command = abridged(text, self._model.vocabulary)
        return command, self._model.encode_command(command.pieces), self.texts.vector_of(command.pieces[1:-1])

    def _shortlister(self, page: Page) -> Shortlister:
        with self._lock:
            shortlister = self._shortlisters.get(page)
        if shortlister is None:
            shortlister = Shortlister(page.actions, self.texts, self._model.action_scorer)
            with self._lock:
                self._shortlisters[page] = shortlister
        return shortlister


def _as_spelled(candidates: list[Candidate], text: str) -> list[Candidate]:
    """Of captions that differ only in case, a command that quotes one means that one."""
    quoted = {one.caption for one in candidates if is_quoted(one.caption, text)}
    named = {caption.lower() for caption in quoted}
    return [one for one in candidates if one.caption in quoted or one.caption.lower() not in named]
