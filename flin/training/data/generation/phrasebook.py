"""Wording lifted from the written commands, for the generator to use again on other pages."""

from collections import defaultdict
from collections.abc import Iterable

from flin.training.data.examples import Example
from flin.training.data.generation.kinds import kind_of


class Phrasebook:
    def __init__(self, examples: Iterable[Example], sentences: list[str]):
        self.requests: dict[str, list[str]] = defaultdict(list)  # for a link or button, by its caption
        self.paraphrases: dict[str, list[str]] = defaultdict(list)  # for an option or checkbox, by its label
        self.values: dict[str, list[str]] = defaultdict(
            list, sentence=sentences
        )  # for an open field, by kind
        for example in examples:
            for answer in example.answers[:1]:
                action = example.actions[answer.action]
                if not action.parameters:
                    self.values["caption"].append(action.name.lower())
                    if sum(other.name == action.name for other in example.actions) == 1:
                        self.requests[action.name.lower()].append(example.command)
                kinds = {p.name: kind_of(p) for p in action.parameters if not p.options}
                for mention in answer.mentions:
                    words = example.command[mention.start : mention.end]
                    if isinstance(mention.value, bool):
                        if len(words) > 0.7 * len(example.command):  # so it holds its own "no", if any
                            self.paraphrases[f"{mention.parameter}".lower() + f"={mention.value}"].append(
                                words
                            )
                    elif mention.value and sum(map(str.isalpha, mention.value)) > 3:
                        self.paraphrases[mention.value.lower()].append(words)
                    elif mention.parameter in kinds:
                        self.values[kinds[mention.parameter]].append(words)
