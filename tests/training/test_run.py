import json
from dataclasses import asdict, replace

import numpy as np
import pytest
import torch

import flin
from flin.model.manifest import Manifest, digest
from flin.model.runtime import Model
from flin.parsing.features import FOR_TRAINING
from flin.parsing.texts.cache import MAX_PIECES
from flin.training import loop
from flin.training.checkpoints import CHECKPOINT
from flin.training.data import stream
from flin.training.data.stream import training_texts
from flin.training.distillation import half_of
from flin.training.export.writing import sample_inputs
from flin.training.networks.encoder import Encoder, load_vocabulary
from flin.training.networks.ensemble import new_networks
from flin.training.recipe import Recipe
from flin.training.run import train

RECIPE = Recipe(
    steps=12, batch_size=8, checkpoint_every=6, mix={"invented": 0.6, "generated": 0.3, "off_topic": 0.1}
)


@pytest.fixture(scope="module", autouse=True)
def short_blocks():
    """So that a resumed run skips one block of batches, and starts in the middle of the next."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stream, "_BLOCK", 4)
        yield


@pytest.fixture(scope="module")
def run(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    train(RECIPE, corpus, folder)
    return folder


def weights(folder):
    return torch.load(folder / CHECKPOINT)["networks"]


def student(folder):
    encoder = half_of(Encoder(RECIPE.encoder, MAX_PIECES + 2)).eval()
    encoder.load_state_dict(torch.load(folder / "text_encoder" / CHECKPOINT)["student"])
    return encoder


def test_the_text_encoder_learns_from_its_teacher(run):
    teacher = Encoder(RECIPE.encoder, MAX_PIECES + 2).eval()
    texts = training_texts(load_vocabulary(RECIPE.encoder), teacher)
    captions = ["Gift cards", "Track my parcel", "Jobs", "Returns and refunds"]
    untaught, taught = (
        (training_texts(texts.vocabulary, encoder).vectors(captions) * texts.vectors(captions)).sum()
        for encoder in (half_of(teacher), student(run))
    )
    assert taught > untaught


def test_a_run_learns_and_records_its_curves(run):
    first, last = json.loads((run / "curves.json").read_text())
    assert (first["step"], last["step"]) == (6, 12)
    assert last["train_loss_mentions"] < first["train_loss_mentions"]
    assert all((run / name).read_bytes().startswith(b"\x89PNG") for name in ("curves.png", "reliability.png"))


def test_the_exported_model_parses_and_says_how_it_was_made(run):
    result = flin.Parser(run / "model").parse("sign out", "<a href=/out>Sign out</a>")
    assert "Sign out" in [
        choice.name for choice in (result.action, *(a.action for a in result.alternatives)) if choice
    ]
    manifest = Manifest.load(run / "model")
    assert (manifest.training["recipe"]["steps"], manifest.features) == (12, FOR_TRAINING)
    assert manifest.training["digests"]["recipe"] == digest(asdict(RECIPE))
    assert sum(path.stat().st_size for path in (run / "model").iterdir()) < 40e6


def test_weights_are_normalized_in_training(run):
    assert "mention_head.alone.parametrizations.weight_hh_l0.original0" in weights(run)


@pytest.mark.parametrize("name", sample_inputs(384, FOR_TRAINING))
def test_torch_and_onnx_agree(run, name):
    networks = new_networks(RECIPE, 384).eval()
    networks.load_state_dict(weights(run))
    network = student(run) if name == "text_encoder" else getattr(networks, name)
    torch.manual_seed(5)
    inputs = {key: sample for key, (sample, _) in sample_inputs(384, FOR_TRAINING)[name].items()}
    # The export traced other sizes.
    if "embedded" in inputs:
        inputs |= {key: inputs[key][:, :4] for key in inputs.keys() & {"embedded", "mask"}}
    else:
        inputs |= {key: inputs[key][:, :4] for key in ("pool", "shapes", "overlap")}
    with torch.no_grad():
        expected = network(**inputs)
    got = getattr(Model(run / "model"), name)(**{key: value.numpy() for key, value in inputs.items()})
    for output, wanted in zip(
        network.OUTPUTS, expected if isinstance(expected, tuple) else [expected], strict=True
    ):
        assert got[output].shape == wanted.shape
        assert np.linalg.norm(got[output] - wanted.numpy()) < 0.1 * np.linalg.norm(wanted.numpy()) + 0.02, (
            output
        )


def test_an_interrupted_run_resumes_to_the_same_model(run, corpus, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "plot_curves", interrupt)  # just after the first checkpoint
        train(RECIPE, corpus, tmp_path)
    assert not (tmp_path / "model").exists()
    train(RECIPE, corpus, tmp_path)
    assert Manifest.load(tmp_path / "model") == Manifest.load(run / "model")


def test_a_folder_that_holds_another_run_is_refused(run, corpus):
    for name, recipe, data in [
        ("seed", replace(RECIPE, seed=2), corpus),
        ("steps", replace(RECIPE, steps=18), corpus),
        ("corpus", RECIPE, replace(corpus, digest="other")),
    ]:
        with pytest.raises(flin.DatasetError, match=f"differs in its {name}"):
            train(recipe, data, run)
