"""Telling the fields of one set apart by their labels."""

import re
from collections.abc import Mapping, Sequence

from flin.values.records import Slot
from flin.values.text import label_words


def roles_of(slots: Sequence[Slot], patterns: Mapping[str, str]) -> list[str] | None:
    """Each field's role, by the first pattern its label fits; None unless each has a role of its own."""
    roles = [
        next((role for role, pattern in patterns.items() if re.search(pattern, label_words(slot.label))), "")
        for slot in slots
    ]
    return roles if all(roles) and len(set(roles)) == len(roles) else None
