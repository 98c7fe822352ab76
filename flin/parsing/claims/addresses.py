"""Checks the page's title and its address."""

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote, unquote_plus, urlsplit

from flin.parsing.claims.comparing import BOUNDS, compare
from flin.parsing.claims.records import Check, DoubtError, Finding, Match
from flin.parsing.claims.scene import Scene
from flin.parsing.claims.texts import occurrence, quoted


def find_title(check: Check, scene: Scene) -> list[Finding]:
    title = scene.sights.title
    match = compare(check.value, check.comparison, title)
    if match == Match.NO and not (check.value.is_literal or check.comparison):
        match = Match.NEAR  # "the title is not wrong"
    return [Finding(match, f"the title is {quoted(title)}", None, "title", title)]


def find_address(check: Check, scene: Scene) -> list[Finding]:
    address, said = scene.sights.address, check.value.text
    is_a_part = check.comparison in {"contains", "starts", "ends"}
    if check.comparison in BOUNDS or not (is_a_part or any(sign in said for sign in "/.#?")):
        raise DoubtError(f"{quoted(said)} is not an address")
    forms = {address, unquote(address), unquote_plus(address)}
    match = max(_match(said, check.comparison, form) for form in forms)
    if not match and any(_match(said.lower(), check.comparison, form.lower()) for form in forms):
        match = Match.NEAR
    return [Finding(match, f"the address is {quoted(address)}", None, "address", address)]


def _match(said: str, comparison: str, address: str) -> Match:
    if comparison == "contains":
        return max(occurrence(said, address, in_part=True), Match.NEAR) if said in address else Match.NO
    if comparison == "starts":
        return Match.of(any(form.startswith(said) for form in _beginnings(address)))
    # A claim that leaves the query out is about the page, unless it speaks of the address as a whole.
    bare = address.partition("#")[0], address.partition("#")[0].partition("?")[0], address.partition("?")[0]
    for form, is_whole in ((address, True), *((one, comparison == "at") for one in bare)):
        ends = [one.rstrip("/") for one in _beginnings(form)]
        if ends[0].endswith(said.rstrip("/") or "\0") if comparison == "ends" else said.rstrip("/") in ends:
            return Match.YES if is_whole else Match.NEAR
    return Match.NO


def _beginnings(address: str) -> Iterator[str]:
    """From its scheme, its host, its path, or a route after "#"."""
    yield address
    yield (rest := address.partition("://")[2])
    with suppress(ValueError):
        yield rest.removeprefix(urlsplit(address).netloc)
    if "#" in address:
        yield address[address.index("#") :]
