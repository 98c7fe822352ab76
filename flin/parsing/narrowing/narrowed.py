"""Leaves the networks only the actions inside a clause's anchors, and only the words outside them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from flin.command.intent import Anchor, Intent
from flin.outline import Row
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.scope import Scope, scope_of
from flin.schema import Action, Parameter


def narrowed(intent: Intent, page: Page, index: OutlineIndex) -> tuple[Intent, Page]:
    """A request in the task's own words is left whole: what looks like an anchor there is often a value."""
    anchors = intent.target.anchors if intent.is_whole and intent.verb != "do" else ()
    scope = scope_of(anchors, index)
    if not scope or not scope.areas or scope.neighbour is not None or not (actions := _inside(page, scope)):
        return intent, page
    text, target = without_anchors(intent.text, anchors), replace(intent.target, anchors=())
    return replace(intent, text=text, target=target), replace(page, actions=actions)


def only_in_row(page: Page, row: Row) -> Page:
    holders = (one for one in page.collections if row in one.rows)
    return replace(
        page,
        actions=_inside(page, Scope(([row.positions],))),
        elements=tuple(one for one in page.elements if one.target.position in row.positions),
        collections=tuple(replace(one, rows=(row,)) for one in holders),
    )


def without_anchors(text: str, anchors: Iterable[Anchor]) -> str:
    """Blanks them, so that spans still point into the command."""
    for anchor in anchors:
        for start, end in (
            words.span for words in (anchor.name, anchor.kind, anchor.position, anchor.direction)
        ):
            text = text[:start] + " " * (end - start) + text[end:]
    return text


def _inside(page: Page, scope: Scope) -> tuple[Action, ...]:
    def kept(action: Action) -> Iterator[Action]:
        if parameters := tuple(p for p in action.parameters if _position(p) in scope):
            yield replace(action, parameters=parameters)
        elif action.target and action.target.position in scope:
            yield replace(action, parameters=())

    return tuple(one for action in page.actions for one in kept(action))


def _position(parameter: Parameter) -> int:
    target = parameter.target or next((option.target for option in parameter.options), None)
    return target.position if target else -1
