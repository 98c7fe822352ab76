"""The values behind `{{name}}` placeholders: put in at the keyboard, and taken out of all that is read."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote, quote_plus

PLACEHOLDER = re.compile(r"\{\{([^{}\s]+)\}\}")
VARIABLE_PREFIX = "FLIN_SECRET_"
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

    def redact(self, text: str) -> str:
        return self.pattern.sub(self._placeholder, text) if self.pattern else text

    def quote(self, text: str, longest: int | None = None) -> str:
        """Redacts first: once escaped or cut short, a secret is no longer found."""
        return repr(self.redact(text)[:longest])

    def is_in(self, selectors: Iterable[str]) -> bool:
        return bool(self.pattern and self.pattern.search(" ".join(selectors).replace("\\", "")))

    def _placeholder(self, found: re.Match[str]) -> str:
        return "{{" + self._names[self._patterns[(found.lastindex or 1) - 1]] + "}}"


def _pattern(value: str) -> str:
    """Finds the value as typed, in one case, regrouped as card numbers are, or encoded in a URL or JSON."""
    if len(value) < _SHORT:
        return rf"(?<!\w){re.escape(value)}(?!\w)"
    bare = re.sub(r"[\s-]", "", value) or value
    regrouped = [r"[\s-]*".join(map(re.escape, one)) for one in sorted({bare, bare.upper(), bare.lower()})]
    as_in_forms = quote_plus(value, safe="*").replace("~", "%7E")
    encoded = {value, as_in_forms, quote(value), quote(value, safe=""), quote(value, safe="!*'()")}
    encoded.add(json.dumps(value, ensure_ascii=False)[1:-1])
    return "|".join([*map(re.escape, sorted(encoded)), *regrouped])
