"""Files as people save them, limits, and actions given as data."""

import gc
from pathlib import Path
from typing import Any

import pytest
from bs4 import BeautifulSoup

from flin.errors import ActionsError, LimitError, PageError
from flin.limits import MAX_CONTROLS, MAX_DEPTH, MAX_PAGE_BYTES
from flin.page import Page, extract
from flin.page.dom.prescan import check_tags

LINK = "<a href=/>Café crème</a>"


@pytest.mark.parametrize(
    "data",
    [
        *(LINK.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        f"<meta charset=iso-8859-1>{LINK}".encode(),
        f"<meta charset=x-mac-roman>{LINK}".encode("mac-roman"),
        *(f"<meta charset={wrong}>{LINK}".encode("cp1252") for wrong in ("utf-8", "utf-16", "hex", "none")),
        LINK.encode() + b"\xff",
    ],
)
def test_encodings(data: bytes, caplog: pytest.LogCaptureFixture) -> None:
    assert [action.name for action in extract(data).actions] == ["Café crème"]
    assert not caplog.records


def test_a_path_and_a_soup_read_like_text(tmp_path: Path) -> None:
    path = tmp_path / "page.html"
    path.write_bytes(LINK.encode())
    assert (
        extract(path).actions == extract(BeautifulSoup(LINK, "html.parser")).actions == extract(LINK).actions
    )


@pytest.mark.parametrize(
    "source", ["", "just words", b"\x89PNG\r\n\x1a\n\0\0\0\r\0<a >", Path("absent.html"), 7]
)
def test_what_is_not_a_page_is_refused(source: Any) -> None:
    with pytest.raises(PageError):
        extract(source)


def test_a_page_with_no_actions_is_empty_until_they_are_required() -> None:
    page = extract("<p>Closed today.</p>")
    assert page.actions == ()
    with pytest.raises(PageError, match="no actions"):
        page.require_actions()


@pytest.mark.parametrize(
    ("piece", "count", "limit"),
    [
        ("<p>", MAX_PAGE_BYTES // 3 + 1, "10 MB"),
        ("<input>", MAX_CONTROLS + 1, "20,000"),
        ("<b onclick=x></b>", MAX_CONTROLS + 1, "20,000"),
        ("<div>", MAX_DEPTH + 1, "1,000 levels"),
    ],
)
def test_a_refusal_names_its_limit(piece: str, count: int, limit: str) -> None:
    with pytest.raises(LimitError, match=limit):
        extract(piece * count)


@pytest.mark.parametrize("piece", ["<div>", "<div/>", "<span><div></span>", "<li><dd>", "<svg><path>"])
def test_runaway_nesting_is_refused_before_the_tree_is_built(piece: str) -> None:
    with pytest.raises(LimitError, match="levels"):
        check_tags(piece * 10 * MAX_DEPTH)


@pytest.mark.parametrize("levels", [MAX_DEPTH + 1, 4 * MAX_DEPTH])
def test_a_long_page_is_refused_at_the_tag_that_goes_too_deep(levels: int) -> None:
    with pytest.raises(LimitError, match="levels"):
        check_tags("<div>" * levels + "<p>text</p>" * 10_000)


@pytest.mark.parametrize(
    "html",
    [
        "<div>" * (MAX_DEPTH - 1),
        "<ul>" + "<li>item" * 6_000 + "</ul>",
        "<svg>" + "<g/>" * 6_000 + "</svg>",
        "<script>" + "<div>" * 6_000 + "</script>",
        "<input type=hidden>" * (MAX_CONTROLS + 1),
        "<table>" + "<tr><td><font>cell</td>" * 3_000 + "</table>",
    ],
    ids=["deepest", "unclosed items", "shapes", "script", "hidden inputs", "closed by their cell"],
)
def test_what_only_looks_past_a_limit_is_read(html: str) -> None:
    assert len(extract(html + LINK).actions) == 1


def test_the_garbage_collector_is_left_as_it_was() -> None:
    with pytest.raises(LimitError):
        extract("<div>" * (MAX_DEPTH + 1))
    assert gc.isenabled()
    gc.disable()
    try:
        extract(LINK)
        assert not gc.isenabled()
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "action",
    [
        {"name": "x" * 1001},
        {"name": "A", "context": "x" * 1001},
        {"name": "A", "parameters": [{"name": "x" * 1001}]},
        {"name": "A", "parameters": [{"name": "B", "values": ["x" * 1001]}]},
    ],
)
def test_a_described_text_is_refused_only_past_its_limit(action) -> None:
    assert Page.from_actions([{"name": "x" * 1000}]).actions[0].name == "x" * 1000
    with pytest.raises(LimitError, match=r"Action 1.* 1,000 characters"):
        Page.from_actions([action])


def test_described_actions_survive_a_round_trip() -> None:
    page = Page.from_actions([{"name": "Book", "parameters": [{"name": "Guests", "values": [1, 2]}]}])
    assert page.action("book").parameters[0].values == ("1", "2")
    assert Page.from_actions([action.to_dict() for action in page.actions]).actions == page.actions


@pytest.mark.parametrize(
    ("actions", "complaint"),
    [
        ({"name": "A"}, "must be a list"),
        ([], "no actions"),
        (["A"], "Action 1 must be an object"),
        ([{"name": " "}], "has no 'name'"),
        ([{"name": "A", "id": 3}], "'id' must be text"),
        ([{"name": "A", "id": "x"}, {"name": "B", "id": "x"}], "Two actions"),
        ([{"name": "A", "parameters": {}}], "'parameters' must be a list"),
        ([{"name": "A", "parameters": [{"name": "P"}, {"name": "P"}]}], "two parameters"),
        ([{"name": "A", "parameters": [{"name": "P", "type": ["date"]}]}], "parameter 1: 'type'"),
        ([{"name": "A", "parameters": [{"name": "P", "values": ""}]}], "'values' must be a list"),
        ([{"name": "A", "parameters": [{"name": "P", "values": [None]}]}], "text or numbers"),
        ([{"name": "A", "parameters": [{"name": "P", "required": "yes"}]}], "true or false"),
    ],
)
def test_malformed_actions_say_what_is_wrong(actions: Any, complaint: str) -> None:
    with pytest.raises(ActionsError, match=complaint):
        Page.from_actions(actions)
