"""Features by name. The code computes all that it knows, and each network is given those that it learned."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from flin.model.vocabulary import Array

Names: TypeAlias = tuple[str, ...]
Columns: TypeAlias = Mapping[str, Names]  # for each of a network's inputs that holds features, their names
Features: TypeAlias = Mapping[str, Columns]  # by network


def axis_of(input_name: str) -> int:
    """The axis along which an input's features lie. Each of the `texts` is a whole vector."""
    return -2 if input_name == "texts" else -1


def pick(inputs: Mapping[str, Array], computed: Columns, wanted: Columns) -> dict[str, Array]:
    """`inputs` with only the `wanted` features, in their order. `computed` names those that they hold."""
    return dict(inputs) | {
        name: inputs[name].take(_places(computed[name], names), axis_of(name))
        for name, names in wanted.items()
        if names != computed[name]
    }


@lru_cache(64)
def _places(computed: Names, wanted: Names) -> list[int]:
    return [computed.index(name) for name in wanted]
