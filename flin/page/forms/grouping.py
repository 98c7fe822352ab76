"""Groups fields into the forms that a person sees, each with its submit buttons."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from flin.english.submit_buttons import SERVES_A_PART
from flin.page.dom.tree import Node, between, common_ancestor
from flin.page.forms.buttons import Likeness
from flin.page.forms.fields import Field
from flin.page.forms.submits import MOST_CANDIDATES, Submits
from flin.page.reader import Reader

_LINKS_BETWEEN_FORMS = 12  # this many links between two fields put them in different forms
_LINKS_BETWEEN_FACETS = 60
_LINKS_IN_PAGE_WIDE_FORM = 30
_LINKS_IN_A_ROW = 2  # "Forgot your password?" and the like
_LARGEST_PART = 3


@dataclass(frozen=True, slots=True)
class Group:
    fields: list[Field]
    buttons: list[Node]  # the likeliest first


class Grouper:
    def __init__(self, reader: Reader, fields: list[Field]):
        self._reader = reader
        self._fields = fields
        self._submits = Submits(reader, fields)

    def groups(self) -> Iterator[Group]:
        yield from (Group([field], []) for field in self._fields if field.stands_alone)
        for form, fields in self._by_form().items():
            if (form and form.count(self._reader.controls.links) <= _LINKS_IN_PAGE_WIDE_FORM) or (
                len(runs := list(self._runs(fields, loose=form is None))) == 1 and len(fields) > 3
            ):
                yield from self._split_at_buttons(fields, form)
            else:
                yield from (group for run in runs for group in self._split_at_buttons(run, None))

    def _by_form(self) -> dict[Node | None, list[Field]]:
        forms: dict[Node | None, list[Field]] = {}
        for field in self._fields:
            if not field.stands_alone:
                forms.setdefault(self._reader.document.form_of(field.first), []).append(field)
        loose = forms.pop(None, [])
        for form, fields in list(forms.items()):
            if form and self._is_fragment(form, fields):
                loose += forms.pop(form)
        return {**forms, None: sorted(loose, key=lambda field: field.first.position)} if loose else forms

    def _is_fragment(self, form: Node, fields: list[Field]) -> bool:
        """A form for each facet, or for each step of a checkout, is one form to the person who uses it."""
        if self._submits.has_button(form):
            return False
        searches = any(field.parameter.widget == "search" for field in fields)
        return all(field.is_facet for field in fields) or not (searches or form.get("action"))

    def _runs(self, fields: list[Field], *, loose: bool) -> Iterator[list[Field]]:
        run = [fields[0]]
        for before, after in pairwise(fields):
            if self._are_apart(before, after, loose):
                yield run
                run = []
            run.append(after)
        yield run

    def _are_apart(self, before: Field, after: Field, loose: bool) -> bool:
        if self._submits.card_of.get(before.first) is not self._submits.card_of.get(after.first):
            return True
        links = self._links_between(before, after)
        if links >= (_LINKS_BETWEEN_FACETS if before.is_facet and after.is_facet else _LINKS_BETWEEN_FORMS):
            return True
        if before.first.region != after.first.region:
            return loose or links > _LINKS_IN_A_ROW
        if not loose or before.last.parent is after.first.parent:
            return False
        in_pop_up = any(self._reader.obscurity(f.first.parent or f.first) for f in (before, after))
        far = links > _LINKS_IN_A_ROW or in_pop_up
        return far and common_ancestor(before.last, after.first).tag == "body"

    def _links_between(self, before: Field, after: Field) -> int:
        links = self._reader.controls.links
        return len(between(links, before.last.position, after.first.position, most=_LINKS_BETWEEN_FACETS))

    def _split_at_buttons(self, run: list[Field], form: Node | None) -> Iterator[Group]:
        """One <form> can hold several: a button such as Log in ends the one before it."""
        page_end = len(self._reader.document.elements)
        last_buttons = self._submits.candidates(run, form, run[-1].last.position, page_end)
        last_captions = {self._reader.captions.of(button).lower() for button in last_buttons}
        first, start = 0, 0
        for index, (before, after) in enumerate(pairwise(run), 1):
            buttons = between(
                self._submits.likely, before.last.position, after.first.position, MOST_CANDIDATES
            )
            buttons = [button for button in buttons if not self._submits.is_aside(button, index - first)]
            if any(self._ends_form(button, before, after, form, last_captions) for button in buttons):
                yield from self._with_parts(run[first:index], buttons)
                first, start = index, after.first.position
        yield from self._with_parts(run[first:], self._submits.candidates(run[first:], form, start, page_end))

    def _ends_form(
        self, button: Node, before: Field, after: Field, form: Node | None, last_captions: set[str]
    ) -> bool:
        if not self._submits.finishes(button):
            return form is None and bool(last_captions) and self._ends_section(button, before, after)
        if form is None:
            return bool(last_captions) or not after.first.form or after.first.form is not before.first.form
        if not last_captions or self._submits.likeness[button] < Likeness.MARKED:
            return False
        # A long form repeats its one button, above the advanced options and below them.
        repeated = self._reader.captions.of(button).lower() in last_captions
        starts_again = after.parameter.name == before.parameter.name
        return not repeated or starts_again or self._links_between(before, after) > _LINKS_IN_A_ROW

    def _ends_section(self, button: Node, before: Field, after: Field) -> bool:
        """With no <form>, each step of a checkout is a box that has its own Continue."""
        if SERVES_A_PART.match(self._reader.captions.of(button)) or button.tag not in {"button", "input"}:
            return False
        box = common_ancestor(before.first, button)
        return box.count(self._reader.controls.fields) > 1 and not box.contains(after.first)

    def _with_parts(self, fields: list[Field], buttons: list[Node]) -> Iterator[Group]:
        """The whole form, and each part that has a button to itself (Apply coupon, a price range's Go)."""
        ranked = self._submits.ranked(buttons, fields)
        parts = {button: part for button in ranked if (part := self._part_served(button, fields))}
        general = [b for b in ranked if b not in parts and not self._serves_its_row(b, fields)]
        is_filter = len(fields) > _LARGEST_PART and any(field.parameter.multiple for field in fields)
        has_own = any(self._submits.likeness[button] >= Likeness.LIKELY for button in general)
        if not (is_filter or has_own or any(self._serves_its_row(button, fields) for button in parts)):
            yield Group(fields, ranked)
            return
        yield Group(fields, general)
        yield from (Group(part, [button]) for button, part in parts.items())

    def _serves_its_row(self, button: Node, fields: list[Field]) -> bool:
        """Whether every row has it, and the fields are those of several rows."""
        place = self._reader.rows.place_of(button)
        if place is None or all(map(place.item.node.contains, (fields[0].first, fields[-1].last))):
            return False
        caption = self._reader.captions.of(button)
        other = next((item.node for item in place.listing.items[:2] if item is not place.item), None)
        inside = other.among(self._reader.controls.clickables) if other else []
        return caption in map(self._reader.captions.of, inside)

    def _part_served(self, button: Node, fields: list[Field]) -> list[Field]:
        if not SERVES_A_PART.match(self._reader.captions.of(button)):
            return []
        earlier = [field for field in fields if field.last.position < button.position]
        if not earlier:
            return []
        box = common_ancestor(earlier[-1].first, button)
        part = [field for field in fields if box.contains(field.first)]
        shown = sum(not field.parameter.hidden for field in fields) if not part[0].parameter.hidden else 0
        typed = all(field.parameter.widget in {"input", "search"} for field in part)
        return part if typed and len(part) <= min(_LARGEST_PART, (shown or len(fields)) - 1) else []
