"""Pages by the hash of their content, the least recently used leaving first."""

import hashlib
import pickle
import threading
from collections.abc import Mapping

from cachetools import LRUCache

from flin import Page

from .metrics import Metrics

# Fitted with tracemalloc to real pages, after a parse: the parser keeps vectors for as long as a page lives.
_BYTES_PER_PICKLED_BYTE = 16
_BYTES_PER_PAGE = 250_000


def content_id(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def estimate_bytes(page: Page) -> int:
    return _BYTES_PER_PAGE + _BYTES_PER_PICKLED_BYTE * len(pickle.dumps(page))


class PageCache:
    """Thread-safe. `pinned` pages never leave."""

    def __init__(self, max_bytes: int, metrics: Metrics, pinned: Mapping[str, Page]):
        self._entries: LRUCache[str, tuple[Page, int]] = LRUCache(max_bytes, lambda entry: entry[1])
        self._pinned = pinned
        self._metrics = metrics
        self._lock = threading.Lock()

    def get(self, key: str) -> Page | None:
        with self._lock:
            entry = self._entries.get(key)
        page = entry[0] if entry else self._pinned.get(key)
        self._metrics.cache_lookups.labels("hit" if page else "miss").inc()
        return page

    def put(self, key: str, page: Page) -> None:
        """A page larger than the whole cache is not kept."""
        size = estimate_bytes(page)
        if size > self._entries.maxsize:
            return
        with self._lock:
            self._entries[key] = page, size
            self._metrics.cache_bytes.set(self._entries.currsize)
            self._metrics.cache_pages.set(len(self._entries))
