"""`flin mcp`: the MCP server, on stdio."""

import argparse
from importlib.util import find_spec

from flin.cli.common import add_headed, add_model, add_step_options
from flin.errors import MissingExtraError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The variable FLIN_SECRET_NAME gives the secret {{name}}, which the agent never sees."
    add_headed(parser)
    add_step_options(parser)
    add_model(parser)


def run(args: argparse.Namespace) -> int:
    if find_spec("mcp") is None:
        raise MissingExtraError("This needs the MCP SDK: in FLIN's folder, run pip install '.[mcp]'.")
    from flin.browser.mcp.server import build_server
    from flin.parser import Parser

    options = {name: getattr(args, name) for name in ("headed", "timeout", "files", "origins")}
    build_server(Parser(args.model), **options).run()
    return 0
