"""`flin actions`: what a page offers."""

import argparse
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import flin
from flin.cli.common import add_model, add_page, count, read_page
from flin.cli.terminal import columns, show, show_json
from flin.errors import FlinError
from flin.limits import MOST_TOOLS

if TYPE_CHECKING:
    from flin.page import Page
    from flin.schema import Action, Parameter

_VALUES_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_page(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the actions as JSON, with every value")
    form.add_argument("--tools", action="store_true", help="print JSON Schema tools for a language model")
    parser.add_argument("--for", dest="wish", metavar="COMMAND", help="only the best 128 tools for a command")
    parser.add_argument("--limit", type=count, metavar="N", help="at most this many tools")
    parser.add_argument("--start", type=int, default=0, metavar="N", help="leave out the first N tools")
    add_model(parser)


def run(args: argparse.Namespace) -> int:
    if not args.tools and (args.wish is not None or args.limit or args.start or args.model):
        raise FlinError("--for, --limit, --start and --model go with --tools.")
    page = read_page(args.page)
    page.require_actions()
    if args.json:
        show_json([action.to_dict() for action in page.actions])
    elif args.tools:
        _show_tools(page, args)
    else:
        show(describe(page))
    return 0


def _show_tools(page: "Page", args: argparse.Namespace) -> None:
    from flin.tools import tools_of

    parser = flin.Parser(args.model) if args.model else None
    tools = tools_of(page, args.wish, limit=args.limit, start=args.start, parser=parser)
    show_json([tool.to_dict() for tool in tools])
    if len(tools) > MOST_TOOLS and not args.limit:
        print(f"Some APIs take only {MOST_TOOLS} tools: --for COMMAND gives the best.", file=sys.stderr)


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
