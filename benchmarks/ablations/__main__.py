"""What each part of the shipped design is worth, by taking it out and training the rest again.

python -m benchmarks.ablations RUN PUBLIC_DATA -o DIR
"""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from benchmarks.ablations import report
from benchmarks.ablations.in_place import score_answers, score_shortlists
from benchmarks.ablations.training import train_variants
from flin.cli.common import count
from flin.cli.terminal import columns, show
from flin.errors import FlinError
from flin.evaluation.webnav import read_cases
from flin.inputs.examples import Case
from flin.model.manifest import Manifest
from flin.training.data.corpus import Corpus
from flin.training.data.preparing import prepare
from flin.training.paper.settings import UNSEEN_SIBLINGS

_WEBNAV_ONE_IN = 2


def measure(run: Path, corpus: Corpus, cases: Sequence[Case], steps: int, output: Path) -> list[report.Row]:
    output.mkdir(parents=True, exist_ok=True)
    trained = train_variants(run, corpus, steps)
    report.plot_weight_norm(trained.curves, output / "weight-norm.png")
    in_place = score_shortlists(run / "model", trained, corpus.validation)
    in_place |= score_answers(run / "model", trained, corpus.validation, cases)
    rows = report.compare({name: own | in_place.get(name, {}) for name, own in trained.hits.items()})
    report.plot_changes(rows, output / "ablations.png")
    figures = {"steps": steps, "rows": [asdict(row) for row in rows], "curves": trained.curves}
    (output / "ablations.json").write_text(json.dumps(figures, indent=1), encoding="utf-8")
    return rows


def main() -> None:
    cli = argparse.ArgumentParser("python -m benchmarks.ablations", description=__doc__)
    cli.add_argument("run", type=Path, help="the folder of a finished `flin train` run")
    cli.add_argument("public", type=Path, help="the public sets (see data/README.md)")
    cli.add_argument("-o", "--output", type=Path, required=True, help="a folder for the figures and plots")
    cli.add_argument("--data", type=Path, default=Path("data"), help="FLIN's data folder")
    cli.add_argument("--steps", type=count, default=1000, help="(default: %(default)s)")
    args = cli.parse_args()
    Manifest.load(args.run / "model")  # so that an unfinished run is refused before the wait
    webnav = args.public / "webnav" / "webnav_dataset"
    cases = [case for site in UNSEEN_SIBLINGS.values() for case in read_cases(webnav, site, "valid")]
    cases = [case for case in cases[::_WEBNAV_ONE_IN] if case.request.page.actions]
    corpus = prepare(args.data, args.public, args.run / "corpus")
    rows = measure(args.run, corpus, cases, args.steps, args.output)
    show(columns(report.table(rows)))


if __name__ == "__main__":
    try:
        main()
    except FlinError as error:
        sys.exit(str(error))
