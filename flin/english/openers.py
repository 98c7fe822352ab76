"""The words for what opens a menu, and for going through one."""

from flin.english.fillers import CAPTION_FILLERS
from flin.english.patterns import lazy_pattern, listed

# Whole captions of buttons that show a menu, whether or not their markup says so.
MENU_CAPTIONS = frozenset(
    (
        *listed("more menu actions options ⋮ ⋯ … ... ••• ··· ☰"),
        *("more actions", "more options", "open menu", "show menu", "show actions", "show options"),
    )
)
HOLDERS = frozenset(listed("menu submenu dropdown menubar"))
KINDS_OF_OPENER = {"tab": "tab", "section": "panel", "panel": "panel", "tree": "node", "folder": "node"}
IN_A_WAY = lazy_pattern(r"(?i)(?<=\w) (?:as|to|and|with|without) \w+")
LEADS_TO = lazy_pattern(r"\s*(?:-?>|[→»›▸])\s*")
LEADS_THROUGH = lazy_pattern(r"\s*(?:-?>|[→»›▸]| / )\s*")  # among a list's options, a slash too
# They say how to get to an item, and nothing of which it is.
ON_THE_WAY = (
    CAPTION_FILLERS
    | HOLDERS
    | frozenset(listed("click press tap hit choose select pick open go please use from in under inside at s"))
    | frozenset(listed("item option entry command button link tab section tree folder node"))
)
