"""A path: the selectors of the frames and shadow hosts around an element, then its own."""

import re
from dataclasses import replace

from flin.results import Step

Path = tuple[str, ...]

_JOINT = " >> "  # the selectors that a snapshot writes escape both of its characters
_FRAME = re.compile(r"(?:^|(?<!\\)>)i?frame(?:[#:][^>]*)?$")


def is_frame(selector: str) -> bool:
    return bool(_FRAME.search(selector))


def joined(path: Path) -> str:
    """A path as one string, for a page's targets, which hold only a selector."""
    return _JOINT.join(path)


def split(selector: str) -> Path:
    return tuple(selector.split(_JOINT))


def with_within(step: Step) -> Step:
    """Takes apart a step that was planned on a joined path."""
    if step.selector is None:
        return step
    *within, selector = split(step.selector)
    return replace(step, selector=selector, within=(*step.within, *within))


def path_of(step: Step) -> Path:
    return (*step.within, step.selector) if step.selector else ()
