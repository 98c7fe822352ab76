"""A WebNav split as the examples of each component."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from flin.errors import DatasetError
from flin.evaluation.webnav import Assignment, queries_file, read_queries
from flin.schema import Action
from flin.training.data.examples import LabelledMention
from flin.training.data.sources.webnav import mentions_of

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class ActionChoice:
    command: str
    right: tuple[Action, ...]
    wrong: tuple[Action, ...]  # the page's other actions


@dataclass(frozen=True, slots=True)
class MentionQuestion:
    parameter: str
    command: str
    span: Span | None = None  # None if the command doesn't mention the parameter


@dataclass(frozen=True, slots=True)
class Match:
    mention: str
    right: str
    wrong: tuple[str, ...]  # the parameter's other values


@dataclass(frozen=True)
class Labels:
    choices: list[ActionChoice]
    questions: list[MentionQuestion]
    matches: list[Match]


def read_labels(folder: Path, site: str, split: str) -> Labels:
    labels = Labels([], [], [])
    for query in read_queries(folder, site, split):
        right = tuple(action for action in query.page.actions if action.id in query.paths)
        wrong = tuple(action for action in query.page.actions if action.id not in query.paths)
        if right and wrong:
            labels.choices.append(ActionChoice(query.command, right, wrong))
        for action in right:
            _add_parameters(labels, query.command, action, query.paths[action.id])
    if lacking := [name for name, examples in vars(labels).items() if not examples]:
        raise DatasetError(f"{queries_file(folder, site, split)} has no {_NEEDS[lacking[0]]}.")
    return labels


_NEEDS = {
    "choices": "command for a page with several actions",
    "questions": "command with a usable label",
    "matches": "command that chooses among a closed parameter's values",
}


def _add_parameters(
    labels: Labels, command: str, action: Action, assignments: tuple[Assignment, ...]
) -> None:
    assigned = {assignment.parameter for assignment in assignments}
    found = {mention.parameter: mention for mention in _locate(command, action, assignments)}
    for parameter in action.parameters:
        if parameter.name not in assigned:
            labels.questions.append(MentionQuestion(parameter.name, command))
        elif mention := found.get(parameter.name):
            labels.questions.append(MentionQuestion(parameter.name, command, (mention.start, mention.end)))
            wrong = tuple(value for value in parameter.values if value != mention.value)
            if isinstance(mention.value, str) and wrong:
                labels.matches.append(Match(command[mention.start : mention.end], mention.value, wrong))


def _locate(command: str, action: Action, assignments: tuple[Assignment, ...]) -> Iterator[LabelledMention]:
    """Each parameter is asked about alone, so a label that can't be reached doesn't spoil the others."""
    if together := mentions_of(command, action, assignments):
        yield from together
    else:
        for assignment in assignments:
            yield from mentions_of(command, action, (assignment,)) or ()
