"""Asks which of several like controls is meant: "Which Edit: Alice or Bob?"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from flin.conversation.deeds import deed_of, replayed, setting_of
from flin.conversation.fitting import fit
from flin.conversation.holding import held_after
from flin.conversation.phrasing import MOST_CHOICES, short, which
from flin.conversation.pointing import done_to, focus_of, words_of
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import POINTING_NOWHERE
from flin.english.numbers import ORDINALS
from flin.memory import Asked, Choice, Deed, Spot
from flin.parsing.checking.reasons import NAMESAKES, NO_VALUE
from flin.parsing.narrowing.targets import CONTROLS, find_elements
from flin.results import Result

_AGREES = 0.5


def ask_between_namesakes(turn: Turn, result: Result) -> Response | None:
    if turn.intent.target.is_counted:
        return None
    deed = (
        deed_of(turn, result) if result.action and result.reason != NO_VALUE else _on_the_first(turn, result)
    )
    if not (focus := focus_of(deed)):
        return None
    peers = _distinct(turn.things.peers(focus))
    if len(peers) < 2 and not deed.settings and result.reason == NAMESAKES:  # a link and a button, say
        peers = [
            one for role in CONTROLS for one in turn.things.of_role(role, focus.name) if not one.is_hidden
        ]
    shared = set.intersection(*(_telling(turn, one) for one in peers)) if peers else set()
    given = words_of(*(value.mention for value in result.values if isinstance(value.value, str)))
    said = words_of(turn.intent.text) - POINTING_NOWHERE - shared - given
    about = max((said & _telling(turn, one) for one in peers), key=len, default=set())
    fitting = [one for one in peers if len(said & _telling(turn, one)) == len(about)]
    names_another = any(anchor.name for anchor in turn.intent.target.anchors) and not about
    if len(fitting) < 2 or names_another or not (deed.settings or _is_asked_for(turn, _noun(focus))):
        return None
    return ask_which(turn, deed, fitting, about)


def ask_which(turn: Turn, deed: Deed, things: Sequence[Thing], about: set[str]) -> Response | None:
    """`about` are the words that the things were narrowed by."""
    focus, first = focus_of(deed), done_to(turn, deed, things[0])
    if not (focus and first) or (guess := replayed(turn, first)).status == "no_match":
        return None
    result = replace(guess, status="unsure", confidence=round(1 / len(things), 3), reason=NAMESAKES)
    if len(things) > MOST_CHOICES:
        question = f"Which {short(_noun(focus))}? There are {len(things)}: say its name or its number."
        return Response(
            replace(result, question=question), Asked("which", first, about=" ".join(sorted(about)))
        )
    pairs = zip(_labels(turn, things), (done_to(turn, deed, one) for one in things), strict=True)
    choices = [Choice(label, own) for label, own in pairs if own]
    return which(result, _noun(focus), choices) if len(choices) > 1 else None


def having(turn: Turn, things: Sequence[Thing], about: str) -> list[Thing]:
    return [one for one in _distinct(things) if set(about.split()) <= _telling(turn, one)]


def _on_the_first(turn: Turn, result: Result) -> Deed:
    """A verb that is worked out has no best guess: it is tried on a page with only the first namesake."""
    is_lost = result.reason in (NAMESAKES, NO_VALUE)
    found = find_elements(turn.intent.target, turn.things.index, CONTROLS) if is_lost else []
    selector = found[0].target.selector if found else None
    if not (thing := turn.things.field_at(selector) or turn.things.control_at(selector)):
        return Deed()
    if (
        thing.parameter
        and turn.intent.verb == "set"
        and (given := fit(turn, thing, turn.intent.value)).strength
    ):
        return Deed(
            (setting_of(turn, thing, held_after(thing.parameter, given.values)),),
            row=turn.things.row_name(thing),
        )
    alone = turn.parse(turn.intent.text, turn.page_of(thing))
    return deed_of(turn, alone) if alone.status == "ok" else Deed()


def _is_asked_for(turn: Turn, caption: str) -> bool:
    """The best guess may be far off, and then which of them is no question."""
    text = turn.intent.text
    return (
        bool(words_of(caption) & words_of(text)) or turn.stages.answerer.agreement(text, caption) >= _AGREES
    )


def _distinct(things: Sequence[Thing]) -> list[Thing]:
    """Links to one address are one."""
    first: dict[object, Thing] = {}
    for thing in things:
        href = thing.element.href if thing.element else ""
        first.setdefault(href if href and not href.startswith(("#", "javascript:")) else thing, thing)
    return list(first.values())


def _telling(turn: Turn, thing: Thing) -> set[str]:
    return words_of(turn.things.row_name(thing) or next(iter(turn.things.sections_of(thing)), ""))


def _noun(focus: Spot) -> str:
    bare = (
        re.sub(rf"(?: (?:for|of))?\W*{re.escape(focus.row)}\W*", " ", focus.name) if focus.row else focus.name
    )
    return bare.strip() or "one"


def _labels(turn: Turn, things: Sequence[Thing]) -> list[str]:
    """By the first way that tells them all apart."""

    def by_cell(thing: Thing) -> str:
        rows = [turn.things.row_of(one) for one in things]
        own = turn.things.row_of(thing)
        elsewhere = {cell.text for row in rows if row and row is not own for cell in row.cells}
        rest = [cell.text for cell in own.cells if cell.text and cell.text not in elsewhere] if own else []
        return f"{own.name}, {rest[0]}" if own and rest and rest[0] != own.name else own.name if own else ""

    ways: list[Callable[[Thing], str]] = [
        turn.things.row_name,
        by_cell,
        lambda thing: turn.things.row_name(thing) or next(iter(turn.things.sections_of(thing)), ""),
        lambda thing: thing.name,
        lambda thing: f"the {thing.role}",
    ]
    for way in ways:
        labels = [short(way(thing)) for thing in things]
        if all(labels) and len({label.casefold() for label in labels}) == len(labels):
            return labels
    ordinals = {number: word for word, number in reversed(ORDINALS.items())}
    return [f"the {ordinals[number]}" for number in range(1, len(things) + 1)]
