"""Variations on a labelled command and its page, so that neither can be learned by heart."""

import random
import re
from dataclasses import replace

from flin.schema import Action, Option, Parameter, Widget
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.generation.clauses import GRAMMAR, YES_AND_NO, spoken
from flin.training.data.generation.dictation import dictated, with_stray_commas
from flin.training.data.generation.draft import Draft, Piece, cut, render
from flin.training.data.generation.fakes import Fakes
from flin.training.data.generation.kinds import kind_of

# Kinds whose values can be swapped without making nonsense of the words around them.
_SWAPPABLE = frozenset(
    "password email login username cvv card first_name last_name full_name company phone url postcode"
    " street city code query place message".split()
)
_NEGATIVE = re.compile(r"\b(?:no|not|don'?t|without|never|stop|off|skip|un\w+)\b", re.I)


class Augmenter:
    def __init__(self, rng: random.Random, fakes: Fakes):
        self._rng, self._fakes = rng, fakes

    def vary(self, example: Example) -> Example:
        rng = self._rng
        if example.answers and example.answers[0].mentions:
            chance = rng.random()
            if chance < 0.07:
                example = self._withdraw(example)
            elif chance < 0.3:
                example = self._disguise(example)
            elif chance < 0.5:
                example = self._as_questions(example)
        return self._reword(example)

    def two_actions(self, first: Example, second: Example) -> Example:
        joint = self._rng.choice(GRAMMAR["command"]["two"])
        return Example(
            first.command.rstrip(".?!") + joint + second.command, first.actions, flaw="two_actions"
        )

    def _reword(self, example: Example) -> Example:
        rng, answers = self._rng, example.answers
        draft = cut(example.command, answers[0].mentions if answers else ())
        spans = {tuple((mention.start, mention.end) for mention in answer.mentions) for answer in answers}
        if draft is None or len(spans) > 1:
            return example
        if answers and rng.random() < 0.5:
            parameters = {
                parameter.name: parameter for parameter in example.actions[answers[0].action].parameters
            }
            draft = [
                self._swap(piece, parameters)
                if len(answers) == 1 or not piece.labels or piece.labels[0][1] is None
                else piece
                for piece in draft
            ]
        command, mentions = render(self._restyle(draft))
        reworded = []
        for answer in answers:
            in_order = sorted(answer.mentions, key=lambda mention: mention.start)
            names = [mention.parameter for mention in in_order]
            reworded.append(
                LabelledAnswer(
                    answer.action,
                    tuple(replace(m, parameter=n) for m, n in zip(mentions, names, strict=True)),
                )
            )
        return replace(example, command=command, answers=tuple(reworded))

    def _swap(self, piece: Piece, parameters: dict[str, Parameter]) -> Piece:
        name, value = piece.labels[0] if len(piece.labels) == 1 else (None, None)
        if name is None or name not in parameters:
            return piece
        parameter = parameters[name]
        if not parameter.options and kind_of(parameter) in _SWAPPABLE:
            if ("@" in piece.text) == (kind_of(parameter) == "email"):
                return Piece(self._fakes.value(kind_of(parameter)), piece.labels)
        elif parameter.options and isinstance(value, str) and value.lower() == piece.text.lower():
            label = self._rng.choice(parameter.values)
            return Piece(spoken(self._rng.choice([label, label.lower()]), 8), ((name, label),))
        return piece

    def _restyle(self, draft: Draft) -> Draft:
        rng = self._rng
        style = rng.random()
        if style < 0.22:
            draft = dictated(draft, rng)
        elif style < 0.26:
            draft = with_stray_commas(draft, rng)
        elif rng.random() < 0.2 and not draft[0].labels:
            draft[0] = Piece(draft[0].text[:1].upper() + draft[0].text[1:])
        if rng.random() < 0.06:
            place = rng.randrange(len(draft))
            text = draft[place].text
            at = rng.randrange(len(text) + 1)
            if at > 2 and text[at - 3 : at + 2].isalpha():
                draft[place] = replace(draft[place], text=text[: at - 1] + text[at:])
        ending = next((piece.text for piece in reversed(draft) if piece.text), ".")[-1]
        before = rng.choice(GRAMMAR["command"]["before"]) if rng.random() < 0.05 else ""
        after = rng.choice([".", ".", ".", *GRAMMAR["command"]["after"][:2]]) if rng.random() < 0.12 else ""
        return [Piece(before), *draft, Piece("" if ending in ".?!" else after)]

    def _withdraw(self, example: Example) -> Example:
        """Takes a value or a field that the command asks for off the page."""
        answer = example.answers[0]
        action, gone = example.actions[answer.action], self._rng.choice(answer.mentions)
        parameter = next((p for p in action.parameters if p.name == gone.parameter), None)
        if parameter is None or len(example.answers) > 1:
            return example
        others = [p for p in action.parameters if p is not parameter]
        if len(parameter.options) > 2 and isinstance(gone.value, str) and self._rng.random() < 0.6:
            fewer = replace(parameter, options=tuple(o for o in parameter.options if o.label != gone.value))
            mentions = tuple(replace(m, value=None) if m is gone else m for m in answer.mentions)
            changed = replace(
                action, parameters=tuple(fewer if p is parameter else p for p in action.parameters)
            )
            return _with(example, changed, LabelledAnswer(answer.action, mentions))
        if kind_of(parameter) and kind_of(parameter) in map(kind_of, others):
            return example  # its neighbour might take the value
        mentions = tuple(
            replace(m, parameter=None, value=None) if m.parameter == gone.parameter else m
            for m in answer.mentions
        )
        if any(mention.parameter for mention in mentions):
            return _with(
                example, replace(action, parameters=tuple(others)), LabelledAnswer(answer.action, mentions)
            )
        rest = [other for other in example.actions if other is not action]
        if kind_of(parameter) in {"query", "email"} or not rest:
            return example  # another form might take it
        return Example(example.command, rest + [replace(action, parameters=tuple(others))] * bool(others))

    def _as_questions(self, example: Example) -> Example:
        """Turns a form's checkboxes into Yes or No choices."""
        answer, (yes, no) = example.answers[0], self._rng.choice(YES_AND_NO[:2] + YES_AND_NO)
        action = example.actions[answer.action]
        # A mention that leaves its "no" outside would teach that "newsletter" means No.
        if any(
            m.value is False and not _NEGATIVE.search(example.command[m.start : m.end])
            for m in answer.mentions
        ):
            return example
        options = tuple(map(Option, self._rng.sample([yes, no], 2)))
        widget: Widget = self._rng.choice(["select", "radio"])
        parameters = tuple(
            replace(p, type=None, widget=widget, options=options, current="") if p.type == "boolean" else p
            for p in action.parameters
        )
        mentions = tuple(
            replace(m, value=yes if m.value else no) if isinstance(m.value, bool) else m
            for m in answer.mentions
        )
        return _with(example, replace(action, parameters=parameters), LabelledAnswer(answer.action, mentions))

    def _disguise(self, example: Example) -> Example:
        """Shuffles a form, thins it out, or strips it to what a plain list of actions would say."""
        rng, answer = self._rng, example.answers[0]
        action, needed = example.actions[answer.action], {mention.parameter for mention in answer.mentions}
        parameters = [p for p in action.parameters if p.name in needed or rng.random() < 0.75]
        if rng.random() < 0.4:
            rng.shuffle(parameters)
        if rng.random() < 0.3:
            parameters = [
                replace(p, section="", type=p.type if p.type == "boolean" else None) for p in parameters
            ]
        return _with(example, replace(action, parameters=tuple(parameters)), answer)


def _with(example: Example, action: Action, answer: LabelledAnswer) -> Example:
    actions = list(example.actions)
    actions[answer.action] = action
    return replace(example, actions=actions, answers=(answer, *example.answers[1:]))
