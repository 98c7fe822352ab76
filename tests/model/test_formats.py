"""Stored models outlast changes to the code. format_1/answers.json holds what FLIN 0.2 answered."""

import json
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest

import flin
from flin.command.words import SHAPES, Command
from flin.model.features import pick
from flin.model.manifest import SHIPPED, Thresholds
from flin.model.runtime import Model
from flin.parsing.features import FOR_TRAINING
from flin.parsing.ranking.confidence import rank
from flin.parsing.ranking.guesses import Guesser
from flin.values import ReadContext

FORMAT_1 = Path(__file__).parent / "format_1"
RECORDED = json.loads((FORMAT_1 / "answers.json").read_text("utf-8"))


def test_a_format_1_folder_answers_as_it_did_and_is_left_alone(format_1):
    before = {path: path.stat().st_mtime_ns for path in format_1.iterdir()}
    model, page = Model(format_1), flin.Page.from_actions(RECORDED["actions"])
    for answer in RECORDED["answers"]:
        guessed = Guesser(model).guess_at(answer["command"], page, ReadContext(datetime(2027, 3, 10)))
        best = rank(guessed, model.answer_ranker)[0]
        assert best.guess.action.name == answer["action"]
        assert [value.value for value in best.guess.values] == answer["values"]
        assert best.confidence == pytest.approx(answer["confidence"], abs=0.02)  # processors round apart
    assert flin.Parser(format_1).model_version == RECORDED["version"]
    assert {path: path.stat().st_mtime_ns for path in format_1.iterdir()} == before


def test_a_format_1_folder_gains_moods_browser_verbs_and_clauses(format_1):
    parser, page = flin.Parser(format_1), "<button id=s>Send</button><a href=/r>Returns</a>"
    assert parser.parse("send it", page).status == "ok"
    assert parser.parse("did I send it?", page).status != "ok"
    assert [step.op for step in parser.parse("go back", page).steps] == ["back"]
    assert parser.parse("click Send, then open Returns", page).clauses == ("click Send", "open Returns")


def test_a_folder_that_states_no_reach_takes_the_defaults(format_1):
    stored = json.loads((format_1 / "manifest.json").read_text())
    del stored["thresholds"]["click_reach"], stored["thresholds"]["form_reach"]
    (format_1 / "manifest.json").write_text(json.dumps(stored))
    assert Model(format_1).manifest.thresholds == Thresholds()


def test_a_network_gets_its_own_features_wherever_the_code_puts_them():
    inputs = {"traits": np.array([[1, 2, 3]]), "texts": np.array([[[1, 1], [2, 2]]]), "pool": np.ones(1)}
    computed = {"traits": ("a", "new", "b"), "texts": ("new", "label")}
    picked = pick(inputs, computed, {"traits": ("b", "a"), "texts": ("label",)})
    assert {name: array.tolist() for name, array in picked.items()} == {
        "traits": [[3, 1]],
        "texts": [[[2, 2]]],
        "pool": [1],
    }


def test_a_new_training_uses_no_frozen_feature_and_no_name_twice():
    for names in (names for columns in FOR_TRAINING.values() for names in columns.values()):
        assert len(set(names)) == len(names)
        assert not any(" or x" in name for name in names)


def test_a_words_shapes_are_in_the_order_of_their_names():
    shapes = Command("on June", Model(SHIPPED).vocabulary).shapes[1]
    lengths = {f"length {length}" for length in (4, 5, 7, 10, 14)}
    held = {name for name, holds in zip(SHAPES, shapes, strict=True) if holds}
    assert held == {"has letter", "capital", "last", "month", *lengths}
