"""Finds an element as a tester would write it: by its role and name, and in a table by its row."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Error, Page

from flin.browser.export import css_locator
from flin.browser.locators import locator_at
from flin.browser.paths import Path
from flin.browser.tab import redactor_of

_PATIENCE_MS = 1000
_ROLE_AND_NAME = re.compile(r"""- '?(?P<role>(?!text\b)\w+)(?: (?P<name>"(?:[^"\\]|\\.)*"))?""")
_BY_MARKUP = re.compile(r'\.(?:locator\((?!"iframe)|nth\(|first\b|last\b)')
_ROW = "xpath=ancestor-or-self::*[self::tr or @role='row'][1]"
_CELLS = frozenset({"cell", "gridcell"})
_MOST_CELLS = 4


@dataclass(frozen=True, slots=True, repr=False)
class Written:
    """A page or a locator, with its source code. A call on it is both made and written down."""

    live: Any
    code: str = "page"

    def __getattr__(self, name: str) -> "Written":
        return Written(getattr(self.live, name), f"{self.code}.{name}")

    def __call__(self, *arguments: object, **options: object) -> "Written":
        written = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in options.items())]
        given = {name: one.live if isinstance(one, Written) else one for name, one in options.items()}
        return Written(self.live(*arguments, **given), f"{self.code}({', '.join(written)})")

    def __repr__(self) -> str:
        return self.code


def by_selectors(page: Page, path: Path) -> Written:
    return Written(locator_at(page, path), css_locator(path))


def by_name(page: Page, path: Path) -> Written:
    """By its selectors after all, if it has no name or the name would give a secret away."""
    plain = by_selectors(page, path)
    target = plain.live
    with suppress(Error):
        if target.count() == 1:
            role, name = _role_and_name(target.aria_snapshot(depth=1, timeout=_PATIENCE_MS))
            normal = target.normalize()
            named = Written(normal, f"page.{normal}")
            # Playwright cuts long texts short, and a part of a secret would not be recognised.
            source = page.locator("body").inner_text() if "filter(" in named.code else target.text_content()
            if role in _CELLS or (role and _BY_MARKUP.search(named.code)):
                named = next(_by_row(Written(page), target, role, name), named)
            if not redactor_of(page).is_in([named.code, name, source or ""]):
                return named
    return plain


def _role_and_name(snapshot: str) -> tuple[str, str]:
    found = _ROLE_AND_NAME.match(snapshot)
    return (found["role"], json.loads(found["name"] or '""')) if found else ("", "")


def _by_row(page: Written, target: Any, role: str, name: str) -> Iterator[Written]:
    texts = target.locator(_ROW).locator(":scope > *").all_inner_texts()[:_MOST_CELLS]
    for text in filter(None, (" ".join(one.split()) for one in texts)):
        row = page.get_by_role("row").filter(has=page.get_by_text(text, exact=True))
        if row.live.count() != 1:
            continue
        kin = row.get_by_role(role)
        if role in _CELLS:  # by its place, since its text is what a claim is about
            found = [kin.nth(place) for place in range(kin.live.count())]
        else:
            found = [row.get_by_role(role, name=name, exact=True) if name else kin]
        yield from (one for one in found if one.live.count() == 1 == one.live.and_(target).count())
