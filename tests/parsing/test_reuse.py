import pytest

from flin.command.reuse import one_command
from flin.model.runtime import Network


@pytest.fixture
def passes(monkeypatch):
    """The networks that were run, in order."""
    run, seen = Network.__call__, []
    monkeypatch.setattr(Network, "__call__", lambda self, **inputs: seen.append(self) or run(self, **inputs))
    return seen


def test_a_command_and_its_clauses_are_read_once_and_then_forgotten(parser, passes):
    command = "scroll down, then go back"
    with one_command():
        intents = parser.read(command)
        first = len(passes)
        assert parser.read(command) == intents
        assert [parser.read(one.text)[0].verb for one in intents] == ["scroll", "back"]
        assert len(passes) == first
    parser.read(command)
    assert len(passes) == 2 * first
