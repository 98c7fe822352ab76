"""Whether a click may spend, destroy, or send for good: by what it says, and by what surrounds it."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass

from flin.browser.safety.captions import harm_in_caption, harm_in_chosen, harm_in_icon
from flin.browser.safety.legibility import is_english, is_english_word
from flin.english.harm import objects, signs
from flin.english.harm.verbs import DELETES, SHOWS, Harm
from flin.english.money import CURRENCY_SIGN, CURRENCY_SIGNS, PRICE
from flin.english.patterns import lazy_pattern
from flin.harm import harm_in_prose, has_phrase, name_words, words_of

_CHARGE = lazy_pattern(signs.CHARGE, re.I)
_BILL = lazy_pattern(rf"{signs.OWED}.{{0,30}}{PRICE}|{PRICE}(?:.{{0,20}}{signs.OWED}|{signs.RECURS})", re.I)
_COOKIE_NOTICE = lazy_pattern(signs.COOKIE_NOTICE, re.I)
_QUESTION = lazy_pattern(r"(?:[^.!?]|\.\S)+\?")
_CLOCK = lazy_pattern(r"\b\d+:\d\d\b")
_ENGLISH_OR_UNSTATED = lazy_pattern(r"(?:en|eng|english|und)\b|[^a-z]|$", re.I)
_UNREADABLE = "is not in English, so what it does is unknown"
_UNNAMED = "has no caption, so what it does is unknown"


@dataclass(frozen=True, slots=True)
class ClickContext:
    captions: Sequence[str] = ()  # what it shows, then its other names
    icons: str = ""  # the names of its icons
    markup: str = ""  # its own class, id and name
    language: str = ""
    address: str = ""  # where it leads or posts
    is_link: bool = False
    is_button: bool = True  # and not a field, a row or a piece of text
    acts: bool = False  # a link that works as a button
    opens: bool = False  # it shows a menu or a panel
    submits: bool = False
    is_only_submit: bool = False
    searches: bool = False  # its form is a search
    choices: Sequence[str] = ()  # what is chosen in its form, such as a bulk action
    question: str = ""  # the text of the dialog that it is in
    lead: str = ""  # the text from the last heading down to it
    nearby: str = ""  # the text before and after it
    row: str = ""  # the text of its item in a list
    fields: str = ""  # the names of the fields around it
    written: str = ""  # the names of the text areas among them that hold text
    entries: Sequence[str] = ()  # what those fields hold

    @property
    def caption(self) -> str:
        return self.captions[0] if self.captions else ""

    @property
    def concern(self) -> str | None:
        """Why it needs a yes, worded to follow its name."""
        if harm := self.harm:
            return harm.value
        if self._only_leads or self.opens or self.searches or not (self.is_button or self.submits):
            return None
        if not _ENGLISH_OR_UNSTATED.match(self.language):
            return _UNREADABLE
        if worded := [caption for caption in self.captions if any(map(str.isalpha, caption))]:
            return None if any(map(is_english, worded)) else _UNREADABLE
        hints = (word for word in name_words(f"{self.icons} {self.markup}") if len(word) > 2)
        is_named = self.captions or not self.is_button or any(map(is_english_word, hints))
        return None if is_named else _UNNAMED

    @property
    def harm(self) -> Harm | None:
        said = (harm_in_caption(caption, on_link=self._only_leads) for caption in self.captions)
        if harm := next(filter(None, said), None) or self._harm_in_icon():
            return harm
        if self.is_link and self._goes_to(DELETES):
            return Harm.DESTROYS
        if self._starts(SHOWS | signs.KEEPS_LOOKING):
            return None
        if self._agrees and (harm := next(filter(None, map(harm_in_chosen, self.choices)), None)):
            return harm
        if self.searches:
            return None
        if self._takes_up_a_charge():
            return Harm.SPENDS
        return self._harm_answered() or (None if self._only_leads else self._harm_submitted())

    @property
    def subject(self) -> tuple[object, ...]:
        """What a yes is given for. A countdown may tick on meanwhile."""
        about = self.row or _CLOCK.sub("", self.question or self.lead)
        prices = re.findall(PRICE, self.nearby, re.I)
        return self.captions, self.address, self.choices, self.entries, about, prices

    @property
    def _only_leads(self) -> bool:
        return self.is_link and not self.acts

    @property
    def _agrees(self) -> bool:
        return self._starts(signs.AGREES) or (self.submits and not words_of(self.caption))

    @property
    def _is_side_errand(self) -> bool:
        return self._says(signs.SIDE_ERRANDS) and not self._says(signs.GOES_ON)

    def _says(self, phrases: Set[str]) -> bool:
        return has_phrase(words_of(self.caption.replace("&", " and ")), phrases)

    def _starts(self, phrases: Set[str]) -> bool:
        return has_phrase(words_of(self.caption.replace("&", " and ")), phrases, at_start=True)

    def _goes_to(self, phrases: Set[str]) -> bool:
        """By a whole part of the address, since /how-to-delete-a-file is an article."""
        parts = (name_words(part) for part in re.split(r"[/?&=.#\s]", self.address))
        return any(len(words) <= 2 and has_phrase(words, phrases) for words in parts)

    def _harm_in_icon(self) -> Harm | None:
        """Words say more than the icon beside them, unless they only name the item: a bin and "cv.pdf"."""
        if self._starts(SHOWS) or self.searches:
            return None
        if set(self.icons) & set(signs.TRASH_GLYPHS):
            return Harm.DESTROYS
        is_bare = not any(map(str.isalpha, self.caption))
        harm = harm_in_icon(f"{self.icons} {self.markup}" if is_bare else self.icons)
        if is_bare and not self._only_leads:
            return harm
        is_clear = self._only_leads or self._says(
            objects.SCRATCH | objects.LISTS | {"clear", "close", "filters"}
        )
        return harm if harm is Harm.DESTROYS and (is_bare or not is_clear) else None

    def _takes_up_a_charge(self) -> bool:
        is_billed = _CHARGE.search(self.nearby) or (not self._only_leads and _BILL.search(self.nearby))
        return bool(is_billed) and not self._is_side_errand and (self._agrees or self._says(signs.TAKES_UP))

    def _harm_answered(self) -> Harm | None:
        """A plain Yes or Continue means what the text above it says."""
        if not self._agrees:
            return None
        text = f"{self.question} {self.lead}"
        # In a dialog a mention is enough, but a cookie notice only says what can be deleted.
        told = [] if _COOKIE_NOTICE.search(self.question) else [self.question]
        if harm := next(filter(None, map(harm_in_prose, [*_QUESTION.findall(text), *told])), None):
            return harm
        return Harm.UNKNOWN if has_phrase(words_of(text), signs.IS_FINAL) else None

    def _harm_submitted(self) -> Harm | None:
        """By its form: the fields, where it posts, and what is chosen in it."""
        finishes = (self.submits or self._agrees) and (self.is_only_submit or not self._is_side_errand)
        if finishes and (has_phrase(name_words(self.fields), signs.CARD_FIELDS) or self._moves_money()):
            return Harm.SPENDS
        is_message = has_phrase(name_words(self.written), signs.MESSAGE_FIELDS)
        if (finishes and self._agrees and is_message) or (self.written and self._starts(signs.POSTS)):
            return Harm.SENDS
        if not (self._agrees or self.is_link):
            return None
        if self._goes_to(DELETES):
            return Harm.DESTROYS
        return Harm.SPENDS if self._goes_to(signs.SPENDING_ADDRESSES) else None

    def _moves_money(self) -> bool:
        fields = name_words(self.fields)
        if not has_phrase(fields, signs.AMOUNT_FIELDS) or self._says(signs.SIDE_ERRANDS):
            return False
        if has_phrase(fields, signs.PAYEE_FIELDS) or harm_in_prose(self.lead) is Harm.SPENDS:
            return True
        has_currency = re.search(CURRENCY_SIGN, self.fields) or set(fields) & set(CURRENCY_SIGNS.values())
        return bool(has_currency) and self._agrees
