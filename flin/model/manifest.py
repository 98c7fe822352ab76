"""The manifest that describes a model folder and vouches for its files."""

import hashlib
import json
import math
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from flin.errors import ModelError
from flin.model import format_1
from flin.model.features import Features, Names

FORMAT_VERSION = 2
MANIFEST = "manifest.json"
INCOMING = ".flin-incoming"  # holds a model's files between its manifest's arrival and their own
SHIPPED = Path(__file__).parent / "shipped"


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
    features: Features = field(default_factory=dict)
    blend: dict[str, float] = field(default_factory=dict)  # how the reader's verdict weighs with the ranker's

    @property
    def version(self) -> str:
        """Names the weights and thresholds together."""
        return digest([self.checksums, asdict(self.thresholds)])[:12]

    def refreshed(self, folder: Path) -> "Manifest":
        """With the checksums of the files that are in `folder` now."""
        files = sorted(path for path in folder.iterdir() if path.name != MANIFEST)
        return replace(self, checksums={path.name: checksum(path.read_bytes()) for path in files})

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        """An older format is migrated in memory. The folder is never written to."""
        try:
            stored = json.loads((folder / MANIFEST).read_bytes())
            if (version := stored["format_version"]) > FORMAT_VERSION:
                raise ModelError(
                    f"The model in {folder} has format {version}, from a newer FLIN; this one reads up to"
                    f" format {FORMAT_VERSION}. Upgrade FLIN."
                )
            return cls._checked(format_1.migrate(stored) if version == 1 else stored)
        except OSError as error:
            raise ModelError(f"{folder} is not a model folder: {MANIFEST}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise damaged(folder, f"{MANIFEST} is malformed") from error

    @classmethod
    def _checked(cls, stored: dict[str, Any]) -> "Manifest":
        checksums = dict(stored["checksums"])
        if not all(Path(name).name == name and own.isalnum() for name, own in checksums.items()):
            raise ValueError("a file lies outside the folder")
        limits = {name: type(own)(stored["thresholds"][name]) for name, own in asdict(Thresholds()).items()}
        if not all(0 <= limit < math.inf for limit in limits.values()) or limits["clicks"] < 1:
            raise ValueError("a threshold is out of range")
        features = {
            network: {name: _names(names) for name, names in columns.items()}
            for network, columns in stored["features"].items()
        }
        blend = {name: float(weight) for name, weight in stored.get("blend", {}).items()}
        if not all(map(math.isfinite, blend.values())):
            raise ValueError("a weight is out of range")
        return cls(checksums, Thresholds(**limits), dict(stored["training"]), features, blend)

    def save(self, folder: Path) -> None:
        stored = {"format_version": FORMAT_VERSION, **asdict(self)}
        (folder / MANIFEST).write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")

    def incoming(self, folder: Path, name: str) -> Path:
        return folder / INCOMING / f"{name}.{self.checksums.get(name)}"

    def read(self, folder: Path, name: str) -> bytes:
        """A file of the model, checked against its checksum."""
        try:
            try:
                data = self.incoming(folder, name).read_bytes()
            except FileNotFoundError:
                data = (folder / name).read_bytes()
        except OSError as error:
            raise damaged(folder, f"{name}: {error.strerror}") from error
        if checksum(data) != self.checksums.get(name):
            raise damaged(folder, f"{name} doesn't match its checksum")
        return data


def files_of(folder: Path) -> list[str]:
    return [MANIFEST, *Manifest.load(folder).checksums]


def damaged(folder: Path, cause: str) -> ModelError:
    return ModelError(f"The model in {folder} is damaged: {cause}.")


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest(described: object) -> str:
    """The checksum of anything that JSON can hold."""
    return checksum(json.dumps(described, sort_keys=True).encode())


def _names(names: object) -> Names:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise TypeError("features are a list of names")
    return tuple(names)
