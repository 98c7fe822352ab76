"""HTML to concept-level actions."""

from dataclasses import replace

from flin.naming import numbered
from flin.page.clicks import read_clicks
from flin.page.forms import read_forms
from flin.page.markup import Markup, read_markup
from flin.page.page import Page
from flin.page.reader import Reader


def extract(html: Markup) -> Page:
    """Reads the actions that a page offers, from its HTML as str, bytes, Path or BeautifulSoup."""
    reader = Reader(read_markup(html))
    forms = list(read_forms(reader))
    submits = {action.target.position for _, action in forms if action.target}
    clicks = read_clicks(reader, [e for e in reader.controls.clickables if e.position not in submits])
    actions = [action for _, action in sorted([*forms, *clicks], key=lambda found: found[0].position)]
    ids = numbered((action.id for action in actions), "-")
    named = tuple(
        a if a.id == unique else replace(a, id=unique) for a, unique in zip(actions, ids, strict=True)
    )
    reader.document.release()
    return Page(named, locale=reader.document.elements[0].get("lang"))
