import json
from pathlib import Path

import pytest

from flin import DatasetError
from flin.cli import main
from flin.command.reader import SHIPPED_READER
from flin.model.runtime import Network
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


def test_the_recipe_writes_a_reader_from_the_data_that_the_shipped_one_had(tmp_path, capsys):
    assert (
        main(["train", "--recipe", "reader", "--data", str(DATA), "--steps", "3", "-o", str(tmp_path)]) == 0
    )
    assert "contrasts" in capsys.readouterr().out
    fresh, shipped = (
        Network(path.read_bytes()).metadata for path in (tmp_path / "reader.onnx", SHIPPED_READER)
    )
    assert fresh["data"] == shipped["data"]
    assert json.loads(fresh["recipe"]) == json.loads(shipped["recipe"]) | {"steps": 3}
