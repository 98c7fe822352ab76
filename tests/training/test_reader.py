import json
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from flin import DatasetError
from flin.command.reader import SHIPPED_READER, CommandReader
from flin.model.manifest import SHIPPED
from flin.model.runtime import Model, Network
from flin.page import Page
from flin.parsing.texts.cache import Texts
from flin.training.data.examples import Example, LabelledAnswer, LabelledMention
from flin.training.reader import run
from flin.training.reader.answers import Answers
from flin.training.reader.corrections import Corrections
from flin.training.reader.lines import Part, read_line, written_lines

DATA = Path(__file__).parents[2] / "data"


def test_a_line_is_read_into_its_tagged_parts():
    line = read_line("click | click [t Edit] in [a Bob's] [g row]")
    assert line.text == "click Edit in Bob's row"
    assert [part for part in line.parts if part.tag != "o"] == [
        Part("t", "Edit"),
        Part("a", "Bob's"),
        Part("g", "row"),
    ]


@pytest.mark.parametrize("row", ["poke | poke [t it]", "click | click [z it]", "click it"])
def test_a_faulty_line_is_named(tmp_path, row):
    (tmp_path / "mine.txt").write_text(f"# a comment\n{row}\n")
    with pytest.raises(DatasetError, match=r"mine\.txt:2"):
        list(written_lines(tmp_path))


def test_the_recipe_writes_a_reader_like_the_shipped_one(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "figures_of", lambda *_: {})  # thousands of lines are kept aside
    path, _ = run.train(run.ReaderRecipe(steps=2, batch_size=8), DATA / "intents", corpus, tmp_path)
    fresh, shipped = (Network(own.read_bytes()).metadata for own in (path, SHIPPED_READER))
    assert fresh.keys() == shipped.keys()
    unrecorded = {"layers": 3}  # in the shipped reader's metadata
    assert unrecorded | json.loads(shipped["recipe"]) == asdict(run.ReaderRecipe())
    assert CommandReader(Model(SHIPPED).vocabulary, path).read("click Save")[0].text


def test_a_slip_is_all_that_a_correction_adds():
    lines = [
        read_line(f"set | set [t {field}] to [v {day}]")
        for field, day in [("Start", "Monday"), ("End", "Friday")]
    ]
    for seed in range(40):
        corrected = Corrections(lines).corrected(lines[0], Random(seed))
        kept = " ".join(part.text for part in corrected.parts if part.tag != "x")
        assert corrected.text != lines[0].text
        assert sorted(kept.split()) == sorted(lines[0].text.split())


def test_an_answer_that_is_just_off_never_agrees():
    page = Page.from_actions(
        [{"name": "Save", "parameters": [{"name": "Hide me", "type": "boolean"}]}, {"name": "Cancel"}]
    )
    answer = LabelledAnswer(0, (LabelledMention("Hide me", 4, 11, False),))
    model = Model(SHIPPED)
    answers = Answers(
        [Example("let them see me", page.actions, (answer,))], Texts(model.vocabulary, model.encode_texts)
    )
    pairs = {(pair.statement, pair.agrees) for pair in (answers.pair(0, Random(seed)) for seed in range(200))}
    assert pairs == {
        ("Save ; Hide me : off", True),
        ("Save", True),
        ("Save ; Hide me : on", False),
        ("Cancel", False),
    }
