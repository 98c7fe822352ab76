"""A row that one clause finds and the next one acts on: "find Ruth, then delete her"."""

from dataclasses import replace

from flin.browser.asking import Asker
from flin.command.words import quoted_spans
from flin.english import pointing
from flin.english.errands import BEFORE_THE_DEED, FINDING, MESSAGES, REFERS_BACK
from flin.outline import Row
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.kinds import is_called
from flin.parsing.narrowing.mentioned import rows_mentioned
from flin.parsing.narrowing.names import name_of, singular
from flin.parsing.narrowing.narrowed import only_in_row
from flin.results import Result, Step

_NOUNS = MESSAGES | pointing.WHOLE_ITEM | pointing.COLLECTIONS | pointing.FILES | pointing.FOLDERS


def row_sought(clause: str, page: Page) -> Row | None:
    """If the clause asks only to find one that is drawn."""
    said = name_of(clause)
    return row_named(clause, page) if said[:1] and said[0] in FINDING else None


def row_named(text: str, page: Page) -> Row | None:
    """The one that all the words after the verb are about."""
    index = OutlineIndex(page)
    for mention in rows_mentioned(text, index):
        nouns = {singular(word) for word in mention.rest[1:] if word not in pointing.TIES} - _NOUNS
        if all(is_called(mention.collection, noun, index) for noun in nouns):
            return mention.row
    return None


def cut_after_finding(command: str, page: Page) -> tuple[str, ...]:
    """The reader sees no page, and may take the finding and the deed for one clause."""
    for join in BEFORE_THE_DEED.finditer(command):
        finding, deed = command[: join.start()], command[join.end() :]
        if row_sought(finding, page) and _referring(deed):
            return finding, deed
    return ()


def shown(asker: Asker, finding: str, deed: str, page: Page) -> Result | None:
    """Brings the row into view, unless the deed is not about it: a search may be what is meant."""
    row = row_sought(finding, page)
    if not row or not (_referring(deed) or in_the_row(asker, finding, deed, page).status == "ok"):
        return None
    confidence = round(asker.intent(finding).confidence, 3)
    return Result("ok", confidence, steps=(Step("scroll", row.target.selector),))


def in_the_row(asker: Asker, finding: str, deed: str, page: Page) -> Result:
    if not (row := row_sought(finding, page)):
        return Result("no_match", 0.0, "the row that was found has gone")
    own = only_in_row(page, row)
    result = asker.parse(deed, own)
    if result.status != "ok" and not asker.intent(deed).value:
        named = asker.parse(with_its_name(deed, row), own)
        result = replace(named, values=(), unmatched=()) if named.status == "ok" else result
    return result


def with_its_name(deed: str, row: Row) -> str:
    if not (span := _referring(deed)):
        return f"{deed.rstrip('.')} for {row.name}"
    start, end, is_owner = span
    return deed[:start] + row.name + "'s" * is_owner + deed[end:]


def _referring(deed: str) -> tuple[int, int, bool] | None:
    quoted = quoted_spans(deed)
    for found in REFERS_BACK.finditer(deed):
        if not any(start <= found.start() < end for start, end in quoted):
            return *found.span(), bool(found["owner"])
    return None
