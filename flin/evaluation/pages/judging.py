"""Says whether a result does to the page what its case asks, and nothing else."""

from collections.abc import Hashable, Iterable, Sequence

from selectolax.lexbor import LexborHTMLParser, LexborNode

from flin.evaluation.pages.cases import Answer, FieldValues, PageCase
from flin.evaluation.pages.effects import Effects, effects_of
from flin.evaluation.pages.elements import identity, initial_value, input_type, is_hidden
from flin.results import Result


def is_right(case: PageCase, result: Result) -> bool:
    if not case.answers:
        return result.status != "ok"
    tree = case.page.tree
    effects = None if result.status == "no_match" else effects_of(tree, result.steps)
    return effects is not None and any(
        _sets_the_fields(tree, answer, effects) and _ends_rightly(tree, answer, effects)
        for answer in case.answers
    )


def _sets_the_fields(tree: LexborHTMLParser, answer: Answer, effects: Effects) -> bool:
    wanted, allowed = _fields(tree, answer.must), _fields(tree, answer.may)
    for key, (node, accepted) in wanted.items():
        used, value = effects.fields.get(key, (node, initial_value(node)))
        if not _is_among(node, value, accepted) or (is_hidden(used) and not is_hidden(node)):
            return False
    return all(
        key in wanted
        or value == initial_value(node)
        or (key in allowed and _is_among(node, value, allowed[key][1]))
        for key, (node, value) in effects.fields.items()
    )


def _ends_rightly(tree: LexborHTMLParser, answer: Answer, effects: Effects) -> bool:
    """With the right click, with Enter in a field that was asked for, or with neither."""
    targets, openers = _elements(tree, answer.click), _elements(tree, answer.open)
    clicks = [one for one in effects.clicks if identity(one) in targets or identity(one) not in openers]
    match clicks, effects.enters:
        case [], []:
            return answer.submit != "yes"
        case [], [field]:
            return identity(field) in _elements(tree, answer.must) and answer.submit != "no"
        case [click], []:
            is_shown_if_any_is = not is_hidden(click) or all(map(is_hidden, targets.values()))
            return identity(click) in targets and is_shown_if_any_is
    return False


def _elements(tree: LexborHTMLParser, selectors: Iterable[str]) -> dict[Hashable, LexborNode]:
    nodes = (tree.css(selector)[0] for selector in selectors)
    return {identity(node): node for node in nodes}


def _fields(
    tree: LexborHTMLParser, values: FieldValues
) -> dict[Hashable, tuple[LexborNode, Sequence[str | bool]]]:
    pairs = ((tree.css(selector)[0], accepted) for selector, accepted in values.items())
    return {identity(node): (node, accepted) for node, accepted in pairs}


def _is_among(node: LexborNode, value: str | bool, accepted: Sequence[str | bool]) -> bool:
    if isinstance(value, bool) or node.tag == "select" or input_type(node) == "password":
        return value in accepted
    return _plain(value) in map(_plain, accepted)


def _plain(value: str | bool) -> str:
    return " ".join(str(value).casefold().split()).strip(" .,!?\"'")
