"""Trains the reader from FLIN's own data. The same call resumes a run."""

import json
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from random import Random

import onnx
import torch
from tqdm import tqdm

from flin.command.reader import SHIPPED_READER
from flin.model.vocabulary import Vocabulary
from flin.training.checkpoints import load_checkpoint, save_checkpoint
from flin.training.export.writing import export_network
from flin.training.losses import mixed_precision
from flin.training.networks.encoder import load_vocabulary
from flin.training.optimizer import make_optimizer, take_step
from flin.training.reader.batches import batched, inputs_of, item_of, loss_of
from flin.training.reader.corpus import ReaderCorpus
from flin.training.reader.figures import figures_of
from flin.training.reader.network import ReaderNetwork
from flin.training.recipe import Recipe

_ROUND = 400  # steps between checkpoints


@dataclass(frozen=True)
class ReaderRecipe:
    seed: int = 1
    steps: int = 9600
    batch_size: int = 32
    layers: int = 3
    encoder_rate: float = 2e-4
    head_rate: float = 2e-3


def train(recipe: ReaderRecipe, data: Path, run: Path) -> tuple[Path, dict[str, float]]:
    """Returns the reader's file, and its figures on the examples kept aside."""
    corpus, vocabulary = ReaderCorpus(data), load_vocabulary(Recipe.encoder)
    run.mkdir(parents=True, exist_ok=True)
    network = _fit(recipe, corpus, vocabulary, run)
    path = run / SHIPPED_READER.name
    samples = inputs_of([item_of(corpus.written[0], vocabulary)], vocabulary)
    axes = {"embedded": 2, "pool": 3, "shapes": 2}
    export_network(network, dict(zip(axes, zip(samples, axes.values(), strict=True), strict=True)), path)
    figures = figures_of(network.eval(), corpus, vocabulary)
    notes = {"fillers": corpus.fillers(), "recipe": asdict(recipe), "data": corpus.digest, "figures": figures}
    graph = onnx.load(path)
    onnx.helper.set_model_props(graph, {name: json.dumps(note) for name, note in notes.items()})
    onnx.save(graph, path)
    return path, figures


def _fit(recipe: ReaderRecipe, corpus: ReaderCorpus, vocabulary: Vocabulary, run: Path) -> ReaderNetwork:
    torch.manual_seed(recipe.seed)
    network = ReaderNetwork(Recipe.encoder, vocabulary.width, recipe.layers).train()
    heads = [weights for name, weights in network.named_parameters() if not name.startswith("encoder.")]
    groups = [(network.encoder.parameters(), recipe.encoder_rate), (heads, recipe.head_rate)]
    optimizer = make_optimizer(groups, Recipe.weight_decay)
    settings, done = asdict(recipe) | {"data": corpus.digest}, 0
    if saved := load_checkpoint(run, settings):
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]
    for start in tqdm(range(done, recipe.steps, _ROUND), "Training the reader", unit="round"):
        torch.manual_seed(recipe.seed + start)
        items = (item_of(one, vocabulary) for one in corpus.stream(Random(f"{recipe.seed} {start}")))
        batches = islice(batched(items, recipe.batch_size), min(_ROUND, recipe.steps - start))
        for step, batch in enumerate(batches, start + 1):
            with mixed_precision(torch.device("cpu")):
                loss = loss_of(network, batch, vocabulary)
            take_step(optimizer, [loss], step, recipe.steps)
        save_checkpoint(
            run, settings, network=network.state_dict(), optimizer=optimizer.state_dict(), step=step
        )
    return network
