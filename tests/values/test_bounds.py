import pytest

from flin.values import Slot, contradicts_bound, takes_limit_for_value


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


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        ("|before 8pm|8:00 PM", "Time", True),
        ("any time after |7|19:00", "Time", True),
        ("later than |noon|12:00", "Appointment", True),
        ("before |9am|09:00", "Depart at", True),
        ("after |9am|09:00", "Depart at", False),
        ("before |5pm|17:00", "Deliver by", False),
        ("not before |10:30|10:30", "Time", False),
        ("|quarter after 7|7:15 PM", "Time", False),
        ("after work, at |7|7:00 PM", "Time", False),
        ("the day after tomorrow at |7pm|7:00 PM", "Time", False),
        ("|after 5pm|After 5pm", "Time", False),
        ("|after 5pm|5pm - 8pm", "Time", False),
        ("after |7|7", "Page", False),
        ("after |3 March|2027-03-03", "Date", True),
        ("|before Friday|2027-03-12", "Date", True),
        ("posted after |3 March|2027-03-03", "Start date", False),
        ("on or before |3 March|2027-03-03", "Date", False),
        ("|the day after tomorrow|2027-03-12", "Date", False),
        ("|after three days|2027-03-13", "Date", False),
    ],
)
def test_a_limit_is_no_value_unless_the_field_is_a_limit(text, label, expected):
    assert takes_limit_for_value(*text.split("|"), Slot(label)) is expected
