"""Whatever the markup, the result is a Page or a FlinError, and each selector matches one element."""

import re
import shutil
from collections.abc import Iterator
from html import escape
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from flin.errors import FlinError, PageError
from flin.page import Page, extract

# No <noscript>: among broken tags, its tree depends on whether scripts run.
TAGS = (
    "a button input input input select option textarea label form fieldset legend div span p b ul li h2"
    " table tr td svg foreignObject template summary x:y my-box"
)
ATTRIBUTES = (
    "id id name name for form type type role href value class aria-label aria-labelledby hidden onclick"
)
AWKWARD = [
    "a",
    "A",
    "1",
    "a b",
    'a"]',
    "a\\",
    "a\n",
    "#",
    "é",
    "\u202e",
    "\0",
    "",
    "q",
    "sort",
    "Search",
    "Log in",
]
MEANINGFUL = ["checkbox", "radio", "submit", "password", "option", "listbox", "Apply"]

words = st.sampled_from(AWKWARD + MEANINGFUL) | st.text(max_size=6)
attributes = st.builds(
    lambda name, value: f' {name}="{escape(value)}"', st.sampled_from(ATTRIBUTES.split()), words
)
tags = st.sampled_from(TAGS.split())
start_tags = st.builds(lambda tag, given: f"<{tag}{''.join(given)}>", tags, st.lists(attributes, max_size=3))
pieces = st.one_of(start_tags, start_tags.map("{}Go".format), tags.map("</{}>".format), words)
markup = st.lists(pieces, min_size=10, max_size=40).map("".join)
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def read(html: str | bytes) -> Page:
    try:
        return extract(html)
    except PageError:
        return Page(())


def deeply_nested(depth: int) -> str:
    level = "<div><a href=/{0}>{0}</a>"
    return "<div>" * (depth - 20) + "".join(map(level.format, range(20))) + "<input><p><input></p><input>"


def assert_selectors_hold(html: str) -> None:
    tree = LexborHTMLParser(html)
    elements = [node.mem_id for node in tree.css("*")]
    for target in read(html).targets():
        assert {node.mem_id for node in tree.css(target.selector)} == {elements[target.position]}


@quick
@given(markup)
def test_selectors_match_only_their_element(html: str) -> None:
    assert_selectors_hold(html)


@pytest.mark.parametrize("depth", [520, 990])
def test_selectors_hold_in_a_deep_tree(depth: int) -> None:
    assert_selectors_hold(deeply_nested(depth))


@quick
@given(markup)
def test_elements_with_only_ordinary_attributes_are_read_like_any_other(html):
    html = html.replace("<textarea", "<p")  # in one, the attribute would be text
    with_a_rare_one = re.sub(r"<(?:a(?= href=)|div|span|li|td|form|button)(?=[ >])", r"\g<0> data-x", html)
    assert repr(read(with_a_rare_one)) == repr(read(html))


@quick
@given(markup)
def test_names_and_ids_are_present_and_distinct(html: str) -> None:
    actions = read(html).actions
    assert len({action.id for action in actions}) == len(actions)
    for action in actions:
        names = [parameter.name for parameter in action.parameters]
        assert action.name and all(names) and len(set(names)) == len(names)


@quick
@given(
    st.binary(max_size=40), st.sampled_from([b"", b"\xff\xfe", b"<meta charset=shift_jis>", b"<a href=x>"])
)
def test_any_bytes_give_a_page_or_our_own_error(data: bytes, start: bytes) -> None:
    try:
        outcome: object = extract(start + data)
    except FlinError as error:
        outcome = error
    assert isinstance(outcome, Page | PageError)


@pytest.fixture(scope="module")
def tab() -> Iterator[Any]:
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed.")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(offline=True)
        tab.route("**/*", lambda route: route.abort())
        yield tab
        browser.close()


def matches_in_chromium(tab: Any, html: str) -> list[list[str]]:
    """For each selector, the `href` or else the tag of everything that it matches."""
    script = """([html, selectors]) => {
        document.open(); document.write(html); document.close();
        const describe = element => element.getAttribute("href") ?? element.localName;
        return selectors.map(selector => [...document.querySelectorAll(selector)].map(describe));
    }"""
    return list(tab.evaluate(script, [html, [target.selector for target in read(html).targets()]]))


@quick
@given(markup)
def test_selectors_match_one_element_in_chromium(tab: Any, html: str) -> None:
    assert all(len(found) == 1 for found in matches_in_chromium(tab, html))


@pytest.mark.parametrize("depth", [*range(507, 514), 520, 990])
def test_selectors_hold_where_chromium_flattens_the_tree(tab: Any, depth: int) -> None:
    expected = [[f"/{number}"] for number in range(20)] + [["input"]] * 3
    assert matches_in_chromium(tab, deeply_nested(depth)) == expected


def test_selectors_hold_beside_a_noscript(tab: Any) -> None:
    html = (
        "<head><noscript><img></noscript></head><a href=/1>1</a><noscript><a href=/2>2</a></noscript><input>"
    )
    assert matches_in_chromium(tab, html) == [["/1"], ["input"]]
