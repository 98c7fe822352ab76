"""Puts each trained variant in its place in the run's parser, and scores what comes out."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import lru_cache
from inspect import signature
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from tqdm import tqdm

from benchmarks.ablations.training import Hits, Trained
from benchmarks.ablations.variants import ACTIONS, NO_READERS, VALUES, VARIANTS
from flin.command.words import Command
from flin.evaluation.scoring import score
from flin.evaluation.webnav import NOW, plain
from flin.inputs.examples import Case
from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.features import FOR_TRAINING
from flin.parsing.mentions.head import CandidateScorer
from flin.parsing.ranking.confidence import rank
from flin.parsing.ranking.guesses import Guess, Guesser
from flin.parsing.shortlist import Shortlister
from flin.results import ActionRef, Result
from flin.training.calibration import is_right
from flin.training.data.examples import Example
from flin.training.data.labels import context_of, is_doable
from flin.training.networks.action_scorer import ActionScorer
from flin.training.networks.value_scorer import ValueScorer
from flin.values import ReadContext, Reading

# What the parser gets in place of each reader: no opinion, and the mention as it was said.
_NO_READERS = {
    "match_options": lambda _mention, labels, *_: [0.0] * len(labels),
    "read_value": lambda mention, *_: Reading(mention),
    "read_day": lambda *_: None,
    "split_over": lambda *_: None,
    "find_phrase": lambda *_: None,
    "read_range": lambda *_: None,
    "read_change": lambda *_: None,
    "widened": lambda *_: (0, 0),
}


def score_shortlists(folder: Path, trained: Trained, examples: Sequence[Example]) -> Hits:
    """Whether a right action is in the shortlist, and is the action scorer's first choice there."""
    model = Model(folder)
    texts, limits = CandidateScorer(model).texts, model.manifest.thresholds
    scorers = _as_exported(trained, ACTIONS, ActionScorer)
    hits: Hits = {name: defaultdict(list) for name in scorers}
    doable = [example for example in examples if example.answers and example.flaw == "none"]
    for page, group in _by_page(doable, "Shortlists"):
        shortlisters = {name: Shortlister(page.actions, texts, scorer) for name, scorer in scorers.items()}
        for example in group:
            command, right = Command(example.command, model.vocabulary), {a.action for a in example.answers}
            for name, shortlister in shortlisters.items():
                kept = shortlister.candidates(command, limits)
                hits[name]["first choice right"].append(max(kept, key=lambda one: one.score).place in right)
                hits[name]["shortlist recall"].append(any(one.place in right for one in kept))
    return hits


def score_answers(folder: Path, trained: Trained, examples: Sequence[Example], cases: Sequence[Case]) -> Hits:
    """Whether the whole answer is right with each value scorer, for the commands that give a value."""
    model = Model(folder)
    guesser, scorers = Guesser(model), _as_exported(trained, VALUES, ValueScorer)
    hits: Hits = {name: defaultdict(list) for name in scorers}

    def best(command: str, page: Page, context: ReadContext) -> Iterator[tuple[str, Guess]]:
        for name, model.value_scorer in scorers.items():
            with without_readers() if name.endswith(NO_READERS) else nullcontext():
                guessed = guesser.guess_at(command, page, context)
            yield name, rank(guessed, model.answer_ranker)[0].guess

    giving = [
        e for e in examples if e.flaw == "none" and any(a.mentions and is_doable(e, a) for a in e.answers)
    ]
    # The variants differ only after the candidates are scored, which is most of the work.
    with patch.object(CandidateScorer, "score", lru_cache(1)(CandidateScorer.score)):
        for page, group in _by_page(giving, "Validation sites"):
            for example in group:
                for name, one in best(example.command, page, context_of(example)):
                    hits[name]["answer exact"].append(any(is_right(one, example, a) for a in example.answers))
        for case in tqdm(cases, "WebNav", mininterval=10):
            for name, one in best(case.request.command, case.request.page, ReadContext(NOW)):
                action = ActionRef(one.action.id, one.action.name)
                result = Result("ok", 1, action=action, values=tuple(one.values))
                hits[name]["WebNav EMA"].append(score(result, case.answers, plain).exact)
    return hits


@contextmanager
def without_readers() -> Iterator[None]:
    stages = [module for name, module in list(sys.modules.items()) if name.startswith("flin.parsing.")]
    with ExitStack() as stack:
        for name, stand_in in _NO_READERS.items():
            for module in stages:
                if hasattr(module, name):
                    stack.enter_context(patch.object(module, name, stand_in))
        yield


def _as_exported(
    trained: Trained, network: str, kind: type[ActionScorer | ValueScorer]
) -> dict[str, Callable]:
    """Each variant of a network, called as its ONNX file would be."""
    _, *inputs = signature(kind.forward).parameters

    def wrap(module: torch.nn.Module) -> Callable[..., dict[str, Array]]:
        @torch.no_grad()
        def run(**arrays: Array) -> dict[str, Array]:
            outputs = module(*(torch.from_numpy(np.ascontiguousarray(arrays[name])) for name in inputs))
            return {name: output.numpy() for name, output in zip(kind.OUTPUTS, outputs, strict=True)}

        run.features = FOR_TRAINING.get(network.replace(" ", "_"))
        return run

    return {one.name: wrap(trained.networks[one.name].eval()) for one in VARIANTS if one.network == network}


def _by_page(examples: Sequence[Example], task: str) -> Iterator[tuple[Page, list[Example]]]:
    for _, group in groupby(tqdm(examples, task, mininterval=10), key=lambda example: id(example.actions)):
        own = list(group)
        yield Page(tuple(own[0].actions)), own
