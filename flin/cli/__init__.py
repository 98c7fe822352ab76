"""The `flin` command: one module a command, each with `add_arguments(parser)` and `run(args)`."""

from flin.cli.entry import main

__all__ = ["main"]
