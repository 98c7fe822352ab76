"""One training run, from the data to a model folder."""

import tempfile
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch

from flin.command.reader import CommandReader
from flin.model.features import Features
from flin.model.manifest import Manifest, digest
from flin.model.runtime import Model, shipped_vocabulary
from flin.parsing.features import FOR_TRAINING
from flin.parsing.texts.cache import MAX_PIECES
from flin.training import calibration
from flin.training.curves import plot_reliability
from flin.training.data.corpus import Corpus
from flin.training.data.examples import Example
from flin.training.data.preparing import generator_digest
from flin.training.data.stream import training_texts
from flin.training.distillation import distil
from flin.training.export.writing import export_networks, export_ranker
from flin.training.loop import fit
from flin.training.networks.encoder import Encoder, load_vocabulary
from flin.training.networks.ensemble import new_networks
from flin.training.networks.ranker import ActionRanker, AnswerRanker
from flin.training.recipe import Recipe


def train(recipe: Recipe, corpus: Corpus, run: Path) -> Path:
    """Trains, or resumes, in the folder `run`, and returns the model folder inside it."""
    run.mkdir(parents=True, exist_ok=True)
    digests = {"corpus": corpus.digest, "generator": generator_digest(), "features": digest(FOR_TRAINING)}
    identity = asdict(recipe) | digests  # a run resumes only if all this is as it was
    torch.manual_seed(recipe.seed)
    vocabulary = load_vocabulary(recipe.encoder)
    teacher = Encoder(recipe.encoder, MAX_PIECES + 2).eval()
    networks = new_networks(recipe, vocabulary.width)
    texts = training_texts(vocabulary, teacher)
    text_encoder = distil(teacher, texts, corpus, recipe, run / "text_encoder", identity)
    fit(networks, training_texts(vocabulary, text_encoder), corpus, recipe, run, identity)
    # The model is built aside, so that an interruption leaves an earlier one whole.
    with tempfile.TemporaryDirectory(dir=run) as scratch:
        folder = Path(scratch, "model")
        folder.mkdir()
        export_networks(networks, text_encoder, vocabulary, folder)
        _start_model(folder, networks.features)
        exact = calibrate(folder, corpus.validation, recipe.seed, run)
        training = {
            "recipe": asdict(recipe),
            "data": corpus.sizes(),
            "digests": {"recipe": digest(asdict(recipe)), **digests},
            "validation_exact": exact,
        }
        replace(Manifest.load(folder), training=training).save(folder)
        if (run / "model").exists():
            (run / "model").rename(Path(scratch, "earlier"))
        return folder.rename(run / "model")


def _start_model(folder: Path, features: Features) -> None:
    """Makes the exported networks a model that can be run, with rankers that have learned nothing yet."""
    actions, answers = (features[name]["evidence"] for name in ("action_ranker", "answer_ranker"))
    export_ranker(ActionRanker(torch.zeros(1, len(actions)), actions), folder / "action_ranker.onnx")
    export_ranker(AnswerRanker(torch.zeros(1, len(answers))), folder / "answer_ranker.onnx")
    Manifest({}, features=features).refreshed(folder).save(folder)


def calibrate(folder: Path, examples: Sequence[Example], seed: int, run: Path) -> float:
    """Fits the rankers of the model in `folder`. Returns the share of doable examples that it gets right."""
    torch.manual_seed(seed)
    manifest = Manifest.load(folder)
    export_ranker(calibration.fit_action_ranker(Model(folder), examples), folder / "action_ranker.onnx")
    manifest.refreshed(folder).save(folder)
    model = Model(folder)
    judged = calibration.judge(model, examples, CommandReader(shipped_vocabulary(model)))
    ranker = calibration.fit_answer_ranker(judged)
    export_ranker(ranker, folder / "answer_ranker.onnx")
    blend = calibration.fit_blend(ranker, judged)
    replace(manifest, blend=blend).refreshed(folder).save(folder)
    confidences, right = calibration.best_answers(ranker, blend, judged)
    plot_reliability(confidences, right, run / "reliability.png")
    return round(float(right.sum()) / max(sum(one.doable for one in judged), 1), 3)
