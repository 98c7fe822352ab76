"""Puts slips and hesitations into labelled commands."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from flin.command.labels import ANCHOR, RETRACTED, TARGET, VALUE
from flin.training.reader.lines import MENTION, Line, Part
from flin.values import word_kinds

_SECOND_THOUGHTS = (
    *("no", "no", "no wait", "wait no", "sorry", "no sorry", "I mean", "I mean", "I meant", "sorry I mean"),
    *("actually", "no actually", "or rather", "scratch that", "no make that", "actually make it", "oops"),
    *("no make it", "wait", "um no", "uh sorry", "correction", "hang on", "no no", "sorry I meant"),
)
_HESITATIONS = ("um", "uh", "er", "erm", "um", "uh", "hmm", "umm", "uhh", "ah")
_MAY_SLIP = {TARGET, ANCHOR, VALUE, MENTION}
_WORDS = "words"


class Corrections:
    def __init__(self, lines: Iterable[Line]):
        self._slips: dict[tuple[str, str], list[str]] = defaultdict(list)
        for part in (part for line in lines for part in line.parts if part.tag in _MAY_SLIP):
            self._slips[_sort_of(part)].append(part.text)

    def corrected(self, line: Line, rng: Random) -> Line:
        """Another value or name is said first, and taken back at once or at the end."""
        parts = list(line.parts)
        places = [place for place, p in enumerate(parts) if p.tag in _MAY_SLIP and _sort_of(p) in self._slips]
        if not places or RETRACTED in dict(parts) or not {'"', "“"}.isdisjoint(line.text):
            return line
        place, comma = rng.choice(places), rng.choice(("", ","))
        meant, marker = parts[place], f"{comma} {rng.choice(_SECOND_THOUGHTS)}{comma} "
        slip = rng.choice(self._slips[_sort_of(meant)])
        lead, _, word = parts[place - 1].text.rstrip().rpartition(" ") if place else ("", "", "")
        if place < len(parts) - 1 and _sort_of(meant)[1] != _WORDS and rng.random() < 0.25:
            parts[-1] = parts[-1]._replace(text=parts[-1].text.rstrip(".!?"))
            parts[place] = Part(RETRACTED, slip)
            parts += [Part(RETRACTED, marker), meant]
        elif word.isalpha() and rng.random() < 0.25:  # "at six, no, at seven"
            tag = parts[place - 1].tag
            again = [Part(RETRACTED, f"{word} {slip}{marker}"), Part(tag, f"{word} ")]
            parts[place - 1 : place] = [Part(tag, lead and f"{lead} "), *again]
        else:
            parts.insert(place, Part(RETRACTED, slip + marker))
        return replace(line, parts=tuple(part for part in parts if part.text))


def hesitant(line: Line, rng: Random) -> Line:
    starts = [0, *(place for place, part in enumerate(line.parts[:-1], 1) if part.text.endswith(" "))]
    place, sound = rng.choice(starts), rng.choice(_HESITATIONS) + rng.choice((" ", " ", ", "))
    return replace(line, parts=(*line.parts[:place], Part(RETRACTED, sound), *line.parts[place:]))


def _sort_of(part: Part) -> tuple[str, str]:
    """A slip is of the same sort as what was meant."""
    kinds = " ".join(sorted({kind for word in part.text.split() for kind in word_kinds(word)}))
    look = kinds or (
        "email" if "@" in part.text else "digits" if any(map(str.isdigit, part.text)) else _WORDS
    )
    return part.tag, look if len(part.text.split()) < 5 else f"long {look}"
