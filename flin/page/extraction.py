"""HTML to concept-level actions."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from flin.naming import numbered
from flin.page.clicks import read_clicks
from flin.page.closed_dialogs import without_closed_rivals
from flin.page.dom.document import Document
from flin.page.dom.markup import Markup, read_markup
from flin.page.forms.actions import read_forms
from flin.page.outlining.collections import read_collections
from flin.page.outlining.elements import read_elements
from flin.page.outlining.sections import read_sections
from flin.page.page import Page
from flin.page.reader import Reader, Targeter


def extract(html: Markup) -> Page:
    """Reads the actions that a page offers, from its HTML as str, bytes, Path or BeautifulSoup."""
    text = read_markup(html)
    with collector_paused():
        return extract_from(Document(text))


def extract_from(document: Document, target: Targeter | None = None) -> Page:
    """Afterwards the document's elements have their attributes, but are no longer a tree."""
    reader = Reader(document, target)
    forms = list(read_forms(reader))
    submits = {action.target.position for _, action in forms if action.target}
    clicks = read_clicks(reader, [e for e in reader.controls.clickables if e.position not in submits])
    found = without_closed_rivals([*forms, *clicks])
    actions = [action for _, action in sorted(found, key=lambda pair: pair[0].position)]
    ids = numbered((action.id for action in actions), "-")
    named = tuple(
        a if a.id == unique else replace(a, id=unique) for a, unique in zip(actions, ids, strict=True)
    )
    locale = document.elements[0].get("lang")
    page = Page(named, locale, read_elements(reader, named), read_collections(reader), read_sections(reader))
    document.release()
    return page


@contextmanager
def collector_paused() -> Iterator[None]:
    """The collector would walk a large tree many times and free nothing: `release` frees it."""
    if not gc.isenabled():  # by the caller or by another thread, who will turn it on again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
