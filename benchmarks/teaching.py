"""What 50 examples do for a site, and what they cost elsewhere. Each site gets a throwaway model.

python benchmarks/teaching.py PUBLIC_DATA [--sites 1076 printshop] [--mistakes 15] [--draw 1] [--keep DIR]
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from pathlib import Path

import flin
from flin.evaluation.metrics import summarise
from flin.evaluation.outcomes import attempt
from flin.evaluation.scoring import Normalise
from flin.evaluation.webnav import plain, read_cases
from flin.inputs.examples import Case, folded, read_examples
from flin.model.manifest import SHIPPED
from flin.training.data.examples import NOW
from flin.training.data.sources.dialogues import sgd_examples
from flin.training.teaching.lessons import Labeller
from flin.training.teaching.replay import case_of

DATA = Path(__file__).parents[1] / "data"
WEBNAV = ("925", "958", "1076", "1086", "1145", "1202")
SITES = ("1076", "1145", "Services_4", "Restaurants_2", "printshop")
EXAMPLES = 50
SAMPLED = 100  # test commands of each other WebNav site


@dataclass(frozen=True)
class Site:
    examples: Path
    others: list[Case]  # the commands that it is scored on
    normalise: Normalise = plain


def load_site(name: str, public: Path, folder: Path, mistakes: int, draw: int) -> Site:
    if name == "printshop":
        others = read_examples(DATA / "teaching/other-commands.jsonl")
        return Site(DATA / "teaching/examples.jsonl", others, folded)
    if name in WEBNAV:
        pool, others = (
            read_cases(public / "webnav/webnav_dataset", name, split) for split in ("valid", "test")
        )
    else:
        requests = [example for example in sgd_examples(public / "sgd/dev") if example.site == name]
        page = flin.Page(tuple(requests[0].actions))
        pool = others = [case_of(example, page) for example in requests]
    path = folder / f"{name}.jsonl"
    pool, parser = random.Random(draw).sample(pool, len(pool)), flin.Parser()
    wrong = (case for case in pool if attempt(parser, case, plain).mistake)
    lines = dict(islice(example_lines(wrong, path), mistakes))
    rest = ((command, line) for command, line in example_lines(pool, path) if command not in lines)
    lines |= list(islice(rest, EXAMPLES - len(lines)))
    path.write_text("".join(lines.values()), encoding="utf-8")
    return Site(path, [case for case in others if folded(case.request.command) not in lines])


def example_lines(pool: Iterable[Case], path: Path) -> Iterator[tuple[str, str]]:
    """Each command once, with its line as a user would write it. Those that teaching refuses are left out."""
    labeller, seen = Labeller(SHIPPED, [], []), set()
    for case in pool:
        if len(case.answers) > 1:  # an example has one, and some of WebNav's alternatives are mislabelled
            continue
        request, answer = case.request, case.answers[0]
        fields = {
            "command": request.command,
            "actions": [action.to_dict() for action in request.page.actions],
        }
        fields |= {"now": f"{request.now}", "action": answer.action, "values": values_as_said(case)}
        path.write_text(json.dumps(fields), encoding="utf-8")
        try:
            labeller.label(*read_examples(path))
        except flin.DatasetError:
            continue
        if (command := folded(request.command)) not in seen:
            seen.add(command)
            yield command, json.dumps(fields) + "\n"


def values_as_said(case: Case) -> dict[str, str | bool]:
    """WebNav labels "22 may" as `22-may`, and scores the two alike. A user would give the command's words."""
    answer, words = case.answers[0], case.request.command.split()
    runs = (" ".join(words[first:stop]) for first, stop in combinations(range(len(words) + 1), 2))
    said = {plain(run): run for run in runs}
    actions = (action for action in case.request.page.actions if action.id == answer.action)
    typed_in = {parameter.name for action in actions for parameter in action.parameters if parameter.is_open}
    return {
        name: said.get(plain(value), value)
        if name in typed_in and value not in case.request.command
        else value
        for name, value in answer.values
    }


def measure(parser: flin.Parser, site: Site) -> dict[str, object]:
    outcomes = [attempt(parser, case, site.normalise) for case in site.others]
    figures = summarise(outcomes)
    return {
        "errors": sum(bool(outcome.mistake) for outcome in outcomes),
        "ok precision": figures["ok_precision"],
        "ok coverage": figures["ok_coverage"],
    }


def webnav_elsewhere(parser: flin.Parser, samples: dict[str, list[Case]], name: str) -> float | None:
    cases = [case for site, sample in samples.items() if site != name for case in sample]
    return summarise([attempt(parser, case, plain) for case in cases])["ema"]


def guards_passed(parser: flin.Parser) -> int:
    guards = map(json.loads, (DATA / "guards.jsonl").read_bytes().splitlines())
    return sum(parser.parse(guard["command"], DATA / guard["page"], NOW).status == "ok" for guard in guards)


def teach(examples: Path, model: Path) -> float:
    """Runs the command that a user would, and returns its CPU seconds."""
    command = [sys.executable, "-m", "flin", "train", "--from", "default", examples, "-o", model]
    started = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, stdout=sys.stderr)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - started


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    cli.add_argument("--sites", nargs="+", default=SITES, help="WebNav sites, SGD services, or printshop")
    cli.add_argument("--mistakes", type=int, default=0, metavar="N", help="draw N examples from its errors")
    cli.add_argument("--draw", type=int, default=0, metavar="SEED", help="which examples are drawn")
    cli.add_argument("--keep", type=Path, metavar="DIR", help="leave the examples and the models here")
    args = cli.parse_args()
    webnav = args.data / "webnav/webnav_dataset"
    samples = {site: random.Random(0).sample(read_cases(webnav, site, "test"), SAMPLED) for site in WEBNAV}
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for name in args.sites:
            site = load_site(name, args.data, folder, args.mistakes, args.draw)
            seconds = teach(site.examples, folder / name)
            before, after = (
                measure(parser, site)
                | {
                    "other WebNav sites": webnav_elsewhere(parser, samples, name),
                    "guards ok": guards_passed(parser),
                }
                for parser in (flin.Parser(), flin.Parser(folder / name))
            )
            print(f"{name}: {len(site.others)} commands, taught in {seconds:.0f} CPU seconds")
            for figure in before:
                print(f"  {figure:20}{before[figure] or 0:7.3g} -> {after[figure] or 0:.3g}", flush=True)


if __name__ == "__main__":
    main()
