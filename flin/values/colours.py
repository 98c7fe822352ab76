"""Colours, as a colour input takes them: "#ff0000"."""

import re
from contextlib import suppress

from flin.values.records import Reading


def read_colour(mention: str) -> Reading:
    """From a CSS name, hexadecimal digits or "rgb(255, 0, 0)"."""
    import webcolors

    text = mention.strip().lower()
    if rgb := re.fullmatch(r"(?:rgb)?[ (]*(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})[ )]*", text):
        red, green, blue = map(int, rgb.groups())
        if max(red, green, blue) <= 255:
            return Reading(webcolors.rgb_to_hex((red, green, blue)))
    with suppress(ValueError):
        return Reading(webcolors.normalize_hex(f"#{text.removeprefix('#')}"))
    # CSS has "skyblue", but calls navy blue "navy".
    for name in (re.sub(r"[ -]", "", text), re.sub(r"^(navy|olive|teal) (?:blue|green)$", r"\1", text)):
        with suppress(ValueError):
            return Reading(webcolors.name_to_hex(name))
    return Reading(mention, "not a colour")
