"""The result of a whole command, from those of the clauses that were tried."""

from collections.abc import Sequence
from dataclasses import replace

from flin.browser.records import ActResult


def whole_of(command: str, clauses: tuple[str, ...], parts: Sequence[ActResult]) -> ActResult:
    last = parts[-1]
    begin = command.rfind(clauses[len(parts) - 1])

    def in_command(span: tuple[int, int]) -> tuple[int, int]:
        """A clause of an earlier turn is not in it."""
        return (span[0] + begin, span[1] + begin) if begin >= 0 else (0, 0)

    return replace(
        as_one(parts),
        values=tuple(replace(one, span=in_command(one.span)) for one in last.values),
        unmatched=tuple(replace(one, span=in_command(one.span)) for one in last.unmatched),
        clauses=clauses,
        parts=tuple(parts),
    )


def as_one(parts: Sequence[ActResult]) -> ActResult:
    last = parts[-1]
    return replace(
        last,
        steps=tuple(step for part in parts for step in part.steps),
        outcome="failed" if last.outcome == "skipped" and len(parts) > 1 else last.outcome,
        completed_steps=tuple(step for part in parts for step in part.completed_steps),
        gestures=tuple(gesture for part in parts for gesture in part.gestures),
        opened_tabs=tuple(address for part in parts for address in part.opened_tabs),
    )
