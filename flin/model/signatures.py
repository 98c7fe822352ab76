"""What the code gives each network of a model, and what it takes from it."""

from typing import NamedTuple


class Signature(NamedTuple):
    inputs: dict[str, str]  # each one's type and number of axes
    outputs: tuple[str, ...]


# The inputs whose last axis is as wide as the embeddings.
VECTORS = frozenset({"embedded", "states", "texts", "vectors", "span", "sentence"})

_PIECES = {"embedded": "float 3", "mask": "bool 2"}
_ENCODER = Signature({"embedded": "float 3"}, ("states",))
_RANKER = Signature({"evidence": "float 2"}, ("logits",))
SIGNATURES = {
    "action_scorer": Signature(_PIECES | {"owners": "int64 1", "names": "int64 1"}, ("texts", "actions")),
    "mention_head": Signature(
        dict.fromkeys(("states", "pool", "shapes", "texts", "overlap"), "float 3")
        | {"traits": "float 2"}
        | dict.fromkeys(("command_of", "action_of", "action_rows"), "int64 1"),
        tuple("tags off actions submit nothing flaws words hidden sentence similarity".split()),
    ),
    "value_scorer": Signature(
        _PIECES
        | dict.fromkeys(("letters", "spelling", "options"), "int64 2")
        | dict.fromkeys(("vectors", "span", "hidden", "sentence"), "float 2")
        | {"features": "float 3"},
        ("choice", "scores"),
    ),
    "action_ranker": _RANKER,
    "answer_ranker": _RANKER,
    "text_encoder": _ENCODER,
    "command_encoder": _ENCODER,
}
