"""The suites there are. Each is a folder: app.sh with cases.py, or kits/ with cases.jsonl."""

from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
SPLITS = {"supplied": HERE / "supplied", "tune": HERE / "tune", "report": HERE / "report_only"}


@dataclass(frozen=True)
class Suite:
    split: str
    source: Path

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def is_application(self) -> bool:
        return (self.source / "app.sh").exists()

    @property
    def is_held_out(self) -> bool:
        return self.split == "report"

    def app_command(self, action: str) -> list[str]:
        """Calls `setup` or `start` in app.sh, which finds the folder for its mutable state in $STATE."""
        script = f'source "$0"; source "$1"; SOURCE=$(dirname "$1"); {action}'
        return [
            "bash",
            "-euo",
            "pipefail",
            "-c",
            script,
            str(HERE / "debian.sh"),
            str(self.source / "app.sh"),
        ]


SUITES = {
    cases.parent.name: Suite(split, cases.parent)
    for split, folder in SPLITS.items()
    for cases in sorted([*folder.glob("*/cases.py"), *folder.glob("*/cases.jsonl")])
}
