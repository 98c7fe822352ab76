"""A request that holds only a row's own words and a deed, which needs no tags to be understood."""

from collections.abc import Iterator

from flin.english import pointing
from flin.harm import harm_of
from flin.parsing.narrowing.kinds import is_called, is_the_topic
from flin.parsing.narrowing.mentioned import Mention, rows_mentioned
from flin.parsing.narrowing.names import Name, name_of, singular
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.row_deeds import done_to, selected
from flin.parsing.verbs.rows import clicking, tick_box_of
from flin.parsing.verbs.ticks import ticked
from flin.results import Result

_VERBS = frozenset({"do", "click", "check", "uncheck", "set", "remove"})


def or_spelled_out(clause: Clause, result: Result) -> Result:
    """`result` stands if it is sure, unless it is the networks' guess at one of a row's controls."""
    intent = clause.intent
    if intent.verb not in _VERBS or (result.status == "ok" and not _is_a_guess_in_a_row(clause, result)):
        return result
    answers = (_answer(clause, mention) for mention in rows_mentioned(intent.text, clause.index))
    return next((one for one in answers if one and one.status == "ok"), result)


def _is_a_guess_in_a_row(clause: Clause, result: Result) -> bool:
    if not result.alternatives or [step.op for step in result.steps] != ["click"]:
        return False
    return any(clause.index.row_at(element.target.position) for element in clause.touched_by(result))


def _answer(clause: Clause, mention: Mention) -> Result | None:
    index, row = clause.index, mention.row
    words = tuple(_telling(mention.rest))
    nouns = {word for word in words[1:] if is_called(mention.collection, singular(word), index)}
    nouns |= {word for word in words[1:] if singular(word) in pointing.WHOLE_ITEM}
    hints = {word for word in words[1:] if is_the_topic(singular(word), index)}
    hints |= set(name_of(clause.intent.target.kind.text)) & set(words[1:])
    for left_out in dict.fromkeys(map(frozenset, ((), nouns, nouns | hints))):
        deed = " ".join(word for word in words if word not in left_out)
        # "Delete Recipes" is not for the post in that category, nor "remove Bob's role" for Bob.
        is_plain = left_out <= nouns and (mention.is_by_name or bool(nouns))
        result = _done(clause, mention, deed)
        if result and (is_plain or not harm_of(result.action.name if result.action else deed)):
            return result
    if (words[:1] in {(verb,) for verb in pointing.CLICKING}) and set(words[1:]) <= nouns:
        step, link = clicking(row, index)
        return clause.done([step], link) if mention.is_by_name or nouns else None
    return None


def _done(clause: Clause, mention: Mention, deed: str) -> Result | None:
    verb, *rest = deed.split() or [""]
    row, intent = mention.row, clause.intent
    if intent.verb in {"check", "uncheck"} and verb in pointing.TICKING:
        if any(pointing.ROLES.get(word) not in {"checkbox", "field"} for word in rest):
            return None
        box = tick_box_of(row, clause.index)
        if box:
            return ticked(clause, [box], intent.verb == "check")
        return selected(clause, row) if verb in pointing.SELECTING else None
    if verb in pointing.CLICKING:
        caption = " ".join(word for word in rest if pointing.ROLES.get(word) not in {"link", "button"})
        return done_to(clause, row, caption, weighs=False) if caption else None
    return done_to(clause, row, deed, weighs=not rest or name_of(deed) == name_of(intent.deed))


def _telling(words: Name) -> Iterator[str]:
    """Without the words that only tie the row to the deed: "the one that was sent by"."""
    for place, word in enumerate(words):
        is_a_tie = place > 0 and words[place + 1 : place + 2] == ("by",) and _is_a_participle(word)
        if not is_a_tie and word not in pointing.TIES:
            yield word


def _is_a_participle(word: str) -> bool:
    return word.endswith("ed") or word in pointing.PARTICIPLES
