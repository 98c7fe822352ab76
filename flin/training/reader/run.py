"""Trains the reader. The same call resumes a run."""

import json
from dataclasses import asdict, dataclass
from itertools import chain, islice
from pathlib import Path
from random import Random

import numpy as np
import onnx
import torch
from torch import Tensor
from tqdm import tqdm

from flin.command.reader import SHIPPED_READER
from flin.model.vocabulary import Vocabulary
from flin.parsing.texts.cache import MAX_PIECES
from flin.training.checkpoints import load_checkpoint, save_checkpoint
from flin.training.data.batches import Batch
from flin.training.data.corpus import Corpus
from flin.training.data.stream import training_texts
from flin.training.export.writing import export_network
from flin.training.hardware import best_device, in_parallel, mixed_precision, training_on
from flin.training.networks.encoder import Encoder, load_vocabulary
from flin.training.optimizer import make_optimizer, take_step
from flin.training.reader import idle_words
from flin.training.reader.batches import batches_of, inputs_of, loss_of
from flin.training.reader.corpus import ReaderCorpus
from flin.training.reader.figures import figures_of
from flin.training.reader.network import ReaderNetwork
from flin.training.recipe import Recipe

_BLOCK = 25  # batches drawn together
_CHECKPOINT_EVERY = 40 * _BLOCK


@dataclass(frozen=True)
class ReaderRecipe:
    encoder: str = Recipe.encoder
    seed: int = 1
    layers: int = 3
    steps: int = 6_000
    batch_size: int = 40
    encoder_rate: float = 2e-4
    head_rate: float = 1.5e-3


def train(recipe: ReaderRecipe, intents: Path, pages: Corpus, run: Path) -> tuple[Path, dict[str, float]]:
    """Returns the reader's file, and its figures on the examples kept aside."""
    vocabulary = load_vocabulary(recipe.encoder)
    texts = training_texts(vocabulary, Encoder(recipe.encoder, MAX_PIECES + 2).eval())
    corpus = ReaderCorpus(intents, pages, texts)
    table = torch.from_numpy(vocabulary.embed(np.arange(vocabulary.size))).to(best_device())
    run.mkdir(parents=True, exist_ok=True)
    digests = {"intents": corpus.digest, "corpus": pages.digest}
    network = _fit(recipe, corpus, vocabulary, table, run, asdict(recipe) | digests).eval()
    figures, path = figures_of(network, corpus, vocabulary, table), run / SHIPPED_READER.name
    samples = inputs_of(batches_of(corpus.written[:1], 1, vocabulary)[0], table.cpu())
    axes = {"embedded": 2, "pool": 3, "shapes": 2}
    export_network(
        network.cpu(), dict(zip(axes, zip(samples, axes.values(), strict=True), strict=True)), path
    )
    lists = {"fillers": idle_words.fillers(corpus), "markers": idle_words.markers(corpus)}
    notes = lists | digests | {"recipe": asdict(recipe), "figures": figures}
    graph = onnx.load(path)
    onnx.helper.set_model_props(graph, {name: json.dumps(note) for name, note in notes.items()})
    onnx.save(graph, path)
    return path, figures


def _fit(
    recipe: ReaderRecipe,
    corpus: ReaderCorpus,
    vocabulary: Vocabulary,
    table: Tensor,
    run: Path,
    settings: dict[str, object],
) -> ReaderNetwork:
    def block(start: int) -> list[Batch]:
        rng, count = Random(f"{recipe.seed} {start}"), min(_BLOCK, recipe.steps - start)
        batches = batches_of(
            islice(corpus.stream(rng), count * recipe.batch_size), recipe.batch_size, vocabulary
        )
        return rng.sample(batches, count)

    torch.manual_seed(recipe.seed)
    network = ReaderNetwork(recipe.encoder, vocabulary.width, recipe.layers).to(table.device).train()
    heads = [weights for name, weights in network.named_parameters() if not name.startswith("encoder.")]
    groups = [(network.encoder.parameters(), recipe.encoder_rate), (heads, recipe.head_rate)]
    optimizer, done = make_optimizer(groups, Recipe.weight_decay), 0
    if saved := load_checkpoint(run, settings):
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]
    with training_on(table.device) as spare:
        batches = chain.from_iterable(in_parallel(block, range(done, recipe.steps, _BLOCK), spare))
        progress = tqdm(
            batches, "Training the reader", recipe.steps, initial=done, unit="step", mininterval=2
        )
        for step, batch in enumerate(progress, done + 1):
            torch.manual_seed(recipe.seed * recipe.steps + step)
            with mixed_precision(table.device):
                loss = loss_of(network, batch, table)
            take_step(optimizer, [loss], step, recipe.steps)
            if step % _CHECKPOINT_EVERY == 0 or step == recipe.steps:
                state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
                save_checkpoint(run, settings, step=step, **state)
    return network
