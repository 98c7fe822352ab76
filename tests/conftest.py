import shutil
import subprocess
from pathlib import Path

import pytest

from flin.model.manifest import Manifest

TESTS = Path(__file__).parent


def pytest_collection_modifyitems(items):
    """Training has the longest tests. Left to the end, they would keep one worker busy and the other idle."""
    items.sort(key=lambda item: not item.path.is_relative_to(TESTS / "training"))


@pytest.fixture
def format_1(tmp_path):
    """A model that FLIN 0.2 taught: its answer ranker and manifest, among the networks that 0.2 shipped."""
    folder = Path(shutil.copytree(TESTS / "model/format_1", tmp_path / "format_1"))
    (folder / "answers.json").unlink()
    for name in Manifest.load(folder).checksums.keys() - {"answer_ranker.onnx"}:
        show = ["git", "show", f"5ee0866:flin/model/shipped/{name}"]
        shown = subprocess.run(show, cwd=TESTS, capture_output=True, check=False)
        if shown.returncode:
            pytest.skip("this copy lacks the history that holds those networks")
        (folder / name).write_bytes(shown.stdout)
    return folder
