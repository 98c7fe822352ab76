"""Check the typed value readers against public data, and time them.

    python benchmarks/value_readers.py DATA [--failures]

DATA holds `recognizers/` (the English Specs of microsoft/Recognizers-Text) and `nlupp/` (from
PolyAI-LDN/task-specific-datasets). The readers are given each labelled span, as the tagger would give it.
"""

import argparse
import json
import math
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from flin.values import ReadContext, Reading, Slot, match_options, read_value
from flin.values.numbers.quantities import read_quantity
from flin.values.text import plain, written

DATE = Slot("Date", "date", "yyyy-mm-dd")
TIME = Slot("Time", "time", "HH:mm")
AMOUNT = Slot("Amount", "number")
CENTS = Slot("Amount in cents", "number")
RECOGNIZERS_SLOTS = {
    "date": DATE,
    "time": TIME,
    "datetime": Slot("When", "datetime-local"),
    "daterange": Slot("Dates"),
}
NLUPP_SLOTS = {
    **dict.fromkeys(("date", "date_from", "date_to"), DATE),
    **dict.fromkeys(("time", "time_from", "time_to"), TIME),
    **{name: Slot(name, "number") for name in ("people", "adults", "kids", "rooms", "number")},
    "amount_of_money": AMOUNT,
}
NLUPP_CONTEXT = ReadContext(datetime(2022, 3, 15, 9), day_first=True)


@dataclass(frozen=True)
class Outcome:
    group: str
    mention: str
    reading: Reading
    accepted: list[str]

    @property
    def right(self) -> bool:
        return self.reading.text in self.accepted


def spans(path: Path) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    for case in json.loads(path.read_text(encoding="utf-8-sig")):
        yield from ((case, result) for result in case["Results"] if result.get("Resolution"))


def recognizers_dates(folder: Path) -> Iterator[Outcome]:
    for case, result in spans(folder / "DateTimeModel.json"):
        kind = result.get("TypeName", "").removeprefix("datetimeV2.")
        accepted = [
            text for value in result["Resolution"].get("values", []) for text in as_typed(kind, value)
        ]
        if kind in RECOGNIZERS_SLOTS and accepted and "Context" in case:
            context = ReadContext(datetime.fromisoformat(case["Context"]["ReferenceDateTime"][:19]), False)
            reading = read_value(result["Text"], RECOGNIZERS_SLOTS[kind], context)
            yield Outcome(f"recognizers {kind}", result["Text"], reading, accepted)


def as_typed(kind: str, value: dict[str, str]) -> list[str]:
    """The texts that stand for a resolution; none for an open range or a date that doesn't exist."""
    if kind == "daterange":
        if not all(value.get(end, "")[:1].isdigit() for end in ("start", "end")):
            return []
        # The data's ranges end on their last day or on the day after, depending on the wording.
        end = date.fromisoformat(value["end"])
        return [f"{value['start']} - {last}" for last in (end, end - timedelta(1))]
    text = value.get("value", "")
    return [text[: 5 if kind == "time" else 16].replace(" ", "T")] if text[:1].isdigit() else []


def recognizers_numbers(folder: Path) -> Iterator[Outcome]:
    for kind in ("Number", "Ordinal", "Currency"):
        for _, result in spans(folder / f"{kind}Model.json"):
            value = result["Resolution"].get("value") or ""
            if value[-1:].isdigit() and not value.startswith(("end", "current")):
                # "50 cents" is labelled 50, so it is asked for in cents.
                in_cents = result["Resolution"].get("unit") in ("Cent", "Penny", "Pence")
                reading = read_value(result["Text"], CENTS if in_cents else AMOUNT, NLUPP_CONTEXT)
                yield amount_outcome(f"recognizers {kind.lower()}", result["Text"], reading, float(value))


def amount_outcome(group: str, mention: str, reading: Reading, expected: float) -> Outcome:
    try:
        is_equal = math.isclose(float(reading.text), expected, rel_tol=1e-5)
    except ValueError:
        is_equal = False
    return Outcome(group, mention, reading, [reading.text if is_equal else written(expected)])


def recognizers_ranges(folder: Path) -> Iterator[Outcome]:
    for _, result in spans(folder / "NumberRangeModel.json"):
        low, high = result["Resolution"]["value"][1:-1].split(",")
        found = read_quantity(plain(result["Text"]))
        reading = Reading(f"{found.low:g} {found.high:g}") if found else Reading("", "not a range")
        accepted = [f"{float(low or '-inf'):g} {float(high or 'inf'):g}"]
        yield Outcome("recognizers number range", result["Text"], reading, accepted)


def nlupp(folder: Path) -> Iterator[Outcome]:
    for path in sorted(folder.glob("*/fold*.json")):
        for example in json.loads(path.read_text(encoding="utf-8")):
            for name, span in example.get("slots", {}).items():
                if name in NLUPP_SLOTS and isinstance(span.get("value"), dict | int):
                    yield nlupp_outcome(NLUPP_SLOTS[name], span["text"], span["value"])


def nlupp_outcome(slot: Slot, mention: str, value: Any) -> Outcome:
    reading = read_value(mention, slot, NLUPP_CONTEXT)
    if slot is DATE:
        return Outcome("nlupp date", mention, reading, ["{year}-{month:02}-{day:02}".format(**value)])
    if slot is TIME:
        return Outcome("nlupp time", mention, reading, ["{hour:02}:{minute:02}".format(**value)])
    if slot is AMOUNT:
        return amount_outcome("nlupp money", mention, reading, value["amount"])
    return amount_outcome("nlupp count", mention, reading, value)


def report(outcomes: list[Outcome], show_failures: bool) -> None:
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.group].append(outcome)
    print(f"{'':26}{'spans':>6}{'right':>7}{'right when not in doubt':>25}")
    for name, group in sorted(groups.items()):
        sure = [outcome.right for outcome in group if not outcome.reading.doubt]
        right = sum(outcome.right for outcome in group) / len(group)
        print(f"{name:26}{len(group):6}{right:7.2f}{sum(sure) / max(len(sure), 1):25.2f}")
        for miss in {o.mention: o for o in group if show_failures and not o.right}.values():
            print(f"    {miss.mention!r}: {miss.reading.doubt or miss.reading.text}, not {miss.accepted[-1]}")


def report_speed(repeats: int = 200) -> None:
    lists = {
        "September 20th": [f"{date(2022, 8, 1) + timedelta(days):%d %b}" for days in range(130)],
        "8 in the evening": [f"{hour}:{minute}" for hour in range(24) for minute in ("00", "30")],
        "me and my wife": [f"{count} people" for count in range(1, 21)],
    }
    for mention, labels in lists.items():
        timings = []
        for _ in range(repeats):
            start = time.perf_counter()
            match_options(mention, tuple(labels), Slot("Choice"), NLUPP_CONTEXT)
            timings.append((time.perf_counter() - start) * 1000)
        print(f"{mention!r}, {len(labels)} options: {timings[0]:.1f} ms, then {median(timings):.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--failures", action="store_true", help="list the spans that were read wrongly")
    arguments = parser.parse_args()
    specs, requests = arguments.data / "recognizers", arguments.data / "nlupp"
    if not specs.is_dir() or not requests.is_dir():
        parser.error(f"{arguments.data} must hold the folders recognizers and nlupp")
    report_speed()
    outcomes = [*recognizers_dates(specs), *recognizers_numbers(specs), *recognizers_ranges(specs)]
    report([*outcomes, *nlupp(requests)], arguments.failures)


if __name__ == "__main__":
    main()
