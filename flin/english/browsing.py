"""The names of keys, and the ways to scroll."""

from flin.english.patterns import listed

# The values are Playwright's names.
MODIFIERS = {
    **dict.fromkeys(listed("control ctrl ctl strg ⌃"), "Control"),
    **dict.fromkeys(listed("command cmd meta windows win super ⌘"), "Meta"),
    **dict.fromkeys(listed("alt option opt ⌥"), "Alt"),
    **dict.fromkeys(listed("shift ⇧"), "Shift"),
    **dict.fromkeys(listed("mod controlormeta"), "ControlOrMeta"),
}
_WAYS = listed("up down left right")
KEYS = {  # by their words, run together
    **{name.lower(): name for name in listed("Enter Escape Tab Backspace Delete Insert Home End Space")},
    **{name.lower(): name for name in listed("PageUp PageDown CapsLock ContextMenu")},
    **{f"f{number}": f"F{number}" for number in range(1, 13)},
    **{said.format(way): f"Arrow{way.title()}" for way in _WAYS for said in ("{}", "{}arrow", "arrow{}")},
    **{"return": "Enter", "esc": "Escape", "del": "Delete", "ins": "Insert", "spacebar": "Space"},
    **{"pgup": "PageUp", "pgdn": "PageDown", "pgdown": "PageDown"},
    **{"slash": "/", "comma": ",", "period": ".", "questionmark": "?", "minus": "-", "plus": "+"},
}
AROUND_A_KEY = frozenset(listed("and plus with the letter number key keys press hit tap then"))

SCROLLING = {
    **dict.fromkeys(listed("up upward upwards higher"), "up"),
    **dict.fromkeys(listed("down downward downwards lower"), "down"),
    **dict.fromkeys(listed("top start beginning"), "top"),
    **dict.fromkeys(listed("bottom end foot"), "bottom"),
    **dict.fromkeys(listed("halfway middle"), "50%"),
}
SECONDS = {
    **dict.fromkeys(listed("ms millisecond milliseconds"), 0.001),
    **dict.fromkeys(listed("s sec secs second seconds moment"), 1),
    **dict.fromkeys(listed("min mins minute minutes"), 60),
}
SHARES = {"a": 1, "half": 0.5, "couple": 2, "few": 3}
