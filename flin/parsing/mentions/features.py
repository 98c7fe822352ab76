"""The mention head's input: one row for each action, followed by one for each of its parameters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args
from urllib.parse import unquote

import numpy as np

from flin.command.words import SHAPES, Command
from flin.model.features import Columns
from flin.model.format_1 import glyph_of
from flin.model.vocabulary import PAD, Array, normalize, pad
from flin.page.dom.text import attribute_words
from flin.parsing.texts.cache import Texts
from flin.parsing.texts.phrase_index import BY_GROUP, BY_WORD, PhraseIndex
from flin.schema import Action, Parameter, ParameterType, Region, Widget

_TRAITS = (
    *get_args(ParameterType),
    *(f"{widget} widget" for widget in get_args(Widget)),
    *get_args(Region),
    *("click action", "menu action", "form action", "has button", "has link", "only one", "many", "hidden"),
    *("closed", "multiple", "required", "filled", "repeats", "short", "first", "last"),
)
_TRAIT_INDEX = {trait: index for index, trait in enumerate(_TRAITS)}
_MEASURES = (*BY_WORD, *BY_GROUP)
_FROZEN_MARKUP = "markup or x"
LABEL_SHARE = _MEASURES.index("share said")  # of the overlap: how much of a row's label the command holds
_SAMPLE = 5  # values that the encoder reads


@dataclass(frozen=True, slots=True)
class HeadRow:
    label: str
    context: str
    markup: str  # words from attributes: too noisy for the encoder, but good for matching
    contents: tuple[str, ...]  # a parameter's values, or an action's parameter names
    traits: tuple[str, ...]

    @property
    def encoded(self) -> tuple[str, str, str]:
        """The texts that the encoder reads."""
        values = self.contents if "closed" in self.traits else ()
        sample = values[:: max(len(values) // _SAMPLE, 1)][:_SAMPLE]
        return self.label, self.context, ", ".join(value[:24] for value in sample)


def head_features(wanted: Columns | None = None) -> Columns:
    """The features that `head_inputs` gives, for a head that takes `wanted`; by default, for a new head."""
    markup = _FROZEN_MARKUP if _FROZEN_MARKUP in (wanted or {}).get("texts", ()) else "markup"
    compared = ("label", "context", markup, "contents")
    return {
        "shapes": SHAPES,
        "texts": ("label", "context", "values", markup),
        "traits": _TRAITS,
        "overlap": tuple(f"{text}: {measure}" for text in compared for measure in _MEASURES),
    }


def rows_of(action: Action, with_glyph: bool = False) -> list[HeadRow]:
    count, own = len(action.parameters), _action_row(action)
    if with_glyph and (glyph := glyph_of(action)):
        own = replace(own, markup=glyph)
    return [own, *(_parameter_row(p, i, count) for i, p in enumerate(action.parameters))]


def head_inputs(
    command: Command, actions: Sequence[Action], texts: Texts, computed: Columns
) -> dict[str, Array]:
    """The arrays that describe candidate actions, and compare them with one command.

    `computed` is what `head_features` gave.
    """
    by_action = [rows_of(action, _FROZEN_MARKUP in computed["texts"]) for action in actions]
    rows = [row for own in by_action for row in own]
    sizes = np.array([len(own) for own in by_action])
    groups = [
        [texts.phrase(text) for text in group]
        for row in rows
        for group in ((row.label,), (row.context,), (row.markup,), row.contents or ("",))
    ]
    comparison = PhraseIndex(groups, texts.vocabulary).compare(command)
    by_word, by_group = comparison.by_word(), comparison.by_group()
    overlap = np.concatenate([by_word, np.repeat(by_group[:, None], len(command.words), axis=1)], axis=-1)
    overlap = overlap.reshape(len(rows), -1, len(command.words), len(_MEASURES)).transpose(0, 2, 1, 3)
    encoded = texts.vectors([text for row in rows for text in row.encoded])
    markup = pad([texts.phrase(row.markup).pieces[:8] for row in rows])
    markup_vectors = np.zeros((*markup.shape, texts.vocabulary.width), np.float32)
    markup_vectors[markup != PAD] = texts.vocabulary.directions(markup[markup != PAD])
    traits = np.zeros((len(rows), len(_TRAITS)), np.float32)
    for vector, row in zip(traits, rows, strict=True):
        vector[[_TRAIT_INDEX[trait] for trait in row.traits]] = 1
    return {
        "shapes": command.shapes[None],
        "texts": np.hstack(
            [encoded.reshape(len(rows), 3, -1), normalize(markup_vectors.sum(axis=1))[:, None]]
        ),
        "traits": traits,
        "overlap": overlap.reshape(len(rows), len(command.words), -1),
        "action_of": np.repeat(np.arange(len(actions)), sizes),
        "action_rows": np.cumsum(sizes) - sizes,
    }


def _action_row(action: Action) -> HeadRow:
    count = len(action.parameters)
    traits = {
        "click action" if not count else "menu action" if action.is_menu else "form action": True,
        action.region: True,
        "has button": bool(count and action.target),
        "has link": bool(action.href),
        "only one": count == 1,
        "many": count > 5,
        "hidden": action.hidden,
    }
    return HeadRow(
        label=action.name,
        context=action.context,
        markup=action.button
        or attribute_words(unquote(action.href.partition("?")[0].rstrip("/").rpartition("/")[2]), most=4),
        contents=() if action.is_menu else tuple(parameter.name for parameter in action.parameters),
        traits=tuple(trait for trait, holds in traits.items() if holds),
    )


def _parameter_row(parameter: Parameter, index: int, count: int) -> HeadRow:
    traits = {
        parameter.type or "": parameter.type is not None,
        f"{parameter.widget} widget": True,
        "closed": bool(parameter.options),
        "many": len(parameter.options) > 20,
        "multiple": parameter.multiple,
        "required": parameter.required,
        "filled": bool(parameter.current),
        "repeats": parameter.repeats is not None,
        "short": parameter.max_length is not None and parameter.max_length < 5,
        "hidden": parameter.hidden,
        "only one": count == 1,
        "first": index == 0,
        "last": index == count - 1,
    }
    return HeadRow(
        label=parameter.name,
        context=parameter.section,
        markup=f"{parameter.key} {'' if parameter.hint == parameter.name else parameter.hint}".strip(),
        contents=parameter.values,
        traits=tuple(trait for trait, holds in traits.items() if holds),
    )
