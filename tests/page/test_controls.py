"""Which controls are offered, and with what values."""

import pytest

from flin.page import extract
from flin.schema import Parameter


def parameters(html: str) -> list[Parameter]:
    return [parameter for action in extract(html).actions for parameter in action.parameters]


@pytest.mark.parametrize(
    "control",
    [
        "<input name=url style='display:none'>",
        "<input name=user class=hidden>",
        "<div style='position:absolute;left:-5000px'><input name=x></div>",
        "<div class=hide><input name=website></div>",
        "<div class=honeypot><input name=x></div>",
        "<div aria-hidden=true><input name=x tabindex=-1></div>",
        "<label>Leave this field blank <input name=x></label>",
        "<div><input name=x><p>This field is for validation purposes.</p></div>",
        "<input name=link readonly value='https://example.com/1'>",
        "<label><input type=checkbox disabled checked>Essential</label>",
        "<select name=model><option value=''>Select a model</select>",
        "<noscript><input name=x></noscript>",
    ],
)
def test_what_nobody_should_fill_is_left_out(control: str) -> None:
    found = parameters(f"<form><input aria-label=Email>{control}<button>Join</button></form>")
    assert [parameter.name for parameter in found] == ["Email"]


@pytest.mark.parametrize(
    "control",
    [
        "<input name=honeymoon_date>",
        "<input name=website>",
        "<label>Anti-spam: what is 2 + 2? <input name=antispam></label>",
        "<label>Password (leave it blank to keep yours) <input></label>",
        "<input name=town class='hidden md:block'>",
        "<div hidden><input name=other_reason></div>",
        "<select name=size style='display:none'><option>S<option>M</select>",
        "<input name=date readonly value=2027-03-10>",
        "<select name=state disabled><option>Ohio<option>Utah</select>",
        "<div role=switch aria-checked=false>Dark mode</div>",
    ],
)
def test_real_controls_are_kept(control: str) -> None:
    assert len(parameters(f"<form><input aria-label=Email>{control}<button>Join</button></form>")) == 2


def test_a_form_with_every_field_disabled_is_left_out() -> None:
    assert parameters("<form><input name=q disabled></form>") == []


def test_a_select_offers_neither_its_prompt_nor_what_is_disabled() -> None:
    (size,) = parameters(
        "<select><option value=''>Choose size<option value=s><span>Small</span><option disabled>Medium"
        "<optgroup disabled><option>Large</optgroup></select>"
    )
    assert [(option.label, option.value) for option in size.options] == [("Small", "s")]


def test_a_ticked_box_is_a_boolean_so_that_it_can_be_unticked() -> None:
    found = parameters(
        "<label><input type=checkbox name=c value=r checked>Red</label>"
        "<label><input type=checkbox name=c value=b>Blue</label>"
    )
    assert [(p.name, p.type, p.current) for p in found] == [
        ("Red", "boolean", True),
        ("Blue", "boolean", False),
    ]


def test_the_same_checkbox_on_every_card_is_a_choice_of_cards() -> None:
    card = "<li><a href=/{0}>{0}</a><label><input type=checkbox name=c>Compare</label></li>"
    (compare,) = parameters("".join(map(card.format, ["Kettle", "Toaster", "Whisk"])))
    assert (compare.name, compare.values, compare.multiple) == (
        "Compare",
        ("Kettle", "Toaster", "Whisk"),
        True,
    )


def test_a_list_of_sort_links_is_a_menu() -> None:
    (menu,) = extract("<ul class=sort><li><a href=?p>Price</a><li><a href=?n>Newest</a></ul>").actions
    assert menu.is_menu
    assert menu.parameters[0].values == ("Price", "Newest")
