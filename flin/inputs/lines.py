"""Reads JSON Lines as people save them: UTF-8 or UTF-16, any line ending, with blank lines."""

import codecs
import json
from collections.abc import Iterator
from dataclasses import dataclass
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Any, NoReturn

from flin.errors import DatasetError

# Bytes that aren't text become a lone surrogate, which no text decodes to, so they spoil only their own line.
_BAD_BYTES = "\udcff"
codecs.register_error("flin.mark", lambda error: (_BAD_BYTES, error.end))


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str

    def fields(self) -> dict[str, Any]:
        try:
            fields = json.loads(self.text, parse_constant=_refuse_constant)
        except json.JSONDecodeError as error:
            cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
            raise DatasetError(f"Not JSON ({cause}); each line must hold one whole object.") from error
        except (RecursionError, ValueError) as error:
            raise DatasetError("The JSON is nested too deeply, or holds too long a number.") from error
        if not isinstance(fields, dict):
            raise DatasetError(f"A line must hold one JSON object, not {type(fields).__name__}.")
        return fields

    def check_bytes(self) -> None:
        if _BAD_BYTES in self.text:
            raise DatasetError("The line holds bytes that are not text; save the file as UTF-8.")


def open_lines(path: Path) -> BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise DatasetError(f"Can't read {path}: {error.strerror}.") from error


def read_lines(file: BufferedReader) -> Iterator[Line]:
    """Streams the lines that aren't blank, and closes the file after the last."""
    with TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), "flin.mark") as texts:
        for number, text in enumerate(texts, 1):
            if text := text.lstrip("\ufeff").rstrip():  # joined files have a byte-order mark at each seam
                yield Line(number, text)


def _refuse_constant(name: str) -> NoReturn:
    raise DatasetError(f"Not JSON: {name} is not a JSON value; use null.")
