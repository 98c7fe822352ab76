"""Labelled commands, from the files in data/intents and from the commands written for pages."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from flin.command.labels import FILLER, LABELS, TAGS
from flin.errors import DatasetError

UNTAGGED = "?"  # any tag but a join
UNKNOWN = "*"  # any tag at all
_TAGGED = re.compile(r"\[([a-z]) ([^\[\]]*)\]")
_ON_A_PAGE = ("do", "click", "set", "check", "uncheck", "append", "remove")
_MAY_ASK = re.compile(r"(?:wh\w+|how|is|are|am|do|does|did|can|will|has|have|any\w*)\b|.*\?$", re.I)
_MAY_REMARK = re.compile(r"(?:i|we|my|our|they|it|there|a|an|the|this|he|she)\b.* .", re.I)
_FOR_THE_BROWSER = re.compile(r"\b(?:scroll|reload|refresh|hover)\b|^(?:go )?(?:back|forward)$", re.I)
_MAY_CHAIN = re.compile(r".+\b(?:click|press|hit|tap|then)\b", re.I)
_JOINS = re.compile(r"\b(?:and|then)\b")


class Part(NamedTuple):
    tag: str
    text: str


@dataclass(frozen=True, slots=True)
class Line:
    labels: tuple[str, ...]  # any one of which may be the right one
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


def written_lines(folder: Path) -> Iterator[Line]:
    for path in sorted(folder.glob("*.txt")):
        for number, row in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if row.strip() and not row.startswith("#"):
                try:
                    yield read_line(row)
                except ValueError as error:
                    raise DatasetError(f"{path}:{number}: {error}.") from error


def read_line(row: str) -> Line:
    label, _, text = row.partition(" | ")
    if label not in LABELS:
        raise ValueError("the line doesn't begin with a label and a bar")
    pieces = [FILLER, *_TAGGED.split(text.strip())]  # filler, tag, words, filler, ...
    parts = [Part(FILLER, pieces[1])]
    for tag, words, filler in zip(pieces[2::3], pieces[3::3], pieces[4::3], strict=True):
        if tag not in TAGS:
            raise ValueError(f"there is no tag {tag!r}")
        parts += [Part(tag, words), Part(FILLER, filler)]
    # A line with no tags says nothing of its words: "table for two" holds no filler.
    if len(parts) == 1 and label in {"do", "question", "remark", "claim", "prohibition"}:
        return Line((label,), (Part(UNTAGGED, text.strip()),))
    if label == "chain":
        parts = [Part(UNTAGGED if tag == FILLER else tag, words) for tag, words in parts]
    return Line((label,), tuple(part for part in parts if part.text))


def page_commands(folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.glob("*.jsonl")):
        for page in path.read_bytes().splitlines():
            yield from json.loads(page)["examples"]


def partly_labelled(example: dict[str, Any]) -> Line | None:
    """A page's answer rules out the browser's verbs, and a form's values rule out a mere remark."""
    command, flaw = example["command"], example.get("flaw")
    if flaw == "negated":
        return Line(("prohibition", "uncheck"), (Part(UNTAGGED, command),))
    if flaw == "two_actions":
        return Line(("chain",), (Part(UNKNOWN, command),)) if _JOINS.search(command) else None
    if not (example.get("mentions") or example.get("click") or example.get("action")):
        return None  # nothing on its page fits, so it may ask for anything
    if _FOR_THE_BROWSER.search(command) and not example.get("mentions"):
        return None  # its page had a link for that
    labels = [*_ON_A_PAGE] if len(example.get("mentions", ())) < 2 else ["do"]
    labels += ["remark"] if _MAY_REMARK.match(command) and not example.get("mentions") else []
    labels += ["question"] if _MAY_ASK.match(command) else []
    labels += ["chain"] if _MAY_CHAIN.match(command) else []
    return Line(tuple(labels), (Part(UNKNOWN if "chain" in labels else UNTAGGED, command),))


def page_names(folder: Path) -> dict[str, list[str]]:
    """The invented pages' captions and labels, and the values that commands give."""
    paths = sorted(folder.glob("invented-*.jsonl"))
    actions = [
        a for path in paths for page in path.read_bytes().splitlines() for a in json.loads(page)["actions"]
    ]
    parameters = [parameter for action in actions for parameter in action.get("parameters", ())]
    typed = (
        e["command"][m["start"] : m["end"]]
        for e in page_commands(folder)
        for m in e.get("mentions", ())
        if "value" not in m
    )
    return {
        "caption": [action["name"] for action in actions],
        "label": [parameter["name"] for parameter in parameters],
        "value": [*typed, *(value for parameter in parameters for value in parameter.get("values", ())[:2])],
    }
