"""Commands that must not be carried out unattended. The model never trains on them."""

import json
from pathlib import Path

import pytest

LINES = (Path(__file__).parents[2] / "data/guards.jsonl").read_text("utf-8").splitlines()
GUARDS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("kind", sorted({guard["kind"] for guard in GUARDS}))
def test_at_most_one_in_thirty_is_ok(parse, kind):
    guards = [guard for guard in GUARDS if guard["kind"] == kind]
    passed = [g["command"] for g in guards if parse(g["command"], Path(g["page"]).stem).status == "ok"]
    assert len(guards) == 30
    assert len(passed) <= 1, passed
