"""Calls the library, on threads of its own, so that the event loop stays free."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import Any, TypeVar

from fastapi import HTTPException

from flin import Page, Parser, extract

from .cache import PageCache, content_id
from .metrics import Metrics
from .requests import AboutPage, PageRequest, ParseRequest, PlanRequest
from .samples import read_samples
from .settings import Settings
from .stopwatch import Stopwatch

Body = TypeVar("Body")
Reply = dict[str, Any]

# It reaches the readers that load their libraries on first use.
_WARM_UP = "Ada Lovelace from Canada, 555-010-4477, for two people tomorrow at 7pm"


class Engine:
    def __init__(self, settings: Settings, metrics: Metrics):
        self.parser = Parser(settings.model)
        # Pinned, so that the playground's curl lines work on any worker at any time.
        samples = {content_id(html): extract(html) for html in read_samples()}
        for page in samples.values():
            self.parser.parse(_WARM_UP, page)
        self._cache = PageCache(settings.cache_mb * 10**6, metrics, samples)
        self._threads = ThreadPoolExecutor(settings.threads, "flin")
        self._results = metrics.results

    async def run(self, job: Callable[[Body, Stopwatch], Reply], body: Body, stopwatch: Stopwatch) -> Reply:
        """The gate bounds how many jobs wait here."""
        queued = perf_counter()

        def start() -> Reply:
            stopwatch.seconds["queue"] = perf_counter() - queued
            return job(body, stopwatch)

        return await asyncio.wrap_future(self._threads.submit(start))

    def parse(self, body: ParseRequest, stopwatch: Stopwatch) -> Reply:
        if (actions := body.actions) is None:
            page = self._find_page(body, stopwatch)
        else:
            key = f"actions:{content_id(json.dumps(actions))}"
            page = self._cached(key, lambda: Page.from_actions(actions), stopwatch)
        with stopwatch.stage("parse"):
            result = self.parser.parse(
                body.command, page, body.now, locale=body.locale, previous=body.previous
            )
        self._results.labels(result.status).inc()
        return result.to_dict()

    def add_page(self, body: PageRequest, stopwatch: Stopwatch) -> Reply:
        page_id, page = self._extract(body.html, stopwatch)
        page.require_actions()
        return {"page_id": page_id, "actions": [action.to_dict() for action in page.actions]}

    def plan(self, body: PlanRequest, stopwatch: Stopwatch) -> Reply:
        page = self._find_page(body, stopwatch)
        with stopwatch.stage("plan"):
            steps = page.plan(body.action, body.values, submit=body.submit)
        return {"steps": [step.to_dict() for step in steps]}

    def _find_page(self, body: AboutPage, stopwatch: Stopwatch) -> Page:
        if body.html is not None:
            return self._extract(body.html, stopwatch)[1]
        if page := self._cache.get(body.page_id or ""):
            return page
        raise HTTPException(
            404, "That page_id is not in the cache. Repeat the request with html in its place."
        )

    def _extract(self, html: str, stopwatch: Stopwatch) -> tuple[str, Page]:
        page_id = content_id(html)
        return page_id, self._cached(page_id, lambda: extract(html), stopwatch)

    def _cached(self, key: str, read: Callable[[], Page], stopwatch: Stopwatch) -> Page:
        if page := self._cache.get(key):
            return page
        with stopwatch.stage("extract"):
            page = read()
        self._cache.put(key, page)
        return page
