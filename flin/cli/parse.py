"""`flin parse`: one command on one page."""

import argparse
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from flin.cli.common import add_model, add_page, add_time_and_place, is_url, read_page
from flin.cli.terminal import columns, show, show_json

if TYPE_CHECKING:
    from flin.results import Result, Step, Value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits 0 for ok, 1 for unsure or no_match, and 2 for bad input."
    parser.add_argument("command", metavar="COMMAND", help='in quotes, such as "table for two at 7"')
    add_page(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_time_and_place(parser)
    add_model(parser)


def run(args: argparse.Namespace) -> int:
    from flin.inputs.requests import Request, read_locale, read_now
    from flin.parser import Parser, check_command

    check_command(args.command)
    now, locale = read_now(args.now), read_locale(args.locale)
    result = Request(args.command, read_page(args.page), now, locale).parse(Parser(args.model))
    if is_url(args.page):
        from flin.browser.deciding import live

        result = live(result)
    if args.json:
        show_json(result.to_dict())
    else:
        show(describe(result))
    return 0 if result.status == "ok" else 1


def describe(result: "Result") -> Iterator[str]:
    confidence = f", {result.confidence:.0%} confident" if result.action else ""
    reason = f": {result.reason}" if result.reason else ""
    yield from _block("Status", [f"{result.status}{confidence}{reason}"])
    yield from _block("Clauses", [f"{n}. {clause}" for n, clause in enumerate(result.clauses, 1)])
    yield from _block("Action", [result.action.name] if result.action else [])
    yield from _block("Row", [result.row] if result.row else [])
    yield from _block("Values", columns([_value_row(value) for value in result.values]))
    yield from _block("Missing", [", ".join(result.missing)] if result.missing else [])
    unmatched = [f'"{m.mention}"' + (f" for {m.parameter}" if m.parameter else "") for m in result.unmatched]
    yield from _block("Unmatched", unmatched)
    yield from _block("Steps", columns([_step_row(n, step) for n, step in enumerate(result.steps, 1)]))
    rivals = [
        (one.action.name, f"{one.confidence:.0%}") for one in result.alternatives if one.confidence >= 0.01
    ]
    yield from _block("Or perhaps" if result.action else "Nearest", columns(rivals))
    yield from _block("Question", [result.question] if result.question else [])
    yield from _block("Reply", [result.reply] if result.reply else [])


def _block(title: str, lines: Sequence[str]) -> Iterator[str]:
    for number, line in enumerate(lines):
        yield f"{'' if number else title:12}{line}"


def _value_row(value: "Value") -> tuple[str, ...]:
    written = value.value if isinstance(value.value, str) else "yes" if value.value else "no"
    is_verbatim = value.mention in ("", written)
    return value.parameter, written, "" if is_verbatim else f'from "{value.mention}"'


def _step_row(number: int, step: "Step") -> tuple[str, ...]:
    values = [step.value] if isinstance(step.value, str) else step.value or ()
    return (
        f"{number}. {step.op}",
        " >> ".join((*step.within, step.selector or "the page")),
        ", ".join(f'"{value}"' for value in values),
    )
