"""Lays text out for a person."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from flin.printing import printable

_WIDEST_COLUMN = 40  # a longer cell pushes only its own row along


def show(lines: Iterable[str]) -> None:
    encoding = sys.stdout.encoding
    for line in lines:
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding))


def show_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [min(max(map(_width, column)), _WIDEST_COLUMN) for column in zip_longest(*cells, fillvalue="")]
    padded = ((c + " " * (width - _width(c)) for c, width in zip(row, widths, strict=False)) for row in cells)
    return ["  ".join(row).rstrip() for row in padded]


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))
