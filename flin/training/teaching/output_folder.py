"""The folder that a taught model goes to. It holds a whole model, the old or the new, at every moment."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from flin.errors import ModelError
from flin.model.manifest import MANIFEST, Manifest

WORK = ".flin-teaching"  # inside the folder, until the run ends
_CURRENT = Path(WORK, "current")


def files_of(model: Path) -> list[str]:
    return [MANIFEST, *Manifest.load(model).checksums]


def check_output(output: Path, base: Path) -> None:
    """Refuses a folder in which the model would overwrite something that is no model's."""
    if file := next((path for path in (output, *output.parents) if path.is_file()), None):
        raise ModelError(f"{file} is a file; name a folder for the model.")
    own: list[str] = []
    with suppress(ModelError):
        own = files_of(output)
    for path in (output / name for name in files_of(base) if name not in own):
        if os.path.lexists(path) and not _is_ours(path):
            raise ModelError(
                f"{path} is not part of a model that this FLIN can read, and would be overwritten; move it,"
                " or name another folder."
            )


@contextmanager
def workspace(output: Path, run: str) -> Iterator[Path]:
    """A folder for the run named `run`, which outlasts an interruption. Other runs' folders are cleared."""
    work = output / WORK
    (work / run).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(blocking=False)
    except Timeout as error:
        raise ModelError(f"Another `flin train` is writing to {output}.") from error
    with lock:
        _settle(output)
        for path in work.iterdir():
            if path.name not in {run, "lock"}:
                _remove(path)
        yield work / run
    shutil.rmtree(work)


def install(model: Path, output: Path) -> None:
    """Moves in the model that was built in the workspace.

    No system renames several files at once, and the folder may hold the user's own. So the model's names
    become links through one link to a copy of the old model, that one link is turned, and files replace them.
    """
    work, names = output / WORK, files_of(model)
    (work / "earlier").mkdir()
    for name in names:
        if (output / name).exists():
            _copy(output / name, work / "earlier" / name)
    for name in names:
        _flush(model / name)
    try:
        _link(output, _CURRENT, Path("earlier"))
    except OSError:  # no links on this file system, so this is as near to one step as it gets
        for name in names:
            (model / name).replace(output / name)
        return
    for name in names:
        _link(output, Path(name), _CURRENT / name)
    _link(output, _CURRENT, model.relative_to(work))
    _settle(output)


def _settle(output: Path) -> None:
    """Puts files in place of our links, including those that an interrupted `install` left."""
    for path in filter(_is_ours, sorted(output.iterdir())):
        if path.exists():
            _copy(path, output / WORK / "file").replace(path)
        else:
            path.unlink()


def _is_ours(path: Path) -> bool:
    return path.is_symlink() and path.readlink() == _CURRENT / path.name


def _link(output: Path, name: Path, target: Path) -> None:
    link = output / WORK / "link"
    link.symlink_to(target, target_is_directory=name == _CURRENT)
    link.replace(output / name)


def _copy(source: Path, copy: Path) -> Path:
    shutil.copyfile(source, copy)
    _flush(copy)
    return copy


def _flush(path: Path) -> None:
    """Without this, a power cut could keep a file's new name and lose its contents."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink()
