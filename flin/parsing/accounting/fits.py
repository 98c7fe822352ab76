"""How much of a request each control accounts for: by its caption, its row and the headings over it."""

from collections.abc import Iterator
from dataclasses import dataclass

from flin.english import deeds, pointing
from flin.english.harm.verbs import Harm
from flin.harm import harm_of
from flin.outline import Element, Row
from flin.parsing.accounting import surroundings
from flin.parsing.accounting.agreement import Verb, verb_of
from flin.parsing.accounting.request import ANY_THING, TIES, TURNING, Request
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, name_of, root_of, roots_of, without_count
from flin.parsing.narrowing.targets import PRESSABLE, TICKABLE
from flin.parsing.verbs.rows import link_of, tick_box_of

_IDLE = roots_of(*deeds.IDLE_IN_A_CAPTION) | TIES
_SELECTED, _SHOWING, _TICKING = (roots_of(*own) for own in (deeds.SELECTED, deeds.SHOWING, pointing.TICKING))
_MOST_CANDIDATES = 150  # with more, the words are too common to tell one


@dataclass(frozen=True, slots=True)
class Fit:
    element: Element
    verb: Verb
    own: frozenset[str]  # the request's words in its caption
    of_row: frozenset[str]  # the others in its row, or in what opens its menu
    left: frozenset[str]  # those that nothing accounts for
    unsaid: frozenset[str]  # its caption's words that the request lacks
    is_harmful: bool
    is_in_any_row: bool  # the request says nothing of its row

    @property
    def is_whole(self) -> bool:
        """Nothing is left over on either side that could change what is done."""
        has_a_hold = self.own or self.of_row or self.verb == Verb.SAME
        is_changed = self.unsaid & TURNING or (self.unsaid and self.is_harmful)
        return bool(self.verb and has_a_hold and not self.left and not is_changed)

    @property
    def is_plain(self) -> bool:
        """It needs no second opinion."""
        most = len(self.own) - (self.element.role in TICKABLE) if self.verb == Verb.IMPLIED else 0
        is_in_view = not self.element.hidden or bool(self.of_row and (self.own or self.verb == Verb.SAME))
        return self.is_whole and self.verb >= Verb.IMPLIED and len(self.unsaid) <= max(most, 0) and is_in_view

    @property
    def told(self) -> int:
        return len((self.own | self.of_row) - ANY_THING)

    @property
    def rank(self) -> tuple[int, ...]:
        is_shown, own = not self.element.hidden, len(self.own)
        return self.told, is_shown, not self.is_in_any_row, self.verb, own - len(self.unsaid), own


def best_fits(request: Request, index: OutlineIndex) -> list[Fit]:
    """Those that account for the whole request, and that none outdoes."""
    candidates = list(dict.fromkeys(_candidates(request, index)))
    fits = [fit_of(request, one, index) for one in candidates if len(candidates) <= _MOST_CANDIDATES]
    whole = [fit for fit in fits if fit.is_whole]
    best = max((fit.rank for fit in whole), default=None)
    return sorted((fit for fit in whole if fit.rank == best), key=lambda fit: fit.element.target.position)


def _candidates(request: Request, index: OutlineIndex) -> Iterator[Element]:
    telling = request.words - ANY_THING or request.words
    named = (one for root in telling | roots_of(*request.verbs) for one in index.by_root.get(root, ()))
    rows = dict.fromkeys(row for root in telling for row in index.rows_by_root.get(root, ()))
    handles = (one for row in rows for one in _handles(row, index) if len(rows) <= _MOST_CANDIDATES)
    for one in (*named, *handles):
        if one.role in (*PRESSABLE, *TICKABLE) and one.target.position in request.scope:
            yield one


def _handles(row: Row, index: OutlineIndex) -> list[Element]:
    return [one for one in (link_of(row, index), tick_box_of(row, index)) if one]


def fit_of(request: Request, element: Element, index: OutlineIndex) -> Fit:
    """By the best of its names."""
    row = index.row_at(element.target.position)
    if (
        row
        and element.names
        and roots_of(row.name) == roots_of(element.names[0])
        and element.role == "button"
    ):
        row = None  # a toolbar's buttons may pass for cards
    fits = (_fit(request, element, name_of(text), row, index) for text in element.names or ("",))
    return max(fits, key=lambda fit: (fit.is_whole, -len(fit.left), fit.rank))


def _fit(request: Request, element: Element, caption: Name, row: Row | None, index: OutlineIndex) -> Fit:
    words, own = request.words, request.words & roots_of(*caption)
    harm = harm_of(" ".join(caption), on_link=bool(element.href)) if element.role in PRESSABLE else None
    destroys = Harm.DESTROYS in (harm, harm_of(request.verb))
    is_harmful = destroys or harm is not None
    is_handle = bool(row and element in _handles(row, index))
    verb = verb_of(request, element, caption, is_handle=is_handle)
    near = surroundings.of_opener(element, index)
    if row:
        near |= surroundings.of_row(request, element, row, index)
        if is_handle and own and not surroundings.is_of_its_kind(words, row, index):
            near -= surroundings.of_neighbours(element, row, index)  # "the live version of Contact"
    of_row = (words & near) - own - request.counts
    left = words - own - of_row - ((ANY_THING | surroundings.of_headings(element, index)) - request.counts)
    left -= _SELECTED if not row else frozenset()
    left -= {"new"} if not deeds.MAKING.isdisjoint(caption) else frozenset()
    unsaid = _unsaid(request, caption, is_harmful=is_harmful)
    is_named = bool((own | of_row) - ANY_THING)
    if destroys:
        is_its_own = verb != Verb.SAME or request.verb in caption or is_named  # "Drop" may be for the table
        if not is_its_own or (row and not surroundings.is_told(request, row, index)):
            left |= {request.verb}
    elif is_named or (not is_harmful and _serves_the_page(request, verb, unsaid, row)):
        left -= (request.nouns | (index.things if verb == Verb.IMPLIED else frozenset())) - request.counts
    if verb == Verb.IMPLIED:
        is_of_a_row = is_handle and bool(
            request.nouns or of_row or words & ANY_THING
        )  # "the ticket about fees"
        unsaid = frozenset() if is_of_a_row else unsaid - (_TICKING if element.role in TICKABLE else _SHOWING)
    elif verb == Verb.SAME:  # "Delete post", among posts
        unsaid -= near | (index.topic_roots if of_row or not words - own - ANY_THING else frozenset())
    is_in_any_row = bool(row and not of_row and own.isdisjoint(roots_of(row.name)))
    return Fit(element, verb, own, of_row, left, unsaid, is_harmful, is_in_any_row)


def _unsaid(request: Request, caption: Name, *, is_harmful: bool) -> frozenset[str]:
    """A harmless caption may go on to explain itself: "Apply bold formatting to the selection"."""
    said, words = request.words | request.ties | roots_of(*request.verbs), without_count(caption)
    last = max((place for place, word in enumerate(words) if root_of(word) in request.words), default=None)
    if last is not None and words[0] in request.verbs and not is_harmful:
        ends = (place for place, word in enumerate(words) if place > last and word in deeds.EXPLAINING)
        words = words[: next(ends, None)]
    return roots_of(*words) - said - _IDLE


def _serves_the_page(request: Request, verb: Verb, unsaid: frozenset[str], row: Row | None) -> bool:
    """A bare "Star" is for the page's subject, whatever that is called. A bare "Add" makes one kind only."""
    return verb == Verb.SAME and not unsaid and not row and request.verb not in deeds.MAKING
