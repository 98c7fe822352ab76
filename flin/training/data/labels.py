"""What an example's labels mean: when its command is given, what is typed, and whether it can be done."""

from dataclasses import dataclass, field

from flin.schema import Parameter
from flin.training.data.examples import NOW, Example, LabelledAnswer
from flin.values import ReadContext, read_value, slot_of


@dataclass(frozen=True, slots=True)
class DatedExample(Example):
    """A user's example, which has a clock and a locale of its own."""

    context: ReadContext = field(kw_only=True)


def context_of(example: Example) -> ReadContext:
    return example.context if isinstance(example, DatedExample) else ReadContext(NOW)


def typed_value(example: Example, mention: str, parameter: Parameter) -> str:
    return read_value(mention, slot_of(parameter), context_of(example)).text


def is_doable(example: Example, answer: LabelledAnswer) -> bool:
    closed = {parameter.name for parameter in example.actions[answer.action].parameters if parameter.options}
    return all(
        m.parameter is not None and (m.value is not None or m.parameter not in closed)
        for m in answer.mentions
    )
