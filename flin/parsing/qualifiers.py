"""Words beside a mention that turn its meaning round. The networks hear the value and often miss them."""

import re
from collections.abc import Iterator

from flin.parsing.options import slot_of
from flin.parsing.submitting import outside_mentions
from flin.results import Value
from flin.schema import Action, Parameter
from flin.values import contradicts_bound

_EXCLUDES = (
    r"\b(?:(?:any|every|all|what|which)\w* (?:\w+ ){0,3}but|except(?:ing)?|exclud(?:e|ing)|other than"
    r"|(?:apart|aside) from|besides|instead of|rather than|not|(?:is|are) ?n['’]?t|nothing(?= (?:from|by|in))"
    r"|without|avoid(?:ing)?|no(?! +(?:more|less|fewer|later|earlier)\b)|hide|leave out)\b"
)
_EXCLUDES_WHAT_FOLLOWS = re.compile(
    rf"{_EXCLUDES}(?: (?:a|an|any|anything|at|by|for|from|in|on|ones|the|those|to))*[ \"'“‘$£€]*$", re.I
)
_EXCLUDES_WITHIN = re.compile(r"\b(?:(?:any|every|all)\w* (?:\w+ )?but|except|other than|apart from) ", re.I)
_NEGATIVE = re.compile(
    r"\b(?:no|non\w*|not|never|without|except|exclu\w+|hide|avoid|block\w*|ignore|allerg\w+|other|un\w+|off)\b"
    r"|n['’]t\b|free\b",
    re.I,
)
_LEAD = 60  # characters


def reversals(command: str, action: Action, values: list[Value]) -> Iterator[str]:
    parameters = {parameter.name: parameter for parameter in action.parameters}
    rest = outside_mentions(command, values, filler="|")
    for value in values:
        (start, end), parameter = value.span, parameters[value.parameter]
        before, after = rest[:start].rpartition("|")[2][-_LEAD:], rest[end:].partition("|")[0]
        if _is_excluded(before, value, parameter):
            yield f"the command rules out the value given for {parameter.name}"
        elif contradicts_bound(before, value.mention, after, slot_of(parameter)):
            yield f"the command gives the opposite bound to {parameter.name}"


def _is_excluded(before: str, value: Value, parameter: Parameter) -> bool:
    """Unless the field or its option is itself the exclusion: "Exclude words", "No onions"."""
    wording = f"{parameter.section} {parameter.name} {value.value if parameter.options else ''}"
    if value.value is False or _NEGATIVE.search(wording):
        return False
    if _EXCLUDES_WHAT_FOLLOWS.search(before):
        return True
    if parameter.is_open:
        return False
    # The mention may hold the word too. "Not red" excludes Red, but "not expensive" may well mean Budget.
    label = parameter.name if value.value is True else str(value.value)
    lead = value.mention.lower().partition(next(iter(label.lower().split()), " "))[0]
    is_zero = label.startswith("0")  # which "no" and "without" do mean
    return bool(
        _EXCLUDES_WITHIN.search(value.mention) or (_EXCLUDES_WHAT_FOLLOWS.search(lead) and not is_zero)
    )
