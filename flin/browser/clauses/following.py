"""Carries out the clauses of a command in turn, each on the page as the one before left it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from flin.browser.asking import Asker
from flin.browser.clauses.joining import whole_of
from flin.browser.clauses.sought import shown
from flin.browser.executor import Confirm
from flin.browser.records import ActResult
from flin.errors import FlinError
from flin.page import Page
from flin.results import Result, Step

# Is given a clause's place, the results of those before it, and whom to ask for a yes.
DoClause = Callable[[int, Sequence[ActResult], Confirm], Awaitable[ActResult]]

_ONLY_GIVE_A_VALUE = frozenset({"set", "check", "uncheck"})
_ENTER = (Step("press", None, "Enter"),)


async def follow(
    command: str,
    clauses: tuple[str, ...],
    do: DoClause,
    confirm: Confirm | None,
    done: Sequence[ActResult] = (),
) -> ActResult:
    """`done` are the results of the first clauses, where those have been carried out."""
    parts = list(done)

    def ask(waiting: ActResult) -> bool | Awaitable[bool]:
        return confirm is not None and confirm(whole_of(command, clauses, [*parts, waiting]))

    for place in range(len(done), len(clauses)):
        try:
            parts.append(await do(place, parts, ask))
        except FlinError as error:
            if not parts:
                raise
            # What was done is told.
            parts.append(ActResult("no_match", 0.0, str(error), memory=parts[-1].memory, outcome="failed"))
        if parts[-1].outcome != "done":
            break
    return whole_of(command, clauses, parts)


def parse_clause(asker: Asker, clauses: Sequence[str], place: int, page: Page) -> Result:
    """A search is run once it has a value, but not while the next clause goes on with the same form."""
    following = clauses[place + 1 : place + 2]
    if following and (found := shown(asker, clauses[place], following[0], page)):
        return found
    result = asker.parse(clauses[place], page)
    submits = result.status == "ok" and len(result.steps) > 1 and result.steps[-1].op in {"click", "press"}
    if not (submits and following and asker.intent(clauses[place]).verb in _ONLY_GIVE_A_VALUE):
        return result
    after = asker.parse(following[0], replace(page, focused=None))
    goes_on = after.status == "ok" and (after.action == result.action or after.steps == _ENTER)
    return replace(result, steps=result.steps[:-1]) if goes_on else result
