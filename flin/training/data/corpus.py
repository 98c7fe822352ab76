"""All the training data, as its sources give it, with whole sites set aside for validation."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from flin.errors import DatasetError
from flin.schema import Action
from flin.training.data.examples import Example
from flin.training.data.sources import dialogues
from flin.training.data.sources.pages import training_pages
from flin.training.data.sources.webnav import webnav_examples
from flin.training.data.sources.written import invented_examples, real_examples

_VALIDATION_ONE_IN = 10
_PUBLIC_SETS = ("pages", "webnav", "sgd", "snips", "restaurant8k", "nlupp", "clinc")


@dataclass(frozen=True)
class Corpus:
    sources: dict[str, list[Example]]
    validation: list[Example]
    pages: list[Sequence[Action]]  # for the generator
    off_topic: list[str]
    digest: str = ""  # of the shards that it was read from

    def sizes(self) -> dict[str, int]:
        counts = {name: len(examples) for name, examples in self.sources.items()}
        return counts | {
            "off_topic": len(self.off_topic),
            "pages": len(self.pages),
            "validation": len(self.validation),
        }


def folders_of(own: Path, public: Path) -> list[Path]:
    """`own` is this project's data folder; data/README.md gives the layout of `public`."""
    folders = [own / "commands", own / "cases", *(public / name for name in _PUBLIC_SETS)]
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise DatasetError(f"Training needs the folder {missing[0]}; see data/README.md.")
    return folders


def read_corpus(own: Path, public: Path) -> Corpus:
    """Extracts every page, which is slow: `prepare` keeps the result."""
    pages = training_pages(public / "pages", own / "cases")
    written = {
        "real": list(real_examples(own / "commands", pages)),
        "invented": list(invented_examples(own / "commands")),
    }
    sources = {name: [e for e in examples if not validates(e.site)] for name, examples in written.items()}
    sources |= {
        "webnav": list(webnav_examples(public / "webnav" / "webnav_dataset")),
        "sgd": [
            example for example in dialogues.sgd_examples(public / "sgd" / "train") if _is_located(example)
        ],
        "snips": list(dialogues.snips_examples(public / "snips")),
        "bookings": list(dialogues.booking_examples(public / "restaurant8k", public / "nlupp")),
    }
    # The pages that commands were written for are the English ones.
    distinct = {id(example.actions): example.actions for name in written for example in sources[name]}
    return Corpus(
        sources=sources,
        validation=[
            example for examples in written.values() for example in examples if validates(example.site)
        ],
        pages=list(distinct.values()),
        off_topic=dialogues.off_topic_commands(public / "clinc"),
    )


def validates(site: str) -> bool:
    return zlib.crc32(site.encode()) % _VALIDATION_ONE_IN == 0


def _is_located(example: Example) -> bool:
    return all(mention.end for answer in example.answers for mention in answer.mentions)
