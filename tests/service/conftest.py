from collections.abc import Iterator

import httpx
import pytest
from flin_service.samples import SAMPLES
from flin_service.testing import Server, launch


@pytest.fixture(scope="session")
def server() -> Iterator[Server]:
    with launch() as running:
        yield running


@pytest.fixture(scope="session")
def strict_server() -> Iterator[Server]:
    """Asks for the key `sesame`, and fills up easily."""
    flags = "--max-requests=2", "--cache-mb=1", "--timeout=3"
    with launch(*flags, FLIN_API_KEY="sesame", FLIN_BUFFER_MB="32", FLIN_MAX_REQUESTS="99") as running:
        yield running


@pytest.fixture(scope="session")
def client(server: Server) -> Iterator[httpx.Client]:
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def strict_client(strict_server: Server) -> Iterator[httpx.Client]:
    headers = {"Authorization": "Bearer sesame"}
    with httpx.Client(base_url=strict_server.url, headers=headers, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def restaurant() -> str:
    html: str = (SAMPLES / "restaurant.html").read_bytes().decode()
    return html
