from datetime import date, datetime

import pytest

from flin.values import ReadContext, Reading, Slot, read_day, read_value

NOW = datetime(2027, 3, 10, 10)  # a Wednesday
CONTEXT = ReadContext(NOW)
DATE = Slot("Date", "date", "yyyy-mm-dd")


@pytest.mark.parametrize(
    ("mention", "slot"),
    [
        ("two towers", Slot("Search")),
        ("May 5", Slot("Search")),
        ("20-11-05", Slot("Branch", hint="12-34-56")),
        ("FIN-02", Slot("Cost centre")),
        ("two for one", Slot("Search by name or price")),
        (" Twenty One! ", Slot("Password", "password")),
        ("(415) 555-0100", Slot("Phone number", "tel")),
        ("4111 1111 1111 1111", Slot("Card number")),
        ("{{birthday}}", DATE),
        ("5th Avenue", Slot("Pick up")),
        ("Sun Valley", Slot("To")),
        ("tomorrow", Slot("Update your status")),
        ("02134", Slot("ZIP", "number")),
    ],
)
def test_text_stays_character_for_character(mention: str, slot: Slot) -> None:
    assert read_value(mention, slot, CONTEXT) == Reading(mention)


@pytest.mark.parametrize(
    ("mention", "expected"),
    [
        ("tomorrow at 7", "2027-03-11"),
        ("tonight", "2027-03-10"),
        ("the day after tomorrow", "2027-03-12"),
        ("Friday", "2027-03-12"),
        ("next Monday", "2027-03-15"),
        ("last Friday", "2027-03-05"),
        ("Tuesday next week", "2027-03-16"),
        ("a week on Friday", "2027-03-19"),
        ("in two weeks", "2027-03-24"),
        ("3 months ago", "2026-12-10"),
        ("in a week", "2027-03-17"),
        ("Monday last week", "2027-03-01"),
        ("Thursday in two weeks", "2027-03-25"),
        ("Friday 5 March", "2027-03-05"),
        ("end of the year", "2027-12-31"),
        ("this weekend", "2027-03-13"),
        ("the 14th", "2027-03-14"),
        ("the 2nd", "2027-04-02"),
        ("the 5th of next month", "2027-04-05"),
        ("twenty-first of June", "2027-06-21"),
        ("Jan 5", "2028-01-05"),
        ("Feb 29", "2028-02-29"),
        ("March 3rd, 1990", "1990-03-03"),
        ("june fifth nineteen ninety", "1990-06-05"),
        ("14-Mar-27", "2027-03-14"),
        ("25/12/2027", "2027-12-25"),
        ("2027-04-03", "2027-04-03"),
        ("Christmas Eve", "2027-12-24"),
        ("two days before Easter", "2027-03-26"),
        ("the first Monday in May", "2027-05-03"),
        ("end of the month", "2027-03-31"),
        ("three nights from Friday", "2027-03-12"),
    ],
)
def test_dates(mention: str, expected: str) -> None:
    assert read_value(mention, DATE, CONTEXT) == Reading(expected, None, date.fromisoformat(expected))


@pytest.mark.parametrize(
    ("mention", "expected"),
    [
        ("three nights", "2027-06-08"),
        ("a week later", "2027-06-12"),
        ("the 14th", "2027-06-14"),
        ("Sunday", "2027-06-06"),
        ("the next day", "2027-06-06"),
        ("June 5-14", "2027-06-14"),
    ],
)
def test_a_check_out_counts_from_the_check_in(mention: str, expected: str) -> None:
    assert read_value(mention, Slot("Check out"), ReadContext(NOW, after=date(2027, 6, 5))).text == expected


def test_a_birthday_lies_in_the_past_and_anchors_nothing() -> None:
    assert read_value("5 June 45", Slot("Date of birth"), CONTEXT).text == "1945-06-05"
    assert (
        read_value("June 5", Slot("Start date"), ReadContext(NOW, after=date(1990, 1, 1))).text
        == "2027-06-05"
    )


@pytest.mark.parametrize(
    ("mention", "slot", "expected"),
    [
        ("April 5", Slot("Date", hint="MM/DD/YYYY"), "04/05/2027"),
        ("April 5", Slot("Date", hint="dd.mm.yy"), "05.04.27"),
        ("April 5", Slot("Start (dd/mm/yyyy)"), "05/04/2027"),
        ("April 5", Slot("Arrival", hint="03/14/2019"), "04/05/2027"),
        ("April 5", Slot("Arrival", hint="Thu, Mar 14"), "Mon, Apr 5"),
        ("April 5", Slot("Departure"), "2027-04-05"),
        ("3/4/1990", Slot("Date of birth"), "3/4/1990"),
        ("3/4/1990", Slot("Date of birth", hint="DD/MM/YYYY"), "03/04/1990"),
        ("June 5-14", Slot("Dates", hint="MM/DD/YYYY - MM/DD/YYYY"), "06/05/2027 - 06/14/2027"),
        ("tomorrow at 7pm", Slot("When", "datetime-local"), "2027-03-11T19:00"),
        ("november 2028", Slot("Expiry", hint="MM/YY"), "11/28"),
        ("11/28", Slot("Expiry", "tel", "MM / YYYY"), "11 / 2028"),
        ("next month", Slot("Period", "month"), "2027-04"),
        ("June 9 1990", Slot("Date of birth Month"), "06"),
        ("ninth", Slot("Day"), "09"),
        ("next year", Slot("Year", max_length=2), "28"),
        ("7", Slot("Time", "time", "HH:mm"), "19:00"),
        ("10", Slot("Time"), "10:00"),
        ("quarter to 7 in the morning", Slot("Time"), "06:45"),
        ("seven thirty", Slot("Time", hint="e.g. 7:30 PM"), "7:30 PM"),
        ("noon", Slot("Time", hint="9:00am"), "12:00pm"),
        ("in half an hour", Slot("Time"), "10:30"),
        ("a dozen", Slot("Quantity"), "12"),
        ("me and my two brothers", Slot("Quantity"), "3"),
        ("a 5 year old", Slot("Child's age"), "5"),
        ("thirteen dollars and five cents", Slot("Amount"), "13.05"),
        ("half a million", Slot("Budget"), "500000"),
        ("in 20 minutes", Slot("When", "datetime-local"), "2027-03-10T10:20"),
        ("7 p.m.", Slot("Time"), "19:00"),
        ("2k", Slot("Max price"), "2000"),
        ("under $1,500", Slot("Max price"), "1500"),
        ("between one hundred and two hundred", Slot("Max price"), "200"),
        ("two hundred and five", Slot("Amount"), "205"),
        ("30 pounds", Slot("Amount"), "30"),
        ("$19.90", Slot("Amount"), "19.90"),
        ("a week", Slot("Nights"), "7"),
        ("me, my wife and our two kids", Slot("Guests"), "4"),
        ("me, my wife and our two kids", Slot("Number of adults"), "2"),
        ("me, my wife and our two kids", Slot("Children"), "2"),
        ("me my wife and my daughter", Slot("Guests"), "3"),
        ("my husband and my son", Slot("Adults"), "2"),
        ("2007", Slot("Released date"), "2007"),
        ("1.5 crore", Slot("Amount"), "15000000"),
        ("my son", Slot("Children"), "1"),
        ("11 night time", Slot("Time", "time", "HH:mm"), "23:00"),
        ("4 people including 1 child", Slot("Adults"), "3"),
        ("two kids aged 5 and 7", Slot("Children"), "2"),
        ("just me", Slot("People"), "1"),
        ("no kids", Slot("Children"), "0"),
        ("me and 3 friends", Slot("Party size"), "4"),
        ("2 rooms for 3 people", Slot("Rooms"), "2"),
    ],
)
def test_values_take_the_fields_format(mention: str, slot: Slot, expected: str) -> None:
    reading = read_value(mention, slot, CONTEXT)
    assert (reading.text, reading.doubt) == (expected, None)


@pytest.mark.parametrize(
    ("mention", "slot", "doubt"),
    [
        ("03/04/2027", DATE, "day and month could be either way round"),
        ("February 30", DATE, "no such date"),
        ("next week", DATE, "no single day is named"),
        ("Monday March 12", DATE, "that date falls on another weekday"),
        ("Friday the 16th", DATE, "that date falls on another weekday"),
        ("soon", DATE, "not a date"),
        ("lots", Slot("Quantity", "number"), "not a number"),
        ("me and the kids", Slot("Guests"), "not a number"),
        ("25:00", Slot("Time", "time"), "not a time"),
    ],
)
def test_a_guess_says_why(mention: str, slot: Slot, doubt: str) -> None:
    assert read_value(mention, slot, CONTEXT).doubt == doubt


def test_a_locale_settles_day_and_month() -> None:
    assert read_day("03/04/2027", DATE, ReadContext(NOW, True)) == Reading(
        "2027-04-03", None, date(2027, 4, 3)
    )
    assert read_day("Lisbon", DATE, CONTEXT) is None


def test_an_expiry_that_could_hold_a_day_or_a_year_is_kept_as_typed():
    reading = read_value("28 Nov", Slot("Expiration date"), CONTEXT)
    assert (reading.text, reading.doubt) == ("28 Nov", "the number could be a day or a year")
