"""A secret goes only into a field that the command names, or that is plainly for it."""

import re
from collections.abc import Iterator, Sequence

from flin.command.words import plain_words
from flin.english.fillers import NAMING_NOTHING
from flin.english.searching import SEARCH_WORDS
from flin.english.secrets import SECRET_KINDS
from flin.placeholders import PLACEHOLDER
from flin.results import Value
from flin.schema import Action, Parameter
from flin.words import split_camel_case


def misplaced_secrets(command: str, action: Action, values: Sequence[Value]) -> Iterator[str]:
    """The reason to doubt each value that holds a secret and is for another field."""
    said = _words(PLACEHOLDER.sub(" ", command))
    for value in values:
        for name in PLACEHOLDER.findall(str(value.value)):
            field = next(one for one in action.parameters if one.name == value.parameter)
            if not _may_take(field, action, _words(name), said):
                yield f"the command doesn't name {field.name}, and that field is not plainly for the secret"


def is_a_search_box(field: Parameter) -> bool:
    return field.widget == "search" or not _words(field.name).isdisjoint(SEARCH_WORDS)


def _may_take(field: Parameter, action: Action, secret: set[str], said: set[str]) -> bool:
    label = _words(field.name)
    if is_a_search_box(field):  # its text goes into addresses and logs
        is_named = bool(label) and label <= said and label.isdisjoint(SEARCH_WORDS)
        return is_named or not said.isdisjoint(SEARCH_WORDS)
    kinds = _kinds(secret)
    about = label | _words(f"{field.key} {field.type or ''}")
    if said & label or secret & about or kinds & _kinds(about):
        return True
    if field.type == "password":
        return kinds <= {"password", "key", "code"}
    # "Log in as {{me}}" names the form, which will do unless the secret is known to be something else.
    return not kinds and bool(said & _words(f"{action.name} {action.button}"))


def _kinds(words: set[str]) -> set[str]:
    return {kind for kind, names in SECRET_KINDS.items() if words.intersection(names)}


def _words(text: str) -> set[str]:
    spaced = re.sub(r"(?<=[a-z]{4})(?=\d)", " ", split_camel_case(text))  # password2
    return set(plain_words(spaced)).difference(NAMING_NOTHING)
