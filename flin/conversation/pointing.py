"""Which of several things a follow-up points at, and an earlier deed done to that one."""

from collections.abc import Sequence
from dataclasses import replace

from flin.command.words import plain_words
from flin.conversation.deeds import setting_of
from flin.conversation.things import Thing, is_same
from flin.conversation.turn import Turn
from flin.english import pointing
from flin.english.conversation import BETWEEN_NAMES, NEIGHBOURS, POINTING_NOWHERE
from flin.memory import Deed, Spot
from flin.parsing.narrowing.names import singular
from flin.parsing.narrowing.positions import pick_rows, place_of

_KINDS = frozenset({*pointing.ITEMS, *pointing.ROLES, *pointing.SECTIONS, "option", "choice"})


def words_of(*texts: str) -> set[str]:
    return {singular(word) for text in texts for word in plain_words(text)}


def naming_words(turn: Turn) -> list[str]:
    """Those that say which. The reader's tags give them, where it has read the whole turn."""
    intent, target = turn.intent, turn.intent.target
    tagged = [intent.value, target.name, target.position, target.kind]
    tagged += [words for anchor in target.anchors for words in (anchor.name, anchor.position, anchor.kind)]
    text = intent.text
    if intent.follow_up and (intent.is_whole or intent.excluded):
        text = " ".join(words.text for words in sorted(tagged, key=lambda words: words.span))
    said = plain_words(text)
    return said if said == ["one"] else [word for word in said if word not in POINTING_NOWHERE]


def pointed_at(
    turn: Turn, things: Sequence[Thing], said: list[str] | None = None, *, counts_rows: bool = False
) -> list[Thing]:
    """By name, by position, or by anything else that its row or its section shows."""
    said = said or naming_words(turn)
    ruled_out = [words_of(words.text) - POINTING_NOWHERE for words in turn.intent.excluded]
    kept = [one for one in things if not any(words <= _names(turn, one) for words in ruled_out)]
    if not said:
        return kept if len(kept) < len(things) else []
    telling = [word for word in said if singular(word) not in _KINDS]
    for words in filter(None, (words_of(*said), words_of(*telling))):
        if named := [one for one in kept if words <= _names(turn, one)]:
            return [one for one in named if words_of(turn.things.row_name(one) or one.name) == words] or named
    if counted := _counted(turn, kept, telling, counts_rows=counts_rows):
        return counted
    for words in filter(None, (words_of(*said), words_of(*telling))):
        if shown := [one for one in kept if words <= _shown(turn, one)]:
            return shown
    return []


def each_pointed_at(turn: Turn, things: Sequence[Thing]) -> list[Thing]:
    """For a list of names, each of one thing: "Carol and Dev"."""
    lists = (
        [w for w in plain_words(part) if w not in POINTING_NOWHERE]
        for part in BETWEEN_NAMES.split(turn.intent.text)
    )
    found = [pointed_at(turn, things, said, counts_rows=True) for said in lists if said]
    is_a_list = len(found) > 1 and all(len(one) == 1 for one in found) and not turn.intent.excluded
    return list(dict.fromkeys(one[0] for one in found)) if is_a_list else []


def neighbour(turn: Turn, things: Sequence[Thing], own: Thing | None) -> list[Thing]:
    """For "the next one" and "the one above"."""
    said = [word for word in plain_words(turn.intent.text) if word not in POINTING_NOWHERE | _KINDS]
    places = [place for place, one in enumerate(things) if own and is_same(one, own)]
    place = places[0] + NEIGHBOURS[said[0]] if places and len(said) == 1 and said[0] in NEIGHBOURS else -1
    return [things[place]] if 0 <= place < len(things) else []


def focus_of(deed: Deed) -> Spot | None:
    """The thing that it was done to, if it was one, or one row's."""
    own = [spot for spot in deed.spots if spot.row] if deed.row else []
    return next(iter(own or ([*deed.spots] if len(deed.settings) < 2 else [])), None)


def done_to(turn: Turn, deed: Deed, thing: Thing) -> Deed | None:
    """With `thing` in place of its focus, and that one's row in place of its own."""
    focus, things = focus_of(deed), turn.things

    def counterpart(spot: Spot) -> Thing | None:
        if spot == focus:
            return thing
        if not (focus and spot.row and spot.row == focus.row):
            return things.find(spot)
        found = [one for one in things.peers(spot) if things.row_of(one) is things.row_of(thing)]
        return found[0] if len(found) == 1 else None

    settings, moves = [], []
    for setting in deed.settings:
        field = counterpart(setting.field)
        if not (field and field.parameter) or setting.value is None:
            return None
        settings.append(setting_of(turn, field, setting.value))
    for move in deed.moves:
        target = move.target and counterpart(move.target)
        if move.target and not target:
            return None
        moves.append(replace(move, target=things.spot_of(target) if target else None))
    return Deed(tuple(settings), tuple(moves), things.row_name(thing))


def others_than(turn: Turn, spot: Spot) -> list[Thing]:
    own = turn.things.find(spot)
    return [one for one in turn.things.peers(spot) if not (own and is_same(one, own))]


def _counted(turn: Turn, things: list[Thing], said: list[str], *, counts_rows: bool) -> list[Thing]:
    """A noun that nothing shows is passed over only if the reader took it for a kind: "the last message"."""
    target = turn.intent.target
    kinds = words_of(target.kind.text, *(anchor.kind.text for anchor in target.anchors))
    shared = set.intersection(*(words_of(one.name) for one in things)) if things else set()
    position = " ".join(word for word in said if singular(word) not in kinds | shared)
    rows = [row for one in things if (row := turn.things.row_of(one))]
    whole = [one.rows for one in turn.things.index.content if rows and rows[0] in one.rows]
    if rows and len(rows) == len(things):
        # A row that lacks the control still counts, as it does for whoever looks at the page.
        is_one_list = counts_rows and whole and all(row in whole[0] for row in rows)
        chosen = pick_rows(whole[0] if is_one_list else rows, position)
        if len(set(map(id, rows))) == len(rows):
            return [one for one in things if turn.things.row_of(one) in chosen]
    place = place_of(position)
    return [things[place]] if place is not None and -len(things) <= place < len(things) else []


def _names(turn: Turn, thing: Thing) -> set[str]:
    return words_of(thing.name, turn.things.row_name(thing))


def _shown(turn: Turn, thing: Thing) -> set[str]:
    row = turn.things.row_of(thing)
    cells = [cell.text for cell in row.cells] if row else []
    region = thing.action.region if thing.action else ""
    return _names(turn, thing) | words_of(*cells, *turn.things.sections_of(thing), thing.role, region)
