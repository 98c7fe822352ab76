"""Serve the HTTP API and the playground."""

import argparse
import os
from collections.abc import Callable

from flin_service.settings import Settings


def _text(given: str) -> str:
    # An unset shell variable must not quietly turn the key off, or open the service to every address.
    if not given.strip():
        raise argparse.ArgumentTypeError("must not be empty")
    return given


def _number(least: int, most: int = 1_000_000) -> Callable[[str], int]:
    def read(given: str) -> int:
        if not given.isdecimal() or not least <= int(given) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(given)

    return read


_OPTIONS: dict[str, tuple[Callable[[str], object], str, str]] = {
    "host": (_text, "HOST", "the address to listen on"),
    "port": (_number(0, 65535), "PORT", "the port to listen on; 0 takes a free one"),
    "model": (_text, "DIR", "a model folder, in place of the shipped model"),
    "api_key": (_text, "KEY", "require 'Authorization: Bearer KEY' on the /v1 routes"),
    "workers": (_number(1), "N", "worker processes; use one for each core"),
    "threads": (_number(1), "N", "requests that a worker parses at once"),
    "max_requests": (_number(1), "N", "requests that a worker holds, running or waiting, before a 503"),
    "buffer_mb": (_number(32), "MB", "request bodies that a worker holds before a 503"),
    "cache_mb": (_number(1), "MB", "a worker's page cache"),
    "timeout": (_number(1), "SECONDS", "how long a body may take to arrive, and a request to end on SIGTERM"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, (read, metavar, meaning) in _OPTIONS.items():
        variable, default = f"FLIN_{name.upper()}", getattr(Settings, name)
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=read,
            metavar=metavar,
            default=os.environ.get(variable, default),  # argparse checks a text default as it does a flag
            help=f"{meaning} (${variable}{'' if default is None else f', default {default}'})",
        )


def run(args: argparse.Namespace) -> int:
    from flin_service.server import serve

    serve(Settings(**{name: getattr(args, name) for name in _OPTIONS}))
    return 0
