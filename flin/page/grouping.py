"""Groups fields into the forms that a person sees, each with its submit buttons."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from flin.page.buttons import FINISHES, is_native_submit, submit_likeness
from flin.page.fields import Field
from flin.page.reader import Reader
from flin.page.tree import Element, common_ancestor, position_of

_LINKS_BETWEEN_FORMS = 12  # this many links between two fields put them in different forms
_LINKS_BETWEEN_FACETS = 60
_LINKS_IN_PAGE_WIDE_FORM = 40


@dataclass(frozen=True, slots=True)
class Group:
    fields: list[Field]
    buttons: list[Element]  # the likeliest first


class Grouper:
    def __init__(self, reader: Reader, fields: list[Field], caption: Callable[[Element], str]):
        self._reader = reader
        self._fields = fields
        self._firsts = [field.first for field in fields]
        self._caption = caption
        self._likeness = {
            element: likeness
            for element in reader.controls.clickables
            if (likeness := submit_likeness(element, caption(element)))
        }
        self._buttons = list(self._likeness)

    def groups(self) -> Iterator[Group]:
        for form, fields in self._by_form().items():
            page_wide = (
                form is None or len(form.among(self._reader.controls.clickables)) > _LINKS_IN_PAGE_WIDE_FORM
            )
            for run in self._runs(fields, form is None) if page_wide else [fields]:
                yield from self._split_at_buttons(run, None if page_wide else form)

    def _by_form(self) -> dict[Element | None, list[Field]]:
        forms: dict[Element | None, list[Field]] = {}
        for field in self._fields:
            forms.setdefault(self._owner(field.first), []).append(field)
        loose = forms.pop(None, [])
        for form, fields in list(forms.items()):
            # A form for each facet is one set of filters to the person who uses it.
            if form and all(map(_is_facet, fields)) and not form.holds_any(self._buttons):
                loose += forms.pop(form)
        return {**forms, None: sorted(loose, key=lambda field: field.first.position)} if loose else forms

    def _owner(self, element: Element) -> Element | None:
        tied = self._reader.document.by_id.get(element.get("form"))
        return tied[0] if tied else element.form

    def _runs(self, fields: list[Field], loose: bool) -> Iterator[list[Field]]:
        run = [fields[0]]
        for before, after in pairwise(fields):
            links = len(_between(self._reader.controls.clickables, before.last, after.first))
            facets = _is_facet(before) and _is_facet(after)
            apart = links >= (_LINKS_BETWEEN_FACETS if facets else _LINKS_BETWEEN_FORMS)
            elsewhere = before.first.region != after.first.region
            unrelated = loose and (
                common_ancestor(before.last, after.first).tag == "body"
                and before.last.parent is not after.first.parent
            )
            if apart or (elsewhere and (loose or links > 2)) or (unrelated and links > 2):
                yield run
                run = []
            run.append(after)
        yield run

    def _split_at_buttons(self, run: list[Field], form: Element | None) -> Iterator[Group]:
        """A button among the fields either ends a form (Log in) or serves a part of it (Apply coupon)."""
        start = 0
        for index, (before, after) in enumerate(pairwise(run), 1):
            between = _between(self._buttons, before.last, after.first)
            buttons = self._ranked([b for b in between if self._likeness[b] >= 2], run[start:index])
            if not buttons:
                continue
            rest_has_button = bool(_between(self._buttons, after.first, None, within=self._box(run, form)))
            if FINISHES.search(self._caption(buttons[0])) and (rest_has_button or not after.first.form):
                if form is None or any(not _is_facet(field) for field in run[index:]):
                    yield Group(run[start:index], buttons)
                    start = index
            elif rest_has_button:
                box = common_ancestor(before.first, buttons[0])
                part = [field for field in run[start:index][-4:] if box.contains(field.first)]
                if not box.contains(after.first) and not _is_facet(before):
                    yield Group(part, buttons)
        rest = run[start:]
        box = self._box(rest, form)
        candidates = [b for b in box.among(self._buttons) if not start or b.position > rest[0].first.position]
        if form and form.get("id"):
            candidates += [
                b for b in self._buttons if b.get("form") == form.get("id") and not box.contains(b)
            ]
        yield Group(rest, self._ranked(candidates, rest))

    def _box(self, run: list[Field], form: Element | None) -> Element:
        """The element in which to look for a run's buttons."""
        if form and form.holds_any(self._buttons):
            return form
        box = form or common_ancestor(run[0].first, run[-1].last)
        own_fields = len(box.among(self._firsts))
        own_links = len(box.among(self._reader.controls.clickables))
        for ancestor in islice(box.lineage(), 8):
            too_wide = (
                len(ancestor.among(self._reader.controls.clickables)) > own_links + _LINKS_BETWEEN_FORMS
            )
            if too_wide or len(ancestor.among(self._firsts)) > own_fields:
                break
            box = ancestor
            if _between(self._buttons, run[-1].last, None, within=box):
                break
        return box

    def _ranked(self, buttons: Sequence[Element], fields: list[Field]) -> list[Element]:
        owners = {None, *(self._owner(field.first) for field in fields)}
        shown = [field for field in fields if not field.parameter.hidden] or fields

        def merit(button: Element) -> int:
            hidden_alone = button.hider is not None and not button.hider.contains(shown[-1].first)
            after_fields = button.position > shown[-1].last.position
            finishes = bool(FINISHES.search(self._caption(button)))
            return 2 * self._likeness[button] + 3 * after_fields + finishes - 8 * hidden_alone

        own = [b for b in buttons if self._owner(b) in owners or not is_native_submit(b)]
        return sorted(own, key=merit, reverse=True)


def _is_facet(field: Field) -> bool:
    return bool(field.parameter.options) or field.parameter.type in {"boolean", "number"}


def _between(
    elements: Sequence[Element], before: Element, after: Element | None, within: Element | None = None
) -> Sequence[Element]:
    end = after.position if after else within.last + 1 if within else 0
    start = bisect_left(elements, before.position + 1, key=position_of)
    return elements[start : bisect_left(elements, end, start, key=position_of)]
