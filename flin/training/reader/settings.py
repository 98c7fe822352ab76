"""Commands beside a field's setting: a box with a negative label, a value ruled out, "from" against "to"."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from flin.command.statements import Setting, statement
from flin.training.reader.contrasts import SLOT, Pair, written_blocks

_BUTTONS = ("Save", "Submit", "Apply", "Continue", "Update", "Go", "Confirm", "Save changes", "Next", "OK")
_STATES = {"on": True, "off": False}


@dataclass(frozen=True)
class SettingContrast:
    """Settings of one meaning, commands that ask for it, their twins, and names for their slots."""

    settings: list[str]
    right: list[str]
    twins: list[str]
    names: list[str]

    def pair(self, rng: Random) -> Pair:
        name, agrees, number = rng.choice(self.names), rng.random() < 0.5, str(rng.randrange(2, 900))
        command, written = (
            rng.choice(texts).replace(SLOT, name).replace("#", number)
            for texts in (self.right if agrees else self.twins, self.settings)
        )
        parts = written.split(" ; ")
        caption = "" if " : " in parts[0] else parts.pop(0)
        fields = (part.split(" : ") for part in parts)
        settings: list[Setting] = [(field, _STATES.get(value, value)) for field, value in fields]
        field, value = settings[0]
        if isinstance(value, bool) and rng.random() < 0.5:  # a box's twins ask for just the opposite
            settings[0], agrees = (field, not value), not agrees
        caption = caption or (field if rng.random() < 0.3 else rng.choice(_BUTTONS))
        return Pair(command, statement(caption, settings=settings), agrees)


def written_settings(folder: Path) -> Iterator[SettingContrast]:
    return (SettingContrast(*block) for block in written_blocks(folder, "=+-~"))
