"""Reads the authors' own answer to each test command, from WebNav's `paper_results`."""

import re
from collections.abc import Sequence
from pathlib import Path

from flin.errors import DatasetError
from flin.evaluation.webnav import plain
from flin.inputs.examples import Case
from flin.results import ActionRef, Result, Value

_ENTRY = re.compile(r"^Q-\d+: (.*)\ngold path: .*\nPred PATH: [^,\n]*,?([^{\n]*)(.*)", re.MULTILINE)
_PAIR = re.compile(r"'([^']*)'= '(.*?)'(?=, '|\})")  # an apostrophe in a value is not escaped


def authors_results(path: Path, cases: Sequence[Case]) -> list[Result]:
    entries = _ENTRY.findall(path.read_text(encoding="utf-8-sig", errors="replace"))
    if [plain(command) for command, _, _ in entries] != [plain(case.request.command) for case in cases]:
        raise DatasetError(f"{path} doesn't answer the site's test commands in their order.")
    return [_result(case, action, pairs) for case, (_, action, pairs) in zip(cases, entries, strict=True)]


def _result(case: Case, written: str, pairs: str) -> Result:
    # The results keep punctuation that the data set has lost: "let's go" for "let s go".
    for action in case.request.page.actions:
        if plain(action.id) == plain(written):
            values = tuple(Value(name, value, "", (0, 0), 1) for name, value in _PAIR.findall(pairs))
            return Result("ok", 1, action=ActionRef(action.id, action.name), values=values)
    return Result("no_match", 0)
