"""The way of a turn: an answer to the open question, a follow-up, or else a command of its own."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from flin.command.intent import FollowUp
from flin.command.reader import CommandReader
from flin.conversation.asking.questions import with_question
from flin.conversation.deeds import deed_of, replayed, setting_of, with_settings
from flin.conversation.fitting import Strength
from flin.conversation.follow_ups import answers, pronouns, repeating, replying, revising, shifting, undoing
from flin.conversation.holding import held_by
from flin.conversation.pointing import naming_words
from flin.conversation.recalling import Previous, recall
from flin.conversation.remembering import remembered
from flin.conversation.things import Things
from flin.conversation.turn import Response, Turn
from flin.memory import Deed
from flin.page import Page
from flin.parsing.checking.reasons import UNFILLED
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.stages import Stages
from flin.parsing.verbs.clause import refusal
from flin.results import Result
from flin.values import ReadContext

_HANDLERS: Mapping[FollowUp, Callable[[Turn], Response | None]] = {
    "revise": revising.revise,
    "shift": shifting.shift,
    "repeat": lambda turn: repeating.repeat(turn) or revising.revise(turn, Strength.LIKELY),
    "other": repeating.other,
    "pick": lambda turn: revising.revise(turn, Strength.PLAIN),
}
_NEEDS_A_PAST = {
    "yes": "no question is waiting for an answer",
    "no": "no question is waiting for an answer",
    "repeat": "there is no earlier step that fits",
    "other": "there is no other one to take",
}
_LONGEST_VALUE = 4  # words, of a turn that may be a value and nothing else


class Conversation:
    """It keeps nothing itself: all that a turn needs is in the result before it."""

    def __init__(self, stages: Stages, reader: CommandReader):
        self._stages, self._reader = stages, reader

    def parse(
        self, command: str, page: Page, context: ReadContext, previous: Previous, doubt: str = ""
    ) -> Result:
        """`doubt` is one about the command's own words, which is asked about like any other."""
        things = Things(page, self._stages.index_of(page))
        turn = Turn(command, self._reader.read(command), things, context, self._stages, *recall(previous))
        if turn.memory.again and turn.intent.follow_up == "repeat" and repeating.is_bare(turn):
            again = replace(turn, command=turn.memory.again, intents=self._reader.read(turn.memory.again))
            return _respond(again).unworded()
        return _respond(turn, doubt)

    def adopt(self, result: Result, page: Page, context: ReadContext, previous: Previous) -> Result:
        """Lets a result that no command gave be followed up."""
        things = Things(page, self._stages.index_of(page))
        turn = Turn("", [], things, context, self._stages, *recall(previous))
        return remembered(turn, Response(result), follows_up=False)


def _respond(turn: Turn, doubt: str = "") -> Result:
    response = _follow_up(turn)
    follows_up = response is not None
    response = response or Response(_with_earlier_values(turn, turn.ordinary))
    if doubt:
        response = replace(response, result=response.result.doubted(doubt))
    if not response.asked:
        asking = with_question(turn, response.result, follows_up=follows_up)
        response = replace(response, result=asking.result, asked=asking.asked)
    result, asked = response.result, turn.memory.asked
    is_passed_over = result.status == "no_match" or result.reply not in (None, answers.DROPPED)
    if asked and is_passed_over and not (response.asked or response.is_an_answer):
        response = answers.asked_again(turn, asked, result)
    return remembered(turn, response, follows_up=follows_up)


def _follow_up(turn: Turn) -> Response | None:
    kind, asked = turn.intent.follow_up, turn.memory.asked
    if asked and (response := answers.answer(turn, asked)):
        return response
    if kind in ("options", "missing"):
        is_a_caption = len(name_of(turn.command)) < 3 and name_of(turn.command) in turn.things.index.by_name
        if (is_a_caption or not turn.intent.is_whole) and turn.ordinary.status == "ok" and _is_named(turn):
            return None
        return replying.options(turn) if kind == "options" else replying.missing(turn)
    if kind == "undo" and (turn.intent.is_whole or turn.ordinary.status != "ok"):
        is_untouched = asked and not (asked.kind == "consent" and asked.deed.settings)
        return Response(replying.replied(answers.DROPPED)) if is_untouched else undoing.undo(turn)
    # In "enter Ada and Lovelace", the second name is not in place of the first.
    may_revise = turn.memory.turn != "clause"
    if kind in ("revise", "pick") and not may_revise:
        kind = None
    if kind and kind in _HANDLERS and (response := _HANDLERS[kind](turn)):
        if kind == "repeat" and asked and asked.kind == "yes":
            return replace(response, result=response.result.doubted("the step to repeat was only a guess"))
        return response
    if response := pronouns.with_referent(turn) or (
        _as_a_value(turn) if turn.subject and may_revise else None
    ):
        return response
    if kind in _NEEDS_A_PAST and not _is_named(turn):
        return Response(refusal(_NEEDS_A_PAST[kind]))
    return None


def _as_a_value(turn: Turn) -> Response | None:
    """A few words with no verb, which do nothing by themselves: "Friday"."""
    intent = turn.intent
    is_bare = not (intent.follow_up or intent.deed) and intent.verb == "do" and intent.mood == "request"
    if not (is_bare and 0 < len(naming_words(turn)) <= _LONGEST_VALUE) or turn.ordinary.status == "ok":
        return None
    response = revising.revise(turn, Strength.PLAIN)
    return response if response and response.result.values else None


def _is_named(turn: Turn) -> bool:
    """The page has a control for those very words, or a dialog that asks for a yes or a no."""
    result = turn.ordinary
    action = turn.things.index.actions.get(result.action.id) if result.action else None
    if result.clauses or not action:
        return bool(result.clauses or result.steps)
    is_asked = action.region == "dialog" and turn.intent.follow_up in ("yes", "no")
    return is_asked or bool(
        stems_of(action.name, *(v.parameter for v in result.values)) & stems_of(turn.command)
    )


def _with_earlier_values(turn: Turn, result: Result) -> Result:
    """A saved page doesn't show what earlier turns gave its required fields."""
    if not (turn.memory.history and result.action and (result.reason or "").startswith(UNFILLED)):
        return result
    fields = turn.things.fields_of(turn.page.action(result.action.id))
    unshown = [f for f in fields if f.parameter and turn.held(f) != held_by(f.parameter)]
    if not unshown:
        return result
    deed, earlier = deed_of(turn, result), Deed(tuple(setting_of(turn, f, turn.held(f)) for f in unshown))
    return replayed(turn, replace(with_settings(earlier, deed.settings), moves=deed.moves), result.values)
