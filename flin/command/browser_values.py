"""Reads the value of a browser verb: a key, a way to scroll, a time, an address. None if it is none."""

import re

from flin.english.browsing import AROUND_A_KEY, KEYS, MODIFIERS, SCROLLING, SECONDS, SHARES
from flin.values import plain

_KEY_WORD = re.compile(r"[^\W_]+|[^\w\s+-]|(?<![^\s+-])[+-]$")
_A_TIME = re.compile(r"(?:[0-9]+(?:\.[0-9]+)? ?)?[a-z]+(?: [a-z]+)*")
_HOST = re.compile(r"(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?:[/?#]\S*)?")
_LOCAL = re.compile(r"(?:localhost|127\.0\.0\.1)(?![\w.-])")


def read_chord(text: str) -> str | None:
    """By Playwright's names: "control and s" is "Control+s"."""
    if len(text) == 1:
        return text
    words = _KEY_WORD.findall(plain(text) if " " in text else text.lower())
    held = dict.fromkeys(MODIFIERS[word] for word in words if word in MODIFIERS)
    rest = "".join(word for word in words if word not in MODIFIERS and word not in AROUND_A_KEY)
    if rest and len(rest) != 1 and rest not in KEYS:
        return None
    key = KEYS.get(rest, rest.upper() if "Shift" in held else rest)
    return "+".join(filter(None, (*held, key))) or None


def read_way(text: str) -> str | None:
    """A way with a distance ("down 300 pixels") is none: no step goes that far and no further."""
    if share := re.fullmatch(r"(\d\d?|100) ?(?:%|per ?cent)", plain(text)):
        return f"{share[1]}%"
    return SCROLLING.get(text.lower().removeprefix("very "))


def read_seconds(text: str) -> float | None:
    said = plain(text).replace("2nd", "second")
    if not _A_TIME.fullmatch(said):  # a fraction or a sign would be read past
        return None
    *amount, unit = re.findall(r"[0-9.]+|[a-z]+", said)
    counts = [float(word) if word[0].isdigit() else SHARES.get(word) for word in amount if word != "of"]
    counts = [count for count in counts if count != 1] or [1]  # "half a", "a couple"
    if unit not in SECONDS or len(counts) > 1 or counts[0] is None:
        return None
    return counts[0] * SECONDS[unit]


def read_address(text: str) -> str | None:
    """An http or https address, or a path from the page's own."""
    if re.fullmatch(r"https?://\S+|\.{0,2}/\S*", text, re.I):
        return text
    if _HOST.fullmatch(text) and not re.fullmatch(r"[^/]*\.html?", text):
        return f"{'http' if _LOCAL.match(text) else 'https'}://{text}"
    return None
