"""What was decided, with what it took to see it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from flin.browser.records import Gesture
from flin.results import Result


@dataclass(frozen=True, slots=True)
class Finding:
    result: Result
    gestures: tuple[Gesture, ...] = ()  # that brought its target into view
    row: str = ""  # whose menu is open
    close: Callable[[], Awaitable[None]] | None = None  # for when the steps are not made after all
