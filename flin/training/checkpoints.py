"""A run's checkpoint: written whole or not at all, and resumed only under the settings that made it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch

from flin.errors import DatasetError

CHECKPOINT = "checkpoint.pt"


def save_checkpoint(run: Path, settings: Mapping[str, Any], **state: Any) -> None:
    partial = run / f"{CHECKPOINT}.partial"
    torch.save(state | {"recipe": dict(settings)}, partial)
    partial.replace(run / CHECKPOINT)


def load_checkpoint(run: Path, settings: Mapping[str, Any]) -> dict[str, Any] | None:
    """The state saved in `run`, if there is any. `settings` are those that may not have changed."""
    if not (run / CHECKPOINT).exists():
        return None
    saved: dict[str, Any] = torch.load(run / CHECKPOINT, map_location="cpu", weights_only=True)
    for name, value in settings.items():
        if saved["recipe"].get(name) != value:
            raise DatasetError(
                f"{run} holds a run that differs in its {name}; name a new folder, or delete that one."
            )
    return saved
