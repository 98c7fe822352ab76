"""One turn of a conversation, with what a handler needs to answer it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from flin.command.intent import Intent
from flin.conversation.holding import held_by
from flin.conversation.things import Thing, Things, is_same
from flin.english.conversation import ONLY_LOOKS_UP
from flin.memory import Asked, Deed, Held, Memory, Move
from flin.page import Page
from flin.parsing.planning.submitting import only_shows
from flin.parsing.stages import Stages
from flin.results import Result
from flin.values import ReadContext

LEAVE_NO_TRACE = frozenset({"hover", "focus", "scroll", "wait"})
_RECENT = 4  # the turns that a follow-up can reach back through


@dataclass(frozen=True, slots=True)
class Response:
    """A turn's result, with what is to be remembered beyond its steps."""

    result: Result
    asked: Asked | None = None
    subject: Deed | None = None  # the whole request, of which the steps may be a part
    other: Deed | None = None
    again: str = ""
    undoes: bool = False
    is_an_answer: bool = False


@dataclass(frozen=True)
class Turn:
    command: str
    intents: list[Intent]
    things: Things
    context: ReadContext
    stages: Stages
    memory: Memory
    withheld: Mapping[str, str]  # the previous result's own values, by field, for those kept out of memory

    @property
    def intent(self) -> Intent:
        return self.intents[0] if len(self.intents) == 1 else Intent(self.command)

    @property
    def page(self) -> Page:
        return self.things.page

    @cached_property
    def ordinary(self) -> Result:
        """The answer to it as a first turn."""
        return self.stages.parse(self.command, self.page, self.context, self.intents)

    @property
    def subject(self) -> Deed | None:
        """The request that waits for an answer, or else the last one."""
        return self.memory.asked.deed if self.memory.asked else self.memory.last

    @property
    def recent(self) -> list[Deed]:
        """What a follow-up may be about, the likeliest first."""
        waiting = [self.memory.asked.deed] if self.memory.asked else []
        earlier = self.memory.history[: -_RECENT - 1 : -1]
        return [*waiting, *earlier[:1], *filter(None, [self.memory.last]), *earlier[1:]]

    def parse(self, text: str, page: Page | None = None) -> Result:
        return self.stages.parse(text, page or self.page, self.context)

    def page_of(self, thing: Thing) -> Page:
        """The page with nothing else on it."""
        own = (thing.parameter,) if thing.parameter and not thing.element else ()
        action = thing.action and replace(thing.action, parameters=own)
        elements = (
            e
            for e in self.page.elements
            if e is thing.element or (action and own and (e.action, e.parameter) == (action.id, own[0].name))
        )
        return Page((action,) if action else (), self.page.locale, tuple(elements))

    def held(self, field: Thing) -> Held:
        """A page that is given as it was before the earlier turns is read as they left it."""
        shown = held_by(field.parameter) if field.parameter else ()
        own = [
            setting
            for deed in self._unseen()
            for setting in deed.settings
            if setting.field.name == field.name
            and (found := self.things.find(setting.field))
            and is_same(found, field)
        ]
        is_stale = any(setting.before == shown for setting in own)
        return own[0].value if is_stale and own[0].value is not None else shown

    def only_looks(self, move: Move) -> bool:
        """It can be made again, or left standing, at no cost: it scrolls, or runs a search."""
        thing = self.things.find(move.target)
        if move.op in LEAVE_NO_TRACE or not (thing and (form := thing.action) and form.parameters):
            return move.op in LEAVE_NO_TRACE
        submits = move.value == "Enter" or (move.op == "click" and thing.target == form.target)
        is_a_search = any(one.widget == "search" for one in form.parameters) and len(form.parameters) == 1
        return submits and (is_a_search or only_shows(form) or bool(ONLY_LOOKS_UP.search(form.name)))

    def _unseen(self) -> Iterator[Deed]:
        for deed in reversed(self.memory.history):
            if deed.is_made or not all(map(self.only_looks, deed.moves)):
                return
            yield deed
