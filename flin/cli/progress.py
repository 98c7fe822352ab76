"""Progress on stderr."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], label: str, unit: str) -> Iterator[Item]:
    """A live bar on a terminal. A log gets an update every ten seconds, and none from a short run."""
    from tqdm import tqdm

    pause = 0.2 if sys.stderr.isatty() else 10
    yield from tqdm(items, label, leave=False, unit=f" {unit}", mininterval=pause, delay=pause)
