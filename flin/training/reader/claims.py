"""Varies labelled claims. A bare statement is one only where a claim is expected, or after "check that"."""

import re
from dataclasses import replace
from random import Random

from flin.command.labels import CHAIN, FILLER, JOIN
from flin.training.reader.lines import UNKNOWN, Line, Part
from flin.training.reader.styles import restyled, uncapitalized

_SAYS_TO_CHECK = re.compile(r"\b(?:should\w*|verify|assert|expect\w*|must)\b|^(?:check|confirm) ", re.I)
_GHERKIN = re.compile(r"(?:then|and|but) ", re.I)
_CHECKS = (
    *("check that ", "check that ", "verify that ", "verify ", "assert that ", "confirm that ", "assert "),
    *("please check that ", "can you verify that ", "validate that ", "check whether ", "check if "),
)


def claim(line: Line, rng: Random) -> Line:
    is_expected = rng.random() < 0.65 or bool(
        _GHERKIN.match(line.text) and not _SAYS_TO_CHECK.search(line.text)
    )
    is_bare = not _SAYS_TO_CHECK.search(line.text) and not _GHERKIN.match(line.text)
    if is_bare and (not is_expected or rng.random() < 0.1):
        own = uncapitalized(line) if line.parts[0].tag == FILLER else line.parts
        line = replace(line, parts=(Part(FILLER, rng.choice(_CHECKS)), *own))
    if line.text[-1] not in ".?!" and rng.random() < 0.1:
        line = replace(line, parts=(*line.parts, Part(FILLER, ".")))
    return replace(restyled(line, rng), is_claim=is_expected)


def two_claims(first: Line, second: Line, rng: Random) -> Line:
    join = Part(JOIN, rng.choice((" and ", " and ", ", and ", " but ", ", ")))
    parts = (Part(UNKNOWN, first.text.rstrip(".")), join, Part(UNKNOWN, second.text))
    return Line((CHAIN,), parts, is_claim=True)


def no_claim(order: Line) -> Line:
    """An order, given where a claim is expected."""
    return Line(("claim",), (Part(UNKNOWN, order.text),), is_claim=True)
