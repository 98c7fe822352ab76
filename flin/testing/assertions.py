"""Writes what a claim rests on as Playwright's own assertions, each tried on the page first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from playwright.sync_api import Error, Page, expect

from flin.browser.addresses import origin_of
from flin.browser.claims.records import Evidence
from flin.browser.export import expression
from flin.browser.paths import Path
from flin.browser.safety.secrets import reveal
from flin.browser.tab import redactor_of
from flin.command.words import quoted_spans
from flin.placeholders import PLACEHOLDER
from flin.testing.naming import Written, by_name, by_selectors

_PATIENCE_MS = 500
_STATES = frozenset({"visible", "checked", "enabled", "editable", "focused", "empty"})
_ARIA_ROLES = {"field": "textbox", "select": "combobox", "image": "img"} | {
    role: role
    for role in (
        "button",
        "link",
        "tab",
        "menuitem",
        "checkbox",
        "radio",
        "heading",
        "dialog",
        "alert",
        "table",
    )
}
_PLACE = re.compile(r":nth-of-type\(\d+\)")
_AS_DRAWN = {"use_inner_text": True}


@dataclass(frozen=True, slots=True)
class Assertion:
    subject: Written
    method: str
    arguments: Sequence[object] = ()  # secrets stay as placeholders
    options: Mapping[str, object] = field(default_factory=dict)

    def holds(self, secrets: Mapping[str, str]) -> bool:
        given = [reveal(one, secrets) if isinstance(one, str) else one for one in self.arguments]
        with suppress(AssertionError, Error):
            getattr(expect(self.subject.live), self.method)(*given, **self.options, timeout=_PATIENCE_MS)
            return True
        return False

    def code(self) -> str:
        given = [
            _pattern_code(one) if isinstance(one, re.Pattern) else expression(one) for one in self.arguments
        ]
        given += [f"{name}={value!r}" for name, value in self.options.items()]
        return f"expect({self.subject.code}).{self.method}({', '.join(given)})"


def _pattern_code(pattern: re.Pattern[str]) -> str:
    can_be_raw = pattern.pattern.isprintable() and '"' not in pattern.pattern
    return f're.compile(r"{pattern.pattern}")' if can_be_raw else f"re.compile({pattern.pattern!r})"


def assertion_for(evidence: Evidence, claim: str, page: Page, secrets: Mapping[str, str]) -> str:
    """Where Playwright has none that holds, the exported test says so and fails."""
    with suppress(Error):
        for assertion in _candidates(evidence, claim, page):
            if assertion.holds(secrets) and not redactor_of(page).is_in([code := assertion.code()]):
                return code
    return 'pytest.fail("This claim has no assertion in Playwright: write one here.")'


def _candidates(evidence: Evidence, claim: str, page: Page) -> Iterator[Assertion]:
    """The plainest first."""
    aspect, actual, whole = evidence.aspect, str(evidence.actual), Written(page)
    if aspect in {"title", "address"}:
        method = "to_have_title" if aspect == "title" else "to_have_url"
        relative = actual.removeprefix(origin_of(page.url)) if aspect == "address" else actual
        yield from (Assertion(whole, method, [part]) for part in _parts_claimed(claim, relative))
        if not PLACEHOLDER.search(relative) and relative != actual:  # on whichever server
            yield Assertion(whole, method, [re.compile(f"^[^/]*//[^/]*{re.escape(relative)}$")])
        yield Assertion(whole, method, [actual])
        return
    target = by_name(page, evidence.path) if evidence.path else whole
    if aspect == "shown":
        yield from _shown(actual, target, is_there=evidence.is_there)
    elif aspect == "absent":
        yield from _absent(evidence.role, actual, target)
    elif aspect == "count":
        for counted in _kin_of(evidence.counted, target, page):
            yield Assertion(counted, "to_have_count", [int(actual)])
    else:
        yield from _of_an_element(evidence, claim, target)
    if evidence.path and aspect != "shown":
        yield Assertion(target, "to_match_aria_snapshot", [target.live.aria_snapshot(timeout=_PATIENCE_MS)])


def _parts_claimed(claim: str, actual: str) -> Iterator[re.Pattern[str]]:
    """The rest of a text, such as an order's number, may differ from run to run."""
    said = (claim[start:end].strip('"“”') for start, end in quoted_spans(claim))
    return (_whole(part) for part in said if part and part != actual and part in actual)


def _whole(text: str) -> re.Pattern[str]:
    """12 is not in 120."""
    escaped = r"\s+".join(map(re.escape, text.split()))
    before, after = (r"\b" * (edge.isascii() and edge.isalnum()) for edge in (text[:1], text[-1:]))
    return re.compile(before + escaped + after)


def _shown(text: str, area: Written, *, is_there: bool) -> Iterator[Assertion]:
    whole = area.locator("body") if isinstance(area.live, Page) else area
    contains = "to_contain_text" if is_there else "not_to_contain_text"
    if PLACEHOLDER.search(text):
        yield Assertion(whole, contains, [text], _AS_DRAWN)
        return
    anywhere = area.get_by_text(text).filter(visible=True)
    if is_there:
        yield Assertion(area.get_by_text(text, exact=True).filter(visible=True).first, "to_be_visible")
    else:
        yield Assertion(anywhere, "to_have_count", [0])
    is_a_phrase = is_there and " " in text and not (text[0].isdigit() or text[-1].isdigit())
    yield Assertion(whole, contains, [text if is_a_phrase else _whole(text)], _AS_DRAWN)
    if is_there:  # in another case, a shadow root or a frame
        yield Assertion(anywhere.first, "to_be_visible")
        for place in range((frames := area.locator("iframe")).live.count()):
            yield Assertion(
                frames.nth(place).content_frame.get_by_text(text).filter(visible=True).first, "to_be_visible"
            )


def _absent(role: str, name: str, area: Written) -> Iterator[Assertion]:
    if role := _ARIA_ROLES.get(role, ""):
        named = area.get_by_role(role, name=name, exact=True) if name else area.get_by_role(role)
        yield Assertion(named, "to_have_count", [0])
    if name:
        yield from _shown(name, area, is_there=False)


def _kin_of(counted: Sequence[Path], area: Written, page: Page) -> Iterator[Written]:
    """What would also find one more, or one fewer."""
    if not counted:
        yield area.locator("tbody > tr, li").filter(visible=True)
        return
    *within, first = counted[0]
    rows = area.get_by_role("row").filter(has=Written(page).get_by_role("cell"))
    if rows.live.and_(by_selectors(page, counted[0]).live).count():
        yield rows
    steps = zip(*(path[-1].split(">") for path in counted), strict=False)
    general = [own[0] if len(set(own)) == 1 else _PLACE.sub("", own[0]) for own in steps]
    for selector in (">".join([*general[:-1], _PLACE.sub("", general[-1])]), _PLACE.sub("", first)):
        yield by_selectors(page, (*within, selector)).filter(visible=True)
    yield by_selectors(page, (*within, ", ".join(path[-1] for path in counted))).filter(visible=True)


def _of_an_element(evidence: Evidence, claim: str, target: Written) -> Iterator[Assertion]:
    aspect, actual = evidence.aspect, evidence.actual
    if isinstance(actual, bool):
        if aspect in _STATES:
            yield Assertion(target, f"{'' if actual else 'not_'}to_be_{aspect}")
        yield Assertion(target, "to_have_attribute", [f"aria-{aspect}", str(actual).lower()])
        return
    for text in (*_parts_claimed(claim, actual), actual):
        if aspect == "chosen":
            yield Assertion(target.locator("option:checked"), "to_have_text", [text])
        elif aspect == "value":
            yield Assertion(target, "to_have_value", [text])
        yield Assertion(target, "to_have_text", [text], _AS_DRAWN)
