import json
from pathlib import Path

import pytest

from flin import DatasetError
from flin.inputs.examples import Expected, read_examples

PARAMETERS = [
    {"name": "City"},
    {"name": "Adults", "values": ["1", "2"]},
    {"name": "Extras", "values": ["Pool", "Gym"], "multiple": True},
    {"name": "Pets", "type": "boolean"},
]
ACTIONS = [{"name": "Find hotels", "parameters": PARAMETERS}, {"name": "Book"}, {"name": "Book"}]


def write(folder: Path, *labels: dict[str, object]) -> Path:
    path = folder / "examples.jsonl"
    lines = (json.dumps({"command": "go", "actions": ACTIONS, **label}) for label in labels)
    path.write_text("\r\n\r\n".join(lines), encoding="utf-8-sig", newline="")
    return path


def test_labels_take_the_pages_spelling(tmp_path: Path) -> None:
    values = {"city": "Oslo", "Adults": 2, "Extras": ["pool", "GYM"], "Pets": False}
    path = write(
        tmp_path, {"action": "find  Hotels", "values": values}, {"action": "book-2"}, {"action": None}
    )
    pairs = (("City", "Oslo"), ("Adults", "2"), ("Extras", "Pool"), ("Extras", "Gym"), ("Pets", False))
    answers = [case.answers for case in read_examples(path)]
    assert answers == [(Expected("find-hotels", pairs),), (Expected("book-2"),), ()]


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ({}, "no 'action'"),
        ({"action": "Find hotel"}, "nearest are 'Find hotels'"),
        ({"action": "Book"}, "use an id"),
        ({"action": None, "values": {"City": "Oslo"}}, "can't have 'values'"),
        ({"action": "Find hotels", "value": {}}, "named 'values'"),
        ({"action": "Find hotels", "values": []}, "must be an object"),
        ({"action": "Find hotels", "values": {"Town": "Oslo"}}, "no parameter 'Town'"),
        ({"action": "Find hotels", "values": {"Adults": 3}}, "doesn't offer 3"),
        ({"action": "Find hotels", "values": {"Adults": [1, 2]}}, "only one value"),
        ({"action": "Find hotels", "values": {"Pets": "cat"}}, "can't be 'cat'"),
        ({"action": None, "command": ""}, "command is empty"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path: Path, label: dict[str, object], cause: str) -> None:
    with pytest.raises(DatasetError, match=f"examples.jsonl:3: .*{cause}"):
        read_examples(write(tmp_path, {"action": None}, label))


def test_an_empty_file_is_refused(tmp_path: Path) -> None:
    with pytest.raises(DatasetError, match="no examples"):
        read_examples(write(tmp_path))
