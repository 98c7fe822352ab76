"""Made-up values of each kind, written the many ways that people write them."""

import random
import string
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from faker import Faker

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split()
_NAME_LOCALES = (
    "en_US",
    "en_US",
    "en_GB",
    "en_IN",
    "en_IE",
    "en_NG",
    "es_MX",
    "fr_FR",
    "de_DE",
    "it_IT",
    "nl_NL",
)
_ADDRESS_LOCALES = ("en_US", "en_US", "en_US", "en_GB", "en_CA", "en_AU")
_FOREIGN_LOCALES = ("de_DE", "fr_FR", "es_ES", "it_IT", "nl_BE", "pl_PL", "ru_RU", "cs_CZ", "da_DK", "zh_CN")
_RELATIVE_DAYS = ("today", "tonight", "tomorrow", "the day after tomorrow", "in two weeks", "in 3 days")
_DATE_FORMATS = (
    "%B {d}",
    "%B {th}",
    "{d} %B",
    "the {th} of %B",
    "%b {d}",
    "{d} %b %Y",
    "%B {d}, %Y",
    "%B {d} %Y",
)
_STREET_ENDINGS = (
    "St",
    "St",
    "Ave",
    "Rd",
    "Blvd",
    "Dr",
    "Ln",
    "Ct",
    "Way",
    "Road",
    "Avenue",
    "Ave SW",
    "St NE",
)
_CATEGORIES = (
    "horror comedy drama romance history science travel jazz folk crime fantasy mystery western poetry sport"
    " action adventure family war garden kitchen vintage outdoor thai vegan educational".split()
)
_NUMERIC_FORMATS = ("%m/%d/%Y", "%Y-%m-%d", "%d/%m/%Y", "%d.%m.%Y")


class Fakes:
    """`pools` holds values that people gave, by kind, for the kinds that Faker can't imitate."""

    def __init__(self, rng: random.Random, pools: Mapping[str, Sequence[str]]):
        self._rng = rng
        self._pools = pools
        self._fakers = {name: Faker(name) for name in {*_NAME_LOCALES, *_ADDRESS_LOCALES, *_FOREIGN_LOCALES}}
        for faker in self._fakers.values():
            faker.random = rng  # type: ignore[attr-defined]
        self._makers = self._define()

    def knows(self, kind: str) -> bool:
        return kind in self._makers

    def value(self, kind: str) -> str:
        return " ".join(self._makers[kind]().split()) or self.nonsense()

    def number(self, value: int) -> str:
        return _SMALL[value] if value < len(_SMALL) and self._rng.random() < 0.4 else str(value)

    def day_of_month(self, day: int) -> str:
        return self._rng.choice([str(day), _ordinal(day)])

    def nonsense(self) -> str:
        alphabet = self._rng.choice([string.ascii_lowercase, string.ascii_letters + string.digits])
        return "".join(self._rng.choices(alphabet, k=self._rng.randint(2, 8)))

    def foreign(self) -> str:
        return self._from(_FOREIGN_LOCALES).sentence(self._rng.randint(3, 8)).rstrip(".")

    def day(self, first_year: int, last_year: int) -> date:
        return date(
            self._rng.randint(first_year, last_year), self._rng.randint(1, 12), self._rng.randint(1, 28)
        )

    def written(self, day: date, formats: Sequence[str] = _DATE_FORMATS + _NUMERIC_FORMATS) -> str:
        return day.strftime(self._rng.choice(formats)).format(d=day.day, th=_ordinal(day.day))

    def _from(self, locales: Sequence[str]) -> Faker:
        return self._fakers[self._rng.choice(locales)]

    def _define(self) -> dict[str, Callable[[], str]]:
        rng, pick, english = self._rng, self._rng.choice, self._fakers["en_US"]

        def person() -> Faker:
            return self._from(_NAME_LOCALES)

        def local() -> Faker:
            return self._from(_ADDRESS_LOCALES)

        def pooled(kind: str, otherwise: Callable[[], str]) -> Callable[[], str]:
            return lambda: (
                pick(self._pools[kind]) if self._pools.get(kind) and rng.random() < 0.7 else otherwise()
            )

        def money() -> str:
            return format(rng.randint(1, 99) * pick([1, 1, 5, 10, 100, 1000]), pick(["", ","]))

        return {
            "password": self._password,
            "email": lambda: english.email(safe=rng.random() < 0.6),
            "login": lambda: self.value(pick(["email", "username"])),
            "username": lambda: pick([english.user_name(), self._handle(), person().first_name().lower()]),
            "cvv": lambda: english.numerify(pick(["###", "###", "####"])),
            "card": lambda: english.numerify(pick(["4" + "#" * 15, "5### #### #### ####", "37" + "#" * 13])),
            "expiry": lambda: self.written(
                self.day(2020, 2033), ["%m/%y", "%m/%y", "%m/%Y", "%B %Y", "%b %Y"]
            ),
            "expiry_month": lambda: self.value("month"),
            "expiry_year": lambda: str(rng.randint(2019, 2034))[pick([0, 0, 2]) :],
            "first_name": lambda: person().first_name(),
            "middle_name": lambda: person().first_name(),
            "last_name": lambda: person().last_name(),
            "full_name": lambda: f"{person().first_name()} {person().last_name()}",
            "company": pooled("company", lambda: person().company()),
            "job": lambda: english.job().partition(",")[0],
            "phone": lambda: english.numerify(
                pick(
                    [
                        "%##-555-####",
                        "(%##) %##-####",
                        "%#########",
                        "555-0###",
                        "07### ######",
                        "+%# ### ### ####",
                    ]
                )
            ),
            "url": lambda: pick(["", "www.", "https://"]) + english.domain_name(),
            "place": pooled(
                "place", lambda: self.value(pick(["city", "locality", "locality", "postcode", "country"]))
            ),
            "postcode": lambda: local().postcode(),
            "street": lambda: f"{rng.randint(1, 10 ** rng.randint(1, 4))} {self._street(local())}",
            "locality": lambda: f"{self.value('city')}{pick([', ', ', ', ' '])}{self.value('state')}",
            "unit": lambda: (
                pick(["Apt ", "Suite ", "Unit ", "Flat "]) + english.bothify(pick(["%", "%#", "%?"]))
            ),
            "city": pooled("city", lambda: local().city()),
            "state": lambda: pick([english.state, english.state_abbr])(),
            "country": lambda: english.country().partition(" (")[0],
            "code": lambda: english.bothify(pick([f"{english.word()}%#", "??-#####", "%#######"])).upper(),
            "day": lambda: self.day_of_month(rng.randint(1, 28)),
            "month": lambda: self.written(self.day(2020, 2020), ["%B", "%b", "%m"]),
            "year": lambda: str(rng.randint(1940, 2030)),
            "birthday": lambda: self.written(self.day(1940, 2010), _DATE_FORMATS[5:] + _NUMERIC_FORMATS),
            "date": self._date,
            "end_date": self._date,
            "time": lambda: pick(["{}pm", "{} am", "{}:30", "{}:15 PM", "{} o'clock"]).format(
                rng.randint(1, 12)
            ),
            **dict.fromkeys(
                ("adults", "children", "people", "quantity"), lambda: self.number(rng.randint(1, 9))
            ),
            **dict.fromkeys(("low", "high", "amount"), money),
            "query": pooled("query", pooled("caption", english.catch_phrase)),
            "nonsense": self.nonsense,
            "category": lambda: pick([pick(_CATEGORIES), pick(_CATEGORIES), english.word()]),
            "creator": lambda: self.value(pick(["last_name", "last_name", "full_name"])),
            "subject": pooled("subject", english.bs),
            "remark": pooled("message", pooled("sentence", english.sentence)),
            "message": lambda: pick([", ", ". ", " and ", " but "]).join(
                self.value("remark") for _ in range(pick([1, 1, 1, 2]))
            ),
            "text": lambda: pick(
                [self._list, self.nonsense, english.word, english.bs, person().first_name, money]
            )(),
        }

    def _street(self, faker: Faker) -> str:
        pick = self._rng.choice
        stem = pick([_ordinal(self._rng.randint(1, 160)), faker.last_name(), faker.word().title()])
        name = pick([faker.street_name(), f"{stem} {pick(_STREET_ENDINGS)}"])
        return pick(["", "", "", "", "", "N ", "S ", "W. ", "East "]) + name

    def _list(self) -> str:
        return self._rng.choice([" and ", ", ", " "]).join(self._fakers["en_US"].words(2))

    def _handle(self) -> str:
        english, rng = self._fakers["en_US"], self._rng
        return english.word() + rng.choice(["", "_", "."]) + english.word() + rng.choice(["", "7", "88"])

    def _password(self) -> str:
        english, rng = self._fakers["en_US"], self._rng
        words = [rng.choice([str.title, str.lower])(english.word()) for _ in range(rng.randint(1, 2))]
        parts = [
            *words,
            str(rng.randint(0, 9999)),
            rng.choice(["", "!", "!", "#", "$", "&", "@", "*", "-", "?"]),
        ]
        styles = ["".join(parts), "".join(parts[:1] + parts[:0:-1]), english.password(rng.randint(8, 14))]
        return rng.choice([*styles, *styles, self.nonsense(), self.nonsense(), "{{password}}"])

    def _date(self) -> str:
        weekday = self._rng.choice(["", "next ", "this "]) + self.written(self.day(2027, 2027), ["%A"])
        absolute = self.written(self.day(2015, 2030))
        return self._rng.choice([absolute, absolute, absolute, weekday, self._rng.choice(_RELATIVE_DAYS)])


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in {11, 12, 13} else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
