"""The refusals of a page that is past a limit."""

from flin.errors import LimitError
from flin.limits import MAX_CONTROLS, MAX_DEPTH, MAX_PAGE_BYTES


def too_deep() -> LimitError:
    return LimitError(f"The page is nested deeper than the limit of {MAX_DEPTH:,} levels.")


def check_size(size: int) -> None:
    if size > MAX_PAGE_BYTES:
        raise LimitError(f"The page is larger than the limit of {MAX_PAGE_BYTES // 10**6} MB.")


def check_controls(count: int) -> None:
    if count > MAX_CONTROLS:
        raise LimitError(f"The page has more controls than the limit of {MAX_CONTROLS:,}.")
