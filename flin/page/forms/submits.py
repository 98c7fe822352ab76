"""Finds the buttons that submit a group of fields, and ranks them."""

from collections.abc import Sequence
from itertools import islice

from flin.english.pages import LAST_PAGE, PAGING
from flin.english.submit_buttons import FINISHES, SERVES_BOXES_BESIDE_IT, UNDOES
from flin.page.collections.cards import FEWEST_CARDS, cards
from flin.page.dom.tree import Node, between, common_ancestor
from flin.page.dom.visibility import Obscurity, own_obscurity
from flin.page.forms.buttons import Likeness, is_native_submit, submit_likeness
from flin.page.forms.fields import Field
from flin.page.naming.cells import table_place
from flin.page.reader import Reader

_SHORT_FORM = 6
_FIELDS_IN_A_STEP = 3
_LEVELS = 10  # how far up the tree a button can be from its fields
_LINKS_ON_THE_WAY = 12
MOST_CANDIDATES = 40  # a form with more has a button on every row


class Submits:
    def __init__(self, reader: Reader, fields: Sequence[Field]):
        self._reader = reader
        self._firsts = [field.first for field in fields]
        self.likeness = {
            element: likeness
            for element in reader.controls.clickables
            if (
                likeness := submit_likeness(
                    element, reader.captions.of(element), is_beside_cancel=self._is_beside_cancel(element)
                )
            )
            and not self._pages(element)
        }
        self._possible = list(self.likeness)
        self.likely = [button for button in self._possible if self.likeness[button] >= Likeness.LIKELY]
        self._tied: dict[Node | None, list[Node]] = {}
        for button in self._possible:
            if "form" in button.attrs:
                self._tied.setdefault(reader.document.form_of(button), []).append(button)
        inside = (self._firsts, self._possible)
        self.card_of = {
            element: card for card in self._item_cards() for own in inside for element in card.among(own)
        }

    def _is_beside_cancel(self, button: Node) -> bool:
        """In a dialog, the one button beside Cancel goes on, whatever it says."""
        if button.region != "dialog" or not button.parent:
            return False
        row = button.parent.among(self._reader.controls.clickables, most=3)
        return len(row) == 2 and any(UNDOES.fullmatch(self._reader.captions.of(one)) for one in row)

    def _pages(self, button: Node) -> bool:
        """Next ends a step of a form, but as an arrow or beside Last it turns the pages of a list."""
        captions = self._reader.captions
        if captions.of(button).lower() not in PAGING:
            return False
        after = between(self._reader.controls.clickables, button.position, button.last + _LEVELS, most=4)
        return not captions.written(button) or any(captions.of(one).lower() == LAST_PAGE for one in after)

    def has_button(self, form: Node) -> bool:
        return form in self._tied or form.holds_any(self.likely)

    def finishes(self, button: Node) -> bool:
        return bool(FINISHES.search(self._reader.captions.of(button)))

    def is_aside(self, button: Node, fields_before: int) -> bool:
        """Log in or Search, far down a long form, serves only the boxes next to it."""
        return fields_before > _SHORT_FORM and bool(
            SERVES_BOXES_BESIDE_IT.match(self._reader.captions.of(button))
        )

    def _item_cards(self) -> list[Node]:
        """The boxes, in document order, that each hold one of a repeated button such as Add to cart."""
        namesakes: dict[str, list[Node]] = {}
        for button in filter(self.finishes, self.likely):
            namesakes.setdefault(self._reader.captions.of(button), []).append(button)
        commonest = max(namesakes.values(), key=len, default=[])
        return cards(commonest) if len(commonest) >= FEWEST_CARDS else []

    def candidates(self, fields: Sequence[Field], form: Node | None, start: int, end: int) -> list[Node]:
        """The buttons around the fields, between the positions where the neighbouring groups leave off."""
        box = form if form and self.has_button(form) else self._box(fields, form)
        if (
            form is None
            and not _is_in_dialog(fields)
            and sum(not f.is_facet for f in fields) < _FIELDS_IN_A_STEP
        ):
            # Only a step of a longer form shares the button that follows other fields.
            later = between(self._firsts, fields[-1].last.position + 1, end, most=1)
            end = later[0].position if later else end
        near = between(self._possible, max(start, box.position), min(end, box.last + 1))[-MOST_CANDIDATES:]
        if form is None:  # a card's button buys that item, and never serves a sort menu above the cards
            card = self.card_of.get(fields[-1].first)
            near = [button for button in near if self.card_of.get(button, card) is card]
        tied = self._tied.get(self._reader.document.form_of(fields[0].first), [])[:MOST_CANDIDATES]
        return list(dict.fromkeys([*near, *tied]))

    def ranked(self, buttons: Sequence[Node], fields: Sequence[Field]) -> list[Node]:
        """Those that can submit the fields, the likeliest first."""
        form_of = self._reader.document.form_of
        owners = {None, *(form_of(field.first) for field in fields)}
        shown = [field for field in fields if not field.parameter.hidden] or fields
        own = [b for b in buttons if form_of(b) in owners or not is_native_submit(b)]
        typed = [field for field in shown if not field.is_facet]
        if not typed and table_place(self._reader, shown[-1].first):
            own = [
                b
                for b in own
                if not (
                    _is_hidden_from(b, shown[-1].first)
                    or SERVES_BOXES_BESIDE_IT.match(self._reader.captions.of(b))
                )
            ]
        fitting = [button for button in own if self._fits(button, shown, typed)]
        return sorted(fitting, key=lambda button: self._merit(button, shown, typed), reverse=True)

    def _fits(self, button: Node, shown: Sequence[Field], typed: Sequence[Field]) -> bool:
        likeness = self.likeness[button]
        native = is_native_submit(button)
        if typed and button.position < typed[0].first.position and not self._heads_its_form(button):
            return False  # it reveals the form, or ends the one before
        if len(shown) <= 2 and typed and typed[0].parameter.widget != "textarea":
            # Enter submits a lone box, and is safer than a doubtful button.
            doubtful = likeness < Likeness.LIKELY and typed[0].parameter.widget == "search"
            if doubtful or _is_hidden_from(button, typed[0].first):
                return False
        follows = bool(typed) and button.position > shown[-1].last.position
        return native or likeness >= Likeness.LIKELY or follows

    def _heads_its_form(self, button: Node) -> bool:
        """Whether it is a submit button that stands before every field of its <form>."""
        form = button.form or button
        return is_native_submit(button) and not between(self._firsts, form.position, button.position, most=1)

    def _merit(self, button: Node, shown: Sequence[Field], typed: Sequence[Field]) -> int:
        last, last_typed = shown[-1], (typed or shown)[-1]
        follows = 2 * (button.position > last_typed.last.position) + (button.position > last.last.position)
        out_of_reach = _is_hidden_from(button, last.first)
        skipped = button.get("tabindex") == "-1"
        ends_choices = last.is_facet and self.finishes(button)
        aside = self.is_aside(button, len(typed))
        follows += 4 * bool(self._reader.rows.header_over(button))  # it ends a row of filters
        return 2 * self.likeness[button] + follows + ends_choices - skipped - 4 * aside - 8 * out_of_reach

    def _box(self, fields: Sequence[Field], form: Node | None) -> Node:
        """Widens the search until it meets a button, another form or the rest of the page."""
        links = self._reader.controls.links
        box = form or common_ancestor(fields[0].first, fields[-1].last)
        own_fields, own_links = box.count(self._firsts), box.count(links)
        in_dialog = _is_in_dialog(fields)
        for ancestor in islice(box.lineage(), _LEVELS):
            crowded = (
                ancestor.count(links) > own_links + _LINKS_ON_THE_WAY
                or ancestor.count(self._firsts) > own_fields
            )
            if crowded and not (in_dialog and ancestor.region == "dialog"):
                break
            box = ancestor
            if not in_dialog and between(self.likely, fields[-1].last.position, box.last + 1, most=1):
                break
        return box


def _is_in_dialog(fields: Sequence[Field]) -> bool:
    """The choices in a dialog share its one Save button, whatever else it holds."""
    return all(field.is_facet and field.first.region == "dialog" for field in fields)


def _is_hidden_from(button: Node, field: Node) -> bool:
    """Whether something hides the button that doesn't hide the field too."""
    for ancestor in button.lineage():
        if ancestor.contains(field):
            break
        if own_obscurity(ancestor) >= Obscurity.PROBABLY_HIDDEN:
            return True
    return False
