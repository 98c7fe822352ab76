"""One training run, from the data to a model folder."""

import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from flin.model.manifest import Manifest, Thresholds
from flin.model.runtime import Model, Network
from flin.parsing.mentions.head import CandidateScorer
from flin.parsing.ranking.guesses import Guesser
from flin.parsing.texts.cache import MAX_PIECES
from flin.training import calibration
from flin.training.curves import plot_reliability
from flin.training.data.corpus import Corpus
from flin.training.data.stream import training_texts
from flin.training.distillation import distil
from flin.training.export.writing import export_networks, export_ranker
from flin.training.loop import fit
from flin.training.networks.encoder import Encoder, load_vocabulary
from flin.training.networks.ensemble import Networks
from flin.training.recipe import Recipe


def train(recipe: Recipe, corpus: Corpus, run: Path) -> Path:
    """Trains, or resumes, in the folder `run`, and returns the model folder inside it."""
    run.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(max(torch.get_num_threads() - 1, 1))  # one core prepares the batches
    torch.manual_seed(recipe.seed)
    vocabulary = load_vocabulary(recipe.encoder)
    teacher = Encoder(recipe.encoder, MAX_PIECES + 2).eval()
    networks = Networks(recipe, vocabulary.width)
    texts = training_texts(vocabulary, teacher)
    fit(networks, texts, corpus, recipe, run)
    text_encoder = distil(teacher, texts, corpus, recipe, run / "text_encoder")
    # The model is built aside, so that an interruption leaves an earlier one whole.
    with tempfile.TemporaryDirectory(dir=run) as scratch:
        folder = Path(scratch, "model")
        folder.mkdir()
        export_networks(networks, text_encoder, vocabulary, folder)
        calibrate(folder, corpus, recipe, run)
        if (run / "model").exists():
            (run / "model").rename(Path(scratch, "earlier"))
        return folder.rename(run / "model")


def calibrate(folder: Path, corpus: Corpus, recipe: Recipe, run: Path) -> None:
    """Adds the rankers and the manifest to the exported networks."""
    torch.manual_seed(recipe.seed)
    model = Model(folder, Manifest.describe(folder, Thresholds(), {}))
    export_ranker(
        calibration.fit_action_ranker(CandidateScorer(model), corpus.validation),
        folder / "action_ranker.onnx",
    )
    judged = calibration.judge(
        Guesser(model, Network((folder / "action_ranker.onnx").read_bytes())), corpus.validation
    )
    ranker = calibration.fit_answer_ranker(judged)
    export_ranker(ranker, folder / "answer_ranker.onnx")
    confidences, right = calibration.best_answers(ranker, judged)
    plot_reliability(confidences, right, run / "reliability.png")
    exact = round(float(right.sum()) / max(sum(one.doable for one in judged), 1), 3)
    training: dict[str, Any] = {"recipe": asdict(recipe), "data": corpus.sizes(), "validation_exact": exact}
    Manifest.describe(folder, Thresholds(), training).save(folder)
