"""Whether a click or a choice pays, orders or deletes, by its English caption and what surrounds it."""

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
    r"^\W*(?:$|(?:yes|ok|okay|confirm|continue|proceed|submit|done|finish|complete|apply|go|sure|do it"
    r"|i(?:.m| am) sure|i understand|(?:agree|accept|save) (?:and|&))\b)",
    re.I,
)
_CARD = re.compile(r"cc-(?:number|csc)|card.?(?:number|no\b)|\bcv[cv]|\biban\b", re.I)
_SIDE_ERRAND = re.compile(r"\b(?:apply|coupon|promo|voucher|back|cancel|edit|search|balance)\b", re.I)
_GOES_ON = re.compile(
    r"(?:\band|&) (?:continue|proceed|confirm|submit|finish|complete|book|check ?out)\b", re.I
)
_FINAL = re.compile(r"can.?(?:no)?t be (?:undone|reversed)|permanently|irreversible|be charged", re.I)
_HARM = re.compile(f"{_DELETES}|{_COMMITS}|{_SPENDS}|permanent", re.I)
_ASKS_HARM = re.compile(rf"(?:{_DELETES}|{_COMMITS}|{_SPENDS})(?:[^.!?]|\.\S){{0,120}}\?", re.I)
_COOKIE_NOTICE = re.compile(r"\b(?:uses?|using|accept|allow|sets?|stores?) (?:[\w-]+ ){0,3}cookies\b", re.I)
_PRICE = r"(?:[$€£¥₹] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£]|(?:usd|eur|gbp)\b)|\b(?:usd|eur|gbp) ?\d[\d.,]*)"
_CHARGE = re.compile(
    r"\b(?:charged|billed|debited) (?:to|from|today|now)\b"
    r"|(?<!not )(?<!n.t )\bbe (?:charged|billed|debited)\b"
    r"|\bcharge your\b|\b(?:visa|mastercard|amex|card)\W+(?:(?:ending|ends)(?: in| with)?\W+)?\d{4}\b",
    re.I,
)
_OWED = r"\b(?:total|due|to pay|you pay|charged?|billed)\b"
_BILL = re.compile(rf"{_OWED}.{{0,30}}{_PRICE}|{_PRICE}(?:.{{0,20}}{_OWED}| ?(?:/|per |a )(?:mo|y))", re.I)
_TAKES_UP = re.compile(
    r"\b(?:book|reserve|confirm|check ?out|subscribe|subscription|trial|membership|rent|enrol+|activate)\b"
    r"|^\W*(?:start|join|get (?:\w+ )?tickets?)\b",
    re.I,
)
_BROWSES = re.compile(r"^\W*(?:find|view|show|see|go back|continue (?:shopping|browsing|reading))\b", re.I)
_CLOCK = re.compile(r"\b\d+:\d\d\b")
_OPENS_WITH_HARM = re.compile(rf"\W*(?:yes\W+|permanently )?(?:{_DELETES}|{_COMMITS})", re.I)
_SHORT_LABEL = 6  # words


def is_risky_choice(label: str) -> bool:
    """A long label that only mentions deleting, as terms of service do, is no order to delete."""
    is_short = len(label.split()) <= _SHORT_LABEL
    return bool(_OPENS_WITH_HARM.match(label) or (is_short and re.search(_DELETES, label, re.I)))


@dataclass(frozen=True, slots=True)
class ClickContext:
    caption: str
    address: str = ""  # where it leads or posts
    is_link: bool = False
    acts: bool = False  # a link that works as a button
    submits: bool = False
    is_only_submit: bool = False
    searches: bool = False  # its form is a search box
    choices: str = ""  # what is chosen in its form, such as a bulk action
    question: str = ""  # the text of the dialog that it is in
    lead: str = ""  # the text from the last heading down to it
    nearby: str = ""  # the text before and after it
    row: str = ""  # the text of its item in a list
    fields: str = ""  # the names of the fields around it

    @property
    def are_high(self) -> bool:
        if _ALWAYS.search(self.caption) or (self.is_link and _DELETES_AT.search(self.address)):
            return True
        if self.is_link and not self.acts:
            return self._answers_harm() or (self._commits() and bool(_CHARGE.search(self.nearby)))
        is_billed = _CHARGE.search(self.nearby) or _BILL.search(self.nearby)
        return bool(
            _ON_A_BUTTON.search(self.caption)
            or (is_billed and self._commits())
            or self._sends_a_card()
            or self._answers_harm()
            or self._sends_harm()
        )

    @property
    def subject(self) -> tuple[object, ...]:
        """What a yes is given for. A countdown may tick on meanwhile."""
        about = self.row or _CLOCK.sub("", self.question or self.lead)
        return self.caption, self.address, self.choices, about, re.findall(_PRICE, self.nearby, re.I)

    def _is_side_errand(self) -> bool:
        return bool(_SIDE_ERRAND.search(self.caption) and not _GOES_ON.search(self.caption))

    def _commits(self) -> bool:
        """Whether it would take up a charge that is stated beside it."""
        if self.searches or _BROWSES.search(self.caption) or self._is_side_errand():
            return False
        return bool(_TAKES_UP.search(self.caption) or _AGREES.search(self.caption))

    def _sends_a_card(self) -> bool:
        finishes = self.submits or _AGREES.search(self.caption)
        return bool(
            finishes and _CARD.search(self.fields) and (self.is_only_submit or not self._is_side_errand())
        )

    def _answers_harm(self) -> bool:
        """A plain Yes or Continue means what the text above it says."""
        if self.searches or _BROWSES.search(self.caption) or not _AGREES.search(self.caption):
            return False
        text = f"{self.question} {self.lead}"
        if _ASKS_HARM.search(text) or _FINAL.search(text):
            return True
        # In a dialog a mention is enough, but a cookie notice only says what can be deleted.
        return bool(_HARM.search(self.question) and not _COOKIE_NOTICE.search(self.question))

    def _sends_harm(self) -> bool:
        """The same, by where it posts or what its form has chosen."""
        implied = _ADDRESS.search(self.address) or any(map(is_risky_choice, self.choices.split(" | ")))
        return bool(implied and (self.is_link or _AGREES.search(self.caption)))
