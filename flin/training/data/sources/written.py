"""Our own model-written commands, in data/commands. Their format is in data/README.md."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from flin.page import Page
from flin.schema import Action, Option, Parameter, Target
from flin.training.data.examples import Example, LabelledAnswer, LabelledMention

Fields = dict[int, tuple[Parameter, Option | None]]  # by the position of their element

_ACTION_DETAILS = ("button", "href", "region")
_PARAMETER_DETAILS = ("widget", "section", "hint", "current")


def invented_examples(folder: Path, subject: str = "*") -> Iterator[Example]:
    for page in _pages(folder, f"invented-{subject}.jsonl"):
        actions = tuple(map(_in_detail, Page.from_actions(page["actions"]).actions, page["actions"]))
        for entry in page["examples"]:
            mentions = tuple(LabelledMention(**mention) for mention in entry.get("mentions", ()))
            answers = tuple(LabelledAnswer(place, mentions) for place in entry.get("actions", ()))
            flaw = entry.get("flaw", "none")
            yield Example(entry["command"], actions, answers, entry.get("submit"), flaw, page["page"])


def real_examples(folder: Path, pages: Mapping[str, tuple[str, Page]]) -> Iterator[Example]:
    """Labels name elements, so they outlast changes to the extractor. Those out of its reach are skipped."""
    for written in _pages(folder, "real-*.jsonl"):
        if written["page"] not in pages:
            continue
        site, page = pages[written["page"]]
        fields = [_fields(action) for action in page.actions]
        for entry in written["examples"]:
            if "click" in entry:
                answers = tuple(_click_answers(entry["click"], page.actions))
            else:
                answers = tuple(_form_answers(entry.get("mentions", []), page.actions, fields))
            if answers or not entry.keys() & {"click", "mentions"}:
                submit = entry.get("submit", "yes" if answers else None)
                yield Example(
                    entry["command"], page.actions, answers, submit, entry.get("flaw", "none"), site
                )


def _in_detail(action: Action, written: dict[str, Any]) -> Action:
    """With what a real page would show, and a user's list of actions can't say."""
    parameters = tuple(
        replace(parameter, **{key: own[key] for key in _PARAMETER_DETAILS if key in own})
        for parameter, own in zip(action.parameters, written.get("parameters", ()), strict=True)
    )
    details = {key: written[key] for key in _ACTION_DETAILS if key in written}
    target = Target("button", 0) if "button" in written else None
    return replace(action, parameters=parameters, target=target, **details)


def _pages(folder: Path, pattern: str) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.glob(pattern)):
        yield from map(json.loads, path.read_bytes().splitlines())


def _fields(action: Action) -> Fields:
    fields: Fields = {p.target.position: (p, None) for p in action.parameters if p.target}
    return fields | {o.target.position: (p, o) for p in action.parameters for o in p.options if o.target}


def _click_answers(positions: list[int], actions: Sequence[Action]) -> Iterator[LabelledAnswer]:
    named = [action for action in actions if action.target and action.target.position in positions]
    links = {action.href for action in named} - {""}
    return (
        LabelledAnswer(place)
        for place, action in enumerate(actions)
        if action in named or action.href in links
    )


def _form_answers(
    marks: list[dict[str, Any]], actions: Sequence[Action], fields: list[Fields]
) -> Iterator[LabelledAnswer]:
    elements = {mark["element"] for mark in marks} - {None}
    for place, own in enumerate(fields):
        if not elements or not elements <= own.keys():
            continue
        mentions = tuple(mention for mark in marks if (mention := _mention(mark, own)))
        if any(mention.parameter for mention in mentions):
            yield LabelledAnswer(place, mentions)
            yield from _answers_on_twins(actions, place, mentions)


def _mention(mark: dict[str, Any], fields: Fields) -> LabelledMention | None:
    if mark["element"] is None:
        return LabelledMention(None, mark["start"], mark["end"])
    parameter, option = fields[mark["element"]]
    value = mark.get("value")
    if option and value is False:
        return None  # an option that isn't ticked needs no step
    if option and value is True:
        value = option.label
    return LabelledMention(parameter.name, mark["start"], mark["end"], value if value != "" else None)


def _answers_on_twins(
    actions: Sequence[Action], place: int, mentions: tuple[LabelledMention, ...]
) -> Iterator[LabelledAnswer]:
    """A page's second search box, say, is as right as its first."""
    if len(actions[place].parameters) != 1 or len(mentions) != 1:
        return
    (own,), (mention,) = actions[place].parameters, mentions
    for other_place, other in enumerate(actions):
        if other_place != place and len(other.parameters) == 1 and not other.hidden:
            (twin,) = other.parameters
            if twin.values == own.values and twin.key == own.key and own.type not in {"number", "boolean"}:
                yield LabelledAnswer(
                    other_place, (LabelledMention(twin.name, mention.start, mention.end, mention.value),)
                )
