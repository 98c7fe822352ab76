"""Which fields make one form, which button submits it, and which twin is kept."""

import pytest

from flin.page import extract


def forms(html: str) -> list[tuple[list[str], str | None]]:
    """Each form's parameter names and the selector of its submit button."""
    return [
        (
            [parameter.name for parameter in action.parameters],
            action.target.selector if action.target else None,
        )
        for action in extract(html).actions
        if action.parameters
    ]


def boxes(*names: str) -> str:
    return "".join(f"<label>{name} <input name={name}></label>" for name in names)


def facet(name: str, *values: str) -> str:
    options = "".join(f"<label><input type=checkbox name={name} value={v}>{v}</label>" for v in values)
    return f"<fieldset><legend>{name}</legend>{options}</fieldset>"


def test_one_form_can_hold_two_actions() -> None:
    html = f"<form>{boxes('User')}<button id=a>Log in</button>{boxes('Email')}<button id=b>Register</button>"
    assert forms(html) == [(["User"], "#a"), (["Email"], "#b")]


def test_a_repeated_button_does_not_split_a_form() -> None:
    html = f"<form>{boxes('Name')}<button id=a>Search</button>{boxes('Year')}<button id=b>Search</button>"
    assert forms(html) == [(["Name", "Year"], "#b")]


def test_a_link_to_another_way_in_does_not_split_a_form() -> None:
    html = (
        f"<form>{boxes('User')}<a href=#>Sign in using email</a>{boxes('PIN')}<button id=b>Sign in</button>"
    )
    assert forms(html) == [(["User", "PIN"], "#b")]


def test_a_part_keeps_its_own_button() -> None:
    coupon = f"<div>{boxes('Coupon')}<button id=a>Apply</button></div>"
    html = f"<form>{boxes('Name', 'Card')}<button id=b>Pay</button>{coupon}</form>"
    assert forms(html) == [(["Name", "Card", "Coupon"], "#b"), (["Coupon"], "#a")]


def test_fields_and_buttons_tied_by_attribute() -> None:
    outside = "<p><input form=f aria-label=Age></p><button id=b form=f>Save</button>"
    html = f"<form id=f>{boxes('Name')}</form>{outside}"
    assert forms(html) == [(["Name", "Age"], "#b")]


def test_a_form_for_each_facet_is_one_filter() -> None:
    html = f"<form>{facet('Colour', 'Red', 'Blue')}</form><form>{facet('Size', 'S', 'M')}</form>"
    assert forms(html) == [(["Colour", "Size"], None)]


def test_a_checkout_with_no_form_finds_its_button() -> None:
    states = "".join(f"<li><button>State {n}</button></li>" for n in range(50))
    address = f"<div>{boxes('City')}<ul>{states}</ul>{boxes('Zip')}</div>"
    html = f"<main>{address}<div id=b role=button>Place order</div></main>"
    assert forms(html) == [(["City", "Zip"], "#b")]


def test_each_step_with_no_form_keeps_its_button() -> None:
    first = f"<div>{boxes('City', 'Zip')}<button id=a>Continue</button></div>"
    html = f"<main>{first}<div>{boxes('Card')}<button id=b>Pay</button></div></main>"
    assert forms(html) == [(["City", "Zip"], "#a"), (["Card"], "#b")]


@pytest.mark.parametrize(
    "buttons",
    [
        "<button>Clear</button><input type=submit value=Cancel><button id=b>Save and close</button>",
        "<input value=Clear><input type=image id=b src=go.gif>",
        "<a id=b href='javascript:send()'>Submit</a>",
        "<button>Continue with Acme</button><button id=b>Continue</button>",
        "<span aria-hidden=true><button type=submit>Search</button></span><button id=b>Go</button>",
        "<button type=button>Next slide</button><button type=button id=b>Add card</button>",
    ],
)
def test_the_submit_button(buttons: str) -> None:
    assert forms(f"<form>{boxes('A', 'B', 'C')}{buttons}</form>") == [(["A", "B", "C"], "#b")]


@pytest.mark.parametrize(
    "html",
    [
        "<div><a href=#>Search</a><form><input name=q></form></div>",
        "<form><input name=q><button hidden>Search</button></form>",
        "<form><input name=q><button>Cancel</button></form>",
    ],
)
def test_a_search_with_no_usable_button_is_left_to_enter(html: str) -> None:
    assert forms(html) == [(["Search"], None)]


@pytest.mark.parametrize("hiding", ["hidden", "class=mobile-menu", "class=lg:hidden", "class=d-none"])
def test_the_twin_in_view_is_kept(hiding: str) -> None:
    form = "<form><label for=q>Town</label><input id=q name=t><button id={}>Find</button></form>"
    html = f"<div {hiding}>{form.format('a')}</div><div class='hidden lg:block'>{form.format('b')}</div>"
    assert forms(html) == [(["Town"], "#b")]


def test_near_twin_filters_merge_and_lose_nothing() -> None:
    shared = facet("Colour", "Red", "Blue") + facet("Size", "S", "M")
    mobile = f"<form class=mobile>{shared}{facet('Fit', 'Slim', 'Wide')}<button id=a>Apply</button></form>"
    html = f"<form>{shared}<button id=b>Show results</button></form>{mobile}"
    assert forms(html) == [(["Colour", "Size", "Fit"], "#b")]


def test_of_two_copies_of_a_field_the_fuller_is_kept() -> None:
    select = "<label>Sort <select name=s><option>Price<option>Name{}</select></label>"
    (action,) = extract(select.format("") + select.format("<option>Date")).actions
    assert [parameter.values for parameter in action.parameters] == [("Price", "Name", "Date")]


@pytest.mark.parametrize("box", ["<form><input type=hidden name=id value={0}>{1}</form>", "<div>{1}</div>"])
def test_each_product_keeps_its_form(box: str) -> None:
    inside = "<h3>{}</h3><input type=number aria-label=Quantity><button>Add to cart</button>"
    titles = ["Kettle", "Toaster", "Whisk"]
    page = extract("".join(box.format(title, inside.format(title)) for title in titles))
    assert [(a.name, a.context, len(a.parameters)) for a in page.actions] == [
        ("Add to cart", title, 1) for title in titles
    ]


def test_a_cards_button_never_submits_a_menu_above_the_cards():
    card = "<article><h2>Tent {0}</h2><button>Add to cart</button></article>"
    menu = "<form action=/all><label>Sort by <select><option>Price<option>Newest</select></label></form>"
    page = extract(f"<main><div>{menu}</div><div>{''.join(map(card.format, range(4)))}</div></main>")
    assert [action.name for action in page.actions] == ["Sort by", *["Add to cart"] * 4]
    assert [step.op for step in page.plan("Sort by", {"Sort by": "Price"}, submit=True)] == ["select"]
