"""Runs Gherkin feature files with no step code: the body of `flin test`. Needs the extra `test`."""

from importlib.util import find_spec

from flin.errors import MissingExtraError

if not all(map(find_spec, ("cucumber_tag_expressions", "gherkin", "pytest_playwright", "xdist"))):
    raise MissingExtraError("This needs pytest and Gherkin: in FLIN's folder, run pip install '.[test]'.")
