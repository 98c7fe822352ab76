"""Leads from a snapshot's targets back to the live elements.

A target's selector is only its element's mark. Paths are slow to work out, and a command needs few.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from flin.browser.paths import Path, joined
from flin.browser.tab import FrameScripts, Tab
from flin.page import Page
from flin.page.dom.tree import Node
from flin.results import Step
from flin.schema import Target

MARK = "data-flin"  # "frame:element", numbered as they were written
_IS_MARK = re.compile(r"\d+:\d+")
GONE = ":not(*)"  # the selector of an element that has left the page


@dataclass(frozen=True, slots=True)
class Snapshot:
    page: Page  # its targets hold marks
    has_dialog: bool
    tab: Tab
    frames: Sequence[FrameScripts]
    lists: Mapping[str, bool]  # the marks of lists whose options are unread, and whether a role says so
    panels: Sequence[str]  # the marks of what scrolls
    awaits_pointer: bool  # something in view listens for the pointer's coming
    marks: dict[str, str] = field(default_factory=dict)  # by the joined paths that have been given out

    async def locate(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        """Steps that were planned on `page`, with joined paths for their marks."""
        ends = {step: str(step.value) for step in steps if step.op == "drag"}
        paths = await self.paths([*filter(None, (step.selector for step in steps)), *ends.values()])
        return tuple(
            replace(
                step,
                selector=step.selector and paths[step.selector],
                value=paths[ends[step]] if step in ends else step.value,
            )
            for step in steps
        )

    async def located_page(self) -> Page:
        """The page with a joined path in every target."""
        targets = list(self.page.targets())
        paths = await self.paths(target.selector for target in targets)
        return self.page.retargeted({target.position: paths[target.selector] for target in targets})

    async def paths(self, marks: Iterable[str]) -> dict[str, str]:
        by_frame: dict[int, dict[str, int]] = {}
        found = {mark: mark for mark in marks}  # a caller's own parser may give selectors
        for mark in filter(_IS_MARK.fullmatch, found):
            frame, number = numbers_of(mark)
            by_frame.setdefault(frame, {})[mark] = number
        for frame, numbers in by_frame.items():
            paths = await paths_of(self.tab, self.frames[frame], list(numbers.values()))
            found |= {mark: joined(path) or GONE for mark, path in zip(numbers, paths, strict=True)}
        self.marks.update({path: mark for mark, path in found.items() if path != GONE})
        return found


def marked_target(node: Node) -> Target:
    """What the HTML parser put in, such as a <tbody>, goes by what is around it."""
    return Target(next(filter(None, (one.get(MARK) for one in node.lineage())), "0:0"), node.position)


def numbers_of(mark: str) -> tuple[int, int]:
    frame, _, element = mark.partition(":")
    return int(frame), int(element)


async def paths_of(tab: Tab, scripts: FrameScripts, numbers: list[int]) -> list[Path]:
    for by_position in (False, True):
        paths = json.loads(await scripts.ask("pathsOfNumbered", json.dumps(numbers), by_position))
        if not tab.redactor.is_in(selector for path in paths for selector in path or ()):
            break
    return [(*scripts.path, *path) if path else () for path in paths]
