"""What teaching makes of a user's file, before any training."""

import codecs
import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import flin
from flin.inputs.examples import read_examples
from flin.model.manifest import SHIPPED
from flin.training.teaching.lessons import Labeller, prepare_lessons
from flin.training.teaching.replay import SUBJECTS, load_replay

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "data/teaching/examples.jsonl"
LINES = (
    EXAMPLES.read_text("utf-8")
    .replace("printshop.html", (EXAMPLES.parent / "printshop.html").as_posix())
    .splitlines()
)
SORT = (
    "<label>Sort <select><option>Newest<option>Price: low to high<option>Price: high to low</select></label>"
)
STAY = """<form><label>Check-in <input type=date></label><label>Check-out <input type=date></label>
<label>Adults <select><option>1<option>2<option>3</select></label>
<label>Rooms <select><option>1<option>2<option>3</select></label>
<label>Arrival time <input type=time></label><button>Book</button></form>"""
SIGN_UP = """<form><label>Password <input type=password></label>
<label>Confirm password <input type=password></label>
<label>Birth month <input maxlength=2></label><label>Birth year <input maxlength=4></label>
<label><input type=checkbox checked> Newsletter</label><button>Join</button></form>"""


@pytest.fixture(scope="module")
def ours():
    return load_replay().rehearsed


@pytest.fixture(scope="module")
def labeller(ours):
    return Labeller(SHIPPED, [], ours)


@pytest.fixture
def lessons_of(tmp_path, ours):
    def prepare(lines, encode=lambda text: text.encode()):
        (tmp_path / "e.jsonl").write_bytes(encode("\n".join(lines)))
        return prepare_lessons(read_examples(tmp_path / "e.jsonl"), SHIPPED, ours, seed=1)

    return prepare


def label(labeller, folder, **fields):
    (folder / "e.jsonl").write_text(json.dumps(fields))
    return labeller.label(*read_examples(folder / "e.jsonl"))


def mentions_of(example):
    return {
        m.parameter: example.command[m.start : m.end] for answer in example.answers for m in answer.mentions
    }


@pytest.mark.parametrize(
    ("command", "html", "values", "mentions"),
    [
        ("show the cheapest first", SORT, {"Sort": "Price: low to high"}, {"Sort": "cheapest"}),
        (
            "arriving at half past six pm",
            STAY,
            {"Arrival time": "18:30"},
            {"Arrival time": "half past six pm"},
        ),
        ("rooms: 2, adults: two", STAY, {"Adults": "2", "Rooms": "2"}, {"Adults": "two", "Rooms": "2"}),
        (
            "book from tomorrow for three nights",
            STAY,
            {"Check-in": "2031-05-02", "Check-out": "2031-05-05"},
            {"Check-in": "tomorrow", "Check-out": "three nights"},
        ),
        (
            "join with password Tr0ub4dor! and no newsletter",
            SIGN_UP,
            {"Password": "Tr0ub4dor!", "Confirm password": "Tr0ub4dor!", "Newsletter": False},
            {"Password": "Tr0ub4dor!", "Newsletter": "newsletter"},
        ),
        (
            "I was born in March 1990",
            SIGN_UP,
            {"Birth month": "03", "Birth year": "1990"},
            {"Birth month": "March", "Birth year": "1990"},
        ),
    ],
)
def test_mentions_are_found_without_offsets(labeller, tmp_path, command, html, values, mentions):
    action = flin.extract(html).actions[0].id
    example = label(
        labeller, tmp_path, command=command, html=html, action=action, values=values, now="2031-05-01"
    )
    found = mentions_of(example)
    assert found.keys() == mentions.keys()
    for name, words in mentions.items():
        assert words in found[name] and len(found[name].split()) <= len(words.split()) + 1


def test_a_negated_command_stays_a_negation(labeller, tmp_path):
    example = label(
        labeller, tmp_path, command="don't sign me out", actions=[{"name": "Sign out"}], action=None
    )
    assert (example.answers, example.flaw) == ((), "negated")


def test_jargon_is_found_by_the_company_it_keeps_however_the_file_was_saved(lessons_of):
    lessons = lessons_of(LINES, lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n\r\n").encode())
    found = {lesson.example.command: mentions_of(lesson.example) for lesson in lessons}
    assert found["Pike Street Gym wants 300 on slick, redball"] == {
        "Customer": "Pike Street Gym",
        "Copies": "300",
        "Paper": "slick",
        "Turnaround": "redball",
    }
    assert found["how busy is the toaster"] == {"Press queue": "toaster"}
    assert (len(lessons), sum(lesson.is_aside for lesson in lessons)) == (50, 10)


def test_repeats_count_for_nothing(lessons_of):
    with pytest.raises(flin.DatasetError, match=r"at least 10 different commands.*only 4"):
        lessons_of(LINES[:4] * 5)


def test_two_answers_to_one_command_are_refused(lessons_of):
    with pytest.raises(
        flin.DatasetError, match=r"e.jsonl:3: .*e.jsonl:1 gives this command and page another"
    ):
        lessons_of([*LINES[:2], LINES[0].replace("Gloss", "Recycled")])


def test_a_faulty_example_is_refused_without_torch_and_without_quoting_it(tmp_path):
    faulty = {
        "command": "join with hunter2",
        "html": SIGN_UP,
        "action": "Join",
        "values": {"Password": "hunter3"},
    }
    (tmp_path / "e.jsonl").write_text("\n".join([*LINES[:2], "", json.dumps(faulty), *LINES[2:]]))
    script = "import sys; sys.modules['torch'] = None; from flin.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "train", "--from", "default", "e.jsonl", "-o", "out"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("flin: e.jsonl:4: The value of 'Password' can't come from the command.")
    assert "hunter" not in done.stderr
    assert not (tmp_path / "out").exists()


def test_the_package_carries_the_commands_that_are_replayed():
    packaged = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"][
        "package-data"
    ]
    assert packaged["flin.training.teaching.commands"] == [
        f"invented-{subject}.jsonl" for subject in SUBJECTS
    ]
