from datetime import datetime

import pytest

from flin.values import ReadContext, Slot, split_over

CONTEXT = ReadContext(datetime(2027, 3, 10, 10))


def named(labels: str) -> list[Slot]:
    return [Slot(label) for label in labels.split("|")]


def boxes(label: str, *lengths: int) -> list[Slot]:
    return [Slot(label, max_length=length) for length in lengths]


ADDRESS = named("Street address|City|State|ZIP code")


@pytest.mark.parametrize(
    ("mention", "slots", "expected"),
    [
        ("+1 (415) 555-0100", boxes("Phone", 3, 3, 4), "415|555|0100"),
        ("4155550100", named("Area code|Phone number"), "415|5550100"),
        ("+44 20 7946 0958", named("Country code|Phone"), "+44|2079460958"),
        ("4111111111111111", named("Card 1|Card 2|Card 3|Card 4"), "4111|1111|1111|1111"),
        ("123-45-6789", boxes("SSN", 3, 2, 4), "123|45|6789"),
        ("A1B2", boxes("Code", 1, 1, 1, 1), "A|1|B|2"),
        ("Mary Ann van der Berg", named("First name|Last name"), "Mary Ann|van der Berg"),
        ("john q public", named("First name|Middle name|Surname"), "john|q|public"),
        ("Ada Lovelace", named("lastName|Middle name|firstName"), "Lovelace||Ada"),
        ("12 Main St, Apt 4, New York, NY 10001", ADDRESS, "12 Main St, Apt 4|New York|NY|10001"),
        ("9 elm road santa fe new mexico 87501", ADDRESS, "9 elm road|santa fe|new mexico|87501"),
        ("10 Downing Street, London SW1A 2AA, UK", ADDRESS, "10 Downing Street|London||SW1A 2AA"),
        ("Austin, Texas", [Slot("City"), Slot("State", max_length=2)], "Austin|TX"),
        ("March 4 1990", named("Day|Month|Year"), "04|03|1990"),
        ("March 4 1990", boxes("Date of birth", 2, 2, 4), "03|04|1990"),
        ("11/28", named("Month|Year"), "11|2028"),
        ("tomorrow at 7pm", named("Date|Time"), "2027-03-11|19:00"),
        ("20-60", named("Min price|Max price"), "20|60"),
        ("$50-80k", named("From|To"), "50000|80000"),
        ("June 5-14", named("From|To"), "2027-06-05|2027-06-14"),
        ("May to June", named("Start date|End date"), "2027-05-01|2027-06-30"),
        ("28th to 3rd of June", named("Check in|Check out"), "2027-05-28|2027-06-03"),
        ("three nights from Friday", named("Check in|Check out"), "2027-03-12|2027-03-15"),
        ("9 to 5", named("Start time|End time"), "09:00|17:00"),
    ],
)
def test_each_field_gets_its_part(mention: str, slots: list[Slot], expected: str) -> None:
    assert split_over(mention, slots, CONTEXT) == expected.split("|")


@pytest.mark.parametrize(
    ("mention", "slots"),
    [
        ("Ada Lovelace", named("Username|Password")),
        ("Ada", named("First name|Last name")),
        ("4155550100", named("Phone|Confirm phone")),
        ("415-555-0100", named("Home phone|Mobile phone")),
        ("London to Paris", named("From|To")),
        ("12 Oak Ct", ADDRESS),
        ("{{card}}", boxes("Card", 4, 4, 4, 4)),
    ],
)
def test_other_sets_of_fields_are_not_split(mention: str, slots: list[Slot]) -> None:
    assert split_over(mention, slots, CONTEXT) is None
