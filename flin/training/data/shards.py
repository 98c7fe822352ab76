"""The corpus on disk: gzipped JSON Lines, with each page written once and named by its place."""

import gzip
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from flin.errors import DatasetError
from flin.model.manifest import checksum
from flin.schema import Action
from flin.training.data.corpus import Corpus
from flin.training.data.examples import Example

Shards = dict[str, dict[str, str]]  # for each part of the corpus, its files' checksums before compression

_PAGES_A_SHARD, _LINES_A_SHARD = 200, 10_000
_SOURCE = "source-"
_ACTIONS, _EXAMPLE = TypeAdapter(tuple[Action, ...]), TypeAdapter(Example)


def write_shards(corpus: Corpus, folder: Path) -> Shards:
    groups = {_SOURCE + name: own for name, own in corpus.sources.items()} | {"validation": corpus.validation}
    used = (*corpus.pages, *(example.actions for examples in groups.values() for example in examples))
    pages = {id(page): page for page in used}
    places = {key: place for place, key in enumerate(pages)}

    def line(example: Example) -> dict[str, Any]:
        fields = _EXAMPLE.dump_python(example, exclude={"actions"}, exclude_defaults=True)
        return {"page": places[id(example.actions)], **fields}

    parts: dict[str, Sequence[object]] = {
        "pages": [_ACTIONS.dump_python(tuple(page), exclude_defaults=True) for page in pages.values()],
        "generator-pages": [places[id(page)] for page in corpus.pages],
        "off-topic": corpus.off_topic,
        **{name: [line(example) for example in examples] for name, examples in groups.items()},
    }
    return {name: dict(_write(folder, name, lines)) for name, lines in parts.items()}


def read_shards(folder: Path, shards: Shards) -> Corpus:
    """Examples on one page share its actions, as they did when they were written."""
    pages = [_ACTIONS.validate_python(line) for line in _read(folder, shards["pages"])]

    def examples(part: str) -> list[Example]:
        return [
            replace(_EXAMPLE.validate_python(line | {"actions": ()}), actions=pages[line["page"]])
            for line in _read(folder, shards[part])
        ]

    return Corpus(
        sources={part.removeprefix(_SOURCE): examples(part) for part in shards if part.startswith(_SOURCE)},
        validation=examples("validation"),
        pages=[pages[place] for place in _read(folder, shards["generator-pages"])],
        off_topic=list(_read(folder, shards["off-topic"])),
    )


def _write(folder: Path, part: str, lines: Sequence[object]) -> Iterator[tuple[str, str]]:
    size = _PAGES_A_SHARD if part == "pages" else _LINES_A_SHARD
    for number, start in enumerate(range(0, len(lines), size)):
        data = "".join(json.dumps(line) + "\n" for line in lines[start : start + size]).encode()
        path = folder / f"{part}-{number:03}.jsonl.gz"
        path.write_bytes(gzip.compress(data, compresslevel=6, mtime=0))
        yield path.name, checksum(data)


def _read(folder: Path, files: Mapping[str, str]) -> Iterator[Any]:
    for name, expected in files.items():
        try:
            data = gzip.decompress((folder / name).read_bytes())
        except (OSError, EOFError, zlib.error) as error:
            raise DatasetError(f"{folder / name} can't be read.") from error
        if checksum(data) != expected:
            raise DatasetError(f"{folder / name} doesn't match its checksum.")
        yield from map(json.loads, data.splitlines())
