"""The request examples shown at /docs."""

from fastapi.openapi.models import Example

_FORM = (
    '<form><label>Party size <select id="size"><option value="1">1 person</option>'
    '<option value="2">2 people</option></select></label>'
    '<label>Date <input id="date" type="date"></label><button id="find">Find a table</button></form>'
)
_ACTIONS = [
    {
        "name": "Find hotels",
        "parameters": [{"name": "Destination"}, {"name": "Adults", "values": ["1", "2"]}],
    },
    {"name": "Sign out", "parameters": []},
]

PARSE_EXAMPLES = {
    "html": Example(
        summary="A page as HTML",
        value={"command": "table for two tomorrow", "html": _FORM, "now": "2027-03-10T10:00:00Z"},
    ),
    "actions": Example(
        summary="A page as data", value={"command": "hotels in Lisbon for two adults", "actions": _ACTIONS}
    ),
}
PAGE_EXAMPLES = {"form": Example(summary="A booking form", value={"html": _FORM})}
PLAN_EXAMPLES = {
    "form": Example(
        summary="Choose a party size and submit",
        value={"html": _FORM, "action": "find-a-table", "values": {"Party size": "2 people"}, "submit": True},
    )
}
