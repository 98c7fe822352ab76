"""Which of a form's buttons a guess clicks."""

from flin.command.words import plain_words
from flin.english.fillers import CAPTION_FILLERS
from flin.parsing.narrowing.names import holds
from flin.parsing.planning.submitting import outside_mentions
from flin.parsing.ranking.guesses import Guess
from flin.schema import Button


def button_for(command: str, guess: Guess) -> Button | None:
    """The main one, unless the command names another more fully."""
    action = guess.action
    if not guess.submit or not action.target:
        return None
    said = tuple(plain_words(outside_mentions(command, guess.values)))

    def fullness(button: Button) -> tuple[int, bool]:
        caption = tuple(plain_words(button.caption))
        words = set(caption) - CAPTION_FILLERS
        shared = len(words.intersection(said))
        is_named = button is main or 2 * shared >= len(words)
        return shared * is_named, holds(said, caption)

    main = Button(action.button or action.name, action.target)
    return max((main, *action.other_buttons), key=fullness)
