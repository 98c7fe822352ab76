"""The words that give one field, or one natural set of fields, its value."""

import calendar
import random
import re
import tomllib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from flin.schema import Parameter
from flin.training.data.examples import NOW
from flin.training.data.generation.draft import Draft, Piece, fill, join, render
from flin.training.data.generation.fakes import Fakes
from flin.training.data.generation.kinds import kind_of
from flin.values import ReadContext, match_options, slot_of

GRAMMAR: dict[str, Any] = tomllib.loads(files(__package__).joinpath("grammar.toml").read_text("utf-8"))

# Fields that people give in one breath, and the kind whose wording introduces them.
SETS = {
    "full_name": ("title", "first_name", "middle_name", "last_name"),
    "street": ("street", "unit", "city", "state", "postcode", "country"),
    "expiry": ("expiry_month", "expiry_year"),
    "birthday": ("month", "day", "year"),
    "range": ("low", "high"),
}
YES_AND_NO = (("Yes", "No"), ("true", "false"), ("On", "Off"), ("Enabled", "Disabled"))
_RANGE = re.compile(r"\d ?(?:-|–|to) ?\W?\d")
_ASIDE = re.compile(r"\s*\(.*?\)|^(?:please )?(?:enter|select|choose|type|your)\s+(?:your |an? |the )?", re.I)


def spoken(label: str, most: int = 6) -> str:
    """A label as someone would say it."""
    return " ".join((_ASIDE.sub("", label) or label).split()[:most]).strip(" .:?…") or label


class Clauses:
    """`paraphrases` holds the words that people used for an option or a checkbox, by its label and value."""

    def __init__(self, rng: random.Random, fakes: Fakes, paraphrases: Mapping[str, Sequence[str]]):
        self._rng, self._fakes, self._paraphrases = rng, fakes, paraphrases

    def clause(self, parameter: Parameter, style: str, *, only_open: bool = False, habit: str = "") -> Draft:
        """`style` is "labelled", "instruction" or "unlabelled". `habit` is a template to use if it can be."""
        rng, kind = self._rng, kind_of(parameter)
        if parameter.type == "boolean" or (yes_and_no(parameter) and rng.random() < 0.6):
            return self._switch(parameter, style)
        if kind == "end_date" and parameter.is_open and style == "unlabelled" and rng.random() < 0.35:
            stay = f"{self._fakes.number(rng.randint(2, 14))} {rng.choice(['nights', 'nights', 'days'])}"
            return fill(rng.choice(GRAMMAR["unlabelled"]["stay"]), v=[Piece(stay, ((parameter.name, None),))])
        if style == "unlabelled" and kind in GRAMMAR["unlabelled"]:
            templates = GRAMMAR["unlabelled"][kind]
        else:
            group = "closed" if parameter.options else "only_open" if only_open else "open"
            templates = GRAMMAR["instruction" if style == "instruction" else "labelled"][group]
        quoting = 0.4 if style == "instruction" else 0.3 if kind in {"message", "subject"} else 0.05
        value = self._quoted(self.value(parameter, literal=style == "instruction"), quoting)
        return fill(habit or rng.choice(templates), v=value, label=self._label(parameter, kind))

    def _switch(self, parameter: Parameter, style: str) -> Draft:
        """Turns a checkbox, or a Yes or No choice, on or off."""
        rng, answers = self._rng, yes_and_no(parameter)
        state = rng.random() < (0.3 if parameter.current is True else 0.65)
        labels = ((parameter.name, answers[not state] if answers else state),)
        said = self._paraphrases.get(f"{parameter.name.lower()}={state}")
        if said and style != "instruction":
            return [Piece(rng.choice(said), labels)]
        name = [Piece(self._cased(spoken(parameter.name, 8)), labels)]
        templates = GRAMMAR["instruction" if style == "instruction" else "labelled"]["on" if state else "off"]
        draft = fill(rng.choice(templates), v=self._quoted(name, 0.3 * (style == "instruction")))
        # The value scorer sees only the mention, so a choice's mention must hold its "no".
        return [Piece(render(draft)[0], labels)] if answers else draft

    def switches(self, boxes: Sequence[Parameter]) -> Draft:
        """Several checkboxes under one verb."""
        state = self._rng.random() < 0.8
        names = [[Piece(self._cased(spoken(box.name, 8)), ((box.name, state),))] for box in boxes]
        listed = join(names, ", ", self._rng.choice([" and ", None]))
        return fill(self._rng.choice(GRAMMAR["instruction"]["on" if state else "off"]), v=listed)

    def _quoted(self, value: Draft, chance: float) -> Draft:
        marks = self._rng.choice(['"{v}"', '"{v}"', '"{v}"', "'{v}'", "“{v}”"])
        return fill(marks, v=value) if self._rng.random() < chance else value

    def together(self, lead: str, parameters: Mapping[str, Parameter]) -> Draft:
        """One of `SETS`, whose fields are given by kind."""
        rng = self._rng
        if lead == "range":
            low, high = (self.value(parameters[kind]) for kind in SETS[lead])
            return fill(rng.choice(GRAMMAR["unlabelled"][lead]), v=low, w=high)
        if lead in {"expiry", "birthday"}:
            body = self._date(parameters, numeric=rng.random() < 0.4)
        else:
            parts = [self.value(parameters[kind]) for kind in SETS[lead] if kind in parameters]
            body = join(
                parts, rng.choice([", ", ", ", " "]) if lead == "street" else " ", rng.choice([None, " "])
            )
        return fill(rng.choice(GRAMMAR["unlabelled"][lead]), v=body)

    def value(self, parameter: Parameter, *, literal: bool = False) -> Draft:
        rng, kind = self._rng, kind_of(parameter)
        if kind in {"people", "adults"} and not literal and rng.random() < 0.3:
            size = rng.choice(list(GRAMMAR["party"]))
            label = _option_for(size, parameter)
            if label or not parameter.options:
                return [Piece(rng.choice(GRAMMAR["party"][size]), ((parameter.name, label),))]
        if not parameter.options:
            otherwise = {"number": "amount", "date": "date", "tel": "phone"}.get(parameter.type or "", "text")
            text = self._fakes.value(kind if self._fakes.knows(kind) else otherwise)
            return [Piece(text, ((parameter.name, None),))]
        count = rng.choice([1, 1, 2, 2, 3, 4, rng.randint(1, 12)]) if parameter.multiple else 1
        labels = rng.sample(parameter.values, min(count, len(parameter.options)))
        pieces = [[Piece(self._option(label, literal), ((parameter.name, label),))] for label in labels]
        return join(pieces, ", ", rng.choice([" and ", " or ", ", ", ", "]))

    def _option(self, label: str, literal: bool) -> str:
        said = self._paraphrases.get(label.lower())
        if said and not literal and self._rng.random() < 0.6:
            return self._rng.choice(said)
        return (
            self._fakes.number(int(label)) if re.fullmatch(r"[0-9]", label) else self._cased(spoken(label, 8))
        )

    def _date(self, parameters: Mapping[str, Parameter], numeric: bool) -> Draft:
        if {"month", "day"} <= parameters.keys() and self._rng.random() < 0.15:
            name, numbers = self._rng.choice(list(GRAMMAR["holidays"].items()))
            parts = zip((parameters["month"], parameters["day"]), numbers, strict=True)
            holiday = [
                Piece(name, tuple((part.name, _option_for(str(number), part)) for part, number in parts))
            ]
            return join([holiday, self.value(parameters["year"])], " ") if "year" in parameters else holiday
        pieces = []
        for kind, parameter in sorted(parameters.items(), key=lambda item: item[0].endswith("year")):
            label = self._rng.choice(parameter.values) if parameter.options else None
            text = label or self._fakes.value(kind)
            if kind.endswith("month") and (month := _month_number(text)):
                text = f"{month:02}" if numeric else calendar.month_name[month]
            elif kind == "day" and text.isdecimal() and not numeric:
                text = self._fakes.day_of_month(int(text))
            elif kind == "expiry_year" and numeric:
                text = text[self._rng.choice([0, -2]) :]
            pieces.append(Piece(text, ((parameter.name, label),)))
        if numeric and all(piece.text.isdecimal() for piece in pieces):
            return [
                Piece("/".join(piece.text for piece in pieces), tuple(piece.labels[0] for piece in pieces))
            ]
        if len(pieces) == 3 and self._rng.random() < 0.4:
            pieces[:2] = pieces[1::-1]
        if len(pieces) == 3 and pieces[0].text[0].isdigit() and self._rng.random() < 0.4:
            return fill("the {a} of {b} {c}", a=pieces[:1], b=pieces[1:2], c=pieces[2:])
        return join([[piece] for piece in pieces], " ")

    def _label(self, parameter: Parameter, kind: str) -> str:
        if kind.endswith(("name", "_month", "_year")) and self._rng.random() < 0.3:
            return kind.replace("_", " ").replace("expiry", self._rng.choice(["expiry", "expiration", "exp"]))
        return self._cased(spoken(parameter.name))

    def _cased(self, text: str) -> str:
        return text.lower() if self._rng.random() < 0.55 else text


def yes_and_no(parameter: Parameter) -> tuple[str, str] | None:
    """The two options of a question that could as well be a checkbox."""
    labels = {label.lower(): label for label in parameter.values[:4]}
    pairs = (pair for pair in YES_AND_NO if {word.lower() for word in pair} <= labels.keys())
    return next(((labels[yes.lower()], labels[no.lower()]) for yes, no in pairs), None)


def _option_for(number: str, parameter: Parameter) -> str | None:
    verdicts = (
        match_options(number, parameter.values, slot_of(parameter), ReadContext(NOW))
        if parameter.options
        else []
    )
    return parameter.values[verdicts.index(1)] if 1 in verdicts else None


def _month_number(text: str) -> int | None:
    named = [number for number in range(1, 13) if calendar.month_abbr[number].lower() in text.lower()]
    return named[0] if named else int(text) if text.isdecimal() and 1 <= int(text) <= 12 else None
