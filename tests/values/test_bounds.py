import pytest

from flin.values import Slot, contradicts_bound


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        ("over |100| dollars", "Maximum price", True),
        ("at least $|100|", "Max price", True),
        ("|100| dollars or more", "Maximum price", True),
        ("|under 50|", "minPrice", True),
        ("no more than |100|", "Minimum price", True),
        ("no more than |100|", "Maximum price", False),
        ("nothing over |100|", "Maximum price", False),
        ("from 50 to |100|", "Maximum price", False),
        ("over 4 stars and |100| dollars", "Maximum price", False),
        ("over |100|", "Price", False),
    ],
)
def test_a_bound_contradicts_only_the_opposite_field(text, label, expected):
    assert contradicts_bound(*text.split("|"), Slot(label)) is expected
