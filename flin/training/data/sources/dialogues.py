"""People's own requests, from SGD, SNIPS, Restaurant-8k, NLU++ and CLINC, as actions and parameters."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from flin.page import Page
from flin.page.dom.text import attribute_words
from flin.schema import Action
from flin.training.data.examples import Example, LabelledAnswer, LabelledMention
from flin.values import canonical_word

_BOOKING_FIELDS = {
    "date": "Date",
    "time": "Time",
    "people": "Guests",
    "first_name": "First name",
    "last_name": "Last name",
    "person_name": "Name",
    "date_from": "Check in",
    "date_to": "Check out",
    "adults": "Adults",
    "kids": "Children",
    "rooms": "Rooms",
}
# CLINC intents that an ordinary site might well serve, and so are not off topic.
_ON_TOPIC = re.compile(
    r"order|bill|card|account|pay|book|reserv|language|user_name|balance|reward|report|cancel|yes|^no$|maybe"
    r"|setting|pin_|transaction|transfer|flight|insurance|what_can|who_|credit|direct_dep|shopping|recipe"
)


def sgd_examples(folder: Path) -> Iterator[Example]:
    """Each dialogue's opening request, on a page that offers its service's intents."""
    services = {service["service_name"]: _sgd_actions(service) for service in _read(folder / "schema.json")}
    for path in sorted(folder.glob("dialogues_*.json")):
        for dialogue in _read(path):
            turn = dialogue["turns"][0]
            frame, *others = turn["frames"]
            actions = services[frame["service"]]
            if not others and (answer := _sgd_answer(turn["utterance"], frame, actions)):
                yield Example(turn["utterance"], actions, (answer,), site=frame["service"])


def snips_examples(folder: Path) -> Iterator[Example]:
    intents = {
        intent: [entry["data"] for entry in entries]
        for path in sorted(folder.glob("*/train_*_full.json"))
        for intent, entries in _read(path).items()
    }
    slots = {
        intent: sorted({_label(part["entity"]) for parts in entries for part in parts if "entity" in part})
        for intent, entries in intents.items()
    }
    actions = _forms({_label(intent): names for intent, names in slots.items()})
    for place, entries in enumerate(intents.values()):
        for parts in entries:
            command, mentions = "", []
            for part in parts:
                if "entity" in part:
                    mentions.append(
                        LabelledMention(_label(part["entity"]), len(command), len(command + part["text"]))
                    )
                command += part["text"]
            yield Example(command, actions, (LabelledAnswer(place, tuple(mentions)),), site="snips")


def booking_examples(restaurant8k: Path, nlupp: Path) -> Iterator[Example]:
    table = [
        (
            entry["userInput"]["text"],
            [(label["slot"], *_span(label["valueSpan"])) for label in entry["labels"]],
        )
        for entry in _read(restaurant8k / "train_0.json")
        if entry.get("labels")
    ]
    stay = [
        (entry["text"], [(slot, *found["span"]) for slot, found in entry["slots"].items()])
        for path in sorted(nlupp.glob("hotels/*.json"))
        for entry in _read(path)
        if entry.get("slots") and set(entry.get("intents", [])) <= {"make", "booking", "room"}
    ]
    for name, entries in (("Book a table", table), ("Book a room", stay)):
        usable = [
            (text, spans) for text, spans in entries if all(span[0] in _BOOKING_FIELDS for span in spans)
        ]
        used = {span[0] for _, spans in usable for span in spans}
        actions = _forms({name: [label for slot, label in _BOOKING_FIELDS.items() if slot in used]})
        for text, spans in usable:
            mentions = tuple(LabelledMention(_BOOKING_FIELDS[slot], start, end) for slot, start, end in spans)
            yield Example(text, actions, (LabelledAnswer(0, mentions),), site=name)


def off_topic_commands(folder: Path) -> list[str]:
    return [
        text for text, intent in _read(folder / "data_full.json")["train"] if not _ON_TOPIC.search(intent)
    ]


def _sgd_actions(service: dict[str, Any]) -> tuple[Action, ...]:
    def parameter(slot: dict[str, Any]) -> dict[str, Any]:
        values = slot["possible_values"] if slot["is_categorical"] else []
        described = {"type": "boolean"} if "True" in values else {"values": values}
        return {"name": _label(slot["name"]), **described}

    return Page.from_actions(
        [
            {
                "id": intent["name"],
                "name": _label(intent["name"]),
                "parameters": [
                    parameter(slot)
                    for slot in service["slots"]
                    if slot["name"] in [*intent["required_slots"], *intent["optional_slots"]]
                ],
            }
            for intent in service["intents"]
        ]
    ).actions


def _sgd_answer(command: str, frame: dict[str, Any], actions: Sequence[Action]) -> LabelledAnswer | None:
    """SGD gives no span for a listed value. One that can't be found in the command gets an empty span."""
    place = next(
        (i for i, action in enumerate(actions) if action.id == frame["state"]["active_intent"]), None
    )
    if place is None:
        return None
    spans = {slot["slot"]: (slot["start"], slot["exclusive_end"]) for slot in frame["slots"]}
    mentions = []
    for slot, (value, *_) in frame["state"]["slot_values"].items():
        if slot in spans:
            mentions.append(LabelledMention(_label(slot), *spans[slot]))
        elif value != "dontcare":
            found = [m.span() for m in re.finditer(r"\w+", command) if canonical_word(m[0]) == value]
            found = found or [m.span() for m in re.finditer(re.escape(value), command, re.I)]
            chosen = {"True": True, "False": False}.get(value, value)
            mentions.append(LabelledMention(_label(slot), *(found[0] if len(found) == 1 else (0, 0)), chosen))
    return LabelledAnswer(place, tuple(mentions))


def _forms(fields: dict[str, list[str]]) -> tuple[Action, ...]:
    described = [{"name": name, "parameters": [{"name": n} for n in names]} for name, names in fields.items()]
    return Page.from_actions(described).actions


def _label(identifier: str) -> str:
    return attribute_words(identifier).capitalize()


def _span(span: dict[str, int]) -> tuple[int, int]:
    return span.get("startIndex", 0), span["endIndex"]


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8", errors="replace"))
