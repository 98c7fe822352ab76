"""Distils the frozen text encoder into a student of half its depth, which is what a model folder holds.

Encoding captions is most of the work on a new page. The student learns its teacher's vector for each
text, and its last hidden state at each piece.
"""

import copy
import json
import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby, islice
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity
from tqdm import tqdm

from flin.model.vocabulary import PAD, Array
from flin.parsing.mentions.features import rows_of
from flin.parsing.texts.cache import Texts
from flin.training.checkpoints import load_checkpoint, save_checkpoint
from flin.training.data.corpus import Corpus
from flin.training.hardware import best_device, mixed_precision
from flin.training.networks.encoder import Encoder
from flin.training.optimizer import make_optimizer, take_step
from flin.training.recipe import Recipe

_SHARE_OF_STEPS = 1 / 3
_RATE = 5e-4
_PIECES_AN_EXAMPLE = 40  # of the recipe's batch size
_VALUES = 30  # of one parameter
_VALIDATION_BATCHES = 12

Pieces = tuple[int, ...]


def half_of(teacher: Encoder) -> Encoder:
    """A copy that keeps the first layer, the last, and an even spread between them."""
    student = copy.deepcopy(teacher)
    layers = student.layers.layer
    kept = np.linspace(0, len(layers) - 1, max(len(layers) // 2, 1), dtype=int)
    student.layers.layer = nn.ModuleList(layers[place] for place in kept.tolist())
    return student


def distil(
    teacher: Encoder, texts: Texts, corpus: Corpus, recipe: Recipe, run: Path, identity: dict[str, Any]
) -> Encoder:
    """Trains, or resumes, in the folder `run`. There is no dropout: the teacher's answers are exact."""
    run.mkdir(exist_ok=True)
    device, size = best_device(), recipe.batch_size * _PIECES_AN_EXAMPLE
    teacher = teacher.to(device)
    table = torch.from_numpy(texts.vocabulary.embed(np.arange(texts.vocabulary.size))).to(device)
    student, steps = half_of(teacher).eval(), round(recipe.steps * _SHARE_OF_STEPS)
    optimizer = make_optimizer([(student.parameters(), _RATE)], weight_decay=0)
    history: list[dict[str, float]] = []
    if saved := load_checkpoint(run, identity):
        student.load_state_dict(saved["student"])
        optimizer.load_state_dict(saved["optimizer"])
        history = saved["history"]
    seen = {texts.phrase(text).pieces for text in _training_texts(corpus)}
    seen |= {(piece,) for piece in range(texts.vocabulary.size)}  # for words that no page had
    captions = {action.name for example in corpus.validation for action in example.actions}
    unseen = _batches({texts.phrase(caption).pieces for caption in captions} - seen, texts, size)
    batches = _batches(seen, texts, size)
    training = len(batches)
    batches += unseen[:: len(unseen) // _VALIDATION_BATCHES + 1]

    def states(encoder: Encoder, batch: int) -> Tensor:
        with mixed_precision(device):
            encoded: Tensor = encoder(table[torch.from_numpy(batches[batch]).to(device)])
        return encoded.float()

    @cache
    @torch.no_grad()
    def taught(batch: int) -> Tensor:
        return states(teacher, batch).half()

    def agreement(batch: int) -> tuple[Tensor, Tensor]:
        """The mean cosine with the teacher: of the texts' vectors, and of their pieces'."""
        own, wanted = states(student, batch), taught(batch).float()
        by_text = cosine_similarity(own.mean(dim=1), wanted.mean(dim=1))
        return by_text.mean(), cosine_similarity(own, wanted, dim=-1).mean()

    done, losses = int(history[-1]["step"]) if history else 0, []
    order = islice(enumerate(_shuffled_for_ever(training, recipe.seed), 1), done, steps)
    for step, batch in tqdm(order, "Distilling", total=steps, initial=done, unit="step", mininterval=2):
        by_text, by_piece = agreement(batch)
        take_step(optimizer, [loss := 2 - by_text - by_piece], step, steps)
        losses.append(loss.item())
        if step % recipe.checkpoint_every == 0 or step == steps:
            with torch.no_grad():
                cosines = [agreement(batch)[0].item() for batch in range(training, len(batches))]
            history.append({"step": step, "train_loss": fmean(losses), "cosine": fmean(cosines or [0])})
            losses.clear()
            state = {"student": student.state_dict(), "optimizer": optimizer.state_dict()}
            save_checkpoint(run, identity, history=history, **state)
            (run / "curves.json").write_text(json.dumps(history, indent=1), encoding="utf-8")
    return student.cpu()


def _training_texts(corpus: Corpus) -> set[str]:
    rows = (row for page in corpus.pages for action in page for row in rows_of(action))
    commands = {example.command for name in ("real", "invented") for example in corpus.sources[name]}
    return commands | {text for row in rows for text in (*row.encoded, *row.contents[:_VALUES])}


def _batches(distinct: Iterable[Pieces], texts: Texts, size: int) -> list[Array]:
    """Each holds texts of one length, as when parsing."""
    ordered = sorted(pieces for pieces in distinct if pieces != (PAD,))
    random.Random(0).shuffle(ordered)
    batches = []
    for length, alike in groupby(sorted(ordered, key=len), key=len):
        while batch := list(islice(alike, size // (length + 2))):
            batches.append(texts.framed(batch))
    return batches


def _shuffled_for_ever(count: int, seed: int) -> Iterator[int]:
    rng = random.Random(seed)
    while True:
        yield from rng.sample(range(count), count)
