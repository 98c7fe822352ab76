"""The values behind `{{name}}` placeholders: put in at the keyboard, and taken out of all that is read."""

import json
import os
import re
from collections.abc import Iterable, Mapping

from flin.placeholders import PLACEHOLDER, placeholder_for

VARIABLE_PREFIX = "FLIN_SECRET_"
_HEX = "[0-9a-fA-F]{2}"
_GAP = r"(?:[\s+-]|%(?:25)?20|%2[bB])*"
_SHORT = 4  # a shorter secret is hidden only where it stands as a word, or it would garble the page


def variable_for(name: str) -> str:
    """The environment variable that holds a secret."""
    return VARIABLE_PREFIX + re.sub(r"\W", "_", name).upper()


def secrets_in_environment() -> dict[str, str]:
    own = {name: value for name, value in os.environ.items() if name.startswith(VARIABLE_PREFIX)}
    return {name.removeprefix(VARIABLE_PREFIX).lower(): value for name, value in own.items()}


def secret_named(name: str, secrets: Mapping[str, str]) -> str | None:
    """`{{Card-Number}}` also finds `card_number`, since the environment can't tell the two apart."""
    alike = (value for other, value in secrets.items() if variable_for(other) == variable_for(name))
    value = secrets.get(name, next(alike, None))
    return None if value is None else str(value)


def unknown_names(text: str, secrets: Mapping[str, str]) -> list[str]:
    return [name for name in dict.fromkeys(PLACEHOLDER.findall(text)) if secret_named(name, secrets) is None]


def missing_secret(text: str, secrets: Mapping[str, str]) -> str | None:
    """The reason to refuse a text that can't be filled in."""
    return next((f"no secret named {name!r} was given" for name in unknown_names(text, secrets)), None)


def reveal(text: str, secrets: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: secret_named(found[1], secrets) or "", text)


class Redactor:
    """Remembers secrets, because a page may show one long after it was typed."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # by the pattern that finds the value
        self._patterns: list[str] = []
        self.pattern: re.Pattern[str] | None = None

    def learn(self, secrets: Mapping[str, str]) -> None:
        self._names.update(
            {_pattern(str(value)): name for name, value in secrets.items() if str(value).strip()}
        )
        self._patterns = sorted(self._names, key=len, reverse=True)
        if self._patterns:
            self.pattern = re.compile("|".join(f"({pattern})" for pattern in self._patterns))

    def knows(self, name: str) -> bool:
        return name in self._names.values()

    def redact(self, text: str) -> str:
        return self.pattern.sub(self._placeholder, text) if self.pattern else text

    def quote(self, text: str, longest: int | None = None) -> str:
        """Redacts first: once escaped or cut short, a secret is no longer found."""
        return repr(self.redact(text)[:longest])

    def is_in(self, selectors: Iterable[str]) -> bool:
        return bool(self.pattern and self.pattern.search(" ".join(selectors).replace("\\", "")))

    def _placeholder(self, found: re.Match[str]) -> str:
        return placeholder_for(self._names[self._patterns[(found.lastindex or 1) - 1]])


def _pattern(value: str) -> str:
    """Finds the value as typed, in one case, regrouped as card numbers are, or encoded in a URL or JSON."""
    if len(value) < _SHORT:
        return rf"(?:(?<!\w)|(?<=%{_HEX})|(?<=%25{_HEX})){_as_in_addresses(value)}(?!\w)"
    bare = re.sub(r"[\s-]", "", value) or value
    regrouped = [_GAP.join(map(_as_in_addresses, one)) for one in sorted({bare, bare.upper(), bare.lower()})]
    in_json = json.dumps(value, ensure_ascii=False)[1:-1]
    return "|".join([*map(_as_in_addresses, sorted({value, in_json})), *regrouped])


def _as_in_addresses(text: str) -> str:
    """Encoders differ in what they leave alone, so each character may be plain, or encoded once or twice."""
    return "".join(one if one.isascii() and one.isalnum() else _any_encoding(one) for one in text)


def _any_encoding(character: str) -> str:
    written = character.encode(errors="replace").hex("%")
    digits = re.sub("[a-f]", lambda digit: f"[{digit[0]}{digit[0].upper()}]", f"%{written}")
    as_in_forms = r"|\+|%2[bB]" if character == " " else ""
    return f"(?:{digits.replace('%', '%(?:25)?')}{as_in_forms}|{re.escape(character)})"
