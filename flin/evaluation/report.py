"""Writes an evaluation as one self-contained HTML page."""

from collections.abc import Iterable, Sequence
from html import escape

from flin.evaluation.outcomes import Mistake, Outcome
from flin.evaluation.reliability import bands_of, draw_bands
from flin.evaluation.report_style import STYLE
from flin.inputs.examples import Pair


def render_report(figures: Sequence[Sequence[str]], outcomes: Sequence[Outcome], model_version: str) -> str:
    """`figures` is a header and rows, as `figure_table` gives them."""
    failures = {kind: [one for one in outcomes if one.mistake is kind] for kind in Mistake}
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><title>FLIN evaluation</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>{STYLE}</style>
<h1>FLIN evaluation</h1>
<p class="note">{sum(map(len, failures.values())):,} of {len(outcomes):,} commands failed, with model
{escape(model_version)}.</p>
{_figures(figures)}
<div class="pair">
<section><h2>Kinds of error</h2>{_kinds(failures)}
<p class="note">A failure counts under the first kind that applies.</p></section>
<section><h2>Accuracy against confidence</h2>{draw_bands(bands_of(outcomes))}
<p class="note">Answers with an action, by confidence; each bar bears its count. Bars that reach the dashed
line are as often right as they claim.</p></section>
</div>
{"".join(_failures(kind, found) for kind, found in failures.items() if found)}
</html>
"""


def _figures(table: Sequence[Sequence[str]]) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row(cells, "td") for cells in table[1:])
    return f'<div class="wide"><table class="figures">{row(table[0], "th")}{body}</table></div>'


def _kinds(failures: dict[Mistake, list[Outcome]]) -> str:
    most = max(map(len, failures.values())) or 1
    rows = []
    for kind, found in failures.items():
        title = f'<a href="#{kind.name}">{kind.value}</a>' if found else kind.value
        bar = f'<div class="bar" style="width:{len(found) / most:.1%}"></div>'
        rows.append(f"<tr><td>{title}</td><td>{len(found):,}</td><td>{bar}</td></tr>")
    return f'<table class="kinds">{"".join(rows)}</table>'


def _failures(kind: Mistake, outcomes: Sequence[Outcome]) -> str:
    # Mistakes that would be carried out unattended matter most.
    ordered = sorted(outcomes, key=lambda one: (one.result.status != "ok", -one.result.confidence))
    return f'<h2 id="{kind.name}">{kind.value} ({len(outcomes):,})</h2>' + "\n".join(map(_failure, ordered))


def _failure(outcome: Outcome) -> str:
    result, score = outcome.result, outcome.score
    names = {action.id: action.name for action in outcome.case.request.page.actions}

    def answer(action: str | None, pairs: Iterable[Pair], at_fault: Sequence[Pair]) -> str:
        name = "no action" if action is None else names.get(action, action)
        if action and not score.right_action and list(names.values()).count(name) > 1:
            name = f"{name} [{action}]"
        values = "".join(_pair(pair, pair in at_fault) for pair in pairs)
        return f'<b class="{"" if score.right_action else "fault"}">{escape(name)}</b>{values}'

    expected = score.expected
    wanted = answer(expected.action, expected.values, score.missed) if expected else answer(None, (), ())
    pairs = [(value.parameter, value.value) for value in result.values]
    given = answer(result.action.id if result.action else None, pairs, score.wrong)
    notes = filter(None, (f"confidence {result.confidence:.2f}", result.reason, outcome.case.place))
    return (
        f'<article><p class="command">{_marked(outcome)}</p>'
        f"<dl><dt>Expected</dt><dd>{wanted}</dd><dt>Got</dt><dd>{given}</dd></dl>"
        f'<p class="note"><b class="{result.status}">{result.status}</b> · {escape(" · ".join(notes))}</p>'
        "</article>"
    )


def _pair(pair: Pair, at_fault: bool) -> str:
    name, value = pair
    written = str(value).lower() if isinstance(value, bool) else value
    return f'<span class="{"fault" if at_fault else ""}">{escape(name)} = {escape(written)}</span>'


def _marked(outcome: Outcome) -> str:
    """The command, with each mention labelled by the parameters that the parser gave it to."""
    command, result, score = outcome.case.request.command, outcome.result, outcome.score
    labels: dict[tuple[int, int], list[str]] = {}
    for value in result.values:
        labels.setdefault(value.span, []).append(value.parameter)
    for mention in result.unmatched:
        labels.setdefault(mention.span, []).append(f"{mention.parameter or 'no parameter'}: unmatched")
    right = {
        v.span for v in result.values if score.right_action and (v.parameter, v.value) not in score.wrong
    }
    parts, done = [], 0
    for (start, end), names in sorted(labels.items()):
        words, style = command[max(start, done) : end], "" if (start, end) in right else "fault"
        label = f"<small>{escape(', '.join(names))}</small>"
        parts.append(f'{escape(command[done:start])}<mark class="{style}">{escape(words)}{label}</mark>')
        done = max(done, end)
    return "".join(parts) + escape(command[done:])
