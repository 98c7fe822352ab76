"""A full name over first, middle and last name fields."""

from collections.abc import Sequence

from flin.values.records import Slot
from flin.values.roles import roles_of

_ROLES = {
    "middle": r"\b(middle|mi|mname|initial)",
    "given": r"\b(first|given|fore) ?name|\bfirst$|\bfname",
    "family": r"\b(last|family|sur|second) ?name|\blast$|\blname",
    "title": r"\b(title|prefix|salutation)\b",
    "suffix": r"\bsuffix\b",
}


def split_name(mention: str, slots: Sequence[Slot]) -> list[str] | None:
    # Beside a last name, a plain "Name" is the first.
    roles = roles_of(slots, _ROLES) or roles_of(slots, _ROLES | {"given": r"^(your )?name$"})
    if not roles or "family" not in roles:
        return None
    from nameparser import parse

    parts = dict(parse(mention).as_dict())
    if not parts["family"] or not (parts["given"] or parts["title"]):
        return None
    if "middle" not in roles:
        parts["given"] = f"{parts['given']} {parts['middle']}".strip()
    if "suffix" not in roles:
        parts["family"] = f"{parts['family']} {parts['suffix']}".strip()
    return [
        parts[role][:1] if role == "middle" and slot.max_length == 1 else parts[role]
        for role, slot in zip(roles, slots, strict=True)
    ]
