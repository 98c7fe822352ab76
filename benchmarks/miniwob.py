"""Scores `flin.browser.act` on MiniWoB++: one call an episode, given the task's own sentence.

pip install --no-deps miniwob
python benchmarks/miniwob.py [TASK...] [--seeds 20] [--model DIR] [--failures]

A TASK may be `single` (the default) or `further`, which are 16 tasks each. Confirmations are answered yes.
Success is a raw reward of 1, so an abstention is a miss.
"""

import argparse
import json
import statistics
from collections import Counter
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from playwright.sync_api import Page

from flin import Parser
from flin.browser import ActResult, act, read_page
from flin.browser.launching import browser_page

SINGLE_STEPS = (
    "click-button click-link click-option click-checkboxes click-checkboxes-large choose-list"
    " click-scroll-list click-tab click-dialog-2 enter-text enter-text-dynamic enter-password enter-date"
    " enter-time login-user multi-layouts"
).split()
FURTHER = (
    "click-button-sequence button-delay click-collapsible click-collapsible-2 click-menu click-tab-2"
    " click-widget focus-text-2 form-sequence form-sequence-3 search-engine social-media email-inbox-delete"
    " email-inbox-forward use-slider navigate-tree"
).split()
GROUPS = {"single": SINGLE_STEPS, "further": FURTHER}
START = """([seed, limit]) => {
    core.endEpisode(0);
    core.EPISODE_MAX_TIME = limit ?? core.EPISODE_MAX_TIME;
    Math.seedrandom(seed);
    core.startEpisodeReal();
    const task = core.getUtterance();
    return task.utterance ?? task;
}"""


def task_folder() -> Path:
    try:
        return Path(str(distribution("miniwob").locate_file("miniwob/html/miniwob")))
    except PackageNotFoundError:
        raise SystemExit("The tasks are in a package: pip install --no-deps miniwob") from None


def episode(page: Page, parser: Parser, seed: int, args: argparse.Namespace) -> str:
    """Its verdict: right, abstained, failed (and said so) or wrong (and said done)."""
    sentence = page.evaluate(START, [str(seed), args.time_limit and 1000 * args.time_limit])
    offered = read_page(page) if args.failures else None
    result = act(page, sentence, confirm=lambda _: True, parser=parser)
    if page.evaluate("WOB_RAW_REWARD_GLOBAL") == 1:
        return "right"
    if offered:
        actions = [(one.name, [(p.name, *p.values[:3]) for p in one.parameters]) for one in offered.actions]
        print(f"  seed {seed}: {sentence}\n    {summary(result)}\n    offered {json.dumps(actions)}")
    return {"skipped": "abstained", "done": "wrong"}.get(result.outcome, "failed")


def summary(result: ActResult) -> str:
    values = [(value.parameter, value.value) for value in result.values]
    chosen = f"{result.action and result.action.name!r} {values} {[step.op for step in result.steps][-1:]}"
    return f"{result.outcome} {result.confidence:.2f} ({result.reason}) {chosen}"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("tasks", nargs="*", default=["single"], metavar="TASK")
    cli.add_argument("--seeds", type=int, default=20)
    cli.add_argument("--first-seed", type=int, default=0)
    cli.add_argument("--model", type=Path)
    cli.add_argument("--time-limit", type=int, metavar="SECONDS", help="in place of each task's own")
    cli.add_argument("--failures", action="store_true", help="describe each miss")
    args = cli.parse_args()
    folder, parser, shares, total = task_folder(), Parser(args.model), [], Counter[str]()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    with browser_page() as page:
        page.context.set_offline(True)
        for task in (task for name in args.tasks for task in GROUPS.get(name, [name])):
            page.goto((folder / f"{task}.html").as_uri())
            verdicts = Counter(episode(page, parser, seed, args) for seed in seeds)
            shares.append(verdicts["right"] / args.seeds)
            total += verdicts
            print(f"{task:24} {shares[-1]:.2f}  {dict(verdicts)}", flush=True)
    print(f"{'mean':24} {statistics.mean(shares):.3f} {dict(total)}")


if __name__ == "__main__":
    main()
