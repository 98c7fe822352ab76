"""The words by which pages label their own parts."""

import re

NAMING_COLUMN = re.compile(r"name\b|\b(?:title|subject|product|item)s?$", re.I)
ASSENT = frozenset({"yes", "ok", "confirm", "really", "it", "this", "now"})
LAST_PAGE = "last"
PAGING = frozenset({"first", "start", "previous", "prev", "next", LAST_PAGE})
# What signs stand for.
SYMBOLS = {"+": "+", "-": "-", "−": "−", "×": "Close", "✕": "Close", "✖": "Close"}
SIGNS = {
    **dict.fromkeys("<‹←", "Previous"),
    **dict.fromkeys(">›→", "Next"),
    **dict.fromkeys(["⋮", "⋯", "•••"], "More"),
    "☰": "Menu",
}
DOUBLE_ARROWS = {"«": "First", "<<": "First", "»": "Last", ">>": "Last"}
