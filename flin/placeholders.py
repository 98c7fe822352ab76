"""`{{name}}` stands for a secret until it is typed."""

import re

PLACEHOLDER = re.compile(r"\{\{([^{}\s]+)\}\}")


def placeholder_for(name: str) -> str:
    return "{{" + name + "}}"


def may_hold_placeholder(text: str) -> bool:
    """Also true of a mention that ends inside one."""
    return "{{" in text
