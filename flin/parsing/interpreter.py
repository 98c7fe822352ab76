"""Runs the networks on a command and a page, and gives the few likeliest readings with their evidence."""

import threading
from dataclasses import dataclass
from math import log
from weakref import WeakKeyDictionary

import numpy as np

from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.command import Command
from flin.parsing.labels import FLAWS, OUTSIDE, SUBMITS, Flaw
from flin.parsing.resolving import HeadView, Resolver
from flin.parsing.rows import head_inputs
from flin.parsing.shortlist import Candidate, Shortlister
from flin.parsing.submitting import with_confirmations
from flin.parsing.texts import Texts
from flin.results import Unmatched, Value
from flin.schema import Action
from flin.values import Setting

COMMAND_PIECES = 256  # the most that the encoder reads at once
_READINGS = 4
_WORTH_READING = 0.01  # relative to the likeliest action


@dataclass(frozen=True, slots=True)
class Interpretation:
    action: Action
    chance: float  # of the action, by the mention head
    values: list[Value]
    unmatched: list[Unmatched]
    doubts: list[str]
    submit: bool
    evidence: dict[str, float]


@dataclass(frozen=True, slots=True)
class Analysis:
    interpretations: list[Interpretation]
    nothing: float  # how likely it is that no action fits
    flaws: dict[Flaw, float]


class Interpreter:
    def __init__(self, model: Model):
        self._model = model
        embed = model.vocabulary.embed
        self._texts = Texts(model.vocabulary, lambda ids: model.text_encoder(embedded=embed(ids))["states"])
        self._shortlisters: WeakKeyDictionary[Page, Shortlister] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def analyse(self, text: str, page: Page, setting: Setting) -> Analysis:
        command = Command(text, self._model.vocabulary)
        candidates = self.shortlist(command, page)
        inputs = head_inputs(command, [candidate.action for candidate in candidates], self._texts)
        head = self._model.mention_head(
            states=self._encode(command),
            pool=command.pool[None],
            shapes=command.shapes[None],
            command_of=np.zeros_like(inputs["action_of"]),
            **inputs,
        )
        logits = np.concatenate([head["nothing"], head["actions"]]).astype(np.float64)
        nothing, *chances = np.exp(logits - np.logaddexp.reduce(logits)).tolist()
        likeliest = np.argsort(-logits[1:], kind="stable")[:_READINGS].tolist()
        interpretations = [
            self._interpret(command, page, candidates[index], chances[index], head, inputs, index, setting)
            for index in likeliest
            if chances[index] >= _WORTH_READING * chances[likeliest[0]]
        ]
        return Analysis(
            interpretations, nothing, dict(zip(FLAWS, np.exp(head["flaws"][0]).tolist(), strict=True))
        )

    def shortlist(self, command: Command, page: Page) -> list[Candidate]:
        with self._lock:
            shortlister = self._shortlisters.get(page)
        if shortlister is None:
            shortlister = Shortlister(page.actions, self._texts, self._model.action_scorer)
            with self._lock:
                self._shortlisters[page] = shortlister
        return shortlister.candidates(command, self._model.manifest.thresholds)

    def _encode(self, command: Command) -> Array:
        embedded = self._model.vocabulary.embed(command.pieces)[None]
        windows = (
            embedded[:, start : start + COMMAND_PIECES]
            for start in range(0, embedded.shape[1], COMMAND_PIECES)
        )
        return np.hstack([self._model.command_encoder(embedded=window)["states"] for window in windows])

    def _interpret(
        self,
        command: Command,
        page: Page,
        candidate: Candidate,
        chance: float,
        head: dict[str, Array],
        inputs: dict[str, Array],
        index: int,
        setting: Setting,
    ) -> Interpretation:
        action, rows = page.actions[candidate.place], inputs["action_of"] == index
        view = HeadView(
            head["tags"][rows], head["off"][rows], head["hidden"][rows], head["words"][0], head["sentence"][0]
        )
        resolver = Resolver(command, candidate.action, view, self._texts, self._model.value_scorer)
        resolution = resolver.resolve(setting)
        wish = dict(zip(SUBMITS, np.exp(head["submit"][index]).tolist(), strict=True))
        asked = wish["yes"] > max(wish["no"], self._model.manifest.thresholds.submit)
        values = with_confirmations(command.text, action, resolution.values, typing_only=wish["no"] > 0.5)
        submit = not action.parameters or asked
        is_form = bool(action.parameters)
        can_submit = is_form and (
            action.target is not None or any(p.target and p.is_open for p in action.parameters)
        )
        own = inputs["action_rows"][index]
        evidence = {
            "action_scorer": candidate.score,
            "similarity": float(head["similarity"][index]),
            "name_overlap": float(inputs["overlap"][own, 0, 4]),
            "is_form": is_form,
            "is_empty_form": is_form and not values,
            "is_hidden": action.hidden,
            "values": log(1 + len(values)),
            "mentions": max(resolution.likelihood, -5),
            "value_choice": max(log(resolution.certainty + 1e-9), -5),
            "mean_confidence": float(np.mean([value.confidence for value in values])) if values else 1.0,
            "contest": resolution.contest,
            "leftover": float(1 - np.exp(head["tags"][own, :, OUTSIDE].min())) * is_form,
            "unmatched": bool(resolution.unmatched),
            "doubts": bool(resolution.doubts),
            "submit_risk": can_submit * wish["no" if submit else "yes"],
            "words": log(len(command.words)),
        }
        return Interpretation(
            action, chance, values, resolution.unmatched, resolution.doubts, submit, evidence
        )
