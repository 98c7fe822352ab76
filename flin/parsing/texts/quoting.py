"""Whether a command quotes a caption letter for letter, which the uncased networks can't see."""


def is_quoted(caption: str, command: str) -> bool:
    marks = ('""', "''", "“”")
    return bool(caption) and any(f"{opening}{caption}{closing}" in command for opening, closing in marks)
