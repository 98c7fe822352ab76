"""HTML to concept-level actions."""

from dataclasses import replace

from flin.naming import numbered
from flin.page.clicks import read_clicks
from flin.page.forms import read_forms
from flin.page.markup import Markup, read_markup
from flin.page.page import Page
from flin.page.reader import Reader
from flin.page.tree import Document


def extract(html: Markup) -> Page:
    """Reads the actions that a page offers, from its HTML as str, bytes, Path or BeautifulSoup."""
    return extract_from(Document(read_markup(html)))


def extract_from(document: Document) -> Page:
    """Afterwards the document's elements have their attributes, but are no longer a tree."""
    reader = Reader(document)
    forms = list(read_forms(reader))
    submits = {action.target.position for _, action in forms if action.target}
    clicks = read_clicks(reader, [e for e in reader.controls.clickables if e.position not in submits])
    actions = [action for _, action in sorted([*forms, *clicks], key=lambda found: found[0].position)]
    ids = numbered((action.id for action in actions), "-")
    named = tuple(
        a if a.id == unique else replace(a, id=unique) for a, unique in zip(actions, ids, strict=True)
    )
    document.release()
    return Page(named, locale=document.elements[0].get("lang"))
