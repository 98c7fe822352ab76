"""An address over street, city, state, postcode and country fields."""

import re
from collections.abc import Callable, Sequence

from flin.english.field_labels import ADDRESS_PARTS
from flin.english.patterns import lazy_pattern
from flin.english.places import DWELLINGS, PARTS_OF_COUNTRIES, SHORT_COUNTRY_NAMES
from flin.values.contact.places import (
    australian_states,
    countries,
    north_american_states,
    state_names,
    table_key,
)
from flin.values.kinds import roles_of
from flin.values.records import Slot

# British, Canadian, and the four to six digits of most other countries.
_POSTCODE = lazy_pattern(
    r"(?<=[ ,])(?:[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d|\d{5}-\d{4}|\d{4,6})$",
    re.IGNORECASE,
)
_UNIT = lazy_pattern(rf"(?:\b(?:{DWELLINGS}|ste)\b\.? ?#?|#)\w+", re.IGNORECASE)


def split_address(mention: str, slots: Sequence[Slot]) -> list[str] | None:
    roles = roles_of(slots, ADDRESS_PARTS)
    if not roles:
        return None
    parts = _parts(mention, has_street="street" in roles)
    if "unit" in roles and (unit := _UNIT.search(parts["street"])):
        street = parts["street"]
        parts |= {"unit": unit[0], "street": (street[: unit.start()] + street[unit.end() :]).strip(" ,")}
    state = table_key(parts["state"])
    texts = []
    for role, slot in zip(roles, slots, strict=True):
        code = (north_american_states() | australian_states()).get(state)
        is_short = role == "state" and len(state) > (slot.max_length or len(state))
        texts.append(code.upper() if is_short and code else parts.get(role, ""))
    return texts if sum(map(bool, texts)) > 1 else None


def _parts(address: str, has_street: bool) -> dict[str, str]:
    """Peel the parts off the end, where their order is much the same in every English-speaking country."""
    rest, country = _peel(address.strip(" ,."), _is_country)
    postcode = _POSTCODE.search(rest)
    rest = rest[: postcode.start()].strip(" ,") if postcode else rest
    before_state = rest
    rest, state = _peel(rest, lambda key: key in state_names())
    street, city = _street_and_city(rest) if has_street else ("", rest)
    if state and not city and len(state) > 3:  # "12 Main St, New York" ends on the city
        city, state = state, ""
    elif state and not city and not postcode:  # "12 Oak Ct" ends on the street
        street, state = before_state, ""
    found = postcode[0] if postcode else ""
    return {"street": street, "city": city, "state": state, "postcode": found, "country": country}


def _is_country(key: str) -> bool:
    is_name = key in PARTS_OF_COUNTRIES or (
        key in countries() and (len(key) > 3 or key in SHORT_COUNTRY_NAMES)
    )
    return is_name and key not in state_names()


def _peel(text: str, fits: Callable[[str], bool]) -> tuple[str, str]:
    """Take off the longest run of final words that fits."""
    for word in list(re.finditer(r"(?<=[ ,])\w", text))[-4:]:
        tail = text[word.start() :]
        if "," not in tail and fits(table_key(tail)):
            return text[: word.start()].strip(" ,"), tail
        if "," not in tail and table_key(tail) in state_names():  # the "Mexico" of New Mexico
            break
    return text, ""


def _street_and_city(text: str) -> tuple[str, str]:
    street, comma, city = text.rpartition(",")
    if comma:
        return (text, "") if _UNIT.fullmatch(city.strip()) else (street.strip(), city.strip())
    if " in " in text:
        street, _, city = text.rpartition(" in ")
        return street, city
    import usaddress

    # The tagger was trained on whole addresses, and finds the city best with a state and a ZIP after it.
    tagged = usaddress.parse(f"{text.encode(errors='replace').decode()}, NY 10001")
    city = " ".join(word for word, tag in tagged if tag == "PlaceName").strip(",")
    return (text.removesuffix(city).strip(), city) if city and text.endswith(city) else (text, "")
