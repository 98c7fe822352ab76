"""One run of teaching, from checked lessons to a model folder and a report of what changed."""

import hashlib
import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from flin.evaluation.outcomes import Outcome, attempt
from flin.inputs.examples import Case, folded
from flin.model.manifest import Manifest
from flin.model.runtime import Model
from flin.parser import Parser
from flin.training.calibration import judge
from flin.training.data.examples import Example
from flin.training.export.writing import export_ranker
from flin.training.teaching.lessons import Lesson
from flin.training.teaching.output_folder import install, workspace
from flin.training.teaching.recalibration import recalibrate
from flin.training.teaching.replay import Replay
from flin.training.teaching.student import Student
from flin.training.teaching.tuning import Tuner

_LEAST_STEPS, _STEPS_AN_EXAMPLE, _MOST_STEPS = 140, 2, 2000
_FIRST_PART = 0.6  # of the steps; the rest also learn the examples that were kept aside
_RANKER = "answer_ranker.onnx"


@dataclass(frozen=True)
class Change:
    before: list[Outcome]
    after: list[Outcome]


@dataclass(frozen=True)
class Report:
    aside: Change  # measured before they too were learned
    elsewhere: Change
    examples: list[Outcome]  # all of them, with the finished model


def teach(
    lessons: list[Lesson], replay: Replay, base: Path, output: Path, steps: int | None, seed: int
) -> Report:
    """Trains, or resumes, and puts the model in `output`, which may be `base` itself."""
    torch.set_num_threads(1)  # more gain little at these sizes, and would change the result
    steps = steps or min(_LEAST_STEPS + _STEPS_AN_EXAMPLE * len(lessons), _MOST_STEPS)
    first_part = round(_FIRST_PART * steps)
    original = Manifest.load(base)
    settings = {"base": original.version, "seed": seed, "steps": steps, "examples": len(lessons)}
    manifest = replace(original, training=original.training | {"teaching": settings})
    cases = [lesson.case for lesson in lessons]
    aside = [lesson for lesson in lessons if lesson.is_aside]
    known = [lesson for lesson in lessons if not lesson.is_aside]

    with workspace(output, _name(settings, cases)) as run:
        model = run / "model"
        shutil.rmtree(model, ignore_errors=True)
        model.mkdir()
        for name in original.checksums:
            (model / name).write_bytes(original.read(base, name))

        tuner = Tuner(base, replay.rehearsed, seed)
        tuner.teach(_drills(base, known), first_part, run / "first", "Learning")
        _export(tuner.student, manifest, model)
        change_aside = _change(base, model, [lesson.case for lesson in aside])
        site = judge(Model(model), [replace(lesson.example, submit=None) for lesson in aside])

        drills = _drills(base, known) + 2 * _drills(base, aside)  # twice as often, to catch up
        tuner.teach(drills, steps - first_part, run / "second", "Learning the rest")
        _export(tuner.student, manifest, model)
        elsewhere = judge(Model(model), replay.calibration)
        export_ranker(recalibrate(original.read(base, _RANKER), site, elsewhere), model / _RANKER)
        manifest.refreshed(model).save(model)

        report = Report(change_aside, _change(base, model, replay.checks), _outcomes(model, cases))
        install(model, output)
    return report


def _drills(base: Path, lessons: list[Lesson]) -> list[Example]:
    """The examples, with those that the base doubts listed twice, and those that it gets wrong four times."""
    drills = []
    for lesson, outcome in zip(lessons, _outcomes(base, [one.case for one in lessons]), strict=True):
        is_doubted = bool(lesson.case.answers) and outcome.result.status != "ok"
        drills += [lesson.example] * (4 if outcome.mistake else 1 + is_doubted)
    return drills


def _export(student: Student, manifest: Manifest, model: Path) -> None:
    student.export(model)
    manifest.refreshed(model).save(model)


def _change(base: Path, model: Path, cases: list[Case]) -> Change:
    return Change(_outcomes(base, cases), _outcomes(model, cases))


def _outcomes(model: Path, cases: list[Case]) -> list[Outcome]:
    parser = Parser(model)
    return [attempt(parser, case, folded) for case in cases]


def _name(settings: dict[str, Any], cases: list[Case]) -> str:
    """A run resumes only under the same base, settings and examples."""
    digest = hashlib.sha256(ascii(settings).encode())
    for case in cases:
        digest.update(ascii((case.request, case.answers)).encode())
    return digest.hexdigest()[:16]
