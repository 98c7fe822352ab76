"""Varies labelled commands, so that the reader learns their frames and not their captions."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from flin.command.intent import CLAIMS, FOLLOW_UPS
from flin.command.labels import (
    ANCHOR,
    DEED,
    DESTINATION,
    EXCLUDED,
    FILLER,
    JOIN,
    JOIN_BACK,
    KIND,
    POSITION,
    TARGET,
    VALUE,
)
from flin.english.patterns import listed
from flin.training.reader.corrections import hesitant
from flin.training.reader.lines import UNKNOWN, UNTAGGED, Line, Part
from flin.training.reader.styles import restyled, uncapitalized

_MOODS = {"question", "remark", "prohibition", "chain", *CLAIMS, *FOLLOW_UPS}
_NOT_A_VERB = listed(
    "a all also an and are at but by can could do does don't for from given hey how hi i i'd i'll i'm if in "
    "inside is it it's just kindly let's may mind my next no now of oh ok okay on once our please right so "
    "sorry step that the then there this time to uh um under user we we'd we're what when where why will "
    "with within would yes you"
)
_LEADS = (
    *("please ", "please ", "can you ", "could you please ", "would you ", "now ", "ok ", "ok now ", "just "),
    *("I want to ", "I'd like to ", "I need you to ", "go ahead and ", "let's ", "When I ", "And I "),
    *("I ", "next, ", "then ", "hey ", "try to ", "so ", "also ", "first ", "finally, "),
)
_TAILS = (".", ".", ".", " please", ", please", " now", " for me", "!", " thanks", ", thanks.")
_TURNS = {
    "question": (
        *("did I ", "should I ", "how do I ", "what happens if I ", "did you ", "why did it ", "where do I "),
        *("is it safe to ", "do I have to ", "did anyone ", "when did I ", "who can ", "why can't I "),
    ),
    "remark": ("I forgot to ", "I didn't mean to ", "I used to ", "I might ", "she will ", "they always "),
    "prohibition": ("don't ", "do not ", "never ", "please don't ", "no need to ", "I'd rather not "),
}
_LOOSE_JOINS = (" and ", " and ", ", ", ", and ")
_JOINS = (
    *(
        " then ",
        ", then ",
        " and then ",
        ". Then ",
        ". ",
        "; ",
        ", after that ",
        ". Next, ",
        ", and finally ",
    ),
    *(" before you ", " and after that "),
)
_JOINS_BACK = (" after you ", ", but first ", " once you ")
_POSSESSIVE = re.compile(r"['’]s$")
_TAKES_ANY_VALUE = {"set", "append", "remove", "revise", "has_value", "is_shown"}
_NAMES_A_FIELD = {
    *("set", "append", "remove", "clear", "edit", "focus", "check", "uncheck", "toggle"),
    *("has_value", "is_checked", "is_empty", "is_focused"),
}
_NAMES_A_THING = {"do", "has_count", "shift"}
_PRONOUN = re.compile(r"(?:it|them|th(?:is|at|ese|ose))(?: ones?)?", re.I)


class Variations:
    """`names` holds captions, labels and values from pages, under "caption", "label" and "value"."""

    def __init__(self, written: Sequence[Line], plain: Sequence[Line], names: Mapping[str, Sequence[str]]):
        self._names = names
        self._pools: dict[tuple[str, str], list[str]] = defaultdict(list)
        for line in written:
            for tag, text in line.parts:
                self._pools[tag, _pool_of(tag, line)].append(_POSSESSIVE.sub("", text))
        requests = [line for line in written if line.labels[0] not in _MOODS and line.parts[0].tag in "ow"]
        self._verbs = {_first_word(line) for line in requests} - {"", *_NOT_A_VERB}
        self._orders = [line for line in requests if self._is_order(line)]
        self._plain_orders = [line for line in plain if self._is_order(line) and "chain" not in line.labels]

    def varied(self, line: Line, rng: Random) -> Line:
        line = self.swapped(line, rng)
        if self._is_order(line) and line.labels[0] != "prohibition" and rng.random() < 0.25:
            line = Line(line.labels, (Part(FILLER, rng.choice(_LEADS)), *uncapitalized(line)))
        if line.text[-1] not in ".?!" and rng.random() < 0.15:
            line = Line(line.labels, (*line.parts, Part(FILLER, rng.choice(_TAILS))))
        return restyled(hesitant(line, rng) if rng.random() < 0.03 else line, rng)

    def turned(self, rng: Random) -> Line:
        """The twin of an order, in another mood."""
        mood = rng.choices(list(_TURNS), (3, 1, 2))[0]
        order = "".join(part.text for part in uncapitalized(self.order(rng))).rstrip(".!")
        end = "?" if mood == "question" and rng.random() < 0.6 else ""
        return restyled(Line((mood,), (Part(UNTAGGED, rng.choice(_TURNS[mood]) + order + end),)), rng)

    def chain(self, rng: Random) -> Line:
        parts = list(self.order(rng).parts)
        for place in range(rng.choice((1, 1, 1, 1, 1, 1, 2, 2, 3, rng.randint(3, 9)))):
            if place == 0 and rng.random() < 0.06:
                join = Part(JOIN_BACK, rng.choice(_JOINS_BACK))
            else:
                join = Part(JOIN, rng.choice(rng.choice((_JOINS, _LOOSE_JOINS))))
            parts[-1] = parts[-1]._replace(text=parts[-1].text.rstrip(".!"))
            parts += [join, *uncapitalized(self.order(rng))]
        return restyled(Line(("chain",), tuple(parts)), rng)

    def order(self, rng: Random) -> Line:
        return self.swapped(rng.choice(self._orders if rng.random() < 0.65 else self._plain_orders), rng)

    def _is_order(self, line: Line) -> bool:
        return _first_word(line) in self._verbs and line.labels[0] not in _MOODS - {"chain"}

    def swapped(self, line: Line, rng: Random) -> Line:
        parts = (Part(part.tag, self._other(part, line, rng)) for part in line.parts)
        return Line(line.labels, tuple(parts))

    def _other(self, part: Part, line: Line, rng: Random) -> str:
        tag, verb = part.tag, line.labels[0]
        if tag not in {TARGET, ANCHOR, VALUE, DESTINATION, KIND, POSITION, EXCLUDED} or rng.random() < 0.4:
            return part.text
        if _PRONOUN.fullmatch(part.text):
            return part.text
        pool: Sequence[str] = self._pools[tag, _pool_of(tag, line)]
        if rng.random() < 0.6:
            if tag == TARGET and verb not in _NAMES_A_THING:
                pool = self._names["label" if verb in _NAMES_A_FIELD else "caption"]
            elif tag == VALUE and verb in _TAKES_ANY_VALUE:
                pool = self._names["value"]
        return rng.choice(pool) + "".join(_POSSESSIVE.findall(part.text))


def _pool_of(tag: str, line: Line) -> str:
    """Anchors suit any verb. A key is no file, and a checkbox is no heading."""
    return "" if tag == ANCHOR else line.labels[0]


def _first_word(line: Line) -> str:
    return line.text.split()[0].lower() if line.parts[0].tag in {FILLER, DEED, UNTAGGED, UNKNOWN} else ""
