"""The sample of our own commands that keeps a taught model's other answers in place, and checks them."""

import random
from dataclasses import dataclass
from pathlib import Path

from flin.errors import DatasetError
from flin.inputs.examples import Case, Expected
from flin.inputs.requests import Request
from flin.page import Page
from flin.training.data.corpus import validates
from flin.training.data.examples import NOW, Example, LabelledAnswer
from flin.training.data.labels import is_doable, typed_value
from flin.training.data.sources.written import invented_examples
from flin.training.teaching.page_augmentation import augment_pages

SUBJECTS = ("applications", "finders", "listings", "settings", "shops")  # pyproject.toml packages these
_CHECKS, _CALIBRATION = 400, 300

_PACKAGE = Path(__file__).parent
# A wheel carries them inside this package; a checkout has them in data/.
_FOLDER = _PACKAGE / "commands" if (_PACKAGE / "commands").is_dir() else _PACKAGE.parents[2] / "data/commands"


@dataclass(frozen=True)
class Replay:
    rehearsed: list[Example]
    # These two are on the pages that no network trains on.
    checks: list[Case]
    calibration: list[Example]


def load_replay() -> Replay:
    examples = [example for subject in SUBJECTS for example in invented_examples(_FOLDER, subject)]
    if not examples:
        raise DatasetError(f"FLIN's own commands are missing from {_FOLDER}; install it again.")
    unseen = random.Random(0).sample([one for one in examples if validates(one.site)], _CHECKS + _CALIBRATION)
    pages = {id(example.actions): Page(tuple(example.actions)) for example in unseen}
    return Replay(
        rehearsed=augment_pages([one for one in examples if not validates(one.site)], random.Random(0)),
        checks=[case_of(example, pages[id(example.actions)]) for example in unseen[:_CHECKS]],
        calibration=unseen[_CHECKS:],
    )


def case_of(example: Example, page: Page) -> Case:
    answers = tuple(_expected(example, answer) for answer in example.answers if is_doable(example, answer))
    return Case(Request(example.command, page, NOW), answers, example.site)


def _expected(example: Example, answer: LabelledAnswer) -> Expected:
    action = example.actions[answer.action]
    values = (
        (
            parameter.name,
            typed_value(example, example.command[mention.start : mention.end], parameter)
            if mention.value is None
            else mention.value,
        )
        for mention in answer.mentions
        for parameter in action.parameters
        if parameter.name == mention.parameter
    )
    return Expected(action.id, tuple(values))
