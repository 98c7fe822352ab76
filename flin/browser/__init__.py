"""Carries commands out on a Playwright page. Needs the extra `browser`."""

from importlib.util import find_spec

from flin.errors import MissingExtraError

if find_spec("playwright") is None:
    raise MissingExtraError("This needs Playwright: in FLIN's folder, run pip install '.[browser]'.")

from flin.browser.acting import act, act_async, perform, perform_async, read_page, read_page_async
from flin.browser.claims.checking import check_claim, check_claim_async, verify, verify_async
from flin.browser.claims.locating import locate, locate_async
from flin.browser.records import ActResult, BrowserError
from flin.browser.session import AsyncSession, Session

__all__ = [
    "ActResult",
    "AsyncSession",
    "BrowserError",
    "Session",
    "act",
    "act_async",
    "check_claim",
    "check_claim_async",
    "locate",
    "locate_async",
    "perform",
    "perform_async",
    "read_page",
    "read_page_async",
    "verify",
    "verify_async",
]
