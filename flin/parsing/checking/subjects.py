"""What a filter is asked to find: "jackets under $100" asks for more than a price."""

from dataclasses import replace

from flin.english import pointing, qualifiers
from flin.page import Page
from flin.parsing.checking.reasons import NO_PLACE
from flin.parsing.checking.secrets import is_a_search_box
from flin.parsing.narrowing.names import starts_of, stems_of
from flin.parsing.planning.submitting import only_shows
from flin.results import Result, Unmatched
from flin.schema import Action


def with_subject_checked(command: str, result: Result, action: Action, page: Page) -> Result:
    """A page that is about the subject needs no field for it, and one with no search box could have none."""
    subject = qualifiers.SUBJECT_OF_A_FILTER.match(command)
    if not (subject and result.status == "ok" and result.values and only_shows(action)):
        return result
    word, span = subject[1], subject.span(1)
    if any(value.span[0] < span[1] for value in result.values) or stems_of(word) <= pointing.ITEMS:
        return result
    fields = [field for one in page.actions for field in one.parameters]
    headings = (name for element in page.elements if element.role == "heading" for name in element.names)
    topics = starts_of(*headings, action.name, action.context, *(field.name for field in fields))
    if starts_of(word) <= topics or not any(map(is_a_search_box, fields)):
        return result
    return replace(result.doubted(NO_PLACE), unmatched=(Unmatched(None, word, span),))
