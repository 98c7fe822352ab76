"""Runs the networks over a command and the actions that a page shortlists for it."""

import threading
from dataclasses import dataclass
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np

from flin.command.words import Command
from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.mentions.features import NAME_SHARE, glyph_of, head_inputs
from flin.parsing.mentions.spans import claims_of
from flin.parsing.shortlist import Candidate, Shortlister
from flin.parsing.texts.cache import Texts
from flin.schema import Action

SCORES = 21
COMMAND_PIECES = 256  # the most that the encoder reads at once


@dataclass(frozen=True, slots=True)
class ScoredCandidates:
    command: Command
    candidates: list[Candidate]
    inputs: dict[str, Array]  # the mention head's
    head: dict[str, Array]
    evidence: Array  # for the action ranker: a row for "nothing fits", then one for each candidate


class CandidateScorer:
    def __init__(self, model: Model):
        self._model = model
        self.texts = Texts(model.vocabulary, self._encode_texts)
        self._shortlisters: WeakKeyDictionary[Page, Shortlister] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def score(self, text: str, page: Page) -> ScoredCandidates:
        command = Command(text, self._model.vocabulary)
        candidates = _as_spelled(self._shortlist(command, page), text)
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
        return ScoredCandidates(
            command, candidates, inputs, head, _evidence(text, candidates, inputs, head, likeness)
        )

    def _shortlist(self, command: Command, page: Page) -> list[Candidate]:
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
    """The first `SCORES` columns can only count for a row. Clicks and forms weigh them separately."""
    rows, actions = inputs["action_rows"], [candidate.action for candidate in candidates]
    logits = np.concatenate([head["nothing"], head["actions"]])
    odds = (logits - np.logaddexp.reduce(logits)).clip(-15)
    claims = claims_of(head["tags"]).max(axis=1)
    claims[rows] = 0
    columns = [
        likeness[rows, 0],
        likeness[rows, 1],
        np.maximum.reduceat(likeness[:, :3].max(axis=1), rows),
        head["similarity"],
        [candidate.score for candidate in candidates],
        [candidate.overlap for candidate in candidates],
        inputs["overlap"][rows, 0, NAME_SHARE],
        np.maximum.reduceat(claims, rows),
        [_is_quoted(action, text) for action in actions],
    ]
    scores = np.array(columns).T
    is_form = np.array([False, *(bool(action.parameters) for action in actions)])[:, None]
    is_nothing = (np.arange(len(odds)) == 0)[:, None]
    own = np.column_stack([odds, np.vstack([scores[:1] * 0, scores])])
    # How strong the best candidate is bears on whether any fits, and on whether a form does.
    best = np.append(scores.max(axis=0), 1)
    facts = [[False, False], *([action.hidden, bool(action.href)] for action in actions)]
    blocks = [own * ~(is_form | is_nothing), own * is_form, own[:, :1] * is_nothing]
    return np.hstack([*blocks, best * is_nothing, best * is_form, facts], dtype=np.float32)


def _as_spelled(candidates: list[Candidate], text: str) -> list[Candidate]:
    """Of captions that differ only in case, a command that quotes one means that one."""
    captions = [(one.action.button or one.action.name).lower() for one in candidates]
    quoted = [_is_quoted(one.action, text) for one in candidates]
    named = set(compress(captions, quoted))
    return [
        one
        for one, caption, is_quoted in zip(candidates, captions, quoted, strict=True)
        if is_quoted or caption not in named
    ]


def _is_quoted(action: Action, text: str) -> bool:
    """Letter for letter, which the uncased networks can't see."""
    names = filter(None, (action.button or action.name, glyph_of(action)))
    return any(
        f"{opening}{name}{closing}" in text for name in names for opening, closing in ('""', "''", "“”")
    )
