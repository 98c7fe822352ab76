"""The words by which pages label their own parts."""

import re

NAMING_COLUMN = re.compile(r"name\b|\b(?:title|subject|product|item)s?$", re.I)
ASSENT = frozenset({"yes", "ok", "confirm", "really", "it", "this", "now"})
