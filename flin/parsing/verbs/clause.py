"""One clause on one page, with what a verb's handler needs to answer it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from flin.command.intent import Anchor, Description, Intent
from flin.english import pointing
from flin.outline import Element, Role
from flin.page import Page
from flin.parsing.answering import Answerer
from flin.parsing.checking.reasons import CONTESTED, LOW_CONFIDENCE, NAMESAKES, NOTHING_FITS
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of, noun_of, starts_of
from flin.parsing.narrowing.namesakes import distinct
from flin.parsing.narrowing.narrowed import narrowed
from flin.parsing.narrowing.positions import is_several, place_of
from flin.parsing.narrowing.scope import scope_of
from flin.parsing.narrowing.targets import FILLABLE, find_elements
from flin.results import ActionRef, Result, Step, Value
from flin.schema import Action, Parameter
from flin.values import ReadContext

_ELSEWHERE = "the best fit is outside the part of the page that the command names"
_RELATED = 0.5
_MERE_DOUBTS = frozenset({LOW_CONFIDENCE, CONTESTED, NAMESAKES})  # about which control, and nothing else

Handler = Callable[["Clause"], Result]
OnElements = Callable[["Clause", list[Element]], Result | None]


@dataclass(frozen=True)
class Clause:
    intent: Intent
    page: Page
    index: OutlineIndex
    context: ReadContext
    answerer: Answerer
    _guesses: dict[str, Result] = field(default_factory=dict, init=False)

    def guess(self, wording: str = "") -> Result:
        """The networks' answer, on the part of the page that the anchors leave, to it or to `wording`."""
        if wording not in self._guesses:
            intent, page = narrowed(self.intent, self.page, self.index)
            result = self.answerer.answer(
                Intent(wording) if wording else intent, page, self.index, self.context
            )
            if result.status != "ok" and page is not self.page and not wording:
                elsewhere = self.answerer.answer(self.intent, self.page, self.index, self.context)
                result = elsewhere.doubted(_ELSEWHERE) if elsewhere.status == "ok" else result
            self._guesses[wording] = result.doubted(_ELSEWHERE) if self._points_nowhere() else result
        return self._guesses[wording]

    def is_a_guess(self, result: Result) -> bool:
        return any(result is guess for guess in self._guesses.values())

    def find(
        self, roles: Collection[Role], target: Description | None = None, *, loosely: bool = False
    ) -> list[Element]:
        """The one element that the clause describes, or all of them if it says "all". Otherwise none."""
        target = self.intent.target if target is None else target
        found = find_elements(target, self.index, roles, loosely=loosely) if self.intent.is_whole else []
        return found if len(found) == 1 or is_several(target.position.text) else []

    def settle(self, roles: Collection[Role], act: OnElements) -> Result:
        """By the exact name, else by the networks, else by a near name that their doubtful answer shares."""
        if (exact := self.find(roles)) and (result := act(self, exact)):
            return result
        guess = self.guess()
        near = [] if exact or guess.status == "ok" else self.find(roles, loosely=True)
        is_shared = guess.reason in _MERE_DOUBTS and near and self._is_twin_of(near, self.touched_by(guess))
        return (act(self, near) if near and (is_shared or self._is_named_exactly(near)) else None) or guess

    def meant(self, roles: Collection[Role], wording: str) -> list[Element]:
        """For a verb that the networks don't know, `wording` asks them for its target in one that they do."""
        if found := self.find(roles) or self.find(roles, loosely=True):
            return found
        name = self.intent.target.name.text
        guess = self.guess(wording.format(name)) if name and self.intent.is_whole else None
        return (
            [e for e in self.touched_by(guess) if e.role in roles and not e.hidden][:1]
            if guess and guess.status == "ok" and not self.is_unrelated(guess)
            else []
        )

    def is_unrelated(self, guess: Result) -> bool:
        """The click that the networks chose shares no word with the target's name, nor means the same."""
        name, elements = self.intent.target.name.text, self.touched_by(guess)
        if not (self.intent.is_whole and guess.action) or guess.values or len(elements) != 1:
            return False
        action = self.index.actions[guess.action.id]
        said, shown = starts_of(name), starts_of(action.name, action.context, action.href, *elements[0].names)
        return bool(said) and not said & shown and self.answerer.agreement(name, action.name) < _RELATED

    def touched_by(self, result: Result) -> list[Element]:
        selectors = [step.selector for step in result.steps]
        return [element for element in self.page.elements if element.target.selector in selectors]

    def field_of(self, element: Element) -> tuple[Action, Parameter] | None:
        action = self.index.actions.get(element.action)
        own = [p for p in action.parameters if p.name == element.parameter] if action else []
        return (action, own[0]) if action and own else None

    def done(
        self, steps: Sequence[Step], element: Element | None = None, values: Sequence[Value] = ()
    ) -> Result:
        """The result for steps that were worked out, not guessed."""
        action = self.index.actions.get(element.action) if element else None
        result = Result(
            status="ok",
            confidence=round(self.intent.confidence, 3),
            action=ActionRef(action.id, action.name) if action else None,
            values=tuple(values),
            steps=tuple(steps),
        )
        if element and element.disabled:
            return result.doubted("the control is disabled")
        return self.answerer.judged(result)

    def pressed(self, elements: list[Element], said: str = "") -> Result | None:
        """A click on the one that they come to."""
        if len(own := distinct(elements, said, self.index)) != 1:
            return None
        return self.done([Step("click", own[0].target.selector)], own[0])

    def lost(self, roles: Collection[Role], target: Description | None = None) -> Result:
        """The result when the target can't be told."""
        found = find_elements(
            self.intent.target if target is None else target, self.index, roles, loosely=True
        )
        if not self.intent.is_whole:
            return refusal("part of the command was not understood")
        return refusal(NAMESAKES if found else NOTHING_FITS)

    def _points_nowhere(self) -> bool:
        """It names a dialog that isn't there, or goes by a position, which the networks can't."""
        intent, target = self.intent, self.intent.target
        if intent.verb == "do" or not intent.is_whole:
            return False
        kinds = (pointing.SECTIONS.get(noun_of(anchor.kind.text)) for anchor in target.anchors)
        is_lost = scope_of(target.anchors, self.index) is None and (target.is_counted or "dialog" in kinds)
        return is_lost or (bool(target.name) and place_of(target.position.text) not in {None, 0})

    def _is_twin_of(self, near: list[Element], touched: list[Element]) -> bool:
        """Whether the networks chose the same. They may go on to press the form's button."""
        fields = [element for element in touched if element.role in FILLABLE]
        return near == touched or (len(fields) == 1 and distinct([*near, *fields], "", self.index) == near)

    def _is_named_exactly(self, elements: list[Element]) -> bool:
        """True of a hidden element, which only the loose search finds, and of "Mute Bob" in Bob's row."""
        target = self.intent.target
        names = {name_of(f"{target.name.text} {one.name.text}") for one in (Anchor(), *target.anchors)}
        return all(not names.isdisjoint(map(name_of, element.names)) for element in elements)


def refusal(reason: str) -> Result:
    return Result("no_match", 0.0, reason)
