"""The way of a turn: an answer to the open question, a follow-up, or else a command of its own."""

from dataclasses import replace

from flin.command.reader import CommandReader
from flin.conversation.asking.questions import with_question
from flin.conversation.deeds import deed_of, replayed, setting_of, with_settings
from flin.conversation.follow_ups import answers, repeating
from flin.conversation.follow_ups.choosing import follow_up
from flin.conversation.holding import held_by
from flin.conversation.recalling import Previous, recall
from flin.conversation.remembering import remembered
from flin.conversation.things import Things
from flin.conversation.turn import Response, Turn
from flin.memory import Deed
from flin.page import Page
from flin.parsing.checking.reasons import UNFILLED
from flin.parsing.stages import Stages
from flin.results import Result
from flin.values import ReadContext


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
    response = follow_up(turn)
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
