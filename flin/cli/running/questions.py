"""What `flin run` asks the person at the keyboard. Questions go to stderr, and results to stdout."""

import sys
from collections.abc import Callable, Iterator
from getpass import getpass

from flin.printing import printable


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


def typed_commands(secret_answer: Callable[[], str | None]) -> Iterator[str]:
    tell('Type a command, "actions" to see what the page offers, or "quit".')
    while (command := secret_answer() or ask("flin>")) not in {None, "quit", "exit"}:
        if command:
            yield command
