"""A command as it reaches the networks from a speech recogniser, once its spoken forms are rewritten."""

import random
import re
from dataclasses import replace

from flin.training.data.generation.draft import Draft, Piece

_OPENERS = ("okay ", "so ", "okay so ", "right ", "yeah ", "alright ", "well ", "hey ")
_MARKS = re.compile(r"[,:;.!?](?=\s|$)|[\"“”()=]|(?<=\s)[-–—/](?=\s)")
_PAUSES = re.compile(r"[,:;.](?= )")
_GROUPED_DIGITS = re.compile(r"(?!\d{4}-\d\d-\d\d$)\(?\d[\d ()-]{6,}\d")


def dictated(draft: Draft, rng: random.Random) -> Draft:
    """With no punctuation. Most recognisers that write none write no capitals either."""
    if any(piece.text and not _between(piece.text) for piece in draft[1:-1] if not piece.labels):
        return draft  # a mark is all that parts two values
    keeps_case = rng.random() < 0.15
    pieces = [_value(piece) if piece.labels else Piece(_between(piece.text)) for piece in draft]
    pieces = [
        # A code or a password is spelled, with its case.
        piece if keeps_case or _is_spelled(piece) else replace(piece, text=piece.text.lower())
        for piece in pieces
    ]
    return [Piece(rng.choice(_OPENERS) if rng.random() < 0.1 else ""), *pieces]


def with_stray_commas(draft: Draft, rng: random.Random) -> Draft:
    """Whisper writes a pause before a value as a comma, and leaves out quote marks."""
    pieces = [piece if piece.labels else Piece(re.sub(r'["“”]', "", piece.text)) for piece in draft]
    return [
        Piece(re.sub(r"(?<=\w):? $", ", ", piece.text))
        if not piece.labels and place + 1 < len(pieces) and rng.random() < 0.3
        else piece
        for place, piece in enumerate(pieces)
    ]


def _between(text: str) -> str:
    return re.sub(" +", " ", _MARKS.sub("", text))


def _value(piece: Piece) -> Piece:
    is_number = _GROUPED_DIGITS.fullmatch(piece.text)
    return replace(piece, text=re.sub(r"\D", "", piece.text) if is_number else _PAUSES.sub("", piece.text))


def _is_spelled(piece: Piece) -> bool:
    return bool(piece.labels) and " " not in piece.text and any(map(str.isdigit, piece.text))
