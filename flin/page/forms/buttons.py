"""Whether a link or button submits a form, judged by itself alone."""

import re
from enum import IntEnum

from flin.page.dom.controls import link_of
from flin.page.dom.tree import Node

_NEVER_SUBMITS = re.compile(
    r"\b(?:cancel|clear|reset|close|back|previous|remove|dismiss|discard|forgot\w*|show password|hide|toggle"
    r"|decrease|increase|voice|help|how to|what is|what's|learn more|(?:show|see|view|load) (?:more|less)"
    r"|next (?:slide|image|photo|swatch|item|product|month|page)\w*|facebook|google|apple|twitter|paypal)\b",
    re.I,
)
_SUBMITS_AFTER_ALL = re.compile(
    r"reset.{0,12}(?:password|link|e-?mail)|password reset|^(?:save|apply|submit|confirm|send|search)\b"
    r"|google search|call (?:me )?back|get help",
    re.I,
)
_SIDE_ROUTE = re.compile(
    r"\b(?:(?:in|on|up|login|continue|connect) (?:with|using|via)|without|already|instead|resend|advanced"
    r"|delete|edit|preview)\b",
    re.I,
)
# Captions that end a form, wherever it stands among the fields of a page.
FINISHES = re.compile(
    r"\b(?:search|log ?[io]n|sign ?(?:in|on|up)|register|subscribe|join|create|send|vote"
    r"|add to (?:cart|bag|basket)|apply filters?|(?:show|view|see) .{0,12}(?:results|items|products)"
    r"|(?:save|confirm) (?:my )?(?:choices|preferences|settings))\b",
    re.I,
)
SUBMITS = re.compile(
    rf"{FINISHES.pattern}|\b(?:submit|go|continue|next|apply|save|find|book|pay|place|order|update|calculate"
    r"|confirm|donate|post|buy|ok|done|get|check ?out|filter|request|proceed"
    r"|purchase|reserve|ship to|deliver to|use this)\b",
    re.I,
)
_MAY_SUBMIT = re.compile(
    r"(?:add|start|play|change|set|generate|try|schedule|track|check|verify|enter|analy[sz]e|download|claim"
    r"|redeem|unlock|finish|complete|review|reply|convert|use|notify|contact|agree|accept|look ?up)\b",
    re.I,
)
_SUBMIT_MARKUP = re.compile(r"submit|postback", re.I)
_LONGEST_CAPTION = 6  # words; more is a sentence that happens to hold a verb


class Likeness(IntEnum):
    NEVER = 0
    POSSIBLE = 1
    LIKELY = 2  # its caption says so
    MARKED = 3  # its markup says so, as well or instead
    NATIVE = 4
    CERTAIN = 5


def is_native_submit(element: Node) -> bool:
    if element.tag == "button":
        kind = element.get("type").lower()
        return kind == "submit" or (not kind and bool(element.form or element.get("form")))
    return element.input_type in {"submit", "image"}


def submit_likeness(element: Node, caption: str) -> Likeness:
    native = is_native_submit(element)
    leads_away = not native and link_of(element)[:1] not in {"", "#"}
    if leads_away or element.get("type").lower() == "reset" or element.get("role") in {"option", "tab"}:
        return Likeness.NEVER
    if _NEVER_SUBMITS.search(caption) and not _SUBMITS_AFTER_ALL.search(caption):
        return Likeness.NEVER
    opens = "aria-expanded" in element.attrs or element.tag == "summary"
    if opens and element.get("type") != "submit":
        return Likeness.NEVER
    likeness = _by_caption_and_markup(element, caption, native)
    return min(likeness, Likeness.POSSIBLE) if _SIDE_ROUTE.search(caption) else likeness


def _by_caption_and_markup(element: Node, caption: str, native: bool) -> Likeness:
    markup = " ".join(map(element.get, ("class", "id", "name", "onclick", "href", "type")))
    says_so = caption.count(" ") < _LONGEST_CAPTION and bool(SUBMITS.search(caption))
    marked = bool(_SUBMIT_MARKUP.search(markup))
    primary = "primary" in markup
    if native:
        return Likeness(Likeness.MARKED + says_so + (marked or primary))
    if says_so:
        return Likeness.MARKED if marked or primary else Likeness.LIKELY
    if marked and element.tag in {"button", "input"}:
        return Likeness.LIKELY
    looks_like_button = element.tag != "a" or "btn" in markup or "button" in markup
    possible = "submit" in markup.lower() or (looks_like_button and (primary or _MAY_SUBMIT.match(caption)))
    return Likeness.POSSIBLE if possible else Likeness.NEVER
