"""The form of a case.

The commands are model-written, without a look at FLIN's answers: don't reword them to suit it.
"""

import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.live.steps import Shorthand, Step, enter, from_json, from_shorthand

PASSWORD = "bench-pass-1"
# For an application that runs code, where a published password would let anyone on the machine do so.
TOKEN = secrets.token_hex(16)


@dataclass(frozen=True)
class Case:
    """`check` is a JavaScript expression. None means that the page can't do it, so FLIN should decline."""

    kind: str
    start: str
    commands: tuple[str, ...]
    check: str | None
    reference: tuple[Step, ...]
    before: tuple[Step, ...] = ()
    logged_out: bool = False
    files: tuple[str, ...] = ()

    @property
    def command(self) -> str:
        return " / ".join(self.commands)


@dataclass(frozen=True)
class Application:
    """What an application's cases.py defines as `APP`. Its checks may use the functions in helpers.js."""

    quiet: str  # a page without scripts, where the browser waits while the state is put back
    login: Sequence[Shorthand]
    cases: Sequence[Case]
    ready: str = "body"  # a selector that shows once a page has started
    forget: str = ""  # JavaScript, run on the quiet page, that drops what the server holds in memory
    patience: float = 0.7  # the seconds of network quiet in which a false check may yet come true


def case(
    kind: str,
    start: str,
    command: str,
    check: str | None,
    *reference: Shorthand,
    before: Iterable[Shorthand] = (),
    logged_out: bool = False,
    files: Iterable[str] = (),
) -> Case:
    commands = tuple(command.split(" / ")) if kind == "journey" else (command,)
    solution = from_shorthand(reference)
    return Case(kind, start, commands, check, solution, from_shorthand(before), logged_out, tuple(files))


def journey(start: str, commands: str, check: str, *reference: Shorthand, **options) -> Case:
    """The commands are parted by " / "."""
    return case("journey", start, commands, check, *reference, **options)


def login(name_field: str, password_field: str, name: str) -> list[Shorthand]:
    return [(name_field, name), (password_field, PASSWORD), enter(password_field)]


def read_cases(path: Path) -> list[Case]:
    """Reads a library's cases.jsonl."""
    return [
        case(
            row["kind"],
            row["page"],
            row["command"],
            row["check"],
            *from_json(row["reference"]),
            before=from_json(row.get("setup", [])),
            files=row.get("files", []),
        )
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines())
    ]
