"""Hands English word lists to the scripts, where each is `ENGLISH.NAME`: a pattern that ignores case."""

import json
from collections.abc import Mapping, Sequence

from flin.english import waiting, widgets

_LISTS: Mapping[str, Sequence[str]] = {
    "LOADING": waiting.LOADING,
    **{name: words for name, words in vars(widgets).items() if name.isupper()},
}


def english_script() -> str:
    patterns = (f"{name}: new RegExp({json.dumps('|'.join(words))}, 'i')" for name, words in _LISTS.items())
    return f"const ENGLISH = {{ {', '.join(patterns)} }};"
