"""`verify`, and the checking of a claim that `act` and `flin test` share with it."""

from collections.abc import Mapping, Sequence
from functools import partial

from playwright import async_api

from flin.browser.bridge import for_sync_api
from flin.browser.claims.records import Checked, Evidence
from flin.browser.claims.surveying import Survey, watch
from flin.browser.locators import locator_at
from flin.browser.options import AnyLocator, Options
from flin.browser.tab import Tab
from flin.errors import ClaimError
from flin.limits import TIMEOUT
from flin.parser import Parser, check_command, shipped_parser
from flin.parsing.claims.judging import is_told_by_text, judge, judge_claim, rests_on_absence
from flin.parsing.claims.reading import read_claim
from flin.parsing.claims.records import DoubtError, Finding, Match, Verdict
from flin.placeholders import PLACEHOLDER


async def verify_async(
    page: async_api.Page,
    claim: str,
    timeout: float = TIMEOUT,
    *,
    secrets: Mapping[str, str] | None = None,
    scope: AnyLocator | None = None,
    parser: Parser | None = None,
) -> None:
    """Waits up to `timeout` seconds for a claim about the page to be true.

    Raises `AssertionError`, with what was found, if it stays false, and `ClaimError` if it is not understood
    or the page leaves it in doubt. With `scope`, only what is inside that locator is read.
    """
    __tracebackhide__ = True
    tab = Tab(page, secrets, Options.of(timeout, (), (), scope))
    try:
        checked = await check(tab, claim, parser)
    finally:
        await tab.release()
    if checked.holds is None:
        raise ClaimError(f"Can't tell whether the claim is true: {checked.reason}.")
    if not checked.holds:
        raise AssertionError(f"The claim is false: {checked.reason}.")


async def check_claim_async(
    page: async_api.Page,
    claim: str,
    timeout: float = TIMEOUT,
    *,
    secrets: Mapping[str, str] | None = None,
    parser: Parser | None = None,
) -> Checked:
    """As `verify`, but gives the outcome with its evidence. Only a claim that is not understood raises."""
    tab = Tab(page, secrets, Options.of(timeout, (), (), None))
    try:
        return await check(tab, claim, parser, with_evidence=True)
    finally:
        await tab.release()


async def check(tab: Tab, claim: str, parser: Parser | None, *, with_evidence: bool = False) -> Checked:
    __tracebackhide__ = True
    check_command(claim)
    claim = tab.redactor.redact(claim)  # as the page's text will be
    if unknown := [name for name in PLACEHOLDER.findall(claim) if not tab.redactor.knows(name)]:
        raise ClaimError(f"No secret named {unknown[0]!r} was given.")
    parser = parser or await tab.compute(shipped_parser)
    try:
        parts = await tab.compute(partial(read_claim, claim, parser.reader))
    except DoubtError as doubt:
        raise ClaimError(f"FLIN doesn't understand the claim: {doubt}.") from None
    look = partial(
        watch, tab, is_settled=_all_hold, with_generated=any(rests_on_absence(p.first) for p in parts)
    )
    verdicts: list[Verdict] = []
    if all(map(is_told_by_text, parts)):
        verdicts, survey = await look(lambda scene: [judge(p.first, scene) for p in parts], is_a_glance=True)
    if not (verdicts and _all_hold(verdicts)):
        verdicts, survey = await look(lambda scene: [judge_claim(part, scene) for part in parts])
    verdicts = _deciding(verdicts)
    holds, reason = verdicts[0].holds, "; ".join(one.reason for one in verdicts)
    if not with_evidence:
        return Checked(holds, reason)
    return await _with_evidence(holds, reason, [one for v in verdicts for one in v.findings], survey, tab)


def _all_hold(verdicts: list[Verdict]) -> bool:
    return all(one.holds for one in verdicts)


def _deciding(verdicts: list[Verdict]) -> list[Verdict]:
    """One false part makes a claim false, whatever doubt there is about another."""
    return [v for v in verdicts if v.holds is False] or [v for v in verdicts if v.holds is None] or verdicts


async def _with_evidence(
    holds: bool | None, reason: str, findings: Sequence[Finding], survey: Survey, tab: Tab
) -> Checked:
    paths = await survey.paths([s for one in findings for s in (one.sight, one.spot, *one.counted) if s])
    evidence = tuple(
        Evidence(
            one.aspect,
            str(len(one.counted)) if one.aspect == "count" else one.actual,
            paths[one.sight] if one.sight else (),
            tuple(paths[sight] for sight in one.counted),
            one.role,
            is_there=one.aspect != "shown" or one.match == Match.YES,
        )
        for one in findings
        if one.aspect
    )
    marked = (sight for one in findings for sight in one.counted or (one.spot or one.sight,) if sight)
    return Checked(holds, reason, evidence, tuple(locator_at(tab.page, paths[s]) for s in marked if paths[s]))


verify = for_sync_api(verify_async)
check_claim = for_sync_api(check_claim_async)
