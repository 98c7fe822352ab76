import gzip
from dataclasses import replace

import pytest

import flin
from flin.cli import main
from flin.training.data import preparing
from flin.training.data.corpus import _PUBLIC_SETS
from flin.training.data.examples import Example, LabelledAnswer, LabelledMention
from flin.training.data.preparing import INDEX, prepare

FORM = """<form><label>Size <select><option>S<option>Médium</select></label><input type=number min=1 name=n>
<label><input type=checkbox checked> Gift</label><button>Buy</button><button>Save</button></form>"""


@pytest.fixture
def extractions(corpus, monkeypatch):
    """The corpus as each extraction gave it. The public sets are too large for a test."""
    mentions = (
        LabelledMention("Size", 0, 1, "true"),
        LabelledMention("Gift", 2, 6, True),
        LabelledMention(None, 2, 6),
    )
    real = Example("S gift", flin.extract(FORM).actions, (LabelledAnswer(0, mentions),), "no", site="shop")
    whole, given = replace(corpus, sources=corpus.sources | {"real": [real], "sgd": []}), []
    monkeypatch.setattr(preparing, "read_corpus", lambda *_: given.append(whole) or whole)
    return given


@pytest.fixture
def folders(tmp_path):
    for name in ("commands", "cases", *_PUBLIC_SETS):
        (tmp_path / "data" / name).mkdir(parents=True)
    return tmp_path / "data", tmp_path / "data", tmp_path / "run" / "corpus"


def test_the_shards_give_back_the_corpus_and_are_written_once(folders, extractions):
    first, second = prepare(*folders), prepare(*folders)
    assert first == second == replace(*extractions, digest=first.digest)
    assert first.sources["real"][0].answers[0].mentions[1].value is True
    assert {id(one.actions) for one in first.sources["invented"]} == set(map(id, first.pages))


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("data/commands/new.jsonl", b"{}", "other data"),
        ("data/pages/index.json", b"{}", "other data"),
        ("code/page.py", b"pass", "other code"),
        ("run/corpus/pages-000.jsonl.gz", b"cut", "can't be read"),
        ("run/corpus/pages-000.jsonl.gz", gzip.compress(b"[]", mtime=0), "doesn't match"),
        (f"run/corpus/{INDEX}", b'{"da', "holds none"),
    ],
)
def test_a_stale_preparation_is_made_again(
    folders, extractions, tmp_path, monkeypatch, capsys, path, content, cause
):
    (tmp_path / "code").mkdir()
    monkeypatch.setattr(preparing, "_PACKAGE", tmp_path / "code")
    first = prepare(*folders)
    capsys.readouterr()
    (tmp_path / path).write_bytes(content)
    assert prepare(*folders) == first
    assert len(extractions) == 2
    assert cause in capsys.readouterr().err


def test_the_command_can_stop_after_preparing(folders, extractions, capsys):
    own, public, shards = map(str, folders)
    run = folders[2].parent
    assert main(["train", "--data", own, "--public-data", public, "-o", str(run), "--prepare-only"]) == 0
    assert f"The corpus is in {shards}" in capsys.readouterr().out
    assert [path.name for path in run.iterdir()] == ["corpus"]


def test_missing_data_is_named(tmp_path):
    with pytest.raises(flin.DatasetError, match="commands"):
        prepare(tmp_path, tmp_path, tmp_path / "corpus")
