"""Words beside a mention that turn its meaning round. The networks hear the value and often miss them."""

import re
from collections.abc import Iterator

from flin.english.qualifiers import (
    BEFORE_THE_VALUE,
    COMES_FROM,
    DESCRIBES_A_VALUE,
    EXCLUDES,
    EXCLUDES_WITHIN,
    GOES_TO,
    IS_A_DESTINATION,
    IS_A_SOURCE,
    IS_AN_EXCLUSION,
    IS_AN_UNDOING,
    UNDOES,
)
from flin.parsing.checking.reasons import RULED_OUT
from flin.parsing.checking.secrets import is_a_search_box
from flin.parsing.narrowing.names import stems_of
from flin.parsing.planning.submitting import outside_mentions
from flin.results import Value
from flin.schema import Action, Parameter
from flin.values import contradicts_bound, slot_of, takes_limit_for_value

_UP_TO_THE_VALUE = rf"\b(?: (?:{BEFORE_THE_VALUE}))*[ \"'“‘$£€]*$"
_EXCLUDES_WHAT_FOLLOWS = re.compile(rf"\b(?:{EXCLUDES}){_UP_TO_THE_VALUE}", re.I)
_UNDOES_WHAT_FOLLOWS = re.compile(rf"\b(?:{UNDOES}){_UP_TO_THE_VALUE}", re.I)
_LEAD = 60  # characters


def reversals(command: str, action: Action, values: list[Value]) -> Iterator[str]:
    parameters = {parameter.name: parameter for parameter in action.parameters}
    rest = outside_mentions(command, values, filler="|")
    for value in values:
        (start, end), parameter = value.span, parameters[value.parameter]
        before, after = rest[:start].rpartition("|")[2][-_LEAD:], rest[end:].partition("|")[0]
        if value.value is not False and _is_ruled_out(before, value, parameter, action):
            yield f"{RULED_OUT} {parameter.name}"
        elif contradicts_bound(before, value.mention, after, slot_of(parameter)):
            yield f"the command gives the opposite bound to {parameter.name}"
        elif takes_limit_for_value(before, value.mention, str(value.value), slot_of(parameter)):
            yield f"the command gives only a limit for {parameter.name}"
        elif _goes_the_other_way(before, parameter):
            yield f"the command gives the opposite direction to {parameter.name}"
        elif _is_only_described(before, value, parameter):
            yield f"{parameter.name}: the command describes a value, and gives none"


def _goes_the_other_way(before: str, parameter: Parameter) -> bool:
    """As "from savings" does for To account. "Set From to Paris" names its field."""
    is_source, is_destination = IS_A_SOURCE.search(parameter.name), IS_A_DESTINATION.search(parameter.name)
    if is_source and not is_destination:
        return bool(GOES_TO.search(before)) and not stems_of(before) & stems_of(parameter.name)
    return bool(is_destination and not is_source and COMES_FROM.search(before))


def _is_only_described(before: str, value: Value, parameter: Parameter) -> bool:
    """As "something strong" is for a password. A search or a message may well say that."""
    takes_any_words = not parameter.is_open or parameter.widget == "textarea" or is_a_search_box(parameter)
    is_quoted = before.endswith(tuple("\"'“‘"))
    return not (takes_any_words or is_quoted) and bool(DESCRIBES_A_VALUE.match(value.mention))


def _is_ruled_out(before: str, value: Value, parameter: Parameter, action: Action) -> bool:
    """Unless that is what the field or its option is for: "Exclude words", "No onions", "Remove item"."""
    wording = f"{parameter.section} {parameter.name} {value.value if parameter.options else ''}"
    if IS_AN_EXCLUSION.search(wording):
        return False
    if parameter.is_open:
        return bool(_EXCLUDES_WHAT_FOLLOWS.search(before))
    # The mention may hold the word too. "Not red" rules out Red, but "not expensive" may well mean Budget.
    label = parameter.name if value.value is True else str(value.value)
    first_word, *_ = re.findall(r"\w+", label.lower()) or [" "]
    own_lead = value.mention.lower().partition(first_word)[0]
    leads = [before] if label.startswith("0") else [before, before + own_lead]  # "no" does mean 0
    patterns = [_EXCLUDES_WHAT_FOLLOWS]
    if not IS_AN_UNDOING.search(f"{action.name} {wording}"):
        patterns.append(_UNDOES_WHAT_FOLLOWS)
    is_led_away = any(pattern.search(lead) for pattern in patterns for lead in leads)
    return is_led_away or bool(EXCLUDES_WITHIN.search(value.mention))
