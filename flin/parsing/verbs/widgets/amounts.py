"""Giving so many stars, and moving a number up or down."""

from flin.english import operating
from flin.parsing.narrowing.names import stems_of
from flin.parsing.narrowing.positions import place_of
from flin.parsing.verbs.clause import Clause, refusal
from flin.parsing.verbs.widgets.wording import fields, given, number_in, said_in, words_around
from flin.results import Result


def rate(clause: Clause) -> Result | None:
    text = operating.OUT_OF.sub("", clause.intent.text)
    if (said := said_in(text)).isdisjoint(operating.ABOUT_STARS):
        return None
    position = clause.intent.target.position.text
    place = place_of(position) if position else None
    count = number_in(said) if place is None or place < 0 else place + 1
    rest = said - {str(count)} - stems_of(position) - operating.RATING
    ratings = [(element, parameter) for element, parameter in fields(clause) if parameter.hint == "stars"]
    found = [(e, p) for e, p in ratings if rest <= stems_of(p.name) | words_around(clause, e)]
    found = [(e, p) for e, p in found if stems_of(p.name) <= said] or found
    if count is None or len(found) != 1:
        return None
    element, parameter = found[0]
    if not 1 <= count <= int(most := parameter.constraints.max or count):
        return refusal(f"{parameter.name} takes from 1 to {most} stars")
    return given(clause, element, str(count))


def step(clause: Clause) -> Result | None:
    said = said_in(clause.intent.text)
    signs = {sign for word, sign in operating.STEPS.items() if word in said}
    if len(signs) != 1 or not (amount := operating.BY_SO_MUCH.search(clause.intent.text)):
        return None
    count = number_in(stems_of(amount[0]))
    rest = said - stems_of(amount[0]) - operating.STEPS.keys() - operating.AROUND_A_STEP
    found = [(e, p) for e, p in fields(clause) if p.is_open and rest == stems_of(p.name)]
    if count is None or len(found) != 1 or not (held := str(found[0][1].current)).isdecimal():
        return None
    number = int(held) + signs.pop() * count
    return given(clause, found[0][0], str(number)) if number >= 0 else None
