"""The value scorer's input: one mention beside the likeliest values of a closed parameter."""

from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process, utils

from flin.command.words import Command
from flin.model.features import Columns, pick
from flin.model.vocabulary import Array, pad
from flin.parsing.texts.cache import Texts
from flin.parsing.texts.phrase_index import PhraseIndex
from flin.schema import Parameter
from flin.values import ReadContext, match_options, slot_of, without_facet_count

# The names of the columns of `compare_options`, in its order.
OPTION_FEATURES = (
    *(
        "ratio",
        "share said",
        "share meant",
        "spelling",
        "meaning",
        "share in command",
        "equal",
        "starts with",
    ),
    *("typed fit", "settled", "ruled out", "current", "first", "last"),
)
SETTLED, RULED_OUT = map(OPTION_FEATURES.index, ("settled", "ruled out"))  # the typed readers' verdicts
ALPHABET = 128
_WORDS, _LETTERS = 4, 10  # how much of a text the character scorer reads


@dataclass(frozen=True, slots=True)
class Choices:
    """Some of a parameter's values, by their place in it, each with its lexical and typed features."""

    mention: str
    places: list[int]
    labels: list[str]
    features: Array


def compare_options(
    command: Command, mention: str, parameter: Parameter, texts: Texts, context: ReadContext
) -> tuple[Array, Array]:
    """Each value's features, and the values' places from the likeliest down."""
    labels = [without_facet_count(label) for label in parameter.values]
    index = PhraseIndex([[texts.phrase(label)] for label in labels], texts.vocabulary)
    comparison = index.compare(Command(mention, texts.vocabulary))
    by_word, share, share_of_command = (
        comparison.by_word(),
        comparison.by_group(),
        index.compare(command).by_group(),
    )
    ratio = process.cdist([mention], labels, scorer=fuzz.ratio, processor=utils.default_process)[0] / 100
    typed = np.array(match_options(mention, parameter.values, slot_of(parameter), context))
    places = np.arange(len(labels))
    columns = [
        ratio,  # the lexical scorer reads the first two
        share[:, 0],
        share[:, 1],
        *by_word.mean(axis=1).T[1:3],
        share_of_command[:, 0],
        [label.casefold() == mention.casefold() for label in labels],
        [label.casefold().startswith(mention.casefold()) for label in labels],
        typed.clip(0, 1),
        typed == 1,
        typed < 0,
        [label == parameter.current for label in parameter.values],
        places == 0,
        places == len(labels) - 1,
    ]
    features = np.array(columns, np.float32).T
    return features, np.argsort(-(features[:, :6].sum(axis=1) + 5 * typed.clip(0, 1)), kind="stable")


def choices_at(mention: str, parameter: Parameter, features: Array, places: list[int]) -> Choices:
    return Choices(
        mention, places, [without_facet_count(parameter.options[i].label) for i in places], features[places]
    )


def scorer_inputs(questions: list[Choices], texts: Texts, wanted: Columns) -> dict[str, Array]:
    """Texts are listed once each: first the mentions, then the values. Option 0 with no mask is padding."""
    strings = [q.mention for q in questions] + [label for q in questions for label in q.labels]
    width = max(len(question.labels) for question in questions)
    options = np.zeros((len(questions), width), np.int64)
    features = np.zeros((len(questions), width, len(OPTION_FEATURES)), np.float32)
    start = len(questions)
    for index, question in enumerate(questions):
        count = len(question.labels)
        options[index, :count] = range(start, start + count)
        features[index, :count] = question.features
        start += count
    spelled = [[word[:_LETTERS] for word in string.lower().split()[:_WORDS]] or ["?"] for string in strings]
    words = {word: place for place, word in enumerate(dict.fromkeys(w for text in spelled for w in text), 1)}
    return {
        "pieces": pad([texts.phrase(string).pieces[:8] for string in strings]),
        "letters": pad([[1], *([1 + ord(letter) % (ALPHABET - 1) for letter in word] for word in words)]),
        "spelling": pad([[words[word] for word in text] for text in spelled]),
        "vectors": texts.vectors(strings),
        "options": options,
        **pick({"features": features}, {"features": OPTION_FEATURES}, wanted),
    }
