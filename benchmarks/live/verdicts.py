"""Tries one case, with FLIN or with its reference solution, and gives the verdict."""

from inspect import signature

from playwright.sync_api import Dialog, Error

from benchmarks.live.application_site import ApplicationSite
from benchmarks.live.cases import Case
from benchmarks.live.library_site import LibrarySite
from flin import Parser
from flin.browser import act

Site = ApplicationSite | LibrarySite

RIGHT, REFUSED, SKIPPED, FAILED, WRONG = "right", "refused", "skipped", "failed", "WRONG"
VALID, INVALID = "valid", "INVALID"
NOT_RUN = "not run"
GOOD = (RIGHT, REFUSED, VALID)


def verdict_of(case: Case, outcome: str, check_holds: bool) -> str:
    if outcome == "done":
        return RIGHT if check_holds else WRONG
    if outcome == "skipped":
        return SKIPPED if case.check else REFUSED
    return FAILED


def try_flin(site: Site, case: Case, parser: Parser) -> dict:
    """A journey stops at the first command that isn't done, as a test would."""
    if problem := trouble_opening(site, case):
        return {"verdict": NOT_RUN, "reason": problem}
    results = []
    for command in case.commands:
        results.append(carry_out(site, case, command, parser))
        outcome = results[-1]["outcome"]
        if outcome != "done":
            break
    check_holds = case.check is not None and site.holds(case.check, patient=outcome == "done")
    return {
        "verdict": verdict_of(case, outcome, check_holds),
        "reason": results[-1].get("reason"),
        "check_holds": check_holds,
        "results": results,
        **site.ending(),
    }


def try_reference(site: Site, case: Case) -> dict:
    """The check must be false at the start, and true after the plain Playwright solution."""
    if problem := trouble_opening(site, case):
        return {"verdict": NOT_RUN, "reason": problem}
    if case.check is None:
        return {"verdict": VALID}
    if site.holds(case.check, patient=False):
        return {"verdict": INVALID, "reason": "true at the start"}

    def accept(dialog: Dialog) -> None:
        dialog.accept()

    site.page.on("dialog", accept)
    try:
        site.play(case.reference)
    except Error as error:
        return {"verdict": INVALID, "reason": one_line(error)}
    finally:
        site.page.remove_listener("dialog", accept)
    if site.holds(case.check):
        return {"verdict": VALID}
    return {"verdict": INVALID, "reason": "false after the solution", **site.ending()}


def trouble_opening(site: Site, case: Case) -> str | None:
    """Tries twice, since a busy machine can miss a time limit."""
    for _ in range(2):
        try:
            site.open(case)
        except Error as error:
            problem = one_line(error)
        else:
            return None
    return problem


def carry_out(site: Site, case: Case, command: str, parser: Parser) -> dict:
    options = dict(site.act_options)
    if case.files and "files" in signature(act).parameters:  # so that a FLIN without uploads can be measured
        options["files"] = list(case.files)
    try:
        return act(site.page, command, confirm=lambda _: True, parser=parser, **options).to_dict()
    except Exception as error:  # a verdict, and not the end of the run
        return {"outcome": "failed", "reason": repr(error)}


def one_line(error: Error) -> str:
    return " ".join(str(error).split())[:200]
