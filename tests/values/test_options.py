from datetime import date, datetime, timedelta

import pytest

from flin.values import ReadContext, Slot, match_options

CONTEXT = ReadContext(datetime(2027, 3, 10, 10))
PEOPLE = "1 person|2 people|3 people|4 people|5+"
TIMES = "8:00 AM|12:00 PM|6:45 PM|7:00 PM|8:00 PM"
PRICES = "Under $25|$25 to $50|$50 to $100|$100 & above"
STARS = "4 stars & up (12)|3 stars & up (4)|2 stars & up (70)"
SORTS = "Featured|Price: high to low|Price: low to high|Newest|Oldest|Name A-Z|Name Z-A|Best rated"
DATES = "|".join(f"{date(2027, 8, 1) + timedelta(days):%d %b}".lower() for days in range(130))
DAYS = "|".join(str(day) for day in range(1, 32))
MONTHS = "|".join(f"{month:02}" for month in range(1, 13))


def judged(mention: str, labels: str, name: str = "Choice") -> dict[str, float]:
    options = tuple(labels.split("|"))
    return dict(zip(options, match_options(mention, options, Slot(name), CONTEXT), strict=True))


@pytest.mark.parametrize(
    ("mention", "labels", "name", "expected"),
    [
        ("two", PEOPLE, "Party size", "2 people"),
        ("me and my wife", PEOPLE, "Party size", "2 people"),
        ("seven", PEOPLE, "Party size", "5+"),
        ("more than 4", PEOPLE, "Party size", "5+"),
        ("no stops", "Nonstop|1 stop|2+ stops", "Stops", "Nonstop"),
        ("no kids", "None|1|2", "Children", "None"),
        ("6 months", "<1|1|2", "Age in years", "<1"),
        ("8 in the evening", TIMES, "Time", "8:00 PM"),
        ("8 in the evening", "8:00|19:00|20:00", "Time", "20:00"),
        ("quarter to 7", TIMES, "Time", "6:45 PM"),
        ("noon", TIMES, "Time", "12:00 PM"),
        ("2pm", "Morning (6am - 12pm)|Afternoon (12pm - 6pm)", "Time", "Afternoon (12pm - 6pm)"),
        ("7:30 pm", MONTHS, "Hour", "07"),
        ("7:30 pm", "AM|PM", "Time", "PM"),
        ("September 20th", DATES, "Date", "20 sep"),
        ("the 20th of september", "19-Sep|20-Sep|20-Oct", "Date", "20-Sep"),
        ("Friday", "Today|Tomorrow|Fri, Mar 12|Fri, Mar 19", "Date", "Fri, Mar 12"),
        ("March 11", "Today|Tomorrow|Fri, Mar 12", "Date", "Tomorrow"),
        ("tomorrow", "Monday|Thursday", "Day", "Thursday"),
        ("9th", DAYS, "Day", "9"),
        ("03/14/1990", DAYS, "Birthday", "14"),
        ("June", MONTHS, "Month", "06"),
        ("november", "November 2026|December 2026", "Archive", "November 2026"),
        ("11/28", MONTHS, "Expiry month", "11"),
        ("11/28", "2027|2028|2029", "Expiry", "2028"),
        ("next year", "27|28|29", "Year", "28"),
        ("6", "05 - May|06 - June", "Month", "06 - June"),
        ("June 5", "5-May|6-Jun|7-Jul", "Month", "6-Jun"),
        ("June", "May 2027|June 2027|June 2028", "Month", "June 2027"),
        ("around 70", PRICES, "Price", "$50 to $100"),
        ("between 50 and 100", PRICES, "Price", "$50 to $100"),
        ("less than twenty five dollars", PRICES, "Price", "Under $25"),
        ("over 100", PRICES, "Price", "$100 & above"),
        ("under 50", "$25|$50|$100", "Max price", "$50"),
        ("at least four stars", STARS, "Rating", "4 stars & up (12)"),
        ("3 stars", STARS, "Rating", "3 stars & up (4)"),
        ("two days", "1-3 days|4-7 days", "Delivery", "1-3 days"),
        ("two weeks", "Last 24 hours|Last 7 days|Last 14 days", "Posted", "Last 14 days"),
        ("past month", "Last 7 days|Last 30 days", "Posted", "Last 30 days"),
        ("half a kilo", "250g|500g|1kg", "Weight", "500g"),
        ("an hour and a half", "30 min|1 hour|1 hr 30 min", "Length", "1 hr 30 min"),
        ("US 10", "UK 9|UK 10|US 9|US 10", "Size", "US 10"),
        ("California", "AL|CA|CO|GA", "State", "CA"),
        ("tx", "Ohio|Texas", "State", "Texas"),
        ("WA", "Victoria|Western Australia", "State", "Western Australia"),
        ("BC", "Alberta|British Columbia", "Province", "British Columbia"),
        ("the UK", "United States|United Kingdom|Ukraine", "Country", "United Kingdom"),
        ("Germany", "FR|DE|GB", "Country", "DE"),
        ("euros", "USD|EUR|GBP", "Currency", "EUR"),
        ("jpy", "US Dollar ($)|Japanese Yen (¥)", "Currency", "Japanese Yen (¥)"),
        ("extra large", "S|M|L|XL|XXL", "Size", "XL"),
        ("2XL", "S|M|L|XL|XXL", "Size", "XXL"),
        ("cheapest first", SORTS, "Sort", "Price: low to high"),
        ("least expensive", SORTS, "Sort", "Price: low to high"),
        ("most expensive", SORTS, "Sort", "Price: high to low"),
        ("cheapest last", SORTS, "Sort", "Price: high to low"),
        ("most recent", SORTS, "Sort", "Newest"),
        ("reverse alphabetical", SORTS, "Sort", "Name Z-A"),
        ("highest rated", SORTS, "Sort", "Best rated"),
        ("price descending", "price: low high|price: high low", "View", "price: high low"),
    ],
)
def test_exactly_one_label_is_the_value(mention: str, labels: str, name: str, expected: str) -> None:
    assert [label for label, score in judged(mention, labels, name).items() if score == 1] == [expected]


@pytest.mark.parametrize(
    ("mention", "labels"),
    [("9:15 pm", TIMES), ("March 3", DATES), ("nine", "1|2|3"), ("Ohio", "AL|CA|TX"), ("XS", "M|L")],
)
def test_a_value_that_is_not_offered_rules_out_every_label(mention: str, labels: str) -> None:
    assert set(judged(mention, labels).values()) == {-1}


@pytest.mark.parametrize(
    ("mention", "labels"),
    [
        ("12", "Red (12)|Blue (3)"),
        ("the cheap one", "1|2|3"),
        ("evening", TIMES),
        ("urgent", "Low|Medium|High"),
        ("first thing", "1|2|3"),
        ("teenager", "0-2 years|3-5 years"),
        ("a year", "Monthly $6|Annual $60"),
        ("lowest mileage", SORTS),
        ("{{size}}", "S|M|L"),
        ("no thanks", "Yes|No"),
    ],
)
def test_no_opinion_without_a_typed_reading(mention: str, labels: str) -> None:
    assert set(judged(mention, labels).values()) == {0}


def test_weaker_fits_lie_between_zero_and_one() -> None:
    assert 0 < judged("8", TIMES)["8:00 AM"] < judged("8", TIMES)["8:00 PM"] == 1
    assert 0 < judged("4 stars", STARS)["3 stars & up (4)"] < 1
    assert judged("50", PRICES)["$25 to $50"] == judged("50", PRICES)["$50 to $100"] == 0.5
    assert 0 < judged("03/04/1990", DAYS, "Day")["3"] < judged("03/04/1990", DAYS, "Day")["4"] < 1


def test_opposites_are_ruled_out() -> None:
    assert judged("cheapest first", SORTS)["Price: high to low"] == -1
    assert judged("under 100", PRICES)["$100 & above"] == -1
