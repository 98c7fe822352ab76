import pytest

from flin.values import Slot, find_phrase


@pytest.mark.parametrize(
    ("command", "label", "expected"),
    [
        ("Lisbon from Friday for three nights", "Check-out", "three nights"),
        ("from May 2 for a week", "Return date", "a week"),
        ("under 90 a night in two weeks", "Check-out", None),
        ("three nights", "Check-in", None),
        ("a room for me, my wife and our two kids", "Adults", "me, my wife"),
        ("a room for me, my wife and our two kids", "Guests", "me, my wife and our two kids"),
        ("my partner and I need a table", "Party size", "my partner and I"),
        ("find me a family room", "Adults", None),
        ("me and 2 others", "Guest name", None),
    ],
)
def test_a_phrase_is_found_for_its_kind_of_field(command, label, expected):
    span = find_phrase(command, Slot(label))
    assert (span and command[slice(*span)]) == expected
