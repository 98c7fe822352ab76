"""Times each interface's refusal of input past each limit, under caps on memory and time. Linux only."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import httpx
from flin_service.testing import launch

import flin

CAPS = {resource.RLIMIT_AS: 2 * 10**9, resource.RLIMIT_CPU: 30}  # for each process: bytes and seconds
LINK = "<a href=/>Help</a>"
CASES = {
    "10 MB": ("help", LINK + " " * 10**7),
    "20,000": ("help", "<input>" * 1_400_000),
    "1,000 levels": ("help", "<div>" * 1_900_000),
    "2,000 characters": ("help " * 401, LINK),
}


def ask_library(parser: flin.Parser, command: str, html: str) -> str:
    try:
        return parser.parse(command, html).status
    except flin.LimitError as error:
        return str(error)


def ask_command_line(command: str, html: str) -> str:
    arguments = [sys.executable, "-m", "flin", "parse", command, "-"]
    return subprocess.run(arguments, input=html, capture_output=True, text=True).stderr


def ask_service(client: httpx.Client, command: str, html: str) -> str:
    return client.post("/v1/parse", json={"command": command, "html": html}).text


def main() -> None:
    for kind, cap in CAPS.items():
        resource.setrlimit(kind, (cap, cap))  # child processes inherit them
    with launch() as server, httpx.Client(base_url=server.url, timeout=30, trust_env=False) as client:
        interfaces: dict[str, Callable[[str, str], str]] = {
            "library": partial(ask_library, flin.Parser()),
            "command line": ask_command_line,
            "service": partial(ask_service, client),
        }
        for limit, case in CASES.items():
            for name, ask in interfaces.items():
                start = time.perf_counter()
                if limit not in (answer := ask(*case)):
                    raise SystemExit(f"The {name} didn't name the limit of {limit}: {answer}")
                print(f"{limit:>16}, {name:>12}: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
