"""Finds feature files, and reads them with Cucumber's parser."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gherkin import Compiler, Parser
from gherkin.errors import CompositeParserException

from flin.errors import DatasetError, FeatureError
from flin.inputs.lines import open_lines, read_lines
from flin.limits import MAX_FEATURE_BYTES
from flin.testing.faults import Fault, Node, check_document, check_step, nodes_in, syntax_fault
from flin.testing.scenarios import Scenario, WrittenStep

_SUFFIX = ".feature"
_PASSED_OVER = re.compile(r"\..+|node_modules|site-packages")
_STRAIGHT = str.maketrans({"\xa0": " "})  # a word processor's spaces would hide a keyword
_CONTINUING = frozenset({"Conjunction", "Unknown"})  # And and But; the bullet *


def feature_files(paths: Iterable[Path]) -> list[Path]:
    found = {file.resolve(): file for path in paths for file in _files_at(path)}
    return list(found.values())


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        if path.is_file() and path.suffix.lower() != _SUFFIX:
            raise FeatureError(f"{path} is not a {_SUFFIX} file.")
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() == _SUFFIX
        and file.is_file()
        and not any(map(_PASSED_OVER.fullmatch, file.relative_to(path).parts))
    ]
    if not files:
        raise FeatureError(f"{path} holds no {_SUFFIX} file.")
    return files


def read_scenarios(path: Path) -> list[Scenario]:
    try:
        source = _source_of(path)
        document: Any = Parser().parse(source)
        check_document(document, source.split("\n"))
        return _with_unique_names(list(_scenarios(document, path)))
    except CompositeParserException as errors:
        fault = syntax_fault(errors.errors[0])
    except Fault as error:
        fault = error
    raise FeatureError(f"{path}:{fault.line}: {fault.cause}")


def _source_of(path: Path) -> str:
    texts = {}
    with open_lines(path) as file:
        if path.stat().st_size > MAX_FEATURE_BYTES:
            raise FeatureError(f"{path} is larger than {MAX_FEATURE_BYTES:,} bytes.")
        for line in read_lines(file):
            try:
                line.check_bytes()
            except DatasetError as error:
                raise Fault(line.number, str(error)) from None
            texts[line.number] = line.text.translate(_STRAIGHT)
    return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))


def _scenarios(document: Any, path: Path) -> Iterator[Scenario]:
    nodes = {node["id"]: node for node in nodes_in(document) if "id" in node}
    for heading in (cell for node in nodes.values() for cell in node.get("tableHeader", {}).get("cells", ())):
        heading["value"] = re.escape(heading["value"])  # the compiler takes it for a pattern
    for pickle in Compiler().compile(document | {"uri": str(path)}):
        name = pickle["name"] or f"Line {pickle['location']['line']}"
        outline, *row = (nodes[key] for key in pickle["astNodeIds"])
        if row and name == outline["name"]:
            name += f" ({', '.join(cell['value'] for cell in row[0]['cells'])})"
        tags = tuple(tag["name"] for tag in pickle["tags"])
        steps = tuple(_steps(pickle["steps"], nodes))
        yield Scenario(path, pickle["location"]["line"], document["feature"]["name"], name, tags, steps)


def _steps(compiled: Iterable[Any], nodes: Mapping[str, Node]) -> Iterator[WrittenStep]:
    is_claim = False
    for step in compiled:
        node, argument = nodes[step["astNodeIds"][0]], step.get("argument", {})
        if node["keywordType"] not in _CONTINUING:
            is_claim = node["keywordType"] == "Outcome"
        line, text = node["location"]["line"], step["text"]
        if "docString" in argument:
            text = f"{text.rstrip(': ')} {_quoted(argument['docString']['content'], line)}"
        rows = argument.get("dataTable", {}).get("rows", ())
        table = tuple(tuple(cell["value"] for cell in row["cells"]) for row in rows)
        yield check_step(WrittenStep(line, node["keyword"].strip(), text, is_claim, table))


def _quoted(text: str, line: int) -> str:
    for opening, closing in ('""', "“”"):
        if opening not in text and closing not in text:
            return f"{opening}{text}{closing}"
    raise Fault(line, "The doc string has both straight and curly quotes. Give the text in a table.")


def _with_unique_names(scenarios: list[Scenario]) -> list[Scenario]:
    counts = Counter(scenario.name for scenario in scenarios)
    return [
        one if counts[one.name] == 1 else replace(one, name=f"{one.name}, line {one.line}")
        for one in scenarios
    ]
