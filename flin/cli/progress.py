"""Progress on stderr."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], label: str, unit: str, total: int | None = None) -> Iterable[Item]:
    """A live bar on a terminal. A log gets an update every ten seconds, and none from a short run."""
    from tqdm import tqdm

    pause = 0.2 if sys.stderr.isatty() else 10
    return tqdm(items, label, total, leave=False, unit=f" {unit}", mininterval=pause, delay=pause)
