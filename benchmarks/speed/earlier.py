"""The commit that FLIN is measured beside: the last before it read commands, outlines and conversations."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

COMMIT = "5ee0866"


@contextmanager
def unpack(commit: str, *paths: str) -> Iterator[Path]:
    """A folder that holds these paths of the clone as they were then, or all of them."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "code.zip")
        subprocess.run(
            ["git", "archive", "-0", "-o", archive, commit, *paths], cwd=Path(__file__).parents[2], check=True
        )
        unpack_archive(archive, folder)
        yield Path(folder)
