"""Whether a click pays, orders or deletes, judged by its English caption and what surrounds it."""

import re
from dataclasses import dataclass

_DELETES = (
    r"\b(?:delete|erase|destroy|wipe|purge|deactivate|terminate|revoke|discard)\b|\bremove\b(?!.*\bfilter)"
    r"|\b(?:move to|empty)(?: \w+)? (?:trash|bin|cart|basket|bag)\b|\b(?:fa|bi|icon)-trash"
    r"|\bclear (?:\w+ )?(?:cart|basket|bag|history|data)\b|\b(?:cancel|close|end) (?:\w+ ){0,2}"
    r"(?:account|order|subscription|membership|booking|reservation|plan)\b"
)
_COMMITS = (
    r"\b(?:buy|pay|order|purchase|book|donate|reserve|rent|bid) (?:it )?now\b|\b(?:1|one).click\b"
    r"|\b(?:place|submit|confirm|complete|finish|finali[sz]e|make|send|authori[sz]e|approve) (?:\w+ ){0,2}"
    r"(?:order|payment|purchase|booking|reservation|checkout|donation|transfer|bid|money)\b"
    r"|\b(?:pay|buy|donate|send|subscribe|upgrade|renew|book)\b.{0,20}[$€£]"
)
_SPENDS = (
    r"\b(?:pay|buy|purchase|donate|withdraw|transfer|upgrade|renew|charge|trash|p?re-?order)\b"
    r"|^order\b(?! (?:by|history|status|details|number|summary|tracking))"
)
_ALWAYS = re.compile(f"{_DELETES}|{_COMMITS}", re.I)
_ON_A_BUTTON = re.compile(_SPENDS, re.I)  # a link that says "Buy" only leads to a shop
_ADDRESS = re.compile(r"(?<![a-z])(?:delete|destroy|place.?order|charge|pay|purchase)(?![a-z-])", re.I)
_AGREES = re.compile(
    r"^\W*(?:$|(?:yes|ok|okay|confirm|continue|proceed|submit|next|done|finish|complete"
    r"|subscribe|start|join|book|check ?out|send|i.m sure)\b)",
    re.I,
)
_CARD = re.compile(r"cc-(?:number|csc)|card.?(?:number|no\b)|\bcv[cv]|\biban\b", re.I)
_FINAL = re.compile(r"can.?(?:no)?t be undone|permanent|irreversible|be charged", re.I)


@dataclass(frozen=True, slots=True)
class Stakes:
    caption: str
    address: str = ""  # where it leads or posts
    is_link: bool = False
    question: str = ""  # the text of the dialog that it is in
    fields: str = ""  # the names of the fields that it submits

    @property
    def are_high(self) -> bool:
        if _ALWAYS.search(self.caption):
            return True
        if self.is_link:
            return bool(re.search(r"\b(?:delete|destroy)\b(?!-)", self.address))
        if _ON_A_BUTTON.search(self.caption):
            return True
        asks = any(pattern.search(self.question) for pattern in (_ALWAYS, _ON_A_BUTTON, _FINAL))
        commits = asks or _CARD.search(self.fields) or _ADDRESS.search(self.address)
        return bool(commits and _AGREES.search(self.caption))
