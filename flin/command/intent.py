"""What one clause of a command asks, as far as that can be told without the page."""

from dataclasses import dataclass
from typing import Literal, get_args

from flin.command.words import Span

Mood = Literal["request", "question", "remark", "claim", "prohibition"]
# What is done to a control in the way that suits it. `do` is anything said in the task's own words.
ControlVerb = Literal["do", "click", "set", "check", "uncheck", "toggle", "clear", "append", "remove", "edit"]
BrowserVerb = Literal[
    "hover",
    "focus",
    "double_click",
    "right_click",
    "press",
    "scroll",
    "drag",
    "upload",
    "back",
    "forward",
    "reload",
    "goto",
    "open_in_tab",
    "switch_tab",
    "close_tab",
    "wait",
]
Verb = ControlVerb | BrowserVerb
# These make sense only after an earlier turn.
FollowUp = Literal["revise", "shift", "repeat", "other", "pick", "undo", "yes", "no", "options", "missing"]
Claim = Literal[
    "is_shown",
    "has_value",
    "is_checked",
    "is_selected",
    "is_enabled",
    "is_empty",
    "is_focused",
    "is_expanded",
    "has_count",
    "has_title",
    "has_address",
    "claim",  # any other
]
FOLLOW_UPS: tuple[FollowUp, ...] = get_args(FollowUp)
CLAIMS: tuple[Claim, ...] = get_args(Claim)
CONTROL_VERBS: tuple[ControlVerb, ...] = get_args(ControlVerb)
BROWSER_VERBS: tuple[BrowserVerb, ...] = get_args(BrowserVerb)

_SURE_OF_THE_MOOD = 0.8


@dataclass(frozen=True, slots=True)
class Words:
    """A stretch of a clause. It is false if the clause has no such part."""

    text: str = ""
    span: Span = (0, 0)

    def __bool__(self) -> bool:
        return bool(self.text)


@dataclass(frozen=True, slots=True)
class Anchor:
    """What a target is found by: "in Bob's row", "in the second card", "right of Save", "in the dialog"."""

    name: Words = Words()
    kind: Words = Words()
    position: Words = Words()
    direction: Words = Words()


@dataclass(frozen=True, slots=True)
class Description:
    """How a clause points at a thing: "the second Edit link in the sidebar"."""

    name: Words = Words()
    kind: Words = Words()
    position: Words = Words()
    anchors: tuple[Anchor, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.name or self.kind or self.position or self.anchors)

    @property
    def is_counted(self) -> bool:
        """It goes by a position or a direction, and not by names alone."""
        return bool(self.position) or any(anchor.position or anchor.direction for anchor in self.anchors)


@dataclass(frozen=True, slots=True)
class Intent:
    text: str  # with spaces in place of the words that were taken back
    mood: Mood = "request"
    verb: Verb = "do"
    confidence: float = 1.0  # in the mood and the verb
    target: Description = Description()
    value: Words = Words()
    destination: Description = Description()  # of a drag
    deed: str = ""  # for `do`, the verb's own words: "mark as paid"
    excluded: tuple[Words, ...] = ()  # "red" in "anything but red"
    follow_up: FollowUp | None = None  # with no earlier turn, `verb` is the next best reading
    claim: Claim | None = None
    negations: tuple[str, ...] = ()  # each word that turns a claim round
    comparison: str = ""  # of a claim: "at least", "contains"
    is_whole: bool = False  # no word that matters lies outside these parts
    start: int = 0  # of the text, in the whole command

    @property
    def is_surely_a_request(self) -> bool:
        return self.mood == "request" and self.confidence >= _SURE_OF_THE_MOOD
