"""One command as it is typed in haste, written as a sentence, or taken down by a speech recogniser."""

import re
from dataclasses import replace
from random import Random

from flin.command.labels import JOIN, JOIN_BACK
from flin.training.reader.lines import Line, Part

_UNSPOKEN = re.compile(r"[\"“”?!;]|[.,:](?!\w)")


def uncapitalized(line: Line) -> tuple[Part, ...]:
    first, *rest = line.parts
    return Part(first.tag, first.text[0].lower() + first.text[1:]), *rest


def restyled(line: Line, rng: Random) -> Line:
    parts, draw = list(line.parts), rng.random()
    if draw < 0.18:
        parts = [Part(tag, text.lower()) for tag, text in parts]
    elif draw < 0.32:
        parts = list(map(_spoken, parts))
    elif draw < 0.52:
        parts[0] = Part(parts[0].tag, parts[0].text[0].upper() + parts[0].text[1:])
    elif draw < 0.58:
        parts = [Part(tag, text.replace('"', "'")) for tag, text in parts]
    styled = replace(line, parts=tuple(part for part in parts if part.text))
    return styled if styled.text.strip() else line


def _spoken(part: Part) -> Part:
    """A join keeps its comma if it has nothing else."""
    text = _UNSPOKEN.sub("", part.text.lower())
    return part if part.tag in {JOIN, JOIN_BACK} and not text.strip() else Part(part.tag, text)
