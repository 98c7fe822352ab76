"""Carries out a result's steps, reads each one back, and stops at the first that did not take effect."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from playwright.async_api import Error, TimeoutError

from flin.browser.control import Check, Control, GoneError
from flin.browser.paths import path_of
from flin.browser.reaching import reach
from flin.browser.records import ActResult, Outcome, StepError
from flin.browser.safety.consent import Consent, UnconfirmedError
from flin.browser.safety.secrets import unknown_names
from flin.browser.tab import Tab
from flin.browser.widgets import set_control
from flin.results import Result, Step

Confirm = Callable[[ActResult], bool | Awaitable[bool]]


class Executor:
    def __init__(self, tab: Tab, result: Result, confirm: Confirm | None):
        self._tab = tab
        self._result = result
        self._confirm = confirm
        self._consent = Consent(tab, self._ask_caller)
        self._completed: list[Step] = []
        self._checks: dict[Step, tuple[Control, Check]] = {}
        self._current: Step | None = None

    async def run(self) -> ActResult:
        self._tab.gestures.clear()
        try:
            await self._run_steps()
        except UnconfirmedError as refusal:
            return self._report("needs_confirmation", str(refusal))
        except StepError as error:
            return self._failure(str(error))
        except TimeoutError:
            return self._failure("the control is covered, moving or not responding")
        except Error as error:
            return self._failure(self._tab.explain(error))
        return self._report("done", None)

    async def _run_steps(self) -> None:
        steps = self._result.steps
        typed = " ".join(step.value for step in steps if isinstance(step.value, str))
        if unknown := unknown_names(typed, self._tab.secrets):
            raise StepError(f"no secret named {unknown[0]!r} was given")
        for step in steps:
            if step.op in {"click", "press"}:
                await self._check_earlier_steps()
                await self._trigger(step)
            else:
                await self._set(step)
            self._completed.append(step)
        await self._check_earlier_steps()

    async def _find(self, step: Step) -> Control:
        self._current = step
        if not (control := await self._tab.until(lambda: Control.find(self._tab, path_of(step)))):
            raise GoneError
        return control

    async def _set(self, step: Step) -> None:
        control = await self._find(step)
        state = await reach(control)
        await self._consent.for_choice(control, state, step)
        async with self._consent.for_dialogs():
            check = await set_control(control, state, step)
        if not await self._holds(step, control, check):
            raise StepError("the page did not keep the value")
        self._checks[step] = control, check

    async def _holds(self, step: Step, control: Control, check: Check) -> bool:
        """A control that is gone has done its work: a filter or a sort menu loads another page."""
        with suppress(Error, GoneError):
            return await control.comes_to(check)
        for _ in range(2):  # on the page that has loaded meanwhile, which may itself move on
            with suppress(Error, GoneError):
                found = await Control.find(self._tab, path_of(step))
                return found is None or await found.comes_to(check)
        return not self._tab.page.is_closed()

    async def _check_earlier_steps(self) -> None:
        """A later step, or a script a moment after, can undo a value."""
        if self._checks:
            await self._tab.let_react()
        for step, (control, check) in self._checks.items():
            if not await self._holds(step, control, check):
                self._current = step
                self._completed.remove(step)
                raise StepError("the page changed the value afterwards")
        self._checks.clear()

    async def _trigger(self, step: Step) -> None:
        control = await self._find(step)
        await reach(control)
        await self._consent.for_click(control)
        if await control.ask("needsKeyboard"):
            step = replace(step, op="press", value="Enter")
        await control.ask("watchRefusals")
        async with self._consent.for_dialogs():
            await control.do(step.op, step.value)
            await self._tab.let_react()
        await self._check_accepted(control)
        await self._tab.loaded()

    def _ask_caller(self, why: str) -> object:
        return self._confirm is not None and self._confirm(self._report("needs_confirmation", why))

    async def _check_accepted(self, control: Control) -> None:
        async def has_opened() -> bool:
            return not await control.ask("isClosedTab")

        with suppress(Error):  # the page has navigated, so it did accept
            if field := await control.kit.ask("refusedField"):
                raise StepError(f"the form was not accepted because of {self._tab.redactor.quote(field)}")
            if not await self._tab.until(has_opened):
                raise StepError("the tab did not open")

    def _failure(self, why: str) -> ActResult:
        step = self._current
        return self._report("failed", f"{step.op} {step.selector} failed: {why}" if step else why)

    def _report(self, outcome: Outcome, reason: str | None) -> ActResult:
        return ActResult.of(
            self._result,
            outcome=outcome,
            reason=reason and self._tab.redactor.redact(reason),
            completed_steps=tuple(self._completed),
            gestures=tuple(self._tab.gestures),
        )
