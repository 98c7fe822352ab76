"""Where a step's address leads."""

from urllib.parse import urljoin, urlsplit

from flin.browser.addresses import is_web, with_scheme
from flin.errors import FeatureError
from flin.testing.scenarios import Scenario
from flin.testing.wording import address_in, as_command


def full_address(given: str, base_url: str | None, scenario: Scenario) -> str | None:
    """With no base URL it may be a file beside the feature file. None if it needs a base URL."""
    if "://" in given:
        return given
    if (hosted := with_scheme(given)) and (not base_url or "/" in given or given.startswith("www.")):
        return hosted
    if base_url:
        return urljoin(base_url, given)
    name = urlsplit(given).path
    file = scenario.path.parent / name
    return file.resolve().as_uri() + given.removeprefix(name) if file.is_file() else None


def check_start(scenario: Scenario, base_url: str | None) -> None:
    """A scenario opens an address first, or starts on the base URL."""
    step = scenario.steps[0]
    given = None if step.is_claim else address_in(as_command(step.text))
    address = base_url if given is None else full_address(given, base_url, scenario)
    where = f"{scenario.path}:{step.line}"
    if address is None:
        way = 'start with Given I am on "ADDRESS"' if given is None else "write the whole address"
        raise FeatureError(f"{where}: There is no page to start on. Give --base-url, or {way}.")
    if not is_web(address) and not address.startswith("file:"):
        raise FeatureError(f"{where}: Only http, https and file addresses can be opened.")
