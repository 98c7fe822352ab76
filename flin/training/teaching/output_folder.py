"""The folder that a taught model goes to. It holds a whole model, the old or the new, at every moment."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from flin.errors import ModelError
from flin.model.manifest import INCOMING, MANIFEST, Manifest, files_of

WORK = ".flin-teaching"  # inside the folder, until the run ends


def check_output(output: Path, base: Path) -> None:
    """Refuses a folder in which the model would overwrite something that is no model's."""
    if file := next((path for path in (output, *output.parents) if path.is_file()), None):
        raise ModelError(f"{file} is a file; name a folder for the model.")
    own: list[str] = []
    with suppress(ModelError):
        own = files_of(output)
    for path in (output / name for name in files_of(base) if name not in own):
        if os.path.lexists(path):
            raise ModelError(
                f"{path} is not part of a model that this FLIN can read, and would be overwritten; move it,"
                " or name another folder."
            )


@contextmanager
def workspace(output: Path, run: str) -> Iterator[Path]:
    """A folder for the run named `run`. It outlasts an interruption, until a run in `output` ends."""
    work = output / WORK
    (work / run).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(blocking=False)
    except Timeout as error:
        raise ModelError(f"Another `flin train` is writing to {output}.") from error
    with lock:
        yield work / run
    shutil.rmtree(work)


def install(model: Path, output: Path) -> None:
    """Moves in the model that was built in the workspace.

    No system renames several files at once, so one rename decides: the manifest's. Before it, the new files
    wait where only that manifest looks for them. After it, each takes its own name.
    """
    manifest = Manifest.load(model)
    (output / INCOMING).mkdir(exist_ok=True)
    for name in manifest.checksums:
        _flushed(model / name).replace(manifest.incoming(output, name))
    _flushed(model / MANIFEST).replace(output / MANIFEST)
    for name in manifest.checksums:
        manifest.incoming(output, name).replace(output / name)
    shutil.rmtree(output / INCOMING)


def _flushed(path: Path) -> Path:
    """Without this, a power cut could keep a file's new name and lose its contents."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
    return path
