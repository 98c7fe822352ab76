"""Installs an application and seeds it, or builds a library's pages."""

import os
import shutil
import subprocess
from pathlib import Path

from benchmarks.live.suites import Suite

MARK = "installed"


def is_installed(home: Path) -> bool:
    return (home / MARK).exists()


def install(suite: Suite, home: Path) -> None:
    if home.exists():
        raise SystemExit(f"{home} exists, but holds no finished installation: remove it and try again.")
    try:
        if suite.is_application:
            (home / "seed").mkdir(parents=True)
            environment = os.environ | {"STATE": str(home / "seed")}
            subprocess.run(suite.app_command("setup"), cwd=home, env=environment, check=True)
        else:
            shutil.copytree(suite.source / "kits", home)
            subprocess.run(["npm", "install", "--no-audit", "--no-fund"], cwd=home, check=True)
            subprocess.run(["npm", "run", "build"], cwd=home, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"{suite.name} could not be installed in {home}: {error}") from None
    (home / MARK).touch()
