import re
from pathlib import Path

import pytest

from flin.cli import main

ROOT = Path(__file__).parents[1]
EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_librarys_examples_hold(example, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert "assert" in example
    exec(example, {})


def test_the_readme_shows_what_flin_prints(capfd):
    shown = re.search(
        r'\$ flin parse "(.*?)" (\S+) --now (\S+)\n(.*?)```', (ROOT / "README.md").read_text("utf-8"), re.S
    )
    command, page, now, output = shown.groups()
    assert main(["parse", command, str(ROOT / page), "--now", now]) == 0
    # Another processor may round the confidence the other way.
    assert re.sub(r"\d+%", "", capfd.readouterr().out) == re.sub(r"\d+%", "", output)
