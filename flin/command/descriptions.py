"""Puts a clause's tagged stretches together as the description of its target."""

from dataclasses import replace

from flin.command.intent import Anchor, Description, Words
from flin.command.labels import ANCHOR, DESTINATION, DIRECTION, GROUP, KIND, POSITION, TARGET
from flin.command.tagging import Stretch

_OF_AN_ANCHOR = {ANCHOR: "name", GROUP: "kind", POSITION: "position", DIRECTION: "direction"}
_OF_THE_TARGET = {TARGET: "name", DESTINATION: "name", KIND: "kind", POSITION: "position"}


def describe(parts: list[Stretch]) -> Description | None:
    """None if the parts name two targets."""
    own: dict[str, Words] = {}
    anchors: list[Anchor] = []
    is_open = False  # the last anchor may take the next part
    for place, part in enumerate(parts):
        if part.tag in _OF_THE_TARGET and not (part.tag == POSITION and _counts_a_group(parts, place)):
            if own.setdefault(_OF_THE_TARGET[part.tag], part.words) is not part.words and part.tag != KIND:
                return None
            is_open = False
        elif part.tag in _OF_AN_ANCHOR:
            field = _OF_AN_ANCHOR[part.tag]
            if not is_open or part.tag == DIRECTION or getattr(anchors[-1], field) or _is_whole(anchors[-1]):
                anchors.append(Anchor())
            anchors[-1], is_open = replace(anchors[-1], **{field: part.words}), True
    return Description(**own, anchors=tuple(anchors))


def _counts_a_group(parts: list[Stretch], place: int) -> bool:
    """As in "the second row", or in "row 2"."""
    if [part.tag for part in parts[place + 1 : place + 2]] == [GROUP]:
        return True
    before = parts[place - 1]
    return place > 0 and before.tag == GROUP and parts[place].words.span[0] - before.words.span[1] <= 1


def _is_whole(anchor: Anchor) -> bool:
    return bool(anchor.kind and (anchor.name or anchor.position))
