import json
import shutil

import pytest

import flin
from flin.model.manifest import Manifest


def stating(*keys, value):
    def change(folder):
        inner = manifest = json.loads((folder / "manifest.json").read_text())
        for key in keys[:-1]:
            inner = inner[key]
        inner[keys[-1]] = value
        (folder / "manifest.json").write_text(json.dumps(manifest))

    return change


def holding(name, content):
    """The file holds these bytes, or another file's, and the manifest vouches for them."""

    def change(folder):
        (folder / name).write_bytes((folder / content).read_bytes() if isinstance(content, str) else content)
        Manifest.load(folder).refreshed(folder).save(folder)

    return change


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (shutil.rmtree, "not a model folder"),
        (lambda folder: (folder / "manifest.json").write_text("[1"), "manifest.json is malformed"),
        (lambda folder: (folder / "answer_ranker.onnx").unlink(), "damaged: answer_ranker.onnx"),
        (lambda folder: (folder / "embeddings.npz").write_bytes(b"PK"), "embeddings.npz doesn't match"),
        (stating("format_version", value=99), "newer FLIN"),
        (stating("thresholds", "clicks", value=0), "malformed"),
        (stating("thresholds", "ok", value="nan"), "malformed"),
        (stating("checksums", "../notes.txt", value="00"), "malformed"),
        (stating("features", value=[]), "malformed"),
        (stating("features", "value_scorer", value={}), "doesn't name the features of value_scorer"),
        (stating("features", "value_scorer", "features", value=["ratio"]), "value_scorer.onnx lacks"),
        (stating("features", "mention_head", "traits", 0, value="week"), "the feature 'week'.*Upgrade"),
        (holding("mention_head.onnx", b"not ONNX"), "mention_head.onnx is not an ONNX network"),
        (holding("mention_head.onnx", b""), "mention_head.onnx is not an ONNX network"),
        (holding("action_scorer.onnx", "value_scorer.onnx"), "action_scorer.onnx lacks"),
        (holding("action_ranker.onnx", "answer_ranker.onnx"), "action_ranker.onnx lacks"),
        (holding("command_encoder.onnx", "text_encoder.onnx"), "command_encoder.onnx can't read"),
        (holding("tokenizer.json", b"{}"), "not a vocabulary"),
        (holding("embeddings.npz", b"PK"), "not a vocabulary"),
    ],
)
def test_a_bad_model_folder_names_its_cause_as_it_is_opened(folder, damage, cause, capfd):
    damage(folder)
    with pytest.raises(flin.ModelError, match=cause):
        flin.Parser(folder)
    assert not capfd.readouterr().err
