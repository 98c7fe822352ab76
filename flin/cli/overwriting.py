"""Keeps a command from writing over a file that it reads."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from flin.errors import FlinError


def check_not_input(output: Path | int, inputs: Iterable[Path | int]) -> None:
    """Refuses to write to a file being read, under any name. Each is a path or a descriptor."""
    try:
        written = os.stat(output)  # noqa: PTH116
    except OSError:  # nothing is there to lose
        return
    for source in inputs if stat.S_ISREG(written.st_mode) else ():
        with suppress(OSError, ValueError):  # its reader reports a missing input
            if os.path.samestat(written, os.stat(source)):  # noqa: PTH116
                named = f" {source}" if isinstance(source, Path) else ""
                raise FlinError(f"The output is also the input{named}; name another file.")


def model_files(folder: Path | None) -> list[Path]:
    """The files of the model in `folder`, or of the shipped one."""
    from flin.model.manifest import SHIPPED, files_of

    folder = folder or SHIPPED
    return [folder / name for name in files_of(folder)]
