from datetime import datetime
from pathlib import Path

import pytest

import flin

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture(scope="session")
def parser():
    return flin.Parser()


@pytest.fixture(scope="session")
def samples():
    return {path.stem: flin.extract(path) for path in (DATA / "samples").glob("*.html")}


@pytest.fixture(scope="session")
def parse(parser, samples):
    """Parses on a sample page, by its name, or on any other page, as of Wednesday 10 March 2027."""

    def run(command, page, **options):
        page = flin.Page.from_actions(page) if isinstance(page, list) else samples.get(page, page)
        return parser.parse(command, page, datetime(2027, 3, 10, 10), **options)

    return run
