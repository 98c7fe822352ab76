"""Puts a question to the client's user, past the agent, where the client can do that."""

from typing import Any

from mcp.server.mcpserver import Context
from mcp.types import ElicitRequest, ElicitRequestFormParams, ElicitResult, InputRequiredResult
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from flin.browser.mcp.pending import Question

_KEY = "confirm"
_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {_KEY: {"type": "boolean", "title": "Go ahead"}},
    "required": [_KEY],
}


def can_elicit(context: Context) -> bool:
    """A bare `elicitation: {}` means forms."""
    offered = context.client_capabilities.elicitation if context.client_capabilities else None
    return offered is not None and (offered.form is not None or offered.url is None)


async def elicit(context: Context, question: Question) -> bool | InputRequiredResult:
    """Newer protocols have no requests from the server: the client repeats its call with the answer."""
    message = f"Go ahead? FLIN stopped because {question.result.reason}."
    if context.protocol_version not in MODERN_PROTOCOL_VERSIONS:
        return _is_yes(await context.session.elicit_form(message, _SCHEMA, context.request_id))
    if context.request_state == question.token:
        return _is_yes((context.input_responses or {}).get(_KEY))
    request = ElicitRequest(params=ElicitRequestFormParams(message=message, requested_schema=_SCHEMA))
    return InputRequiredResult(input_requests={_KEY: request}, request_state=question.token)


def _is_yes(reply: object) -> bool:
    content = reply.content if isinstance(reply, ElicitResult) and reply.action == "accept" else None
    return (content or {}).get(_KEY) is True
