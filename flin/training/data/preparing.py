"""Extracts the corpus once, and again only when what it was made from has changed."""

import json
import sys
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from flin.errors import DatasetError
from flin.model.manifest import checksum, digest
from flin.training.data.corpus import Corpus, folders_of, read_corpus
from flin.training.data.shards import read_shards, write_shards

INDEX = "flin-corpus.json"  # written last, so that it vouches for a whole preparation
_PACKAGE = Path(__file__).parents[2]


def prepare(own: Path, public: Path, folder: Path) -> Corpus:
    """The corpus as the shards in `folder` hold it. They are written first if they are missing or stale."""
    origins = {
        "data": digest([_digest_of(inputs, "*") for inputs in folders_of(own, public)]),
        # Any of FLIN's code may bear on what a page offers.
        "code": digest([_digest_of(_PACKAGE, "*.py"), version("selectolax")]),
    }
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{INDEX}.lock"):  # runs may share the folder
        earlier = _index(folder)
        try:
            return _read(folder, earlier, origins)
        except DatasetError as cause:
            print(f"Preparing the corpus. {cause}", file=sys.stderr)
        index = origins | {"shards": write_shards(read_corpus(own, public), folder)}
        for name in _files(earlier) - _files(index):
            (folder / name).unlink(missing_ok=True)
        (folder / INDEX).write_text(json.dumps(index, indent=1), encoding="utf-8")
        return _read(folder, index, origins)


def generator_digest() -> str:
    """Names what makes up, varies and draws the examples, which no shard holds."""
    data = Path(__file__).parent
    return digest([_digest_of(data, "*.py"), _digest_of(data, "*.toml"), version("faker")])


def _read(folder: Path, index: dict[str, Any], origins: dict[str, str]) -> Corpus:
    if not index:
        raise DatasetError(f"{folder} holds none.")
    if changed := [name for name, own in origins.items() if index.get(name) != own]:
        raise DatasetError(f"The one in {folder} was made from other {' and '.join(changed)}.")
    return replace(read_shards(folder, index["shards"]), digest=digest(index["shards"]))


def _index(folder: Path) -> dict[str, Any]:
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads((folder / INDEX).read_bytes()))
    return {}


def _files(index: dict[str, Any]) -> set[str]:
    return {Path(name).name for files in index.get("shards", {}).values() for name in files}


def _digest_of(folder: Path, pattern: str) -> str:
    """By name and content, so that a copy or a fresh clone has the same one."""
    files = (path for path in folder.rglob(pattern) if path.is_file())
    return digest({path.relative_to(folder).as_posix(): checksum(path.read_bytes()) for path in files})
