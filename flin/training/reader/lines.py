"""Labelled commands, from the files in data/intents and from the commands written for pages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from flin.command.labels import CHAIN, FILLER, LABELS, RETRACTED, TAGS
from flin.errors import DatasetError
from flin.training.data.examples import Example
from flin.training.data.generation.draft import Piece, cut

UNTAGGED = "?"  # any tag of a plain request
MENTION = "="  # likewise, for the words of a value
UNKNOWN = "*"  # any tag at all
_TAGGED = re.compile(r"\[([a-z]) ([^\[\]]*)\]")
_ON_A_PAGE = ("do", "click", "set", "check", "uncheck", "append", "remove", "revise", "yes", "no", "undo")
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
    is_claim: bool = False  # the reader is told to expect one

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
    is_bare = {part.tag for part in parts} <= {FILLER, RETRACTED}
    if label == CHAIN or (is_bare and label in {"do", "question", "remark", "claim", "prohibition"}):
        parts = [Part(UNTAGGED if tag == FILLER else tag, words) for tag, words in parts]
    return Line((label,), tuple(part for part in parts if part.text))


def partly_labelled(example: Example) -> Line | None:
    """A page's answer rules out the browser's verbs, and a form's values rule out a mere remark."""
    command = example.command
    if example.flaw == "negated":
        return Line(("prohibition", "uncheck"), (Part(UNTAGGED, command),))
    if example.flaw == "two_actions":
        return Line((CHAIN,), (Part(UNKNOWN, command),)) if _JOINS.search(command) else None
    if not example.answers:
        return None  # nothing on its page fits, so it may ask for anything
    mentions = example.answers[0].mentions
    if _FOR_THE_BROWSER.search(command) and not mentions:
        return None  # its page had a link for that
    labels = [*_ON_A_PAGE] if len(mentions) < 2 else ["do"]
    labels += ["remark"] if _MAY_REMARK.match(command) and not mentions else []
    labels += ["question"] if _MAY_ASK.match(command) else []
    if _MAY_CHAIN.match(command):
        return Line((*labels, CHAIN), (Part(UNKNOWN, command),))
    pieces = cut(command, mentions) or [Piece(command)]
    return Line(
        tuple(labels), tuple(Part(MENTION if p.labels else UNTAGGED, p.text) for p in pieces if p.text)
    )


def page_names(examples: Sequence[Example]) -> dict[str, list[str]]:
    """The pages' captions and labels, and the values that commands give."""
    answers = [(one, one.actions[answer.action], answer) for one in examples for answer in one.answers[:1]]
    mentions = [(one, mention) for one, _, answer in answers for mention in answer.mentions]
    names = {
        "caption": [action.name for _, action, _ in answers],
        "label": [mention.parameter for _, mention in mentions if mention.parameter],
        "value": [one.command[m.start : m.end] for one, m in mentions if not isinstance(m.value, bool)],
    }
    return {kind: [name for name in own if 0 < len(name.split()) < 9] for kind, own in names.items()}
