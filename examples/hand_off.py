"""FLIN carries out what it is sure of; for the rest, a language model chooses among the page's tools.

    LLM_URL=http://localhost:11434/v1 LLM_MODEL=llama3.2 python examples/hand_off.py URL COMMAND...

LLM_URL is any OpenAI-compatible API, and LLM_KEY its key if it has one.
"""

import json
import os
import sys
from typing import Any
from urllib.request import Request, urlopen

from playwright.sync_api import Page

from flin import FlinError
from flin.browser import ActResult, act, perform, read_page
from flin.browser.bridge import finish
from flin.browser.launching import address_of, browser_page, visit
from flin.browser.safety.secrets import secrets_in_environment
from flin.tools import Tool, tools_of

Call = tuple[str, dict[str, Any]]  # a tool's name and its arguments

SUBMIT = "submit_form"
PROMPT = (
    "Call the one tool that does what the user asks on this web page, or none. Copy any {{name}} as it is."
)


def handle(page: Page, command: str) -> ActResult:
    secrets = secrets_in_environment()
    result = act(page, command, secrets, confirm)
    if result.outcome != "skipped":
        return result
    # The model sees the command and the best 128 tools for it, where a secret is only ever its placeholder.
    tools = {tool.name: tool for tool in tools_of(read_page(page), command)}
    call = ask_language_model(command, [definition(tool) for tool in tools.values()])
    if call is None or call[0] not in tools:
        return result
    tool, arguments = tools[call[0]], call[1]
    submit = bool(arguments.pop(SUBMIT, False))
    return perform(
        page, tool.action.id, tool.values_of(arguments), submit=submit, secrets=secrets, confirm=confirm
    )


def definition(tool: Tool) -> dict[str, Any]:
    described = tool.to_dict()
    if tool.parameters:
        described["parameters"]["properties"][SUBMIT] = {
            "type": "boolean",
            "description": "Also submit the form.",
        }
    return described


def confirm(pending: ActResult) -> bool:
    return input(f"{pending.reason}. Go ahead? [y/N] ").lower() == "y"


def ask_language_model(command: str, tools: list[dict[str, Any]]) -> Call | None:
    body = {
        "model": os.environ["LLM_MODEL"],
        "messages": [{"role": "system", "content": PROMPT}, {"role": "user", "content": command}],
        "tools": [{"type": "function", "function": tool} for tool in tools],
    }
    headers = {
        "Content-Type": "application/json",
        "Authorization": f"Bearer {os.environ.get('LLM_KEY', 'none')}",
    }
    request = Request(f"{os.environ['LLM_URL']}/chat/completions", json.dumps(body).encode(), headers)
    with urlopen(request, timeout=120) as response:
        calls = json.load(response)["choices"][0]["message"].get("tool_calls")
    return (calls[0]["function"]["name"], json.loads(calls[0]["function"]["arguments"])) if calls else None


def main() -> None:
    if len(sys.argv) < 3 or not {"LLM_URL", "LLM_MODEL"} <= os.environ.keys():
        sys.exit(__doc__)
    try:
        with browser_page() as page:
            finish(visit(page, address_of(sys.argv[1])))
            for command in sys.argv[2:]:
                result = handle(page, command)
                print(
                    f"{command}: {result.outcome} ({result.reason or (result.action and result.action.name)})"
                )
    except (FlinError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
