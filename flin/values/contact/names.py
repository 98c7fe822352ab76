"""A full name over first, middle and last name fields."""

from collections.abc import Sequence

from flin.english.field_labels import NAME_PARTS
from flin.values.kinds import roles_of
from flin.values.records import Slot


def split_name(mention: str, slots: Sequence[Slot]) -> list[str] | None:
    # Beside a last name, a plain "Name" is the first.
    roles = roles_of(slots, NAME_PARTS) or roles_of(slots, NAME_PARTS | {"given": r"^(your )?name$"})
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
