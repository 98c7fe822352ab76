import json
import re

import pytest

from flin import Page, PlanError, Step, extract
from flin.tools import tools_of


def test_names_are_valid_and_unique() -> None:
    names = ["Sign in", "Sign in", "sign_in_2", "検索", "поиск", "2 für 1", "x" * 90, "x" * 91]
    page = Page.from_actions([{"name": name} for name in names])
    identifiers = [tool.name for tool in tools_of(page)]
    assert len(set(identifiers)) == len(names)
    assert all(re.fullmatch("[a-z][a-z0-9_]{0,63}", name) for name in identifiers)


def test_each_kind_of_parameter_has_its_schema() -> None:
    parameters = [
        {"name": "Check in", "type": "date", "required": True},
        {"name": "Pets?", "type": "boolean"},
        {"name": "Stars", "values": [4, 5, 5], "multiple": True},
    ]
    [tool] = tools_of(Page.from_actions([{"name": "Find hotels", "parameters": parameters}]))
    assert tool.schema["required"] == ["check_in"]
    assert tool.schema["properties"] == {
        "check_in": {"description": "Check in", "type": "string", "format": "date"},
        "pets": {"description": "Pets?", "type": "boolean"},
        "stars": {"description": "Stars", "type": "array", "items": {"type": "string", "enum": ["4", "5"]}},
    }


def test_a_call_leads_back_to_steps() -> None:
    page = extract('<form><label>Your name <input id="n"></label><button>Join</button></form>')
    [tool] = tools_of(page)
    assert page.plan(tool.action.id, tool.values_of({"your_name": "Ada"})) == (Step("fill", "#n", "Ada"),)
    with pytest.raises(PlanError, match="no argument 'age'"):
        tool.values_of({"age": 3})


def test_a_command_brings_its_tools_first_and_the_rest_are_paged() -> None:
    page = Page.from_actions([{"name": name} for name in [*(f"Chapter {n}" for n in range(200)), "Log out"]])
    everything, best = tools_of(page), tools_of(page, "sign me out")
    assert (len(everything), len(best), best[0].name) == (201, 128, "log_out")
    rest = tools_of(page, "sign me out", start=128)
    assert sorted(tool.name for tool in best + rest) == sorted(tool.name for tool in everything)
    assert tools_of(page, limit=2, start=1) == everything[1:3]
    with pytest.raises(PlanError, match="`limit` is 1 or more"):
        tools_of(page, limit=0)


def test_the_command_line_gives_the_best_tools(cli, page) -> None:
    printed = cli("actions", page, "--tools", "--for", "get in touch", "--limit", 1).stdout
    assert [tool["name"] for tool in json.loads(printed)] == ["contact_us"]
    assert "go with --tools" in cli("actions", page, "--limit", 1).stderr
