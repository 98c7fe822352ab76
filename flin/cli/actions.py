"""`flin actions`: what a page offers."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from flin.cli.common import add_page, read_page
from flin.cli.terminal import columns, show, show_json

if TYPE_CHECKING:
    from flin.page import Page
    from flin.schema import Action, Parameter

_VALUES_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_page(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the actions as JSON, with every value")
    form.add_argument("--tools", action="store_true", help="print JSON Schema tools for a language model")


def run(args: argparse.Namespace) -> int:
    from flin.tools import tools_of

    page = read_page(args.page)
    page.require_actions()
    if args.json:
        show_json([action.to_dict() for action in page.actions])
    elif args.tools:
        show_json([tool.to_dict() for tool in tools_of(page)])
    else:
        show(describe(page))
    return 0


def describe(page: "Page") -> list[str]:
    blocks = [list(_form(action)) for action in page.actions if action.parameters]
    if clicks := [(one.name, f"[{one.id}]", _place(one)) for one in page.actions if not one.parameters]:
        blocks.append(["Links and buttons", *(f"  {line}" for line in columns(clicks))])
    return [line for block in blocks for line in ("", *block)][1:]


def _form(action: "Action") -> Iterator[str]:
    yield f"{action.name}  [{action.id}]  {_place(action)}".rstrip()
    rows = [(one.name + (" (required)" if one.required else ""), _takes(one)) for one in action.parameters]
    yield from (f"  {line}" for line in columns(rows))


def _place(action: "Action") -> str:
    return f'under "{action.context}"' if action.context else ""


def _takes(parameter: "Parameter") -> str:
    if not parameter.options:
        return "yes or no" if parameter.type == "boolean" else parameter.type or "text"
    values = parameter.values
    shown = values if len(values) <= _VALUES_SHOWN + 1 else values[:_VALUES_SHOWN]
    more = f" and {len(values) - len(shown):,} more" if shown != values else ""
    return f"{'any' if parameter.multiple else 'one'} of: {' | '.join(shown)}{more}"
