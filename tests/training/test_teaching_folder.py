"""The output folder holds a whole model at every moment, and keeps the user's own files."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

import flin
from flin.model.manifest import Manifest
from flin.training.teaching.output_folder import check_output, install, workspace

FILES = ("a.onnx", "b.onnx")


def write_model(folder, content):
    folder.mkdir(parents=True, exist_ok=True)
    for name in FILES:
        (folder / name).write_bytes(content)
    Manifest({}).refreshed(folder).save(folder)
    return folder


def contents(folder):
    """Checked against the manifest, as loading does."""
    return {Manifest.load(folder).read(folder, name) for name in FILES}


def put(output, content):
    with workspace(output, content.decode()) as run:
        install(write_model(run / "model", content), output)


@pytest.mark.parametrize("had_model", [True, False])
def test_a_run_may_die_at_any_rename(tmp_path, monkeypatch, had_model):
    base, rename, seen = write_model(tmp_path / "base", b"base"), Path.replace, set()
    for fatal in count():
        output, renames = tmp_path / str(fatal), count()
        write_model(output, b"old") if had_model else output.mkdir()
        (output / "notes.txt").write_text("mine")

        def die_or_rename(path, target, fatal=fatal, renames=renames):
            if next(renames) == fatal:
                raise KeyboardInterrupt
            return rename(path, target)

        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(Path, "replace", die_or_rename)
            put(output, b"new")
            break
        if had_model or (output / "manifest.json").exists():
            seen |= contents(output)
        check_output(output, base)
        put(output, b"next")
        assert contents(output) == {b"next"}
        assert {path.name for path in output.iterdir()} == {*FILES, "manifest.json", "notes.txt"}
    assert seen == ({b"old", b"new"} if had_model else {b"new"})


@pytest.mark.parametrize("name", ["manifest.json", "a.onnx"])
def test_a_users_file_with_a_models_name_is_not_overwritten(tmp_path, name):
    (tmp_path / name).write_text('{"name": "My web app"}')
    with pytest.raises(flin.ModelError, match=f"{name} is not part of a model"):
        check_output(tmp_path, write_model(tmp_path / "base", b"base"))


def test_two_runs_cannot_share_a_folder(tmp_path):
    with workspace(tmp_path, "one") as run:
        with pytest.raises(flin.ModelError, match="Another `flin train`"), workspace(tmp_path, "two"):
            pass
        assert run.is_dir()
