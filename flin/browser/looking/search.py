"""Looks behind openers, one at a time, for the one control that a request means."""

import time
from collections import deque
from functools import partial

from flin.browser.deciding import View
from flin.browser.looking.aiming import Aim, is_mentioned, likeliest
from flin.browser.looking.choosing import Chooser
from flin.browser.looking.finding import Finding
from flin.browser.looking.openers import Opener, openers_among
from flin.browser.looking.opening import Opening
from flin.outline import Element
from flin.results import Result

Route = tuple[Opener, ...]  # a menu, and then its submenus

_MOST_LOOKS = 24
_DEEPEST = 4


class Search:
    def __init__(self, view: View, aim: Aim, chooser: Chooser):
        self._view, self._aim, self._chooser = view, aim, chooser
        self._opening = Opening(view)
        self._waiting = deque[Route]((opener,) for opener in aim.openers)

    async def run(self) -> Finding | None:
        """Leaves open only what holds its finding. An item that two openers hold is not found."""
        deadline, hit = time.monotonic() + 2 * self._view.tab.timeout, None
        for _ in range(_MOST_LOOKS):
            if not self._waiting or (time.monotonic() > deadline and not hit):
                break
            route = self._waiting.popleft()
            shown = await self._open(route)
            result = await self._choose(route, shown)
            if result and hit:
                await self._opening.close()
                return None
            if result:
                hit = route
                self._waiting = deque(other for other in self._waiting if self._is_rival(other, route))
                if not self._waiting:
                    return await self._found(result)
            elif not hit and len(route) < _DEEPEST:
                await self._note_inner(route, shown)
        await self._opening.close()
        # The menus of one bar seldom repeat an item, but tabs and panels often do.
        if not hit or any(other[-1].kind != "menu" for other in self._waiting):
            return None
        if result := await self._choose(hit, await self._open(hit)):
            return await self._found(result)
        await self._opening.close()
        return None

    async def _open(self, route: Route) -> list[Element]:
        """A tree stays open as far as the last route shares this one's way. Menus close one another."""
        is_shared = self._opening.route[: len(route) - 1] == route[:-1]
        goes_deeper = len(self._opening.route) < len(route)
        depth = len(route) - 1 if is_shared and (goes_deeper or route[-1].kind == "node") else 0
        await self._opening.close(depth)
        shown: list[Element] = []
        for opener in route[depth:]:
            if not (shown := await self._opening.open(opener)):
                break
        return shown

    async def _choose(self, route: Route, shown: list[Element]) -> Result | None:
        page = (await self._view.read()).page
        return await self._view.tab.compute(partial(self._chooser.choose, page, shown, route))

    async def _note_inner(self, route: Route, shown: list[Element]) -> None:
        own = self._aim.row.name if self._aim.row else None
        inner = await openers_among(shown, await self._view.read())
        inner = [one for one in inner if one.name != route[-1].name and (not one.row or one.row.name == own)]
        self._waiting.extendleft((*route, opener) for opener in reversed(likeliest(inner, self._aim.text)))

    def _is_rival(self, route: Route, hit: Route) -> bool:
        """Whether the item would be as likely meant, if it were there too."""
        own, best = (sum(is_mentioned(one, self._aim.text) for one in each) for each in (route, hit))
        return route[-1].kind == hit[-1].kind and len(route) <= len(hit) and own >= best

    async def _found(self, result: Result) -> Finding:
        row = self._aim.row.name if self._aim.row else ""
        return Finding(
            await self._view.located(result), tuple(self._opening.gestures), row, self._opening.close
        )
