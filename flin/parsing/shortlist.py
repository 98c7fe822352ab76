"""The cascade's first stage: the BiLSTM action scorer and word overlap pick the actions that BERT sees."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise

import numpy as np

from flin.command.words import SHAPES, Command
from flin.model.manifest import Thresholds
from flin.model.runtime import Network
from flin.model.vocabulary import PAD, Array, pad
from flin.parsing.texts.cache import Texts
from flin.parsing.texts.phrase_index import Comparison, PhraseIndex
from flin.schema import Action

SCORER_PIECES = 8
_SCORER_PARAMETERS = 6
_CHUNK = 256  # actions encoded at once, to bound memory
_OVERLAP_CHUNK = 2000  # and compared at once
_MOST_PARAMETERS = 64  # of one action
_MOST_ROWS = 120  # of all the forms together
_ALPHANUMERIC = [SHAPES.index("has digit"), SHAPES.index("has letter")]
SCORER_WEIGHT = 14  # against word overlap


@dataclass(frozen=True, slots=True)
class Candidate:
    action: Action  # of a very long form, only the parameters that the command may mean
    place: int  # among the page's actions
    score: float  # the action scorer's, from 0 to 1
    overlap: float

    @property
    def caption(self) -> str:
        return self.action.button or self.action.name


def scorer_inputs(actions: Sequence[Action], texts: Texts) -> dict[str, Array]:
    """The actions' names, then their parameters' names, and the action that each text belongs to."""
    named = [(i, p.name) for i, action in enumerate(actions) for p in action.parameters[:_SCORER_PARAMETERS]]
    names = [action.name for action in actions] + [name for _, name in named]
    return {
        "pieces": pad([texts.phrase(name).pieces[:SCORER_PIECES] for name in names]),
        "owners": np.array([*range(len(actions)), *(owner for owner, _ in named)]),
        "names": np.arange(len(actions)),
    }


class WordOverlap:
    """Scores groups of texts by the words that they share with a command, rare words counting most."""

    def __init__(self, groups: Sequence[Sequence[str]], texts: Texts):
        phrases = [[texts.phrase(text) for text in group] for group in groups]
        count = len(phrases) // _OVERLAP_CHUNK + 1
        edges = (len(phrases) * part // count for part in range(count + 1))
        self._chunks = [PhraseIndex(phrases[start:end], texts.vocabulary) for start, end in pairwise(edges)]

    @classmethod
    def of_actions(cls, actions: Sequence[Action], texts: Texts) -> "WordOverlap":
        def words(action: Action) -> list[str]:
            inside = (text for p in action.parameters for text in (p.name, *p.values))
            return [action.name, *([f"{action.name} {action.context}"] if action.context else []), *inside]

        return cls([words(action) for action in actions], texts)

    def scores(self, command: Command) -> Array:
        return np.concatenate([self._scores(chunk.compare(command), command) for chunk in self._chunks])

    @staticmethod
    def _scores(comparison: Comparison, command: Command) -> Array:
        by_word, by_group = comparison.by_word(), comparison.by_group()
        likeness = np.maximum(by_word[..., 2], by_word[..., 1] * (by_word[..., 1] > 0.6))
        beyond_usual = (likeness - likeness.mean(axis=0)).clip(0) * command.shapes[:, _ALPHANUMERIC].max(
            axis=1
        )
        scores: Array = np.sqrt((beyond_usual**2).sum(axis=1)) + by_group[:, 1]
        return scores


class Shortlister:
    """Holds what the first stage knows of one page."""

    def __init__(self, actions: Sequence[Action], texts: Texts, scorer: Network):
        self._actions, self._texts, self._scorer = actions, texts, scorer
        self._overlap = WordOverlap.of_actions(actions, texts)
        self._vectors = self._encode(actions)

    def best_first(self, command: Command) -> list[Action]:
        _, _, merits = self._merits(command)
        return [self._actions[place] for place in np.argsort(-merits, kind="stable")]

    def _merits(self, command: Command) -> tuple[Array, Array, Array]:
        """For each action: the scorer's score, the overlap, and the two together."""
        only = np.zeros(1, np.int64)
        vector = self._run(command.pieces[None, 1:-1], owners=only, names=only)["texts"][0]
        scores = (self._vectors @ vector + 1) / 2
        overlaps = self._overlap.scores(command)
        return scores, overlaps, SCORER_WEIGHT * scores + overlaps

    def candidates(self, command: Command, limits: Thresholds) -> list[Candidate]:
        scores, overlaps, merits = self._merits(command)
        gaps = merits.max() - merits
        near = np.flatnonzero(gaps <= limits.form_reach)
        clicks: list[Candidate] = []
        forms: list[Candidate] = []
        rows = 0
        for place in near[np.argsort(gaps[near], kind="stable")].tolist():
            action = self._actions[place]
            if not action.parameters:
                if len(clicks) < limits.clicks and gaps[place] <= limits.click_reach:
                    clicks.append(Candidate(action, place, float(scores[place]), float(overlaps[place])))
            elif rows < (_MOST_ROWS if len(forms) < limits.forms else _MOST_ROWS // 3):
                forms.append(
                    Candidate(
                        self._trim(action, command), place, float(scores[place]), float(overlaps[place])
                    )
                )
                rows += len(forms[-1].action.parameters)
        return sorted(clicks + forms, key=lambda candidate: candidate.place)

    def _encode(self, actions: Sequence[Action]) -> Array:
        """Links with one name share a vector, and names of about one length go together to save padding."""
        names = (self._texts.phrase(action.name).pieces[:SCORER_PIECES] for action in actions)
        keys = [
            (SCORER_PIECES, -place - 1) if action.parameters else (len(name), *name)
            for place, (action, name) in enumerate(zip(actions, names, strict=True))
        ]
        distinct = dict(zip(keys, actions, strict=True))
        vectors: dict[tuple[int, ...], Array] = {}
        for _, alike in groupby(sorted(distinct), key=lambda key: (key[0] - 1).bit_length()):
            while chunk := list(islice(alike, _CHUNK)):
                encoded = self._run(**scorer_inputs([distinct[key] for key in chunk], self._texts))
                vectors.update(zip(chunk, encoded["actions"], strict=True))
        return np.array([vectors[key] for key in keys])

    def _trim(self, action: Action, command: Command) -> Action:
        if len(action.parameters) <= _MOST_PARAMETERS:
            return action
        overlap = WordOverlap([(p.name, *p.values) for p in action.parameters], self._texts).scores(command)
        # An open field's value shares no words with its label.
        overlap += [0.5 * p.is_open for p in action.parameters]
        kept = sorted(np.argsort(-overlap, kind="stable")[:_MOST_PARAMETERS])
        return replace(action, parameters=tuple(action.parameters[place] for place in kept))

    def _run(self, pieces: Array, **inputs: Array) -> dict[str, Array]:
        return self._scorer(embedded=self._texts.vocabulary.embed(pieces), mask=pieces != PAD, **inputs)
