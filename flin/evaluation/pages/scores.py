"""Runs the parser on the cases, and counts what it gets right."""

import json
from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from flin.evaluation.outcomes import answer
from flin.evaluation.pages.cases import PageCase
from flin.evaluation.pages.judging import is_right
from flin.parser import Parser
from flin.results import Result

SHARES = ("exact", "ok_precision", "ok_coverage", "refused")


class PageScores:
    def __init__(self, parser: Parser, cases: Iterable[PageCase]):
        self.failures: list[str] = []  # three lines for each
        self._marks: dict[str, list[bool]] = {name: [] for name in SHARES}
        kinds = defaultdict(list)
        for case in cases:
            result = answer(parser, case.request)
            right = is_right(case, result)
            self._mark(case, result, right)
            if case.kind:
                kinds[f"kind:{case.kind}"].append(right)
            if not right:
                self.failures += _described(case, result)
        self._marks |= sorted(kinds.items())

    @property
    def shares(self) -> dict[str, float | None]:
        """`SHARES`, then the share that is right of each kind of case."""
        return {name: fmean(marks) if marks else None for name, marks in self._marks.items()}

    @property
    def table(self) -> list[tuple[str, str]]:
        counted = ((name, marks) for name, marks in self._marks.items() if marks)
        return [(name, f"{fmean(marks):.3f} of {len(marks):,}") for name, marks in counted]

    def _mark(self, case: PageCase, result: Result, right: bool) -> None:
        self._marks["exact" if case.answers else "refused"].append(right)
        if case.answers:
            self._marks["ok_coverage"].append(right and result.status == "ok")
        if result.status == "ok":
            self._marks["ok_precision"].append(right)


def _described(case: PageCase, result: Result) -> list[str]:
    wanted = [one.model_dump(by_alias=True, exclude_unset=True) for one in case.answers]
    steps = [step.to_dict() for step in result.steps]
    return [
        f"{case.page.name} {case.command!r}",
        f"  want {json.dumps(wanted, ensure_ascii=False)}",
        f"  got  {result.status} {json.dumps(steps, ensure_ascii=False)}",
    ]
