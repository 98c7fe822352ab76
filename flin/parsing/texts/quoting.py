"""Whether a command quotes a caption letter for letter, which the uncased networks can't see."""


def is_quoted(caption: str, command: str) -> bool:
    return bool(caption) and any(one in command for one in (f'"{caption}"', f"'{caption}'", f"“{caption}”"))
