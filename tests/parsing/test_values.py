"""Values as the markup demands them, and the doubts that keep a wrong one from being `ok`."""

from datetime import date

import pytest


def form(button, **fields):
    labels = "".join(f"<label>{name.replace('_', ' ')} {field}</label>" for name, field in fields.items())
    return f"<form>{labels}<button>{button}</button></form>"


def select(options):
    return f"<select>{''.join(f'<option>{label}' for label in options.split('|'))}</select>"


DINNER = form("Book", Time="<input type=time min=17:00 max=23:00 step=900>")
NIGHT = form("Save", Start="<input type=time min=22:00 max=04:00>")
SPRING = form("Book", Date="<input type=date min=2027-03-10 max=2027-04-10>")
VISIT = form("Book", Appointment="<input type=datetime-local max=2027-06-01T17:00 step=1800>")
WEEK = form("Show", Week="<input type=week>")
BILL = form("Show", Billing_month="<input type=month max=2027-03>")
PAINT = form("Save", Background="<input type=color>")
REPORT = form("Run report", From="<input type=date>", To="<input type=date>")
CAR = form(
    "Search",
    Pickup_date="<input placeholder=DD/MM/YYYY>",
    Return_date="<input placeholder=DD/MM/YYYY>",
    Date_of_birth="<input type=date>",
)
PAY = "<form><label>Amount (€) <input type=number step=0.01 max=5000></label><button>Pay</button></form>"
BODY = """<form><label for=w>Weight</label><div><input id=w type=number step=0.01><span>kg</span></div>
<label>Height (cm) <input type=number></label><label>Duration (min) <input type=number value=30></label>
<button>Save</button></form>"""
OVEN = "<form><label>Oven (°C) <input type=number></label><button>Save</button></form>"
SOUND = form("Save", Volume="<input type=range value=40>")
ORDER = form("Save", Price="<input value=200>", Quantity=select("1|2|3|4"), Brightness="<input type=number>")
CONTACT = form("Save", Phone="<input type=tel>", ZIP="<input pattern=[0-9]{5}>", Age="<input type=number>")
PEOPLE = form("Assign", Assignee=select("Nobody|John Smith|Maria Garcia (Sales)|Wei Chen|Project Apollo"))
DEVICES = form(
    "Order",
    Device=select("iPhone 14|iPhone 15 Pro|Galaxy S23|Pixel 8|MacBook Air"),
    Shipping=select("Standard Delivery|Express Delivery"),
)


@pytest.mark.parametrize(
    ("command", "page", "expected"),
    [
        ("book at 9", DINNER, ["21:00"]),
        ("start at 2", NIGHT, ["02:00"]),
        ("start at 11", NIGHT, ["23:00"]),
        ("book April 10", SPRING, ["2027-04-10"]),
        ("book tomorrow at 3pm", VISIT, ["2027-03-11T15:00"]),
        ("show week 12", WEEK, ["2027-W12"]),
        ("show week 1 of 2029", WEEK, ["2029-W01"]),
        ("set the week to next week", WEEK, ["2027-W11"]),
        ("set billing month to January", BILL, ["2027-01"]),
        ("make the background light blue", PAINT, ["#add8e6"]),
        ("background #0f0", PAINT, ["#00ff00"]),
        ("Oslo between the 20th and 23rd of June", "hotel", ["Oslo", "2027-06-20", "2027-06-23"]),
        ("hotel in Rome 12-15 March for 2 adults", "hotel", ["Rome", "2027-03-12", "2027-03-15", "2"]),
        ("stay in Bern May 10-14", "hotel", ["Bern", "2027-05-10", "2027-05-14"]),
        ("Vienna 5 to 9 January 2029", "hotel", ["Vienna", "2029-01-05", "2029-01-09"]),
        ("Madrid from the 28th to the 3rd of June", "hotel", ["Madrid", "2027-05-28", "2027-06-03"]),
        ("Paris from 3rd to 7th of next month", "hotel", ["Paris", "2027-04-03", "2027-04-07"]),
        ("Rome from Friday 14th to Sunday 16th May", "hotel", ["Rome", "2027-05-14", "2027-05-16"]),
        (
            "check in on the 10th and check out on 14 May in Porto",
            "hotel",
            ["Porto", "2027-05-10", "2027-05-14"],
        ),
        ("report from 1st to 5th March", REPORT, ["2027-03-01", "2027-03-05"]),
        ("report from last friday to yesterday", REPORT, ["2027-03-05", "2027-03-09"]),
        ("set date of birth to 5 June 1980", CAR, ["1980-06-05"]),
        ("table for 2 on saturday march 13 at 7pm", "restaurant", ["2 people", "2027-03-13", "7:00 PM"]),
        ("pay 2k", PAY, ["2000"]),
        ("set the amount to 150 cents", PAY, ["1.50"]),
        ("set the amount to half of 500", PAY, ["250"]),
        ("set the weight to 10 lbs", BODY, ["4.54"]),
        ("set weight to 500 g", BODY, ["0.5"]),
        ("my height is 6 feet", BODY, ["183"]),
        ("set the oven to 356 F", OVEN, ["180"]),
        ("set the oven to 356 degrees fahrenheit", OVEN, ["180"]),
        ("set the oven to 200°C", OVEN, ["200"]),
        ("set the speed to 50 mph", form("Save", Speed="<input type=number> km/h"), ["80"]),
        ("set duration to an hour and a half", BODY, ["90"]),
        ("extend the duration by an hour", BODY, ["90"]),
        ("increase the volume by 10", SOUND, ["50"]),
        ("lower the volume by 5", SOUND, ["35"]),
        ("add 5 to the volume", SOUND, ["45"]),
        ("increase the volume to 60", SOUND, ["60"]),
        ("set volume to 50%", SOUND, ["50"]),
        ("take 20 off the price", ORDER, ["180"]),
        ("increase quantity by one", ORDER, ["2"]),
        ("assign to John", PEOPLE, ["John Smith"]),
        ("order the Galxy S23", DEVICES, ["Galaxy S23"]),
        ("order the pixel eight with express shipping", DEVICES, ["Pixel 8", "Express Delivery"]),
        ("sort by best rated", "shop", ["Customer rating"]),
    ],
)
def test_a_value_is_the_one_that_the_field_needs(parse, command, page, expected):
    result = parse(command, page)
    assert [value.value for value in result.values] == expected
    assert not result.reason or result.reason.startswith(("low confidence", "the command may not be"))


@pytest.mark.parametrize(
    ("command", "page", "reason"),
    [
        ("book may 20", SPRING, "outside the range"),
        ("start at noon", NIGHT, "outside the range"),
        ("book July 5 at 10am", VISIT, "outside the range"),
        ("pay 6000", PAY, "outside the range"),
        ("increase the volume by 70", SOUND, "outside the range"),
        ("book at 7:10pm", DINNER, "between the steps"),
        ("pay 1.234", PAY, "between the steps"),
        ("show week 60", WEEK, "no such week"),
        ("set background to sparkly", PAINT, "not a colour"),
        ("table for two on friday march 13 at 7pm", "restaurant", "another weekday"),
        ("table for two on march 13, friday, at 7pm", "restaurant", "another weekday"),
        ("table for two on saturday the 12th at 7pm", "restaurant", "another weekday"),
        ("Rome from Friday 13th to Sunday 16th May", "hotel", "another weekday"),
        ("table for two yesterday at 7pm", "restaurant", "a past date"),
        ("pick up on 01/02/2027", CAR, "a past date"),
        ("pay $50", PAY, "another currency"),
        ("set the amount to 10%", PAY, "a percentage"),
        ("pay half of my balance", PAY, "not a number"),
        ("weight 3 miles", BODY, "another kind of unit"),
        ("change the volume by 5", SOUND, "a change"),
        ("increase brightness by 10", ORDER, "a change"),
        ("set zip to Boston", CONTACT, "digits"),
        ("set phone to unknown", CONTACT, "digits"),
        ("set age to old", CONTACT, "not a number"),
        ("assign to john brown", PEOPLE, "near"),
        ("assign to Mario Garcia", PEOPLE, "near"),
        ("assign to Wei Cheng", PEOPLE, "near"),
        ("assign to John Brown", form("Assign", Assignee=select("Nobody|John Paul Smith|Wei Chen")), "near"),
        ("assign to project zeus", PEOPLE, "near"),
        ("order the iPhone 14 Pro", DEVICES, "near"),
        ("order the iPhone 15 Pro Max", DEVICES, "near"),
        ("choose pixel 8a", DEVICES, "near"),
        ("choose the MacBook Pro", DEVICES, "near"),
        ("sort by lowest rating", "shop", "near"),
        ("sort by rating, lowest first", "shop", "near"),
        ("two rooms in Dublin for 4 adults on 12 May", "hotel", "no place"),
    ],
)
def test_a_doubtful_value_says_why(parse, command, page, reason):
    result = parse(command, page)
    assert result.status == "unsure"
    assert reason in result.reason


@pytest.mark.parametrize("name", ["Jon Smith", "Jhon Smtih", "Mr Smith", "Smith, John"])
def test_a_typo_or_a_short_form_is_no_near_miss(parse, name):
    result = parse(f"set the assignee to {name}", PEOPLE)
    assert result.values[0].value == "John Smith"
    assert "near" not in (result.reason or "")


def test_steps_carry_the_days_that_were_read(parse):
    steps = parse("pick up on April 5 and return on April 9", CAR).steps
    assert [(step.value, step.meaning) for step in steps[:2]] == [
        ("05/04/2027", date(2027, 4, 5)),
        ("09/04/2027", date(2027, 4, 9)),
    ]
