"""The three WebNav sites that the paper trained on."""

import re
from collections.abc import Iterator
from pathlib import Path

from flin.evaluation.webnav import Assignment, plain, read_queries
from flin.schema import Action
from flin.training.data.examples import Example, LabelledAnswer, LabelledMention

TRAINING_SITES = ("925", "1086", "1202")


def webnav_examples(folder: Path) -> Iterator[Example]:
    for site in TRAINING_SITES:
        for query in read_queries(folder, site, "train"):
            actions = query.page.actions
            answers = [
                LabelledAnswer(place, mentions)
                for place, action in enumerate(actions)
                if action.id in query.paths
                and (mentions := mentions_of(query.command, action, query.paths[action.id])) is not None
            ]
            if answers:
                yield Example(query.command, actions, tuple(answers), site=site)


def mentions_of(
    command: str, action: Action, assignments: tuple[Assignment, ...]
) -> tuple[LabelledMention, ...] | None:
    """None if a label can't be reached, or its place in the command is in doubt."""
    parameters = {parameter.name: parameter for parameter in action.parameters}
    mentions: list[LabelledMention] = []
    for assignment in sorted(assignments, key=lambda assignment: -len(assignment.mention)):
        if not (parameter := parameters.get(assignment.parameter)):
            return None
        labels = {plain(label) or label: label for label in parameter.values}
        value = labels.get(plain(assignment.value) or assignment.value)
        words = (assignment.mention if labels else assignment.value).split()
        pattern = r"(?<![\w@])" + r"\s+".join(map(re.escape, words)) + r"(?![\w@])"
        spans = [
            found.span()
            for found in re.finditer(pattern, command, re.I)
            if not any(other.start < found.end() and found.start() < other.end for other in mentions)
        ]
        if len(spans) != 1 or not words or (labels and value is None):
            return None
        mentions.append(LabelledMention(parameter.name, *spans[0], value))
    return tuple(mentions)
