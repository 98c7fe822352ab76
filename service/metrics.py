"""Prometheus metrics. Every label is one of our own words, never a request's."""

import os

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from .stopwatch import Stopwatch

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._requests = self._counter("flin_requests", "Requests by route and HTTP status.", "route", "code")
        self.results = self._counter("flin_results", "Parsed commands by the result's status.", "status")
        self.cache_lookups = self._counter("flin_cache_lookups", "Page cache hits and misses.", "outcome")
        self.cache_bytes = self._gauge("flin_cache_bytes", "Estimated memory held by cached pages.")
        self.cache_pages = self._gauge("flin_cache_pages", "Cached pages.")
        self.in_flight = self._gauge("flin_requests_in_flight", "Requests arriving, waiting or running.")
        self._stages = Histogram(
            "flin_stage_seconds", "Latency by stage.", ["stage"], registry=self._registry, buckets=_BUCKETS
        )

    def count_request(self, route: str, code: int, stopwatch: Stopwatch) -> None:
        self._requests.labels(route, code).inc()
        for stage, seconds in stopwatch.seconds.items():
            self._stages.labels(stage).observe(seconds)

    def render(self) -> bytes:
        if SHARED_FOLDER_VARIABLE not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(name, meaning, labels, registry=self._registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(name, meaning, registry=self._registry, multiprocess_mode="livesum")
