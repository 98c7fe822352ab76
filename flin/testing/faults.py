"""What is wrong with a feature file. Gherkin takes much for prose or drops it, and a test would then pass."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gherkin.errors import ParserException
from rapidfuzz.distance import OSA

from flin.english.scenarios import NEAR_KEYWORDS
from flin.errors import FlinError
from flin.parser import check_command
from flin.testing.scenarios import WrittenStep

Node = dict[str, Any]

_STEPS = ("Given", "When", "Then", "And", "But")
_HEADINGS = ("Feature", "Background", "Scenario", "Examples")
_EXPECTED = {
    "#FeatureLine": "Feature:",
    "#StepLine": "a step (Given, When, Then, And or But)",
    "#ScenarioLine": "Scenario:",
    "#DocStringSeparator": 'the """ that ends the doc string',
}
_SYNTAX = re.compile(r"(?:unexpected end of file, )?expected: (.*?)(?:, got '(.*)')?", re.S)
_VARIABLE = re.compile(r"<([^<>]+)>")


class Fault(Exception):
    def __init__(self, line: int, cause: str):
        self.line, self.cause = line, cause


def nodes_in(tree: object) -> Iterator[Node]:
    if isinstance(tree, dict):
        yield tree
    for part in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from nodes_in(part)


def syntax_fault(error: ParserException) -> Fault:
    """In a writer's words, where the parser names its tokens."""
    cause = str(error).partition(": ")[2]
    if syntax := _SYNTAX.fullmatch(cause):
        tokens, found = syntax[1].split(", "), syntax[2]
        names = [name for token, name in _EXPECTED.items() if token in tokens]
        names = names[:-1] if len(names) > 1 and "#DocStringSeparator" in tokens else names
        what = "the end of the file" if found is None else repr(found)
        cause = f"expected {' or '.join(names) or 'a heading'}, but found {what}"
    return Fault(error.location["line"], f"{cause[0].upper()}{cause[1:]}.")


def check_document(document: Node, lines: Sequence[str]) -> None:
    nodes = list(nodes_in(document))
    for node in nodes:
        if node.get("description"):
            _check_description(node, lines)
    scenarios = [node["scenario"] for node in nodes if "scenario" in node]
    if not scenarios:
        raise Fault(
            _line_of(document["feature"]) if "feature" in document else 1, "The file has no scenario."
        )
    for scenario in scenarios:
        if not scenario["steps"]:
            raise Fault(_line_of(scenario), "The scenario has no steps.")
        _check_examples(scenario)


def check_step(step: WrittenStep) -> WrittenStep:
    if step.table and step.is_claim:
        raise Fault(step.line, "A table fills in a form, and can't follow Then. Write a step for each claim.")
    if len(step.table) != 2 and any(len(row) != 2 for row in step.table):
        raise Fault(step.line, "A form's table has a field and a value in each row, or two rows.")
    try:
        check_command(step.text)
    except FlinError as error:
        raise Fault(step.line, str(error)) from None
    return step


def _check_description(node: Node, lines: Sequence[str]) -> None:
    """Free text may follow any heading, so a misspelt keyword there is no error to the parser."""
    texts = [text.strip() for text in node["description"].split("\n") if text.strip()]
    if "steps" in node:
        lost = [text for text in texts if _starts_like(text, _STEPS) or text.startswith("|")]
        cause = "is not a step. A step starts with Given, When, Then, And or But, spelt just so."
    else:  # prose may well start with When, so it takes a heading or a Then to show that steps are lost
        steps = [place for place, text in enumerate(texts) if text.split()[0] in _STEPS[:3]]
        lost = [texts[place - 1] for place in steps if place and _starts_like(texts[place - 1], _HEADINGS)]
        lost += [text for text in texts if text.startswith("Then ")]
        cause = 'is outside any scenario. A scenario starts with "Scenario:", spelt just so.'
    if lost:
        after = enumerate(lines[_line_of(node) :], _line_of(node) + 1)
        raise Fault(next(number for number, text in after if text.strip() == lost[0]), f"{lost[0]!r} {cause}")


def _starts_like(text: str, keywords: Iterable[str]) -> bool:
    word = re.split(r"[\s:]", text)[0].casefold()
    return word not in NEAR_KEYWORDS and any(OSA.distance(word, one.casefold()) <= 1 for one in keywords)


def _check_examples(scenario: Node) -> None:
    named = [(step, name) for step in scenario["steps"] for name in _VARIABLE.findall(step["text"])]
    if named and not scenario["examples"] and " " in scenario["keyword"]:  # Scenario Outline or Template
        raise Fault(_line_of(scenario), "The outline has no Examples.")
    for examples in scenario["examples"]:
        if not examples["tableBody"]:
            raise Fault(_line_of(examples), "The examples have no row of values under their headings.")
        columns = [cell["value"] for cell in examples["tableHeader"]["cells"]]
        for step, name in named:
            if name not in columns:
                raise Fault(
                    _line_of(step), f"The examples have no column {name!r}, only {', '.join(columns)}."
                )


def _line_of(node: Node) -> int:
    return int(node["location"]["line"])
