"""Which openers a request may mean, and which of its words are left for the item."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from flin.browser.looking.openers import Opener
from flin.command.intent import Anchor, Intent, Words
from flin.english import pointing
from flin.english.openers import HOLDERS, KINDS_OF_OPENER, ON_THE_WAY
from flin.outline import Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, name_of, noun_of, owner_of, singular
from flin.parsing.narrowing.rows import rows_named
from flin.parsing.narrowing.scope import scope_of
from flin.parsing.narrowing.targets import find_rows

_KINDS = ("menu", "node", "panel", "tab", "hover")
_MOST_OF_A_KIND = 8  # that are opened although the command names none of them


@dataclass(frozen=True, slots=True)
class Aim:
    openers: Sequence[Opener]
    text: str  # the clause, with blanks for the words that chose them
    is_narrowed: bool = False
    row: Row | None = None


def menus_named(intent: Intent) -> set[Name]:
    holders = (one for one in _holders(intent) if one.name and noun_of(one.kind.text) in HOLDERS)
    return {name_of(one.name.text) for one in holders}


def aim_of(intent: Intent, index: OutlineIndex, openers: Sequence[Opener]) -> Aim:
    used: list[Anchor] = []
    found, target = list(openers), intent.target
    for holder in _holders(intent):
        if named := [one for one in found if _is_named(one, holder)]:
            found, used = named, [*used, holder]
        elif not (holder.name or holder.position) and noun_of(holder.kind.text) in HOLDERS:
            used.append(holder)
    places = [anchor for anchor in target.anchors if anchor not in used]
    row = _row_done_to(intent, index)
    if row:
        found = [o for o in found if o.element.target.position in row.positions and (o.row or o.spot)]
        used, places = [*used, Anchor(target.name, target.kind, target.position), *places], []
    elif places and (scope := scope_of(places, index)):
        inside = scope.nearest([one.element for one in found if one.element.target.position in scope])
        found, used, places = [one for one in found if one.element in inside], [*used, *places], []
    if not (found and any(one.name or one.position for one in used)):
        names_a_thing = bool(target.anchors or (intent.deed and target))
        return Aim(likeliest(_of_one_row(openers, allows_one=not names_a_thing), intent.text), intent.text)
    found = _of_one_row(found, allows_one=not places)
    text = _blanked(
        intent.text, (w for one in used for w in (one.name, one.kind, one.position, one.direction))
    )
    row = row or (found[0].row if len({one.row for one in found}) == 1 else None)
    return Aim(likeliest(found, text, skips_drawn=False), text, True, row)


def likeliest(openers: Sequence[Opener], text: str, *, skips_drawn: bool = True) -> list[Opener]:
    """Those that the text hints at come first. Of the others, only a kind that has few is tried."""
    said, spots = set(name_of(text)) - ON_THE_WAY, set[str]()
    hinted, others = [], []
    for one in openers:
        if is_mentioned(one, text) or not said.isdisjoint(name_of(one.held)):
            hinted.append(one)
        elif not (one.held and skips_drawn) and not (one.kind == "hover" and one.spot in spots):
            others.append(one)
        spots.add(one.spot)
    counts = Counter(one.kind for one in others)
    few = [one for one in others if counts[one.kind] <= _MOST_OF_A_KIND]
    hinted.sort(key=lambda one: not is_mentioned(one, text))
    kinds = [*filter(None, (KINDS_OF_OPENER.get(singular(word)) for word in name_of(text))), *_KINDS]
    return [*hinted, *sorted(few, key=lambda one: kinds.index(one.kind))]


def is_mentioned(opener: Opener, text: str) -> bool:
    own = set(opener.name) - ON_THE_WAY
    return bool(own) and own <= set(name_of(text))


def _holders(intent: Intent) -> list[Anchor]:
    """In "choose Duplicate from the More menu" the reader takes the menu for the target."""
    target = intent.target
    own = [Anchor(target.name, target.kind)] if intent.value and not target.position else []
    return [one for one in (*own, *target.anchors) if (one.name or one.kind) and not one.position]


def _is_named(opener: Opener, holder: Anchor) -> bool:
    name = name_of(holder.name.text)
    if not name or noun_of(holder.kind.text) in pointing.ITEMS:
        return False
    is_a_menu = noun_of(holder.kind.text) in HOLDERS  # "the Actions menu" may be "Actions for Bob"
    return any(
        own == name or (is_a_menu and own[: len(name)] == name) for own in map(name_of, opener.element.names)
    )


def _row_done_to(intent: Intent, index: OutlineIndex) -> Row | None:
    target = intent.target
    if not intent.deed or not target:
        return None
    if (
        target.name
        and not target.kind
        and not rows_named(owner_of(target.name.text), index.content, wholly=True)
    ):
        return None  # a word or two that a row happens to hold
    rows = find_rows(target, index, of_any_kind=True)
    return rows[0] if len(rows) == 1 else None


def _of_one_row(openers: Sequence[Opener], *, allows_one: bool) -> list[Opener]:
    """Without the menus of rows, unless one row is all there is. Namesakes may be rows that went unseen."""
    keeps_rows = allows_one and len({one.row for one in openers if one.row}) == 1
    counts = Counter(one.name for one in openers if not one.row)
    return [one for one in openers if (keeps_rows if one.row else counts[one.name] == 1)]


def _blanked(text: str, stretches: Iterable[Words]) -> str:
    for start, end in (words.span for words in stretches):
        text = text[:start] + " " * (end - start) + text[end:]
    return text
