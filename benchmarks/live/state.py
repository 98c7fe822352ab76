"""Puts a running application's databases and files back as they were."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

DATABASES = (".sqlite", ".sqlite3")
JOURNALS = ("-journal", "-shm", "-wal")


def mirror(source: Path, target: Path) -> None:
    """Makes the folder `target` like `source`, and touches only what differs."""
    target.mkdir(exist_ok=True)
    wanted, present = contents(source), contents(target)
    for name, path in present.items():
        if name not in wanted or path.is_dir() != wanted[name].is_dir():
            remove(path)
    for name, path in wanted.items():
        if path.is_dir():
            mirror(path, target / name)
        elif path.suffix in DATABASES:
            copy_database(path, target / name)
        elif not (target / name).exists() or signature(path) != signature(target / name):
            shutil.copy2(path, target / name)


def contents(folder: Path) -> dict[str, Path]:
    return {path.name: path for path in folder.iterdir() if not path.name.endswith(JOURNALS)}


def signature(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_size, status.st_mtime_ns


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def copy_database(source: Path, target: Path) -> None:
    """Goes through SQLite, since the server may hold either file open."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target, timeout=20)) as new:
        old.backup(new)
