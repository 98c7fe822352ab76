"""A live page as it is drawn: each element's text and state, and whether a person can see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

PRESSABLE_ROLES = frozenset({"button", "link", "tab", "menuitem"})


@dataclass(slots=True, eq=False)
class Sight:
    """An element. `browser/js/sights/facts.js` says how each fact is told."""

    index: int  # in document order
    mark: str
    tag: str
    parent: "Sight | None"
    start: int  # of its text, in the page's
    end: int = 0
    last: int = 0  # the index of its last descendant
    role: str = ""
    markup: str = ""  # its id, classes and name
    label: str = ""  # a name that isn't drawn
    is_seen: bool = True
    is_laid_out: bool = True  # as even an empty list, or a transparent button, is
    is_boxed: bool = False  # drawn as a button is
    is_modal: bool = False  # a dialog that keeps the rest of the page out of reach
    value: str | None = None
    chosen: Sequence[str] | None = None
    is_secret: bool = False
    faint: str = ""  # what a person reads there that is not the page's text: typing, a placeholder
    states: Mapping[str, bool] = field(default_factory=dict)

    def redact(self, redact: Callable[[str], str]) -> None:
        self.label, self.faint = redact(self.label), redact(self.faint)
        self.value = self.value and redact(self.value)
        self.chosen = self.chosen and list(map(redact, self.chosen))

    def lineage(self) -> Iterator["Sight"]:
        sight: Sight | None = self
        while sight:
            yield sight
            sight = sight.parent

    def holds(self, other: "Sight") -> bool:
        return self.index <= other.index <= self.last


@dataclass(frozen=True, eq=False)
class Sights:
    """Every text that leaves it has been through `redact`."""

    all: Sequence[Sight]
    drawn: str  # with a line break between blocks
    hidden_text: str
    title: str
    address: str
    redact: Callable[[str], str]
    is_whole: bool = True  # no frame was left unread

    def lines(self, start: int, end: int) -> list[str]:
        lines = self.redact(self.drawn[start:end]).split("\n")
        return [line for raw in lines if (line := " ".join(raw.split()))]

    def text(self, sight: Sight) -> str:
        return " ".join(self.redact(self.drawn[sight.start : sight.end]).split())

    def within(self, sight: Sight) -> Sequence[Sight]:
        """Itself first."""
        return self.all[sight.index : sight.last + 1]

    def children(self, sight: Sight) -> Iterator[Sight]:
        index = sight.index + 1
        while index <= sight.last:
            yield self.all[index]
            index = self.all[index].last + 1
