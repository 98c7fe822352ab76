"""The manifest that describes a model folder and vouches for its files."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from flin.errors import ModelError

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
SHIPPED = Path(__file__).parent / "shipped"
_ANY_REACH = {"click_reach": 1000.0, "form_reach": 1000.0}  # a model that states none was calibrated so


@dataclass(frozen=True)
class Thresholds:
    ok: float = 0.73  # the least confidence of an `ok` answer; set on the tune cases
    no_match: float = 0.05  # below this confidence there is no answer
    flaw: float = 0.3  # how likely a negation, a second action or another language must be to bar `ok`
    submit: float = 0.3  # how likely it must be that the command asks for the form's outcome
    clicks: int = 20  # the most links and buttons that the shortlist holds
    forms: int = 10
    # How far an action may trail the shortlist's best. Further behind, it hardly ever overtakes.
    click_reach: float = 2.0
    form_reach: float = 3.0


@dataclass(frozen=True)
class Manifest:
    checksums: dict[str, str]
    thresholds: Thresholds = Thresholds()
    training: dict[str, Any] = field(default_factory=dict)  # the recipe, seed, data and validation figures

    @property
    def version(self) -> str:
        """Names the weights and thresholds together."""
        return _checksum(json.dumps([self.checksums, asdict(self.thresholds)], sort_keys=True).encode())[:12]

    @classmethod
    def describe(cls, folder: Path, thresholds: Thresholds, training: dict[str, Any]) -> "Manifest":
        files = sorted(path for path in folder.iterdir() if path.name != MANIFEST)
        return cls({path.name: _checksum(path.read_bytes()) for path in files}, thresholds, training)

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        try:
            stored = json.loads((folder / MANIFEST).read_bytes())
            if (version := stored["format_version"]) > FORMAT_VERSION:
                raise ModelError(
                    f"The model in {folder} has format {version}, from a newer FLIN; this one reads up to"
                    f" format {FORMAT_VERSION}. Upgrade FLIN."
                )
            stated = _ANY_REACH | stored["thresholds"]
            thresholds = {name: type(value)(stated[name]) for name, value in asdict(Thresholds()).items()}
            return cls(dict(stored["checksums"]), Thresholds(**thresholds), stored["training"])
        except OSError as error:
            raise ModelError(f"{folder} is not a model folder: {MANIFEST}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(f"The model in {folder} is damaged: {MANIFEST} is malformed.") from error

    def save(self, folder: Path) -> None:
        stored = {"format_version": FORMAT_VERSION, **asdict(self)}
        (folder / MANIFEST).write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")

    def read(self, folder: Path, name: str) -> bytes:
        """A file of the model, checked against its checksum."""
        try:
            data = (folder / name).read_bytes()
        except OSError as error:
            raise ModelError(f"The model in {folder} is damaged: {name}: {error.strerror}.") from error
        if _checksum(data) != self.checksums.get(name):
            raise ModelError(f"The model in {folder} is damaged: {name} doesn't match its checksum.")
        return data


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
