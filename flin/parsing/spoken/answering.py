"""Rewrites, answers, and looks at where the words went. If a field needs them otherwise, it goes again."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from flin.command.words import plain_words
from flin.page import Page
from flin.parsing.spoken.doubts import doubts_about
from flin.parsing.spoken.fitting import Taken, fitted, quotes_around_dictation
from flin.parsing.spoken.natures import nature_of
from flin.results import Result, Unmatched, Value
from flin.schema import Parameter
from flin.speech.edits import Edit, Form, Rewritten
from flin.speech.hearing import heard_in

_Mention = TypeVar("_Mention", Value, Unmatched)
_MOST_TURNS = 3
_UNSETTLED = "it is unclear how the spoken words should be written"


def answer_as_typed(command: str, page: Page, answer: Callable[[str, str], Result]) -> Result:
    """`answer` takes a command, and any doubt about how it was heard."""
    if not (heard := heard_in(command)):
        return answer(command, "")
    edits = _for_this_page(command, heard.edits, page)
    for _ in range(_MOST_TURNS):
        rewritten = Rewritten(command, edits)
        result = _as_given(answer(rewritten.text, ""), rewritten)
        fields = _fields(result, page)
        taken = [
            Taken(value.span, nature_of(fields[value.parameter]))
            for value in result.values
            if value.parameter in fields and command[slice(*value.span)] == value.mention
        ]
        if not result.clauses:
            edits = fitted(command, heard, edits, list(dict.fromkeys(taken)))
        elif '"' not in rewritten.text and (quotes := quotes_around_dictation(edits, taken)):
            edits += quotes
        else:
            return result  # each clause is read again, on its own page
        better = Rewritten(command, edits).text
        if better == rewritten.text:
            break
    labels = {word for field in fields.values() for word in plain_words(field.name)}
    is_settled = better.casefold() == rewritten.text.casefold()
    doubt = next(doubts_about(heard, edits, taken, labels), "") if is_settled else _UNSETTLED
    return _as_given(answer(rewritten.text, doubt), rewritten) if doubt and result.status == "ok" else result


def _for_this_page(command: str, edits: list[Edit], page: Page) -> list[Edit]:
    """What the page itself writes in words stays in words: a theme called Twenty Twenty."""
    shown = f" {' | '.join(' '.join(plain_words(text)) for text in _texts(page))} " if edits else ""

    def is_wanted(edit: Edit) -> bool:
        if edit.form is Form.IF_SHOWN:
            return bool(re.search(rf"(?<!\d){re.escape(edit.typed.casefold())}(?!\d)", shown))
        said = " ".join(plain_words(command[slice(*edit.span)]))
        if " " not in said:  # one word is on many a page, so it must be a whole caption
            return edit.form is Form.AMOUNT or f"| {said} |" not in f"|{shown}|"
        return f" {said} " not in shown

    return [edit for edit in edits if edit.form is Form.SILENCE or is_wanted(edit)]


def _texts(page: Page) -> Iterator[str]:
    yield from (name for element in page.elements for name in element.names)
    yield from (row.name for collection in page.collections for row in collection.rows)
    for action in page.actions:
        yield action.name
        yield from (text for field in action.parameters for text in (field.name, *field.values))


def _fields(result: Result, page: Page) -> dict[str, Parameter]:
    actions = (action for action in page.actions if result.action and action.id == result.action.id)
    return {field.name: field for action in actions for field in action.parameters}


def _as_given(result: Result, rewritten: Rewritten) -> Result:
    given, text = rewritten.given, rewritten.text
    if given == text:
        return result

    def traced(mention: _Mention) -> _Mention:
        if text[slice(*mention.span)] != mention.mention:
            return mention  # an earlier turn's
        start, end = rewritten.source_of(mention.span)
        return replace(mention, mention=given[start:end], span=(start, end))

    def clause_given(clause: str) -> str:
        found = re.search(".".join(map(re.escape, clause.split(" "))), text, re.S)  # retractions are blank
        return given[slice(*rewritten.source_of(found.span()))].strip() if found else clause

    return replace(
        result,
        values=tuple(map(traced, result.values)),
        unmatched=tuple(map(traced, result.unmatched)),
        clauses=tuple(map(clause_given, result.clauses)),
    )
