"""One domain's run: trains on a site, then scores it and its unseen sibling."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from flin.errors import DatasetError
from flin.evaluation.metrics import summarise
from flin.evaluation.outcomes import Mistake, Outcome
from flin.evaluation.scoring import score
from flin.evaluation.webnav import plain, read_cases
from flin.inputs.examples import Case
from flin.results import Result
from flin.training.paper.authors import authors_results
from flin.training.paper.inference import VARIANTS, gather_evidence, infer
from flin.training.paper.labels import Labels, read_labels
from flin.training.paper.model import train_model
from flin.training.paper.settings import UNSEEN_SIBLINGS, Settings

METRICS = ("a_acc", "p_f1", "ema", "pa_100")
AUTHORS = "authors"


@dataclass(frozen=True)
class Domain:
    site: str
    training: Labels
    validation: Labels
    tests: dict[str, list[Case]]  # by site
    published: dict[str, list[Result]]  # the authors' answers, for the sites that have them


def read_domain(public: Path, site: str) -> Domain:
    if site not in UNSEEN_SIBLINGS:
        raise DatasetError(f"The paper trains on the sites {', '.join(UNSEEN_SIBLINGS)}, not on {site}.")
    folder = public / "webnav" / "webnav_dataset"
    if not folder.is_dir():
        raise DatasetError(f"Training needs the folder {folder}; see data/README.md.")
    tests = {name: read_cases(folder, name, "test") for name in (site, UNSEEN_SIBLINGS[site])}
    published = {
        name: authors_results(path, cases)
        for name, cases in tests.items()
        if (path := folder.with_name("paper_results") / f"result_{name}.txt").exists()
    }
    return Domain(
        site, read_labels(folder, site, "train"), read_labels(folder, site, "valid"), tests, published
    )


def reproduce(domain: Domain, settings: Settings, run: Path) -> dict[str, Any]:
    """Trains, or resumes, in `run`/SITE, and returns what it saves there as `results.json`."""
    folder = run / domain.site
    model = train_model(domain.training, domain.validation, settings, folder)
    figures = {}
    for site, cases in domain.tests.items():
        offers = [(case.request.command, case.request.page.actions) for case in cases]
        evidence = gather_evidence(model, offers)
        answers = {variant: [infer(*offer, evidence, variant) for offer in offers] for variant in VARIANTS}
        _save_answers(folder / f"answers-{site}.jsonl", cases, answers)
        if site in domain.published:
            answers[AUTHORS] = domain.published[site]
        figures[site] = {name: _figures(cases, results) for name, results in answers.items()}
    training = {name: asdict(fit) for name, fit in model.fits.items()}
    report = {"settings": asdict(settings), "training": training, "test": figures}
    (folder / "results.json").write_text(json.dumps(report, indent=1), encoding="utf-8")
    return report


def _figures(cases: Sequence[Case], results: Sequence[Result]) -> dict[str, Any]:
    outcomes = [
        Outcome(case, result, score(result, case.answers, plain))
        for case, result in zip(cases, results, strict=True)
    ]
    figures, mistakes = summarise(outcomes), Counter(outcome.mistake for outcome in outcomes)
    errors = {kind.value: mistakes[kind] for kind in Mistake}
    return {name: figures[name] for name in ("commands", *METRICS)} | {"errors": errors}


def _save_answers(path: Path, cases: Sequence[Case], answers: dict[str, list[Result]]) -> None:
    lines = (
        {"command": case.request.command} | {name: own[place].to_dict() for name, own in answers.items()}
        for place, case in enumerate(cases)
    )
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
