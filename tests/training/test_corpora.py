"""The readers of the public sets, on tiny made-up files in the same formats."""

import json

from flin.training.data.sources.dialogues import (
    booking_examples,
    off_topic_commands,
    sgd_examples,
    snips_examples,
)
from flin.training.data.sources.webnav import TRAINING_SITES, webnav_examples


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


def labels(example):
    (answer,) = example.answers
    mentions = [(m.parameter, example.command[m.start : m.end], m.value) for m in answer.mentions]
    return example.actions[answer.action].name, mentions


def test_sgd_gives_opening_requests_and_finds_their_listed_values(tmp_path):
    offered = {"to_port": [], "bikes": ["1", "2"], "has_cabin": ["True", "False"]}
    slots = [
        {"name": n, "is_categorical": bool(values), "possible_values": values}
        for n, values in offered.items()
    ]
    intent = {
        "name": "FindFerry",
        "required_slots": ["to_port"],
        "optional_slots": {"bikes": "1", "has_cabin": "False"},
    }
    write(tmp_path / "schema.json", [{"service_name": "Ferries_1", "slots": slots, "intents": [intent]}])

    def dialogue(intent, values):
        spans = [{"slot": "to_port", "start": 9, "exclusive_end": 13}]
        state = {"active_intent": intent, "slot_values": {"to_port": ["Oban"]} | values}
        frame = {"service": "Ferries_1", "slots": spans, "state": state}
        return {"turns": [{"utterance": "ferry to Oban with two bikes", "frames": [frame]}]}

    dialogues = [
        dialogue("FindFerry", {"bikes": ["2"], "has_cabin": ["dontcare"]}),
        dialogue("FindFerry", {"has_cabin": ["True"]}),
        dialogue("NONE", {}),
    ]
    write(tmp_path / "dialogues_001.json", dialogues)
    found, unlocated = map(labels, sgd_examples(tmp_path))
    assert found == ("Find ferry", [("To port", "Oban", None), ("Bikes", "two", "2")])
    assert unlocated[1][1] == ("Has cabin", "", True)


def test_snips_offers_every_intent_and_joins_a_requests_parts(tmp_path):
    for intent, verb, entity in (("FeedPet", "feed ", "pet_name"), ("WaterPlant", "water ", "plant")):
        parts = [{"text": verb}, {"text": "Fern", "entity": entity}, {"text": " now"}]
        write(tmp_path / intent / f"train_{intent}_full.json", {intent: [{"data": parts}]})
    first, second = snips_examples(tmp_path)
    assert (first.command, len(first.actions)) == ("feed Fern now", 2)
    assert labels(first) == ("Feed pet", [("Pet name", "Fern", None)])
    assert labels(second) == ("Water plant", [("Plant", "Fern", None)])


def test_bookings_keep_only_requests_whose_slots_a_form_would_have(tmp_path):
    people = {"slot": "people", "valueSpan": {"endIndex": 3}}  # a start of 0 is left out
    write(
        tmp_path / "r/train_0.json",
        [{"userInput": {"text": "six of us"}, "labels": [people]}, {"userInput": {"text": "hi"}}],
    )
    stays = [
        {"text": "book 2 rooms", "intents": ["booking"], "slots": {"rooms": {"span": [5, 6]}}},
        {"text": "drop 2 rooms", "intents": ["cancel"], "slots": {"rooms": {"span": [5, 6]}}},
        {"text": "book no. 12", "intents": ["booking"], "slots": {"number": {"span": [9, 11]}}},
    ]
    write(tmp_path / "n/hotels/fold0.json", stays)
    assert [labels(example) for example in booking_examples(tmp_path / "r", tmp_path / "n")] == [
        ("Book a table", [("Guests", "six", None)]),
        ("Book a room", [("Rooms", "2", None)]),
    ]


def test_clinc_requests_that_a_site_might_serve_are_not_off_topic(tmp_path):
    write(
        tmp_path / "data_full.json",
        {"train": [["toss a coin", "flip_coin"], ["where is my parcel", "order_status"]]},
    )
    assert off_topic_commands(tmp_path) == ["toss a coin"]


def test_webnav_leaves_out_labels_that_are_unreachable_or_in_doubt(tmp_path):
    def query(command, town, size):
        return f"{command},home->list#find{{'town'= '{town}'|1|'{town}'; 'size'= '{size}'|0|'big'}}"

    queries = [query("a big one in Ely", "ely", "large"), query("a big one in Ely", "ely", "huge")]
    queries += [
        query("a big one in Ely", "york", "large"),
        query("a big one in Ely or near Ely", "ely", "large"),
    ]
    write(tmp_path / "Dates.csv", "1,1-Jul\n")
    for site in TRAINING_SITES:
        folder = tmp_path / f"{site}_datafiles"
        write(
            folder / f"{site}_para.csv", "home->list#find,town,ely,OPEN\nhome->list#find,size,Large,CLOSED\n"
        )
        write(folder / f"{site}_train_q.csv", "\n".join(queries))
    examples = list(webnav_examples(tmp_path))
    assert [example.site for example in examples] == list(TRAINING_SITES)
    assert labels(examples[0]) == ("find", [("town", "Ely", None), ("size", "big", "Large")])
