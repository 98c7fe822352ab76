"""Locales, and what they say about the order of day and month."""

import re
from functools import lru_cache

# Most pages have one of these, and loading babel takes as long as parsing a command.
_COMMONEST = {"en-us": False, "en-gb": True}


@lru_cache(maxsize=256)
def day_first_in(locale: str) -> bool | None:
    """Whether 03/04 is the third of April in this locale; None if it is unknown or doesn't settle that."""
    tag = re.split(r"[.@]", locale.strip())[0].replace("_", "-")
    # Bare "en" is the commonest `lang` on both sides of the Atlantic, and Canada writes both orders.
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag) or tag.lower() in ("en", "en-ca"):
        return None
    if tag.lower() in _COMMONEST:
        return _COMMONEST[tag.lower()]
    from babel import Locale, UnknownLocaleError

    try:
        pattern = Locale.parse(tag, sep="-").date_formats["short"].pattern
    except (ValueError, UnknownLocaleError):
        return None
    return bool(pattern.find("d") < pattern.find("M"))


def is_locale(locale: str) -> bool:
    """Whether it starts with a language that exists."""
    language = re.split(r"[\W_]", locale.strip())[0]
    if language == "en":
        return True
    from babel.localedata import exists

    return exists(language)
