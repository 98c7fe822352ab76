"""`locate`: a Playwright locator for a description."""

import json
import re
from functools import partial
from typing import Protocol, cast

from playwright import async_api, sync_api

from flin.browser.bridge import for_sync_api, settled
from flin.browser.claims.surveying import watch
from flin.browser.locators import locator_at
from flin.browser.options import AnyLocator, Options
from flin.browser.paths import Path
from flin.browser.tab import Tab
from flin.errors import LocateError
from flin.limits import TIMEOUT
from flin.parser import Parser, check_command, shipped_parser
from flin.parsing.claims.described import Described, find_described
from flin.parsing.claims.reading import Readings, read_description
from flin.parsing.claims.records import DoubtError, MissingError, Subject
from flin.parsing.claims.scene import Scene

_PLACE = re.compile(r":nth-of-type\(\d+\)$")


async def locate_async(
    page: async_api.Page,
    description: str,
    timeout: float = TIMEOUT,
    *,
    scope: AnyLocator | None = None,
    parser: Parser | None = None,
) -> async_api.Locator:
    """A locator for the one element that fits, such as "the Delete button in Bob's row".

    Waits up to `timeout` seconds for it, and raises `LocateError` unless it is sure.
    """
    __tracebackhide__ = True
    check_command(description)
    tab = Tab(page, None, Options.of(timeout, (), (), scope))
    parser = parser or await tab.compute(shipped_parser)
    try:
        readings = await tab.compute(
            partial(read_description, tab.redactor.redact(description), parser.reader)
        )
    except DoubtError as doubt:
        raise LocateError(f"FLIN doesn't understand the description: {doubt}.") from None
    try:
        found, survey = await watch(
            tab, partial(_found, readings), lambda found: isinstance(found, Described)
        )
        if isinstance(found, str):
            raise LocateError(f"Can't locate it: {found}.")
        paths = await survey.paths([found.sight, found.row or found.sight])
        if not paths[found.sight]:
            raise LocateError("Can't locate it: it left the page as soon as it was found.")
        return await _lasting(tab, found, paths[found.sight], paths[found.row or found.sight])
    finally:
        await tab.release()


def _found(readings: Readings[Subject], scene: Scene) -> Described | str:
    """By the likeliest reading that finds anything. A text says why there is no one element."""
    reasons = []
    for subject in (readings.first, *readings.others):
        try:
            return find_described(subject, scene)
        except DoubtError as doubt:
            return str(doubt)
        except MissingError as missing:
            reasons.append(str(missing))
    return reasons[0]


async def _lasting(tab: Tab, found: Described, path: Path, row: Path) -> async_api.Locator:
    """A locator is looked up at each use, and one that goes by place would slip to the next row or button."""
    by_place = locator_at(tab.page, path)
    if found.is_counted:
        return by_place
    try:
        if found.row and row[:-1] == path[:-1] and path[-1].startswith(row[-1]):
            text = json.dumps(found.row_name, ensure_ascii=False)
            named = f"{_PLACE.sub('', row[-1])}:is(:text-is({text}), :has(:text-is({text})))"
            by_name = locator_at(tab.page, (*path[:-1], named + path[-1].removeprefix(row[-1])))
        elif found.is_named and not found.row and await settled(by_place.count()) == 1:
            by_name = await settled(by_place.normalize())
        else:
            return by_place
        is_the_same = await settled(by_name.count()) == 1 == await settled(by_name.and_(by_place).count())
    except async_api.Error:
        return by_place
    return by_name if is_the_same and not tab.redactor.is_in([str(by_name)]) else by_place


class _Locate(Protocol):
    def __call__(
        self,
        page: sync_api.Page,
        description: str,
        timeout: float = ...,
        *,
        scope: AnyLocator | None = ...,
        parser: Parser | None = ...,
    ) -> sync_api.Locator: ...


locate = cast(_Locate, for_sync_api(locate_async))
