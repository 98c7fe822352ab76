"""The words for a search, in commands and on pages."""

import re

from flin.english.patterns import listed

SEARCH_WORDS = listed("search find look lookup filter query keyword keywords")
# In a box's prompts, and as the whole of its `name` attribute.
SEARCH_PROMPT = re.compile(r"\bsearch")
SEARCH_NAMES = frozenset({"q", "s", "query", "search", "searchterm", "search_query"})
