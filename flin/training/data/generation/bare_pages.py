"""Tiny pages whose names and values mean nothing, which teach the model to go by spelling and structure."""

import random
from dataclasses import replace

from flin.naming import numbered
from flin.schema import Action, Option, Parameter, Target, Widget
from flin.training.data.generation.fakes import Fakes

_SOMEWHERE = Target("", 0)
_PLAIN_CAPTIONS = "OK Yes No Next Back Cancel Submit Close Done Save Skip Go".split()
_VALUE_KINDS = ("nonsense", "nonsense", "first_name", "country", "city", "text")
_LABELS = ("Text", "Name", "Title", "Category", "Year", "Author", "Code", "Username", "Date", "Value", "Type")


class BarePages:
    def __init__(self, rng: random.Random, fakes: Fakes):
        self._rng, self._fakes = rng, fakes

    def page(self) -> list[Action]:
        rng = self._rng
        captions = {self._caption() for _ in range(rng.choice([0, 0, 1, 3, 6]))}
        clicks = [
            Action("", name, target=_SOMEWHERE, href=rng.choice(["", name])) for name in sorted(captions)
        ]
        return [self._form(), *clicks] if rng.random() < 0.85 or not clicks else clicks

    def _caption(self) -> str:
        plain = self._rng.choice(_PLAIN_CAPTIONS)
        return self._rng.choice(
            [plain, plain.lower(), self._fakes.value("text"), self._fakes.value("nonsense")]
        )

    def _form(self) -> Action:
        rng = self._rng
        make = rng.choice(
            [self._choice, self._choice, self._choice, self._boxes, self._text_fields, self._secrets]
        )
        parameters = make() + (self._text_fields() if rng.random() < 0.15 else [])
        names = numbered((parameter.name for parameter in parameters), " ")
        named = tuple(replace(p, name=name) for p, name in zip(parameters, names, strict=True))
        button = rng.choice(["Submit", "Submit", "OK", "Go", "Done", "Send"])
        return Action("", rng.choice([names[0], names[0], button]), named, _SOMEWHERE, button=button)

    def _choice(self) -> list[Parameter]:
        rng = self._rng
        kind = rng.choice(_VALUE_KINDS)
        labels = dict.fromkeys(self._fakes.value(kind) for _ in range(rng.randint(2, 14)))
        widget: Widget = rng.choice(["select", "radio", "checkbox", "checkbox"])
        multiple = widget == "checkbox" or (widget == "select" and rng.random() < 0.4)
        name = rng.choice(["Option", "options", widget, self._fakes.value("nonsense")])
        return [Parameter(name, options=tuple(map(Option, labels)), multiple=multiple, widget=widget)]

    def _boxes(self) -> list[Parameter]:
        names = (self._fakes.value("nonsense") for _ in range(self._rng.randint(1, 4)))
        return [Parameter(name, "boolean", widget="checkbox") for name in names]

    def _text_fields(self) -> list[Parameter]:
        rng = self._rng
        if rng.random() < 0.5:
            return [
                Parameter(
                    rng.choice(["Text", self._fakes.value("nonsense")]),
                    rng.choice([None, None, "date", "time"]),
                )
            ]
        return [Parameter(name) for name in rng.sample(_LABELS, rng.randint(1, 3))]

    def _secrets(self) -> list[Parameter]:
        password = Parameter("Password", "password")
        again = Parameter(self._rng.choice(["Repeat password", "Confirm"]), "password", repeats="Password")
        return self._rng.choice([[password, again], [Parameter("Username"), password]])
