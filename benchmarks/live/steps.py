"""Plain Playwright calls, for what comes before a command and for its reference solution."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from playwright.sync_api import Page


@dataclass(frozen=True)
class Step:
    """Calls `method` on the first match of `selector`, or on the page if there is none."""

    method: str
    selector: str | None
    arguments: tuple = ()
    options: dict = field(default_factory=dict)

    def play(self, page: Page) -> None:
        target = page.locator(self.selector).first if self.selector else page
        getattr(target, self.method)(*self.arguments, **self.options)


Shorthand = Step | str | tuple[str, str]


def call(method: str, selector: str | None = None, *arguments, **options) -> Step:
    return Step(method, selector, arguments, options)


def go(address: str) -> Step:
    return call("goto", None, address)


def pick(selector: str, option: str) -> Step:
    return call("select_option", selector, option)


def enter(selector: str) -> Step:
    return call("press", selector, "Enter")


def from_shorthand(steps: Iterable[Shorthand]) -> tuple[Step, ...]:
    """A selector alone is a click, and a selector with a text is a fill."""
    return tuple(
        step
        if isinstance(step, Step)
        else call("click", step)
        if isinstance(step, str)
        else call("fill", *step)
        for step in steps
    )


def from_json(steps: Iterable[list]) -> tuple[Step, ...]:
    """Each is `[method, selector, *arguments]`, where a last argument that is an object holds the options."""
    return tuple(
        call(*step[:-1], **step[-1]) if isinstance(step[-1], dict) else call(*step) for step in steps
    )
