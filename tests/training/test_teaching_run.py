"""Whole runs of teaching, with fewer steps and fewer checks than a real one."""

import json
import random
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch

import flin
from flin.cli import main
from flin.model.manifest import SHIPPED, Manifest
from flin.model.runtime import Model, Network
from flin.parsing.mentions.head import CandidateScorer
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.export.reading import load_exported
from flin.training.export.writing import sample_inputs
from flin.training.networks.ensemble import HEADS
from flin.training.networks.ranker import AnswerRanker
from flin.training.teaching import replay, tuning
from flin.training.teaching.counterexamples import counterexamples
from flin.training.teaching.student import FrozenEncoder, Student

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests/model/format_1"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(ROOT / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(replay, "_CHECKS", 10)
    monkeypatch.setattr(replay, "_CALIBRATION", 10)
    monkeypatch.setattr(tuning, "_DAMPING_SAMPLE", 36)
    threads = torch.get_num_threads()
    yield
    torch.set_num_threads(threads)


@torch.no_grad()
def test_the_rebuilt_networks_agree_with_the_exported_ones():
    model = Model(SHIPPED)
    student = Student(model, FrozenEncoder(model.command_encoder), dropout=0).eval()
    torch.manual_seed(0)
    for name in HEADS:
        network = getattr(student, name)
        inputs = {
            key: sample for key, (sample, _) in sample_inputs(student.width, student.features)[name].items()
        }
        exported = getattr(model, name)(**{key: sample.numpy() for key, sample in inputs.items()})
        for output, rebuilt in zip(network.OUTPUTS, network(**inputs), strict=True):
            # ONNX also rounds the activations.
            assert np.linalg.norm(exported[output] - rebuilt.numpy()) < 0.03 * rebuilt.norm() + 0.02, output


@torch.no_grad()
def test_the_rebuilt_ranker_agrees_and_a_foreign_network_is_refused():
    exported = (SHIPPED / "answer_ranker.onnx").read_bytes()
    width = len(Manifest.load(SHIPPED).features["answer_ranker"]["evidence"])
    evidence = torch.randn(5, width)
    ranker = AnswerRanker(evidence)
    load_exported(ranker, exported)
    assert ranker(evidence).numpy() == pytest.approx(
        Network(exported)(evidence=evidence.numpy())["logits"], abs=1e-3
    )
    with pytest.raises(flin.ModelError, match="can't teach that model"):
        load_exported(ranker, (SHIPPED / "action_scorer.onnx").read_bytes())


def test_the_manuals_commands_teach_a_sites_jargon(clone, capfd):
    manual = (ROOT / "docs/teaching.md").read_text("utf-8")
    train, parse, score = (shlex.split(line) for line in re.findall(r"^flin (.*)", manual, re.M))
    assert main([*train, "--steps", "50"]) == 0
    assert re.search(r"Kept aside, after.*Other sites, after.*\nBetter: ", capfd.readouterr().out, re.S)

    main([*parse, "--json"])
    values = {value["value"] for value in json.loads(capfd.readouterr().out)["values"]}
    assert values == {"Dune Surf Shop", "300", "Recycled", "Same day"}

    errors = []
    for arguments in (score[:2], score):
        assert main([*arguments, "--json"]) == 0
        errors.append(1 - json.loads(capfd.readouterr().out)["ema"])
    assert errors[1] < 2 / 3 * errors[0]

    model = Path(train[-1])
    assert {path.name for path in model.iterdir()} == {path.name for path in SHIPPED.iterdir()}
    assert not any(b"Harbour Dental" in path.read_bytes() for path in model.iterdir())


def test_jargon_brings_its_link_into_the_shortlist_of_a_long_page(clone, written):
    names = list({a.name: None for example in written for a in example.actions if not a.parameters})[:300]
    page = flin.Page.from_actions([{"name": name} for name in [*names, "Picture frames"]])
    command = "open the doghouse"

    def is_shortlisted(folder):
        scored = CandidateScorer(Model(folder)).score(command, page)
        return len(names) in [candidate.place for candidate in scored.candidates]

    tuner = tuning.Tuner(SHIPPED, replay.load_replay().rehearsed, seed=1)
    tuner.teach([Example(command, page.actions, (LabelledAnswer(len(names)),))], 15, Path("run"), "Learning")
    tuner.student.export(Path(shutil.copytree(SHIPPED, "model")))
    Manifest.load(SHIPPED).refreshed(Path("model")).save(Path("model"))
    assert (is_shortlisted(SHIPPED), is_shortlisted(Path("model"))) == (False, True)


def test_a_strange_word_in_place_of_jargon_is_to_be_refused(written):
    page = flin.Page.from_actions([{"name": "Cancelled jobs"}, {"name": "Help"}])
    example = Example("open the graveyard", page.actions, (LabelledAnswer(0),))
    made = list(counterexamples([example], written[:3000], random.Random(0)))
    assert {(one.command.rpartition(" ")[0], one.answers, one.actions[0].name) for one in made} == {
        ("open the", (), "Cancelled jobs")
    }
    assert example.command not in {one.command for one in made}


def test_an_interrupted_run_leaves_its_format_1_base_whole_and_resumes_to_the_same_model(
    clone, format_1, monkeypatch, capfd
):
    base = Path(shutil.copytree(format_1, "base"))
    (base / "manifest.json").write_text((FORMAT_1 / "manifest.json").read_text().replace("0.73", "0.9"))
    version = flin.Parser(base).model_version
    monkeypatch.setattr(tuning, "_CHECKPOINT_EVERY", 2)
    shutil.copy("data/teaching/printshop.html", ".")
    Path("few.jsonl").write_text(
        "\n".join(Path("data/teaching/examples.jsonl").read_text().splitlines()[::5])
    )
    command = ["train", "--from", "base", "few.jsonl", "--steps", "5", "-o"]
    assert main([*command, "whole"]) == 0

    steps, take_step = [], tuning.take_step

    def interrupt_once(optimizer, losses, step, last):
        steps.append(step)
        if steps == [1, 2, 3]:
            raise KeyboardInterrupt
        take_step(optimizer, losses, step, last)

    monkeypatch.setattr(tuning, "take_step", interrupt_once)
    assert main([*command, "base"]) == 2
    assert flin.Parser(base).model_version == version
    assert main([*command, "base"]) == 0
    assert steps == [1, 2, 3, 3, 1, 2]
    assert flin.Parser(base).model_version == flin.Parser("whole").model_version != version
    assert Manifest.load(base).thresholds.ok == 0.9
    assert Manifest.load(base).features == Manifest.load(FORMAT_1).features
