"""Fields, links and forms are named by what a person sees."""

import pytest

from flin.page import extract
from flin.page.dom.document import Document
from flin.page.dom.text import attribute_words
from flin.page.naming.accname import accessible_name


def names(html: str) -> list[str]:
    return [parameter.name for action in extract(html).actions for parameter in action.parameters]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<label for=a>City *</label><input id=a>", ["City"]),
        ("<label>Email<span>(Required)</span><input></label>", ["Email"]),
        ("<label for=a>Card</label><input id=a aria-label='tel card'>", ["Card"]),
        ("<label>Name</label><input placeholder='Ada Lovelace'>", ["Name"]),
        ("<label for=a>User</label><input id=a><label for=a>PIN</label><input id=b>", ["User", "PIN"]),
        ("<b>Town</b><label for=a></label><input id=a>", ["Town"]),
        ("<table><tr><td>Postcode<td><input name=f1></table>", ["Postcode"]),
        ("<p>Tell us when you come.</p><div><input id=f1 type=date></div>", ["Date"]),
        ("<p>Say why you are leaving. <input></p>", ["Say why you are leaving."]),
        ("<p><input><small>Town</small></p><p><input><small>Road</small></p>", ["Town", "Road"]),
        ("<h3>Tags</h3>" + "<ul><li><input type=checkbox>Old<li><input type=checkbox>New</ul>" * 2, ["Tags"]),
        ("<input name=f1 value='Your town'>", ["Your town"]),
        ("<p>Email</p><input placeholder='you@example.com'>", ["Email"]),
        ("<label for=a><img alt=Surname></label><input id=a>", ["Surname"]),
        ("<label>Age <span class=error>Too low</span><input></label>", ["Age"]),
        ("<label>Town {{ hint }}<input></label>", ["Town"]),
        ("<input name=ctl00$txtFirstName>", ["first name"]),
        ("<label>Size <select><option>S<option>M</select></label>", ["Size"]),
        ("<select><option value='' disabled>Country<option>Peru</select>", ["Country"]),
        ("<h4>Analytics <input type=checkbox></h4><p>These count visits.</p>", ["Analytics"]),
        ("<div contenteditable=true aria-label=Reply></div>", ["Reply"]),
        ("<p>Price <input name=a> - <input name=b></p>", ["Minimum Price", "Maximum Price"]),
        ("<input name=price_min><input name=price_max>", ["Minimum price", "Maximum price"]),
        ("<input placeholder='Min price'><input placeholder='Max price'>", ["Min price", "Max price"]),
        (
            "<fieldset><legend>Shipping</legend><label>City<input name=a></label></fieldset>"
            "<fieldset><legend>Billing</legend><label>City<input name=b></label></fieldset>",
            ["City (Shipping)", "City (Billing)"],
        ),
    ],
)
def test_field_names(html: str, expected: list[str]) -> None:
    assert names(html) == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<a href=/b><span>Basket</span><span>2</span></a>", "Basket 2"),
        ("<button><i class='fa fa-trash'></i></button>", "Delete"),
        ("<button>×</button>", "Close"),
        ("<input value=Cancel onclick=leave()>", "Cancel"),
        ("<form><input name=q><button><i class=icon-chevron-right></i></button></form>", "Search"),
        (
            "<form id=newsletter><input type=email><button aria-label='arrow right'></button></form>",
            "Subscribe",
        ),
        (
            "<form><h2>Track a parcel</h2><input placeholder='Enter number'><button>Go</button>",
            "Track a parcel",
        ),
    ],
)
def test_action_names(html: str, expected: str) -> None:
    assert [action.name for action in extract(html).actions] == [expected]


@pytest.mark.parametrize("control", ["<button>Add</button>", "<a href='/add/{0}'>Add</a>"])
def test_namesakes_take_the_title_that_differs(control: str) -> None:
    card = f"<div><h4>Sale</h4><h3>{{0}}</h3>{control}</div>"
    page = extract("".join(map(card.format, ["Kettle", "Toaster", "Whisk"])))
    assert [action.context for action in page.actions] == ["Kettle", "Toaster", "Whisk"]


def test_a_link_in_a_submenu_takes_its_menu() -> None:
    page = extract("<nav><ul><li><a href=/m>Men</a><ul><li><a href=/m/s>Shoes</a></ul></ul></nav>")
    assert page.action("Shoes").context == "Men"


def test_a_note_does_not_name_a_set_of_choices() -> None:
    note = "Most of our shoes come only in whole sizes, so we suggest that you go one size up."
    boxes = "".join(f"<label><input type=checkbox name=s value={n}>{n}</label>" for n in (8, 9))
    assert names(f"<fieldset><legend>Size</legend><p>{note}</p><div>{boxes}</div></fieldset>") == ["Size"]


def test_a_confirm_field_names_its_original() -> None:
    page = extract("<input type=password placeholder=Password><input type=password placeholder=Repeat>")
    assert [parameter.repeats for parameter in page.actions[0].parameters] == [None, "Password"]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<button id=x aria-labelledby='a x' aria-label=it></button><p id=a hidden>Send</p>", "Send it"),
        ("<label><input id=x type=checkbox>Ring <input value=3> times</label>", "Ring 3 times"),
        ("<a id=x href=/>Go<span hidden>ne</span></a>", "Go"),
    ],
)
def test_accessible_names(html: str, expected: str) -> None:
    document = Document(html)
    assert accessible_name(document, document.by_id["x"][0]) == expected


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("anzahlGäste", "anzahl gäste"),
        ("txtÉtage_2", "étage 2"),
        ("имяГостя", "имя гостя"),
        ("姓名[1]", "姓名 1"),
    ],
)
def test_attribute_words_of_any_alphabet(name: str, words: str) -> None:
    assert attribute_words(name) == words
