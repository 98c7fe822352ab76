"""An answer in words, for the reader to set beside the command."""

from collections.abc import Sequence

from flin.command.features import hollowed

Setting = tuple[str, str | bool]  # a field's name, and its value

MOST_SETTINGS = 3  # more would take longer to read than all else takes


def statement(caption: str, context: str = "", settings: Sequence[Setting] = ()) -> str:
    """As in "Delete @ Bob Stone", or "Search ; Size : Large ; In stock : on"."""
    parts = [hollowed(caption, 6)]
    if context and not settings:
        parts[0] += f" @ {hollowed(context, 3)}"
    if len(settings) <= MOST_SETTINGS:
        parts = [] if [name for name, _ in settings] == [caption] else parts
        parts += [f"{hollowed(name, 6)} : {_in_words(value)}" for name, value in settings]
    return " ".join(" ; ".join(parts).split())


def _in_words(value: str | bool) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else hollowed(value, 3)
