"""People's own words on unseen schemas: the opening requests to the SGD services that only `dev` has.

python benchmarks/sgd.py PUBLIC_DATA
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import flin
from flin.evaluation.webnav import plain
from flin.training.data.examples import Example
from flin.training.data.sources.dialogues import sgd_examples


def marks(parser: flin.Parser, example: Example) -> tuple[bool, bool]:
    """Whether the action is right, and whether everything is. An open value is judged by its words."""
    (answer,) = example.answers
    action = example.actions[answer.action]
    result = parser.parse(example.command, flin.Page(tuple(example.actions)))
    is_open = {parameter.name: parameter.is_open for parameter in action.parameters}
    if not result.action or result.action.id != action.id:
        return False, False
    wanted = {
        (m.parameter, plain(example.command[m.start : m.end] if m.value is None else str(m.value)))
        for m in answer.mentions
    }
    given = {(v.parameter, plain(v.mention if is_open[v.parameter] else str(v.value))) for v in result.values}
    return True, wanted == given


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    cli.add_argument("--model", type=Path)
    args = cli.parse_args()
    seen = {
        service["service_name"] for service in json.loads((args.data / "sgd/train/schema.json").read_bytes())
    }
    parser = flin.Parser(args.model)
    by_service = defaultdict(list)
    for example in sgd_examples(args.data / "sgd/dev"):
        if example.site not in seen:
            by_service[example.site].append(marks(parser, example))
    rows = dict(sorted(by_service.items())) | {"All": [mark for own in by_service.values() for mark in own]}
    print(f"{'Service':16}{'Requests':>9}{'A-acc':>8}{'EMA':>8}")
    for service, own in rows.items():
        action, exact = map(fmean, zip(*own, strict=True))
        print(f"{service:16}{len(own):9}{action:8.3f}{exact:8.3f}")


if __name__ == "__main__":
    main()
