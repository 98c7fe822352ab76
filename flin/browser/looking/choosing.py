"""What a request means among the controls that an opener has shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from flin.browser.asking import Asker
from flin.browser.deciding import OnPage
from flin.browser.looking.aiming import Aim
from flin.browser.looking.openers import Opener, row_served_by
from flin.command.intent import Intent
from flin.english.fillers import DETERMINERS
from flin.english.openers import ON_THE_WAY
from flin.english.operating import ONLY_FOLDS
from flin.outline import Element
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of
from flin.parsing.narrowing.targets import PRESSABLE
from flin.results import ActionRef, Result, Step


class Chooser:
    def __init__(self, asker: Asker, on_page: OnPage, intent: Intent, aim: Aim):
        self._asker, self._on_page = asker, on_page
        self._intent, self._aim = intent, aim

    def choose(self, page: Page, shown: Sequence[Element], path: Sequence[Opener]) -> Result | None:
        if row := self._aim.row:  # a row may unfold into rows that have buttons of their own
            index = OutlineIndex(page)
            shown = [one for one in shown if (row_served_by(one, index) or row).name == row.name]
        if named := named_exactly(self._aim.text, shown, path):
            return (
                click_on(named[0], page, self._intent) if len(named) == 1 and not named[0].disabled else None
            )
        # What opens yet more is on the way, unless it is all that the command names.
        is_folded = " ".join(name_of(self._intent.deed)) in ONLY_FOLDS
        ends = (one for one in shown if is_folded or not (one.is_opener and one.role in PRESSABLE))
        marks = {one.target.selector for one in ends if self._may_be_called_so(one)}
        answers = self._answers(page, shown) if marks else ()
        return next((one for one in answers if _is_among(one, marks)), None)

    def _answers(self, page: Page, shown: Sequence[Element]) -> Iterator[Result]:
        intent, aim = self._intent, self._aim
        if not aim.is_narrowed:
            yield self._on_page(page)
            return
        left = [word for word in name_of(aim.text) if word not in ON_THE_WAY]
        yield self._asker.parse(aim.text, page)
        fields = [one for one in shown if one.role == "field"]
        # The panel's name stands for its one field.
        if intent.verb == "set" and intent.is_whole and len(fields) == 1 and '"' not in intent.value.text:
            yield self._asker.parse(f'type "{intent.value.text}"', replace(page, focused=fields[0]))
        for wording, own in ((intent.deed, intent.deed), (f"click {intent.value.text}", intent.value.text)):
            if own and set(left) <= set(name_of(own)) and wording != aim.text.strip():
                yield self._asker.parse(wording, page)

    def _may_be_called_so(self, element: Element) -> bool:
        """Out of view, a caption that lacks some of a click's name is too weak a guess."""
        name = self._intent.target.name.text if self._intent.verb == "click" else ""
        own = set(name_of(" ".join(element.names)))
        return own.isdisjoint(name_of(name)) or not own < set(name_of(name)) - ON_THE_WAY


def click_on(element: Element, page: Page, intent: Intent) -> Result:
    action = page.action(element.action) if element.action else None
    reference = ActionRef(action.id, action.name) if action else None
    steps = (Step("click", element.target.selector),)
    return Result("ok", round(intent.confidence, 3), action=reference, steps=steps)


def named_exactly(text: str, elements: Sequence[Element], path: Sequence[Opener] = ()) -> list[Element]:
    """Those whose caption is said, in its order, and leaves no word over but the way to it."""
    said = name_of(text)
    needed = set(said) - ON_THE_WAY - {word for opener in path for word in opener.name}

    def words_matched(name: str) -> int:
        words, rest = [word for word in name_of(name) if word not in DETERMINERS], iter(said)
        return len(words) if needed <= set(words) and all(word in rest for word in words) else 0

    scores = [(max(map(words_matched, e.names), default=0), e) for e in elements if e.role in PRESSABLE]
    best = max((score for score, _ in scores), default=0)
    return [element for score, element in scores if best and score == best]


def _is_among(result: Result, marks: set[str]) -> bool:
    """A form's button may stand outside the tab that holds its fields."""
    steps = result.steps[:-1] if result.values and result.steps[1:] and _submits(result) else result.steps
    return result.status == "ok" and bool(steps) and all(step.selector in marks for step in steps)


def _submits(result: Result) -> bool:
    return result.steps[-1].op in {"click", "press"}
