"""The words by which pages label their own parts."""

import re

NAMING_COLUMN = re.compile(r"name\b|\b(?:title|subject|product|item)s?$", re.I)
ASSENT = frozenset({"yes", "ok", "confirm", "really", "it", "this", "now"})
PROMPTING = re.compile(
    r"search|keyword|\b(?:enter|type|your|find|name|e-?mail|password|zip)\b|username|^(?:dd|mm|yy|yyyy)$",
    re.I,
)
REMOVES = re.compile(r"(?:remove|close|cancel|reset) (?!form|all|filter|search|field)\w", re.I)
LAST_PAGE = "last"
PAGING = frozenset({"first", "start", "previous", "prev", "next", LAST_PAGE})
