"""Turns examples into the tensors of one training step."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from flin.command.words import Command
from flin.model.features import Columns, Features, pick
from flin.model.vocabulary import Array, pad
from flin.parsing import shortlist
from flin.parsing.mentions.features import head_features, head_inputs, rows_of
from flin.parsing.mentions.labels import BEGIN, FLAWS, INSIDE, OUTSIDE, SUBMITS
from flin.parsing.resolving import option_features
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.hard_negatives import WithRivals, with_rivals
from flin.training.data.labels import context_of
from flin.values import ReadContext

Batch = dict[str, Tensor]

IGNORED = -100
_OPTIONS = 10
_RIVAL_WEIGHT = 0.1  # how firmly the fields of a wrong action learn to claim nothing


@dataclass
class EncodedExample:
    """One example's arrays. Rows, actions and words are numbered within the example."""

    command: Command
    candidates: list[Action]
    arrays: dict[str, Array]
    questions: list[option_features.Choices] = field(default_factory=list)
    asked: list[tuple[int, range, int]] = field(default_factory=list)  # row, words, and the right option


def make_batches(
    examples: Sequence[Example], size: int, texts: Texts, features: Features, rng: random.Random
) -> list[Batch]:
    """Encodes texts ahead and together, which is many times faster than as they are needed."""
    contested = [with_rivals(example, texts, rng) for example in examples]
    warm_up(texts, (action for one in contested for action in one.candidates))
    items = [_encode(one, texts, features["mention_head"], rng) for one in contested]
    texts.vectors([text for item in items for q in item.questions for text in (q.mention, *q.labels)])
    items.sort(key=lambda item: len(item.command.words) / 2 + len(item.command.pieces))
    starts = range(0, len(items), size)
    return [_collate(items[start : start + size], texts, features["value_scorer"]) for start in starts]


def warm_up(texts: Texts, actions: Iterable[Action]) -> None:
    texts.vectors(list({text: None for action in actions for row in rows_of(action) for text in row.encoded}))


def _encode(chosen: WithRivals, texts: Texts, wanted: Columns, rng: random.Random) -> EncodedExample:
    example, command, candidates, answers = chosen.example, chosen.command, chosen.candidates, chosen.answers
    computed = head_features(wanted)
    arrays = pick(head_inputs(command, candidates, texts, computed), computed, wanted)
    shape = len(arrays["traits"]), len(command.words)
    is_sound = example.flaw == "none"
    arrays |= {
        "tags": np.full(shape, OUTSIDE),
        "tag_weights": np.full(shape, _RIVAL_WEIGHT * is_sound, np.float32),
        "off": np.full(shape, IGNORED),
        "right": np.arange(len(candidates)) < len(answers),
        "submit": np.full(len(candidates), IGNORED),
        "flaw": np.array([FLAWS.index(example.flaw)]),
    }
    arrays["tag_weights"][arrays["action_rows"]] = 0
    encoded = EncodedExample(command, candidates, arrays)
    for index, answer in enumerate(answers):
        _label(encoded, index, answer, context_of(example), texts, rng)
        if example.submit and candidates[index].parameters:
            arrays["submit"][index] = SUBMITS.index(example.submit)
    return encoded


def _label(
    encoded: EncodedExample,
    index: int,
    answer: LabelledAnswer,
    context: ReadContext,
    texts: Texts,
    rng: random.Random,
) -> None:
    arrays, command, action = encoded.arrays, encoded.command, encoded.candidates[index]
    first = arrays["action_rows"][index]
    arrays["tag_weights"][first : first + 1 + len(action.parameters)] = 1 if action.parameters else 0
    places = {parameter.name: place for place, parameter in enumerate(action.parameters)}
    for mention in answer.mentions:
        place = places.get(mention.parameter or "", -1)
        row, words = first + 1 + place, command.words_in((mention.start, mention.end))
        if not words:
            continue
        arrays["tags"][row, words] = [BEGIN] + [INSIDE] * (len(words) - 1)
        if isinstance(mention.value, bool):
            arrays["off"][row, words] = not mention.value
        elif place >= 0 and (parameter := action.parameters[place]).options and index == 0:
            text = command.text[slice(*command.span_of(words))]
            features, order = option_features.compare_options(command, text, parameter, texts, context)
            right = [parameter.values.index(mention.value)] if mention.value in parameter.values else []
            others = [other for other in order.tolist() if parameter.options[other].label != mention.value]
            chosen = (
                right
                + others[: _OPTIONS - 3]
                + rng.sample(others[_OPTIONS - 3 :], min(2, len(others[_OPTIONS - 3 :])))
            )
            encoded.questions.append(option_features.choices_at(text, parameter, features, chosen))
            encoded.asked.append((row, words, len(right)))


def _collate(items: Sequence[EncodedExample], texts: Texts, value_features: Columns) -> Batch:
    words = max(len(item.command.words) for item in items)
    pieces = pad([item.command.pieces.tolist() for item in items])
    row_starts = np.cumsum([0] + [len(item.arrays["traits"]) for item in items])
    action_starts = np.cumsum([0] + [len(item.candidates) for item in items])
    arrays = {
        name: np.concatenate([item.arrays[name] for item in items])
        for name in ("texts", "traits", "right", "submit", "flaw")
    }
    for name, filler in (
        ("shapes", 0),
        ("overlap", 0),
        ("tags", OUTSIDE),
        ("tag_weights", 0),
        ("off", IGNORED),
    ):
        arrays[name] = np.concatenate([_widen(item.arrays[name], words, filler) for item in items])
    arrays |= {
        "pieces": pieces,
        "pool": np.concatenate([_widen(_widen(i.command.pool, pieces.shape[1])[None], words) for i in items]),
        "command_of": np.repeat(np.arange(len(items)), np.diff(row_starts)),
        "action_of": np.concatenate(
            [item.arrays["action_of"] + action_starts[n] for n, item in enumerate(items)]
        ),
        "action_rows": np.concatenate(
            [item.arrays["action_rows"] + row_starts[n] for n, item in enumerate(items)]
        ),
    }
    scorer = shortlist.scorer_inputs([action for item in items for action in item.candidates], texts)
    arrays |= {f"scorer_{name}": array for name, array in scorer.items()}
    if questions := [question for item in items for question in item.questions]:
        asked = [
            (row_starts[n] + row, span, right)
            for n, item in enumerate(items)
            for row, span, right in item.asked
        ]
        values = option_features.scorer_inputs(questions, texts, value_features)
        arrays |= {f"value_{name}": array for name, array in values.items()}
        arrays |= {
            "value_rows": np.array([row for row, _, _ in asked]),
            "value_spans": np.array(
                [[(w in span) / len(span) for w in range(words)] for _, span, _ in asked], np.float32
            ),
            "value_right": np.array([right for _, _, right in asked]),
        }
    return {name: torch.from_numpy(np.ascontiguousarray(array)) for name, array in arrays.items()}


def _widen(array: Array, width: int, filler: int = 0) -> Array:
    """Pads the second axis."""
    wide = np.full((len(array), width, *array.shape[2:]), filler, array.dtype)
    wide[:, : array.shape[1]] = array
    return wide
