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
_DELETES_AT = re.compile(r"\b(?:delete|destroy)\b(?!-)", re.I)
_AGREES = re.compile(
    r"^\W*(?:$|(?:yes|ok|okay|confirm|continue|proceed|submit|done|finish|complete|apply|go|i.m sure)\b)",
    re.I,
)
_CARD = re.compile(r"cc-(?:number|csc)|card.?(?:number|no\b)|\bcv[cv]|\biban\b", re.I)
_SIDE_ERRAND = re.compile(r"\b(?:apply|coupon|promo|voucher|back|cancel|edit|search|balance)\b", re.I)
_FINAL = re.compile(r"can.?(?:no)?t be undone|permanent|irreversible|be charged", re.I)


@dataclass(frozen=True, slots=True)
class Stakes:
    caption: str
    address: str = ""  # where it leads or posts
    is_link: bool = False
    submits: bool = False
    choices: str = ""  # what its form's selects show, such as a bulk action
    question: str = ""  # the text of the dialog that it is in
    fields: str = ""  # the names of the fields around it

    @property
    def are_high(self) -> bool:
        if _ALWAYS.search(self.caption):
            return True
        if self.is_link:
            return bool(_DELETES_AT.search(self.address))
        return bool(_ON_A_BUTTON.search(self.caption)) or self._sends_a_card() or self._agrees_to_harm()

    def _sends_a_card(self) -> bool:
        finishes = self.submits or _AGREES.search(self.caption)
        return bool(finishes and _CARD.search(self.fields) and not _SIDE_ERRAND.search(self.caption))

    def _agrees_to_harm(self) -> bool:
        """A plain Yes or Continue means what its dialog or its form says."""
        question = "" if "cookie" in self.question.lower() else self.question
        asked = any(pattern.search(question) for pattern in (_ALWAYS, _ON_A_BUTTON, _FINAL))
        implied = _ADDRESS.search(self.address) or re.search(_DELETES, self.choices, re.I)
        return bool((asked or implied) and _AGREES.search(self.caption))
