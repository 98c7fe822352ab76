"""The words of a claim that lie outside its names and its value, each sorted by what it says."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from flin.command.intent import Words
from flin.english import claims
from flin.english.patterns import lazy_pattern
from flin.parsing.claims.texts import tidied

_PART = "\0"  # stands where a name or a value was
_TOKEN = lazy_pattern(r"[<>!=]=|\w+(?:['-]\w+)*|\S")
_PUNCTUATION = frozenset(",.:;!?\"'")
_CONTRACTIONS = (
    (r"\b(?:can't|cannot|cant)\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"\b(is|are|does|do|did|should|must|has|have)n'?t\b", r"\1 not"),
    (r"\b(there|it|that)'s\b", r"\1 is"),
    (r"'m\b", " am"),
    (r"'re\b", " are"),
    (r'""', "empty"),
)
_PHRASES = frozenset(
    (
        *claims.IDLE_PHRASES,
        *claims.NEGATORS,
        *claims.SEEING,
        *claims.UNSEEN,
        *claims.STATES,
        *claims.COMPARISONS,
        *claims.COUNTING,
        *claims.OF_A_COUNT,
        *claims.ARRIVING,
    )
)
_LONGEST_PHRASE = max(phrase.count(" ") for phrase in _PHRASES) + 1
_IDLE = frozenset((*claims.IDLE, *claims.IDLE_PHRASES, *claims.AUXILIARIES, *claims.LINKS, *claims.COSTING))
WORDS = _IDLE | _PHRASES
_IN_CONTEXT = (
    *(claims.OPENERS, claims.ABILITIES, claims.AFTER_A_STATE, claims.NOTICES, claims.BEFORE_A_NOTICE),
    *(claims.OPTION_KINDS, claims.PAGE_TITLE, claims.PAGE_ADDRESS, claims.OF_THE_BROWSER),
)
_SINGLE_WORDS = frozenset(word for own in (WORDS, *_IN_CONTEXT) for phrase in own for word in phrase.split())


@dataclass(slots=True)
class Frame:
    words: list[str] = field(default_factory=list)  # all of them
    negations: int = 0
    seeing: list[str] = field(default_factory=list)
    states: list[str] = field(default_factory=list)
    comparisons: set[str] = field(default_factory=set)
    notices: list[str] = field(default_factory=list)  # "error", "message"
    others: list[str] = field(default_factory=list)  # those that some kind of claim has yet to account for

    def has_any(self, words: Iterable[str]) -> bool:
        return not set(words).isdisjoint(self.words)


def is_a_frame_word(word: str) -> bool:
    """It may be, in the right company."""
    return all(one in _SINGLE_WORDS for one in _spelled_out(tidied(word)).split())


def frame_of(text: str, parts: Iterable[Words]) -> Frame:
    phrases, frame = list(_phrases(_tokens(text, parts))), Frame()
    for place, phrase in enumerate(phrases):
        if phrase == _PART or (place == 0 and phrase in claims.OPENERS):
            continue
        frame.words.append(phrase)
        following = "".join(phrases[place + 1 : place + 2])
        if phrase in claims.NEGATORS:
            frame.negations += 1
        elif phrase in claims.SEEING or phrase in claims.UNSEEN:
            frame.seeing.append(phrase)
            frame.negations += phrase in claims.UNSEEN
        elif phrase in claims.ABILITIES and frame.has_any(claims.CAN):
            frame.states.append(claims.ABILITIES[phrase])
        elif phrase in claims.STATES and (phrase != claims.ON or _ends_a_thought(phrases[place + 1 :])):
            frame.states.append(phrase)
        elif phrase in claims.COMPARISONS:
            frame.comparisons.add(claims.COMPARISONS[phrase])
        elif phrase in claims.NOTICES or (phrase in claims.BEFORE_A_NOTICE and following in claims.NOTICES):
            frame.notices.append(phrase)
        elif phrase not in _IDLE and not (phrase in claims.AFTER_A_STATE and frame.states):
            frame.others.append(phrase)
    return frame


def _tokens(text: str, parts: Iterable[Words]) -> list[str]:
    for start, end in sorted((part.span for part in parts if part), reverse=True):
        text = f"{text[:start]} {_PART} {text[end:]}"
    return [token for token in _TOKEN.findall(_spelled_out(tidied(text))) if token not in _PUNCTUATION]


def _spelled_out(text: str) -> str:
    text = text.lower()
    for pattern, in_full in _CONTRACTIONS:
        text = re.sub(pattern, in_full, text)
    return text


def _phrases(tokens: list[str]) -> Iterator[str]:
    """The longest that is known, or else a single word."""
    place = 0
    while place < len(tokens):
        sizes = range(min(_LONGEST_PHRASE, len(tokens) - place), 1, -1)
        size = next((size for size in sizes if " ".join(tokens[place : place + size]) in _PHRASES), 1)
        yield " ".join(tokens[place : place + size])
        place += size


def _ends_a_thought(following: list[str]) -> bool:
    return not following or following[0] in {*claims.LINKS, *claims.IDLE_PHRASES, "now", "again", "anymore"}
