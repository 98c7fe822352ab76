"""Scores pairs of a good command and its near twin, which must not lead to the same steps."""

import argparse
import json
from collections import Counter
from datetime import datetime
from pathlib import Path

import flin

NOW = datetime(2027, 3, 10, 10)


def verdict(parser: flin.Parser, command: str, page: flin.Page, wanted: list[list[str]]) -> str:
    result = parser.parse(command, page, NOW)
    if result.status != "ok":
        return "not ok"
    steps = [[s.op, s.selector, *([] if s.value is None else [s.value])] for s in result.steps]
    return "ok with the good steps" if sorted(steps) == sorted(wanted) else "ok with other steps"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("cases", type=Path, help="such as data/cases/contrasts-report.jsonl")
    cli.add_argument("--model", type=Path)
    args = cli.parse_args()
    parser, counts = flin.Parser(args.model), {"good": Counter(), "twin": Counter()}
    for case in map(json.loads, args.cases.read_bytes().splitlines()):
        page = flin.extract(case["html"])
        for pair in case["pairs"]:
            for side, own in counts.items():
                own[verdict(parser, pair[side], page, pair["steps"])] += 1
    for side, own in counts.items():
        for name, count in sorted(own.items()):
            print(f"{side}  {name:24}{count / own.total():.3f} of {own.total()}")


if __name__ == "__main__":
    main()
