"""Carries out a result's steps, reads each one back, and stops at the first that did not take effect."""

from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from hashlib import sha256

from playwright.async_api import Error, TimeoutError

from flin.browser.paths import path_of
from flin.browser.records import ActResult, NotOfferedError, Outcome, StepError
from flin.browser.safety.consent import Consent, UnconfirmedError
from flin.browser.safety.secrets import missing_secret
from flin.browser.snapshot.locating import Snapshot
from flin.browser.tab import Tab
from flin.browser.targets import MovedError, Targets
from flin.browser.verbs import verb_of
from flin.browser.verbs.set_value import SET_VALUE, holds
from flin.browser.verbs.turn import Kept, Turn
from flin.browser.waiting import settle
from flin.results import Result, Step

Confirm = Callable[[ActResult], bool | Awaitable[bool]]
_MOST_TRIES = 4  # for one step, on a page that keeps moving on


class Executor:
    def __init__(
        self, tab: Tab, result: Result, confirm: Confirm | None, snapshot: Snapshot | None, row: str = ""
    ):
        self._tab = tab
        self._result = result
        self._confirm = confirm
        self._consent = Consent(tab, self._ask_caller, row)
        self._targets = Targets(tab, snapshot)
        self._completed: list[Step] = []
        self._kept: dict[Step, Kept] = {}
        self._current: Step | None = None

    async def run(self) -> ActResult:
        self._tab.gestures.clear()
        try:
            with self._tab.traffic.watching():
                self._check_steps()
                await self._run_steps()
        except UnconfirmedError as refusal:
            return self._report("needs_confirmation", str(refusal))
        except NotOfferedError as error:
            return self._failure(str(error)) if self._completed else self._report("skipped", str(error))
        except StepError as error:
            return self._failure(str(error))
        except TimeoutError:
            return self._failure("the control is covered, moving or not responding")
        except Error as error:
            return self._failure(self._tab.explain(error))
        return self._report("done", None)

    def _check_steps(self) -> None:
        """Refuses what can be refused before the page is touched."""
        for step in self._result.steps:
            self._current = step
            verb_of(step).plan(self._tab, step)
        self._current = None
        typed = " ".join(step.value for step in self._result.steps if isinstance(step.value, str))
        if why := missing_secret(typed, self._tab.secrets):
            raise StepError(why)

    async def _run_steps(self) -> None:
        to_do, tries = deque(self._result.steps), Counter[Step]()
        while to_do:
            step = self._current = to_do[0]
            try:
                await self._make(step)
                to_do.popleft()
            except MovedError:
                tries[step] += 1
                if tries[step] >= _MOST_TRIES:
                    raise StepError("the page keeps loading again") from None
                to_do.extendleft(reversed(await self._lost_values()))
        if self._completed and verb_of(self._completed[-1]) is SET_VALUE:
            await self._finish()

    async def _make(self, step: Step) -> None:
        if (verb := verb_of(step)) is not SET_VALUE:
            await self._check_values(before_more=True)
        turn, gestures = Turn(self._tab, step, self._targets, self._consent), len(self._tab.gestures)
        try:
            kept = await verb.make(turn)
        except Error:
            if step.selector and len(self._tab.gestures) == gestures:
                await self._targets.look_up(path_of(step))  # says so if the page has just moved on
            raise
        self._completed.append(step)
        if kept:
            self._kept[step] = kept
        elif verb is not SET_VALUE:
            self._kept.clear()

    async def _finish(self) -> None:
        """Values are set one after another with no waiting, so the page's answer to them is still to come."""
        scripts = next((kept.control.scripts for kept in reversed(self._kept.values())), None)
        async with self._consent.for_dialogs():
            await self._check_values(before_more=False)
            await settle(self._tab, scripts)

    async def _check_values(self, *, before_more: bool) -> None:
        """A later step, or a script a moment after, can undo a value."""
        if self._kept:
            await self._tab.let_react()
        for step, kept in self._kept.items():
            is_held = await holds(kept)
            if is_held is None and before_more and (control := await self._targets.look_up(path_of(step))):
                is_held = await holds(Kept(control, kept.check))
            if is_held is False:
                self._current = step
                self._completed.remove(step)
                raise StepError("the page changed the value afterwards")

    async def _lost_values(self) -> list[Step]:
        """The steps to make again in a new document. It is the same form only if it has all their fields."""
        lost = []
        for step, kept in list(self._kept.items()):
            self._kept[step] = Kept(await self._targets.find(path_of(step)), kept.check)
            if await holds(self._kept[step]) is False:
                del self._kept[step]
                self._completed.remove(step)
                lost.append(step)
        return lost

    def _ask_caller(self, why: str, subject: object) -> object:
        stake = sha256(repr((why, subject)).encode(errors="replace")).hexdigest()
        waiting = replace(self._report("needs_confirmation", why), stake=stake)
        return self._confirm is not None and self._confirm(waiting)

    def _failure(self, why: str) -> ActResult:
        step = self._current
        what = step and " ".join(filter(None, (step.op, step.selector)))
        return self._report("failed", f"{what} failed: {why}" if what else why)

    def _report(self, outcome: Outcome, reason: str | None) -> ActResult:
        redact = self._tab.redactor.redact
        return ActResult.of(
            self._result,
            outcome=outcome,
            reason=reason and redact(reason),
            completed_steps=tuple(self._completed),
            gestures=tuple(self._tab.gestures),
            opened_tabs=tuple(redact(page.url) for page in self._tab.traffic.tabs),
        )
