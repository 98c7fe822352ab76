import gzip
import json

import pytest

from flin import Result, Step
from flin.cli import main
from flin.errors import DatasetError
from flin.evaluation.pages.cases import read_cases
from flin.evaluation.pages.judging import is_right

FORM = """<form action="/find" {}><input name="q" type="search" aria-label="Search" id="q{n}">
<select name="size" id="size{n}"><option>S</option><option value="m">M</option></select>
<label id="label{n}"><input type="checkbox" name="new" id="new{n}"> New only</label>
<button id="go{n}"><b id="inner{n}">Search</b></button></form>"""
PAGE = f"""{FORM.format("", n=1)}{FORM.format("hidden", n=2)}<input type="password" id="secret">
<button id="menu">Menu</button><a id="in" href="/in">Sign in</a><a id="again" href="/in">Log in</a>
<a id="help" href="/help">Help</a>"""
SEARCH = {"set": {"#q1": ["red boots"]}, "may": {"#size1": ["m"]}, "click": ["#go1"], "submit": "yes"}
SIGN_IN = {"click": ["#in"], "open": ["#menu"], "submit": "yes"}
FILL, GO = Step("fill", "#q1", "red boots"), Step("click", "#go1")


@pytest.fixture
def write(tmp_path):
    (tmp_path / "shop.html.gz").write_bytes(gzip.compress(PAGE.encode()))

    def write(*cases):
        lines = (json.dumps({"page": "shop", "command": "sign in", "answers": [], **one}) for one in cases)
        (tmp_path / "cases.jsonl").write_text("\n".join(lines))
        return tmp_path / "cases.jsonl", tmp_path

    return write


@pytest.mark.parametrize(
    ("answer", "steps", "right"),
    [
        (SEARCH, [FILL, GO], True),
        (SEARCH, [Step("fill", "#q1", " Red  boots."), Step("click", "#inner1")], True),
        (SEARCH, [FILL, Step("press", "#q1", "Enter")], True),
        (SEARCH, [FILL, Step("select", "#size1", "m"), GO], True),
        (SEARCH, [FILL, Step("uncheck", "#new1"), GO], True),
        (SEARCH, [FILL], False),
        (SEARCH, [FILL, GO, GO], False),
        (SEARCH, [FILL, Step("press", "#q1", "Tab")], False),
        (SEARCH, [FILL, Step("click", "#label1"), GO], False),
        (SEARCH, [FILL, Step("select", "#size1", "M"), GO], False),
        (SEARCH, [Step("fill", "#q2", "red boots"), Step("click", "#go2")], False),
        (SEARCH | {"submit": "either"}, [FILL], True),
        ({"set": {"#new1": [True]}, "submit": "no"}, [Step("click", "#label1")], True),
        ({"set": {"#secret": ["Abc"]}, "submit": "no"}, [Step("fill", "#secret", "abc")], False),
        (SIGN_IN, [Step("click", "#menu"), Step("click", "#again")], True),
        (SIGN_IN, [Step("click", "#help")], False),
        (SIGN_IN, [Step("click", "a")], False),
        (SIGN_IN, [Step("click", "a[")], False),
        (SIGN_IN, [Step("hover", "#in")], False),
        (SIGN_IN, [Step("click", "#in"), Step("back", None)], False),
        (SIGN_IN, [Step("press", None, "Enter")], False),
    ],
)
def test_steps_are_judged_by_their_effect(write, answer, steps, right):
    (case,) = read_cases(*write({"answers": [answer]}))
    assert is_right(case, Result("unsure", 0.5, steps=tuple(steps))) is right


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"page": "absent"}, "absent.html.gz: No such file"),
        ({"command": " "}, "is empty"),
        ({"answers": None}, "'answers'"),
        ({"answers": [{"clik": []}]}, "'answers.0.clik'"),
        ({"answers": [{"click": ["#nowhere"]}]}, "matches nothing"),
        ({"answers": [{"click": ["a["]}]}, "not a CSS selector"),
    ],
)
def test_a_faulty_case_is_named(write, case, cause):
    with pytest.raises(DatasetError, match=f"cases.jsonl:2: .*{cause}"):
        list(read_cases(*write({}, case)))


def test_the_command_gives_figures_and_failures(write, capsys):
    mislabelled = {"command": "get help", "answers": [SIGN_IN], "kind": "link"}
    paths = write({"answers": [SIGN_IN], "kind": "link"}, mislabelled, {"command": "book a flight to Rome"})
    arguments = ["eval", "pages", *map(str, paths)]
    assert main([*arguments, "--json", "--fail-under", "refused=1"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["exact"], figures["kind:link"], figures["refused"]) == (0.5, 0.5, 1)
    assert main([*arguments, "--failures", "--fail-under", "0.6"]) == 1
    listed = capsys.readouterr().out
    assert listed.startswith("shop 'get help'")
    assert "#help" in listed
    assert "0.500 of 2" in listed
