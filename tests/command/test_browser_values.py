import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flin.command.browser_values import read_address, read_chord, read_seconds, read_way


@pytest.mark.parametrize(
    ("text", "chord"),
    [
        ("enter", "Enter"),
        ("Esc", "Escape"),
        ("ctrl+a", "Control+a"),
        ("Control-Shift-P", "Control+Shift+P"),
        ("control and s", "Control+s"),
        ("command and the letter b", "Meta+b"),
        ("⌘K", "Meta+k"),
        ("Ctrl + +", "Control++"),
        ("down arrow", "ArrowDown"),
        ("Page Down", "PageDown"),
        ("alt f four", "Alt+F4"),
        ("?", "?"),
        ("shift", "Shift"),
        ("Save", None),
        ("", None),
    ],
)
def test_a_chord_gets_playwrights_names(text, chord):
    assert read_chord(text) == chord


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("2s", 2),
        ("500ms", 0.5),
        ("two seconds", 2),
        ("a second", 1),
        ("half a minute", 30),
        ("forever", None),
    ],
)
def test_a_time_to_wait(text, seconds):
    assert read_seconds(text) == seconds


@pytest.mark.parametrize(
    ("text", "way"), [("downwards", "down"), ("end", "bottom"), ("75%", "75%"), ("down 300 pixels", None)]
)
def test_a_way_to_scroll(text, way):
    assert read_way(text) == way


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("example.com/a?b=1", "https://example.com/a?b=1"),
        ("localhost:3000", "http://localhost:3000"),
        ("/admin/users", "/admin/users"),
        ("javascript:alert(1)", None),
        ("file:///etc/passwd", None),
    ],
)
def test_an_address(text, address):
    assert read_address(text) == address


@settings(derandomize=True, deadline=None)
@given(
    st.text(max_size=12) | st.lists(st.sampled_from(["ctrl", "+", "-", " ", "a", "2", "s", "."])).map("".join)
)
def test_any_text_is_read_or_refused(text):
    assert read_chord(text) != ""
    assert (read_seconds(text) or 0) >= 0
    assert read_way(text) in {None, "up", "down", "top", "bottom"} or read_way(text).endswith("%")
    assert (read_address(text) or "/").lower().startswith(("http://", "https://", "/", "."))
