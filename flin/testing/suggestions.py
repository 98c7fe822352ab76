"""Other wordings for a step that FLIN was not sure of. Each is parsed on the page before it is offered."""

from collections.abc import Iterable, Iterator
from itertools import islice

from rapidfuzz import fuzz, process, utils

from flin.browser.asking import Asker
from flin.command.intent import Intent
from flin.english import scenarios as english
from flin.english.numbers import ORDINALS
from flin.outline import Element
from flin.page import Page
from flin.parsing.checking.reasons import NAMESAKES
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.targets import CONTROLS, FILLABLE
from flin.results import Result

_MOST = 3
_MOST_TRIED = 8  # elements
_LIKELY = 0.3  # the confidence from which the best guess is offered
_NEAR = 70  # of 100, in spelling


def wordings_that_work(clause: str, result: Result, page: Page, asker: Asker) -> list[str]:
    def first_that_works(wordings: Iterable[str], selector: str | None) -> str | None:
        for wording in wordings:
            parsed = asker.parse(wording, page)
            if parsed.status == "ok" and selector in {step.selector for step in parsed.steps}:
                return wording
        return None

    intent, index = asker.intent(clause), OutlineIndex(page)
    if intent.mood == "prohibition":
        return []
    is_likely = result.confidence >= _LIKELY or result.reason == NAMESAKES
    namesakes = _nearest_called(intent, result.action.name if result.action and is_likely else "", index)
    found = [
        first_that_works(_pointing_at(one, namesakes, intent, index), one.target.selector)
        for one in _by_anchors(namesakes, clause, index)[:_MOST_TRIED]
    ]
    if is_likely and result.steps and (result.values or not any(found)):
        found.append(first_that_works(_spelt_out(result, index), result.steps[-1].selector))
    return list(islice(dict.fromkeys(one for one in found if one and one != clause), _MOST))


def _closest(text: str, names: Iterable[str]) -> str | None:
    found = process.extractOne(
        text, list(names), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=_NEAR
    )
    return found[0] if found else None


def _nearest_called(intent: Intent, guess: str, index: OutlineIndex) -> list[Element]:
    """The controls with the name that is closest to the step's, or else to that of the best guess."""
    takes_a_value = intent.verb in {"set", "clear"}
    usable = [
        one
        for one in index.elements
        if one.role in (FILLABLE if takes_a_value else CONTROLS) and not (one.hidden or one.disabled)
    ]
    names = dict.fromkeys(name for one in usable for name in one.names)
    said = (intent.deed, intent.target.name.text, guess)
    name = next(filter(None, (_closest(text, names) for text in said if text)), None)
    return [one for one in usable if name in one.names]


def _by_anchors(elements: list[Element], clause: str, index: OutlineIndex) -> list[Element]:
    """Those in a row that the step nearly names, if it does."""

    def is_named(element: Element) -> bool:
        row = index.row_at(element.target.position)
        return row is not None and fuzz.partial_ratio(row.name.casefold(), clause.casefold()) > _NEAR

    return list(filter(is_named, elements)) or elements


def _pointing_at(
    element: Element, namesakes: list[Element], intent: Intent, index: OutlineIndex
) -> Iterator[str]:
    if element.role not in FILLABLE:
        deed = english.DEEDS.get(intent.verb, english.DEEDS["click"])
    elif intent.verb in english.DEEDS and (intent.value or intent.verb != "set"):
        deed = english.DEEDS[intent.verb]
    else:
        return
    fields = index.actions[element.action].parameters if element.parameter else ()
    options = [label for field in fields if field.name == element.parameter for label in field.values]
    value = _closest(intent.value.text, options) or intent.value.text
    for name in reversed(element.names) if element.parameter else element.names[:1]:
        yield from (
            deed.format(target=target, value=value)
            for target in _descriptions(element, _quoted(name), namesakes, index)
        )


def _descriptions(
    element: Element, name: str, namesakes: list[Element], index: OutlineIndex
) -> Iterator[str]:
    position, place = element.target.position, namesakes.index(element) + 1
    if len(namesakes) == 1:
        yield name
    if (row := index.row_at(position)) and row.name:
        yield f"{name} in {row.name}'s row" if row.name.isalpha() else f'{name} in the row for "{row.name}"'
    around = (one for one in index.sections if position in one.positions)
    for section in sorted(around, key=lambda one: len(one.positions))[:2]:
        yield f"{name} under {_quoted(section.name)}" if section.name else f"{name} in the {section.kind}"
    yield f"the {name} {element.role}"
    yield from (f"the {word} {name} {element.role}" for word, number in ORDINALS.items() if number == place)


def _spelt_out(result: Result, index: OutlineIndex) -> Iterator[str]:
    """The best guess, field by field."""
    deeds = [
        english.DEEDS["set" if isinstance(one.value, str) else "check" if one.value else "uncheck"].format(
            target=_quoted(one.parameter), value=one.mention if one.day else one.value
        )
        for one in result.values
    ]
    last = result.steps[-1]
    clicked = (one for one in index.elements if one.target.selector == last.selector and one.names)
    if last.op == "click" and (button := next(clicked, None)):
        click = english.DEEDS["click"].format(target=_quoted(button.names[0]))
        deeds = [click] if button.parameter else [*deeds, click]
    if deeds:
        yield " and ".join(deeds)


def _quoted(name: str) -> str:
    return name if name.isalpha() else f'"{name}"'
