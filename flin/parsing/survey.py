"""Runs the networks over a command and the actions that a page shortlists for it."""

import threading
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.command import Command
from flin.parsing.mentions import claims_of
from flin.parsing.rows import NAME_SHARE, head_inputs
from flin.parsing.shortlist import Candidate, Shortlister
from flin.parsing.texts import Texts

COMMAND_PIECES = 256  # the most that the encoder reads at once


@dataclass(frozen=True, slots=True)
class Survey:
    command: Command
    candidates: list[Candidate]
    inputs: dict[str, Array]  # the mention head's
    head: dict[str, Array]
    evidence: Array  # for the action ranker: a row for "nothing fits", then one for each candidate


class Surveyor:
    def __init__(self, model: Model):
        self._model = model
        self.texts = Texts(model.vocabulary, self._encode_texts)
        self._shortlisters: WeakKeyDictionary[Page, Shortlister] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def survey(self, text: str, page: Page) -> Survey:
        command = Command(text, self._model.vocabulary)
        candidates = self.shortlist(command, page)
        inputs = head_inputs(command, [candidate.action for candidate in candidates], self.texts)
        head = self._model.mention_head(
            states=self._encode_command(command),
            pool=command.pool[None],
            shapes=command.shapes[None],
            command_of=np.zeros_like(inputs["action_of"]),
            **inputs,
        )
        # Fine-tuning costs the command encoder some of its general knowledge, which the frozen one keeps.
        likeness = inputs["texts"] @ self.texts.vector_of(command.pieces[1:-1])
        return Survey(command, candidates, inputs, head, _evidence(text, candidates, inputs, head, likeness))

    def shortlist(self, command: Command, page: Page) -> list[Candidate]:
        with self._lock:
            shortlister = self._shortlisters.get(page)
        if shortlister is None:
            shortlister = Shortlister(page.actions, self.texts, self._model.action_scorer)
            with self._lock:
                self._shortlisters[page] = shortlister
        return shortlister.candidates(command, self._model.manifest.thresholds)

    def _encode_texts(self, ids: Array) -> Array:
        return self._model.text_encoder(embedded=self._model.vocabulary.embed(ids))["states"]

    def _encode_command(self, command: Command) -> Array:
        embedded = self._model.vocabulary.embed(command.pieces)[None]
        windows = np.split(embedded, range(COMMAND_PIECES, embedded.shape[1], COMMAND_PIECES), axis=1)
        return np.hstack([self._model.command_encoder(embedded=window)["states"] for window in windows])


def _evidence(
    text: str, candidates: list[Candidate], inputs: dict[str, Array], head: dict[str, Array], likeness: Array
) -> Array:
    rows, actions = inputs["action_rows"], [candidate.action for candidate in candidates]
    claims = claims_of(head["tags"]).max(axis=1)
    claims[rows] = 0
    scores = np.array(
        [
            likeness[rows, 0],
            likeness[rows, 1],
            np.maximum.reduceat(likeness[:, :3].max(axis=1), rows),
            head["similarity"],
            [candidate.score for candidate in candidates],
            [candidate.overlap for candidate in candidates],
            inputs["overlap"][rows, 0, NAME_SHARE],
        ]
    ).T
    facts = [
        np.maximum.reduceat(claims, rows),
        [bool(action.parameters) for action in actions],
        [action.hidden for action in actions],
        [bool(action.href) for action in actions],
        [any(f"{a}{action.name}{b}" in text for a, b in ('""', "''", "“”")) for action in actions],
    ]
    own = np.hstack([scores, scores - scores.max(axis=0), np.array(facts).T])
    nothing = np.concatenate([scores.max(axis=0), np.zeros(own.shape[1] - scores.shape[1])])
    logits = np.concatenate([head["nothing"], head["actions"]])
    odds = (logits - np.logaddexp.reduce(logits)).clip(-15)
    return np.column_stack([odds, np.arange(len(odds)) == 0, np.vstack([nothing, own])]).astype(np.float32)
