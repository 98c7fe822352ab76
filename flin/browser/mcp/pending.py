"""A call that can stop at a question, and go on from that very step when a later call answers it.

The steps wait inside their `confirm` callback. So nothing is done twice, and `Consent` sees to it that the
page still shows what was asked about.
"""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from flin.browser.executor import Confirm
from flin.browser.records import ActResult

Call = tuple[object, ...]  # a tool's name and its arguments, but for `confirm`
Work = Callable[[Confirm], Coroutine[Any, Any, ActResult]]

_LONGEST_WAIT = 600  # seconds, after which the answer is no


@dataclass(frozen=True, slots=True)
class Question:
    result: ActResult  # what was done so far, and the reason to ask
    answer: asyncio.Future[bool]
    token: str = field(default_factory=secrets.token_hex)


class Job:
    def __init__(self, call: Call, work: Work):
        self.call = call
        self._question: Question | None = None
        self._stopped = asyncio.Event()
        self._task = asyncio.create_task(work(self._ask))
        self._task.add_done_callback(lambda _: self._stopped.set())

    @property
    def question(self) -> Question | None:
        """The one that waits for its answer."""
        return self._question if self._question and not self._question.answer.done() else None

    async def go_on(self, answer: bool | None = None) -> ActResult:
        """Answers the waiting question, if given an answer, and runs up to the next one or the end."""
        if answer is not None and (question := self.question):
            question.answer.set_result(answer)
        try:
            while not (question := self.question) and not self._task.done():
                self._stopped.clear()
                await self._stopped.wait()
        except asyncio.CancelledError:
            self._task.cancel()
            raise
        return question.result if question else self._task.result()

    async def withdraw(self) -> None:
        while self.question:
            await self.go_on(False)

    async def _ask(self, result: ActResult) -> bool:
        self._question = Question(result, asyncio.get_running_loop().create_future())
        self._stopped.set()
        try:
            return await asyncio.wait_for(self._question.answer, _LONGEST_WAIT)
        except TimeoutError:
            return False
