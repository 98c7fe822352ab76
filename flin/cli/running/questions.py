"""What `flin run` asks the person at the keyboard. Questions go to stderr, and results to stdout."""

import sys
from collections.abc import Iterator, Sequence
from getpass import getpass

from flin.cli.terminal import printable
from flin.page import Page
from flin.results import Result
from flin.schema import Parameter

_MOST_LISTED = 30


def tell(text: str, end: str = "\n") -> None:
    print(printable(text), end=end, file=sys.stderr, flush=True)


def ask(question: str) -> str | None:
    """None at the end of the input."""
    tell(question, end=" ")
    line = sys.stdin.readline()
    return line.strip() if line else None


def agrees(question: str) -> bool:
    return (ask(f"{question} [y/N]") or "").lower() in {"y", "yes"}


def ask_secret(name: str) -> str:
    return getpass(printable(f"{name} (not shown): ")) if sys.stdin.isatty() else ask(f"{name}:") or ""


def typed_commands() -> Iterator[str]:
    tell('Type a command, "actions" to see what the page offers, or "quit".')
    while (command := ask("flin>")) not in {None, "quit", "exit"}:
        if command:
            yield command


def choose(question: str, labels: Sequence[str]) -> int | None:
    """By number or by label; None for an empty answer."""
    for number, label in enumerate(labels[:_MOST_LISTED], 1):
        tell(f"  {number}. {label}")
    if len(labels) > _MOST_LISTED:
        tell(f"  and {len(labels) - _MOST_LISTED} more, by name")
    answers = {str(place + 1): place for place in range(len(labels))}
    answers |= {label.casefold(): place for place, label in enumerate(labels)}
    while answer := ask(f"{question} (Enter for none)"):
        if answer.casefold() in answers:
            return answers[answer.casefold()]
        tell("That is not one of them.")
    return None


def choose_action(result: Result, page: Page) -> str | None:
    """The id of the best guess or of an alternative."""
    references = filter(None, (result.action, *(one.action for one in result.alternatives)))
    actions = [page.action(reference.id) for reference in references]
    place = choose("Which one?", [f"{a.name} ({a.context})" if a.context else a.name for a in actions])
    return None if place is None else actions[place].id


def ask_value(parameter: Parameter) -> str | bool | None:
    if parameter.options:
        place = choose(f"{parameter.name}?", parameter.values)
        return None if place is None else parameter.values[place]
    if parameter.type == "boolean":
        return agrees(f"{parameter.name}?") or None
    return ask(f"{parameter.name}?") or None
