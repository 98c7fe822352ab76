"""The HTML report: one file, with no script, that shows each step, its time and its screenshot."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from flin.testing.runs import Picture, ScenarioRun, StepRun

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{verdict}</title>
<style>{style}</style>
<main>
<h1>{verdict}</h1>
<small>{steps} steps in {seconds:.1f} s. Click a screenshot to enlarge it.</small>
{body}
</main>
</html>
"""


def html_report(runs: Sequence[ScenarioRun]) -> str:
    return _PAGE.format(
        verdict=f"{sum(run.has_passed for run in runs)} of {len(runs)} scenarios passed",
        style=(files("flin.testing") / "report.css").read_text(encoding="utf-8"),
        steps=sum(step.outcome != "not run" for run in runs for step in run.steps),
        seconds=sum(run.seconds for run in runs),
        body="\n".join(_body(runs)),
    )


def _body(runs: Sequence[ScenarioRun]) -> Iterator[str]:
    numbered = list(enumerate(runs, 1))
    if failed := [(number, run) for number, run in numbered if not run.has_passed]:
        links = (f'<li><a href="#scenario-{number}">{escape(run.name)}</a>' for number, run in failed)
        yield f"<h2>Failed</h2><ul>{''.join(links)}</ul>"
    for (path, feature), own in groupby(numbered, lambda pair: (pair[1].path, pair[1].feature)):
        yield f"<h2>{escape(feature)} <small>{escape(path)}</small></h2>"
        yield from (_scenario(number, run) for number, run in own)


def _scenario(number: int, run: ScenarioRun) -> str:
    outcome, sign, state = ("passed", "✓", "") if run.has_passed else ("failed", "✗", " open")
    return (
        f'<details id="scenario-{number}" class="{outcome}"{state}><summary>'
        f'<span class="verdict" role="img" aria-label="{outcome}">{sign}</span> {escape(run.name)}'
        f" <small>{escape(' '.join(run.tags))}</small><time>{run.seconds:.1f} s</time></summary>"
        f"<ol>{''.join(map(_step, run.steps))}</ol></details>"
    )


def _step(step: StepRun) -> str:
    rows = "".join(f"<tr>{''.join(f'<td>{escape(cell)}' for cell in row)}" for row in step.table)
    table = f"<table>{rows}</table>" if rows else ""
    problem = "".join(f'<p class="problem">{escape(line)}</p>' for line in step.problem)
    took = "" if step.outcome == "not run" else f" · <time>{1000 * step.seconds:,.0f} ms</time>"
    return (
        f'<li class="{step.outcome.replace(" ", "-")}"><div>'
        f"<p><b>{escape(step.keyword)}</b> {escape(step.text)}</p>{table}{problem}"
        f'<span class="verdict">{step.outcome}</span> <small>· line {step.line}{took}</small></div>'
        f"{_figure(step.picture, step.line) if step.picture else ''}</li>"
    )


def _figure(picture: Picture, line: int) -> str:
    box = '<span style="left:{:.2%};top:{:.2%};width:{:.2%};height:{:.2%}"></span>'
    return (
        f'<figure tabindex="0"><img alt="The page at line {line}"'
        f' src="data:image/jpeg;base64,{picture.jpeg}">'
        f"{''.join(box.format(*mark) for mark in picture.marks)}</figure>"
    )
