from pathlib import Path

import pytest

from flin.training.data.corpus import Corpus
from flin.training.data.sources.written import invented_examples

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture(scope="session")
def written():
    return list(invented_examples(DATA / "commands"))


@pytest.fixture(scope="session")
def corpus(written):
    """A few of our own pages, so that no public set is needed."""
    training = written[:150]
    pages = list({example.site: example.actions for example in training}.values())
    return Corpus({"real": [], "invented": training}, written[300:340], pages, ["dim the lights"])
