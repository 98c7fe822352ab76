import json
from collections.abc import Callable
from pathlib import Path
from subprocess import CompletedProcess

import pytest

Cli = Callable[..., CompletedProcess[str]]


@pytest.fixture
def examples(page: Path) -> Path:
    """The parser gets the first right. The second is mislabelled, so it fails."""
    path = page.with_name("examples.jsonl")
    lines = [{"command": c, "page": page.name, "action": "Sign in"} for c in ("sign in", "contact us")]
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


@pytest.fixture
def webnav(tmp_path: Path) -> Path:
    site = tmp_path / "7_datafiles"
    site.mkdir()
    (tmp_path / "Dates.csv").write_text("20 September,20-Sep\n")
    (site / "7_para.csv").write_text(
        "/->/#sort by,sort by,Price,CLOSED\n/->/#sort by,sort by,Rating,CLOSED\n"
    )
    (site / "7_test_q.csv").write_text(
        "D:I, Q: sort by rating, P1: /;/->/#sort by{'sort by'= 'rating'|1|'rating')}\n"
        "D:I, Q: pay now, P1: cart;cart->/#pay{'pay'= 'now'|1|'now')}\n"
    )
    return tmp_path


def test_figures_and_report(cli: Cli, examples: Path) -> None:
    report = examples.with_name("report.html")
    figures = json.loads(cli("eval", examples, "--json", "--report", report).stdout)
    assert (figures["commands"], figures["a_acc"], figures["ema"], figures["refused"]) == (2, 0.5, 0.5, None)
    assert "examples.jsonl:2" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize(("floor", "status"), [("0.5", 0), ("0.6", 1), ("a_acc=0.4", 0), ("refused=0.1", 1)])
def test_fail_under(cli: Cli, examples: Path, floor: str, status: int) -> None:
    assert cli("eval", examples, "--fail-under", floor).returncode == status


def test_the_report_never_replaces_the_examples(cli: Cli, examples: Path) -> None:
    before = examples.read_bytes()
    assert cli("eval", examples, "--report", examples).returncode == 2
    assert examples.read_bytes() == before


def test_a_webnav_page_with_no_actions_scores_zero(cli: Cli, webnav: Path) -> None:
    figures = json.loads(cli("eval", "webnav", webnav, "--json").stdout)
    assert list(figures) == ["7"]
    assert [figures["7"][name] for name in ("a_acc", "p_f1", "ema", "pa_100")] == [0.5] * 4


def test_an_unknown_site_is_named(cli: Cli, webnav: Path) -> None:
    assert "no site 8; it has 7" in cli("eval", "webnav", webnav, "--sites", "7,8").stderr


def test_the_report_never_replaces_a_page(cli, examples, page):
    before, link = page.read_bytes(), page.with_name("report.html")
    link.symlink_to(page)
    assert "also the input" in cli("eval", examples, "--report", link).stderr
    assert page.read_bytes() == before


def test_the_report_never_replaces_webnav(cli, webnav):
    dates = webnav / "7_datafiles" / ".." / "Dates.csv"
    assert "also the input" in cli("eval", "webnav", webnav, "--report", dates).stderr
    assert dates.read_text()


def test_examples_may_be_named_pages(cli, examples, monkeypatch):
    monkeypatch.chdir(examples.rename(examples.with_name("pages")).parent)
    assert json.loads(cli("eval", "pages", "--json").stdout)["commands"] == 2


def test_an_unknown_metric_is_refused(cli, examples):
    assert "must be one of a_acc" in cli("eval", examples, "--fail-under", "exact=0.5").stderr
