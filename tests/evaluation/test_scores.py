import pytest
from bs4 import BeautifulSoup

from flin import ActionRef, Page, Result, Value
from flin.evaluation.metrics import figure_table, summarise
from flin.evaluation.outcomes import Mistake, Outcome
from flin.evaluation.reliability import Band, bands_of
from flin.evaluation.report import render_report
from flin.evaluation.scoring import score
from flin.inputs.examples import Case, Expected, folded
from flin.inputs.requests import Request
from flin.results import Status

PAGE = Page.from_actions(
    [
        {"name": "Find", "parameters": [{"name": "city"}, {"name": "adults", "values": ["1", "2"]}]},
        {"id": "help", "name": "<script>Help</script>"},
    ]
)
FIND = Expected("find", (("city", "Oslo"), ("adults", "2")))


def outcome(
    action: str | None, status: Status = "ok", answers: tuple[Expected, ...] = (FIND,), **given: str
) -> Outcome:
    values = tuple(Value(name, value, "<i>Oslo", (3, 10), 1) for name, value in given.items())
    reference = ActionRef(action, PAGE.action(action).name) if action else None
    result = Result(status, 1 if status == "ok" else 0.35, action=reference, values=values)
    case = Case(Request("in <i>Oslo for two", PAGE), answers, "<img>.jsonl:1")
    return Outcome(case, result, score(result, answers, folded), 0.002)


@pytest.mark.parametrize(
    ("judged", "mistake"),
    [
        (outcome("find", city="OSLO", adults="2"), None),
        (outcome("help", answers=(FIND, Expected("help"))), None),
        (outcome("help", "unsure", answers=()), None),
        (outcome("help", answers=()), Mistake.WRONG_ACTION),
        (outcome(None, "no_match"), Mistake.NO_ACTION),
        (outcome("help"), Mistake.WRONG_ACTION),
        (outcome("find", city="Oslo"), Mistake.MISSED_CLOSED),
        (outcome("find", city="Oslo", adults="1"), Mistake.WRONG_CLOSED),
        (outcome("find", city="in Oslo", adults="2"), Mistake.WRONG_OPEN),
    ],
)
def test_kinds_of_error(judged: Outcome, mistake: Mistake | None) -> None:
    assert judged.mistake is mistake


def test_figures_match_a_hand_count() -> None:
    outcomes = [
        outcome("find", city="Oslo", adults="2"),
        outcome("find", "unsure", city="Oslo"),
        outcome("find", city="Oslo", adults="1"),
        outcome(None, "no_match"),
        outcome("help", answers=()),
    ]
    precision, recall = (1 + 1 + 0.5) / 4, (1 + 0.5 + 0.5) / 4
    assert summarise(outcomes) == pytest.approx(
        {
            "commands": 5,
            "a_acc": 3 / 4,
            "p_f1": 2 * precision * recall / (precision + recall),
            "ema": 1 / 4,
            "pa_100": 2 / 4,
            "ok_precision": 1 / 3,
            "ok_coverage": 1 / 4,
            "refused": 0,
            "median_ms": 2,
            "p95_ms": 2,
        }
    )
    assert bands_of(outcomes) == [Band(0.3, 1, 0), Band(0.9, 3, 1 / 3)]


def test_the_report_marks_mentions_and_escapes_text() -> None:
    outcomes = [outcome("find", city="<i>Oslo", adults="2"), outcome("help")]
    table = figure_table({"<img>": summarise(outcomes)})
    report = BeautifulSoup(render_report(table, outcomes, "abc"), "html.parser")
    assert [list(mark.strings) for mark in report.select("mark")] == [["<i>Oslo", "city, adults"]]
    assert "<script>Help</script>" in report.text
    assert not report.select("script, i, img, link")
