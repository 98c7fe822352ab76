"""The words by which pages label their own parts."""

import re

NAMING_COLUMN = re.compile(r"name\b|\b(?:title|subject|product|item)s?$", re.I)
ASSENT = frozenset({"yes", "ok", "confirm", "really", "it", "this", "now"})
ASSENTING = frozenset({"yes", "ok", "okay", "confirm"})  # how a button that agrees begins
SAVING = ("save", "save changes", "submit", "apply", "update")  # one deed, wherever in a form they stand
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
# The keys that a menu or a tooltip gives after a caption: "Save (Ctrl+S)", "Import ctrl-i".
SHORTCUT = re.compile(
    r"(?<=\S)\s[(\[]?(?:(?:ctrl|cmd|alt|shift|meta)\s?[-+]\s?|[⌘⇧⌥⌃]\s?)+\S{1,10}(?: \w)?[)\]]?$", re.I
)
