"""Makes up a command, with its labels, for a page."""

import random
import re
from collections.abc import Sequence

from flin.parsing.mentions.labels import Submit
from flin.schema import Action, Parameter
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.generation.clauses import GRAMMAR, SETS, Clauses, spoken
from flin.training.data.generation.draft import Draft, Piece, fill, join, render
from flin.training.data.generation.fakes import Fakes
from flin.training.data.generation.kinds import kind_of
from flin.training.data.generation.phrasebook import Phrasebook

_SEPARATORS = [", ", ", ", ", ", " ", " ", " and ", "; ", ". "]


class Generator:
    def __init__(self, rng: random.Random, fakes: Fakes, phrasebook: Phrasebook):
        self._rng, self._fakes, self._phrasebook = rng, fakes, phrasebook
        self._clauses = Clauses(rng, fakes, phrasebook.paraphrases)

    def example(self, actions: Sequence[Action], *, literal: float = 0.35) -> Example:
        """`literal` is the share of short commands that spell out their steps, as a tester would."""
        rng, chance = self._rng, self._rng.random()
        if chance < 0.012:
            return Example(self._fakes.foreign(), actions, flaw="foreign")
        forms = [place for place, action in enumerate(actions) if _fillable(action)]
        if not forms or chance < 0.22:
            example = self._click(actions)
        else:
            weights = [
                min(len(actions[place].parameters), 12) / (1 + 3 * actions[place].hidden) for place in forms
            ]
            example = self._form(actions, rng.choices(forms, weights)[0], literal)
        if rng.random() < 0.02 and example.submit == "yes":
            command = rng.choice(GRAMMAR["command"]["negated"]).format(v=example.command)
            return Example(command, actions, flaw="negated")
        return example

    def _click(self, actions: Sequence[Action]) -> Example:
        rng, requests = self._rng, self._phrasebook.requests
        clickable = [action for action in actions if action.target or not action.parameters] or actions
        familiar = [
            action for action in clickable if action.name.lower() in requests and not action.parameters
        ]
        if familiar and rng.random() < 0.5:
            action = rng.choice(familiar)
            command = rng.choice(requests[action.name.lower()])
        else:
            action = rng.choice(clickable)
            caption = spoken(action.button or action.name, 9)
            caption = rng.choice([caption, caption.lower(), f'"{caption}"'])
            repeated = action.context and sum(other.name == action.name for other in actions) > 1
            group = "click_in" if repeated else "submit" if action.parameters else "click"
            command = rng.choice(GRAMMAR["command"][group]).format(v=caption, context=spoken(action.context))
        answers = tuple(
            LabelledAnswer(place)
            for place, other in enumerate(actions)
            if (other.href and other.href == action.href)
            or (other.name == action.name and other.context == action.context)
        )
        return Example(command, actions, answers, "yes")

    def _form(self, actions: Sequence[Action], place: int, literal: float) -> Example:
        rng, action = self._rng, actions[place]
        fillable = _fillable(action)
        count = rng.choice([1, 1, 2, 2, 3, 4, 5, 7, 9])
        start = rng.randrange(max(len(fillable) - count, 0) + 1)
        picked = (
            rng.sample(fillable, min(count, len(fillable)))
            if rng.random() < 0.5
            else fillable[start:][:count]
        )
        chosen = [parameter for parameter in fillable if parameter in picked]
        if rng.random() < (literal if len(chosen) < 4 else 0.05):
            draft, submit = self._instructions(action, chosen)
        else:
            draft, submit = self._request(action, chosen)
        command, mentions = render(draft)
        answers = tuple(
            LabelledAnswer(other_place, mentions)
            for other_place, other in enumerate(actions)
            if other_place == place or (other.context == action.context and _offers(other, chosen))
        )
        return Example(
            command, actions, tuple(sorted(answers, key=lambda answer: answer.action != place)), submit
        )

    def _instructions(self, action: Action, chosen: list[Parameter]) -> tuple[Draft, Submit | None]:
        rng = self._rng
        only_open = sum(p.is_open for p in action.parameters) == 1 and rng.random() < 0.5
        first, *rest = chosen
        is_confirmed = any(p.repeats == first.name for p in action.parameters) and rng.random() < 0.4
        habit = rng.choice(GRAMMAR["instruction"]["confirmed"]) if is_confirmed else ""
        clauses = [self._clauses.clause(first, "instruction", only_open=only_open, habit=habit)]
        clauses += [self._clauses.clause(p, rng.choice(["instruction", "labelled"])) for p in rest]
        draft = join(clauses, ", ", " and ")
        if first.section and not rest and rng.random() < 0.3:
            draft = [
                Piece(f"{rng.choice(['under', 'in', 'in the section'])} {spoken(first.section)}, "),
                *draft,
            ]
        if (first.multiple or first.type == "boolean") and rng.random() < 0.06:
            return fill(
                rng.choice(GRAMMAR["instruction"]["nothing"]), button=action.button or "submit"
            ), "yes"
        if all(p.type == "boolean" for p in chosen) and rest and rng.random() < 0.6:
            draft = self._clauses.switches(chosen)
        if rng.random() < 0.5:
            return draft + fill(
                rng.choice(GRAMMAR["instruction"]["submit"]), button=spoken(action.button or action.name)
            ), "yes"
        return draft + [Piece(rng.choice(GRAMMAR["instruction"]["hold"]))] * (rng.random() < 0.1), "no"

    def _request(self, action: Action, chosen: list[Parameter]) -> tuple[Draft, Submit | None]:
        rng = self._rng
        if len(chosen) == 1 and chosen[0].options and rng.random() < 0.4:
            return fill(rng.choice(GRAMMAR["command"]["menu"]), v=self._clauses.value(chosen[0])), "either"
        if kind_of(chosen[0]) == "query" and not chosen[0].options:
            return join(
                [self._clauses.clause(p, "unlabelled") for p in chosen], rng.choice([" ", ", "])
            ), "yes"
        by_habit = len(chosen) > 2 and rng.random() < 0.2  # people tend to give every field the same way
        if by_habit:
            habit = rng.choice(GRAMMAR["labelled"]["open"])
            clauses = [self._clauses.clause(parameter, "labelled", habit=habit) for parameter in chosen]
        else:
            clauses = self._natural_clauses(action, chosen)
        if rng.random() < 0.3 + 0.3 * by_habit:
            rng.shuffle(clauses)
        fields = join(clauses, rng.choice(_SEPARATORS), rng.choice([None, " and "]))
        if rng.random() < 0.45 or not action.target:
            opening = rng.choice(GRAMMAR["command"]["filling"]) if rng.random() < 0.3 else ""
            return [Piece(opening), *fields], "no" if opening else None
        outcomes = next(
            ways for pattern, ways in GRAMMAR["outcome"].items() if re.search(pattern, action.name, re.I)
        )
        return fill(rng.choice(outcomes), fields=fields, button=spoken(action.name).lower()), "yes"

    def _natural_clauses(self, action: Action, chosen: list[Parameter]) -> list[Draft]:
        """A field that belongs to a set, such as an address, brings most of the set with it."""
        rng, labelled_share = self._rng, self._rng.choice([0.1, 0.1, 0.4, 0.9])
        first_of_kind = {kind_of(parameter): parameter for parameter in reversed(_fillable(action))}
        clauses, done = [], set()
        for parameter in chosen:
            if parameter.name in done:
                continue
            kind = kind_of(parameter)
            is_first = first_of_kind[kind] is parameter
            lead = next((lead for lead, kinds in SETS.items() if kind in kinds), "")
            members = {
                member: first_of_kind[member]
                for member in SETS.get(lead, ())
                if member in first_of_kind and first_of_kind[member].name not in done
                if member == kind
                or rng.random() < (0.4 if member in {"title", "middle_name", "unit", "country"} else 0.9)
            }
            if is_first and len(members) > 1 and rng.random() > labelled_share / 1.5:
                clauses.append(self._clauses.together(lead, members))
                done |= {member.name for member in members.values()}
            else:
                style = "unlabelled" if is_first and rng.random() > labelled_share else "labelled"
                clauses.append(self._clauses.clause(parameter, style))
                done.add(parameter.name)
        return clauses


def _fillable(action: Action) -> list[Parameter]:
    return [p for p in action.parameters if not p.repeats and kind_of(p) != "skip"]


def _offers(action: Action, parameters: list[Parameter]) -> bool:
    return {(p.name, p.values) for p in parameters} <= {(p.name, p.values) for p in action.parameters}
