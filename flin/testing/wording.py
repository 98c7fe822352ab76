"""Turns a step, which tells what someone does, into the command to do it."""

import re

from flin.browser.addresses import with_scheme
from flin.command.words import quoted_spans
from flin.english import scenarios as english

_SUBJECT = rf"(?:{english.FIRST_PERSON}|(?P<third>{english.THIRD_PERSON}))"
_DEED = re.compile(rf"(?:^|(?<=\band )|(?<=\bthen )|(?<=, )){_SUBJECT} (?P<verb>[\w'’]+)", re.I)
_LEADING_SUBJECT = re.compile(rf"{_SUBJECT}(?: |['’](?:m|re) )", re.I)
_QUOTES = "\"'“”‘’"
_OPENING = re.compile(
    rf"{english.OPENS} {english.AN_ADDRESS}[{_QUOTES}]?(?P<address>[^\s\"“”]+?)[{_QUOTES}]?(?: page)?", re.I
)
_ADDRESS = re.compile(r"[a-z]+://.*|[a-z\d_.:#-]*/.*|localhost\b.*|www\..*|[\d.]+:\d+.*|.*\.html?([?#].*)?")
_HOME = re.compile(f"{english.OPENS} {english.HOME_PAGE}", re.I)


def as_command(text: str) -> str:
    """ "I click Save" and "the user clicks Save" give "click Save"; "I am on X" gives "go to X"."""
    if subject := _LEADING_SUBJECT.match(text):
        rest = ("am " if subject[0].endswith(("'m ", "’m ", "'re ", "’re ")) else "") + text[subject.end() :]
        for state, deed in english.STATES.items():
            if found := re.match(state, rest, re.I):
                text = found.expand(deed) + rest[found.end() :]
    quoted = quoted_spans(text)

    def imperative(deed: re.Match[str]) -> str:
        verb = deed["verb"]
        is_quoted = any(start <= deed.start() < end for start, end in quoted)
        if is_quoted or verb.lower().replace("’", "'") in english.AUXILIARIES:
            return deed[0]
        if not deed["third"]:
            return verb
        forms = (re.sub(ending, plain, verb) for ending, plain in english.THIRD_PERSON_ENDINGS)
        return next((form for form in forms if form != verb and verb.islower()), deed[0])

    return _DEED.sub(imperative, text)


def address_in(command: str) -> str | None:
    """The address that a command does nothing but open. It is empty for the home page."""
    if _HOME.fullmatch(command):
        return ""
    found = _OPENING.fullmatch(command)
    if not found:
        return None
    address = found["address"]
    is_a_host = (
        address.islower() and with_scheme(address) and not re.match(english.OPENS_A_FILE, command, re.I)
    )
    return address if is_a_host or _ADDRESS.fullmatch(address) else None
