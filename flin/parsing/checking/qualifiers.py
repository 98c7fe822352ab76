"""Words beside a mention that turn its meaning round. The networks hear the value and often miss them."""

import re
from collections.abc import Iterator

from flin.parsing.planning.submitting import outside_mentions
from flin.results import Value
from flin.schema import Action, Parameter
from flin.values import contradicts_bound, slot_of, takes_limit_for_value

_EXCLUDES = (
    r"(?:any|every|all|what|which)\w* (?:\w+ ){0,3}but|except(?:ing)?|exclud(?:e|ing)|other than"
    r"|(?:apart|aside) from|besides|instead of|rather than|not|(?:is|are) ?n['’]?t|nothing(?= (?:from|by|in))"
    r"|without|avoid(?:ing)?|no(?! +(?:more|less|fewer|later|earlier)\b)|hide|leave out"
)
_UNDOES = r"un-?(?:tick|check|select)|deselect|remove|clear|drop|skip|(?:turn|switch|take) off|get rid of"
_UP_TO_THE_VALUE = r"\b(?: (?:a|an|any|anything|at|by|for|from|in|on|ones|the|those|to))*[ \"'“‘$£€]*$"
_EXCLUDES_WHAT_FOLLOWS = re.compile(rf"\b(?:{_EXCLUDES}){_UP_TO_THE_VALUE}", re.I)
_UNDOES_WHAT_FOLLOWS = re.compile(rf"\b(?:{_UNDOES}){_UP_TO_THE_VALUE}", re.I)
_EXCLUDES_WITHIN = re.compile(r"\b(?:(?:any|every|all)\w* (?:\w+ )?but|except|other than|apart from) ", re.I)
_IS_AN_EXCLUSION = re.compile(
    r"\b(?:no|non\w*|not|never|without|except|exclu\w+|hide|avoid|block\w*|ignore|allerg\w+|other|off"
    r"|un(?!i|der)\w+)\b|n['’]t\b|free\b",
    re.I,
)
_IS_AN_UNDOING = re.compile(rf"\b(?:{_UNDOES}|delete|cancel|disable|stop|opt out)", re.I)
_LEAD = 60  # characters


def reversals(command: str, action: Action, values: list[Value]) -> Iterator[str]:
    parameters = {parameter.name: parameter for parameter in action.parameters}
    rest = outside_mentions(command, values, filler="|")
    for value in values:
        (start, end), parameter = value.span, parameters[value.parameter]
        before, after = rest[:start].rpartition("|")[2][-_LEAD:], rest[end:].partition("|")[0]
        if value.value is not False and _is_ruled_out(before, value, parameter, action):
            yield f"the command rules out the value given for {parameter.name}"
        elif contradicts_bound(before, value.mention, after, slot_of(parameter)):
            yield f"the command gives the opposite bound to {parameter.name}"
        elif takes_limit_for_value(before, value.mention, str(value.value), slot_of(parameter)):
            yield f"the command gives only a limit for {parameter.name}"


def _is_ruled_out(before: str, value: Value, parameter: Parameter, action: Action) -> bool:
    """Unless that is what the field or its option is for: "Exclude words", "No onions", "Remove item"."""
    wording = f"{parameter.section} {parameter.name} {value.value if parameter.options else ''}"
    if _IS_AN_EXCLUSION.search(wording):
        return False
    if parameter.is_open:
        return bool(_EXCLUDES_WHAT_FOLLOWS.search(before))
    # The mention may hold the word too. "Not red" rules out Red, but "not expensive" may well mean Budget.
    label = parameter.name if value.value is True else str(value.value)
    first_word, *_ = re.findall(r"\w+", label.lower()) or [" "]
    own_lead = value.mention.lower().partition(first_word)[0]
    leads = [before] if label.startswith("0") else [before, before + own_lead]  # "no" does mean 0
    patterns = [_EXCLUDES_WHAT_FOLLOWS]
    if not _IS_AN_UNDOING.search(f"{action.name} {wording}"):
        patterns.append(_UNDOES_WHAT_FOLLOWS)
    is_led_away = any(pattern.search(lead) for pattern in patterns for lead in leads)
    return is_led_away or bool(_EXCLUDES_WITHIN.search(value.mention))
