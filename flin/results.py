"""What the parser answers. `to_dict` gives the JSON that every interface shares."""

from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Any, Literal, TypeVar

from flin.memory import Memory

Status = Literal["ok", "unsure", "no_match"]
Operation = Literal[
    "fill",
    "select",
    "check",
    "uncheck",
    "click",
    "press",
    "hover",
    "focus",
    "double_click",
    "right_click",
    "scroll",
    "upload",
    "drag",
    "back",
    "forward",
    "reload",
    "goto",
    "open_in_tab",
    "switch_tab",
    "close_tab",
    "wait",
]
_R = TypeVar("_R", bound="Result")
SETTING_OPS = frozenset({"fill", "select", "check", "uncheck"})


@dataclass(frozen=True, slots=True)
class Addition:
    """What a step adds to a field. The field keeps what it holds."""

    text: str


@dataclass(frozen=True, slots=True)
class Selection:
    """The options that a step means. Values can repeat, so their labels tell them apart."""

    labels: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Submission:
    """An Enter that stands in for a submit button. It is done only if something is submitted."""


@dataclass(frozen=True, slots=True)
class Unfolding:
    """A click that is to leave a panel, a node or a row open or closed. None is made if it is so already."""

    is_open: bool


@dataclass(frozen=True, slots=True)
class Ordering:
    """A click on a column's header, made as often as it takes for the rows to run this way."""

    direction: int  # 1 for ascending, -1 for descending


Meaning = date | Addition | Selection | Submission | Unfolding | Ordering


@dataclass(frozen=True, slots=True)
class Step:
    """One thing for a browser to do."""

    op: Operation
    selector: str | None  # None for the page itself
    value: str | tuple[str, ...] | None = None
    within: tuple[str, ...] = ()  # on a live page, the frames and shadow hosts around it, outermost first
    meaning: Meaning | None = field(default=None, compare=False, repr=False)  # so that no text is read twice

    def to_dict(self) -> dict[str, Any]:
        step: dict[str, Any] = {"op": self.op, "selector": self.selector}
        if self.value is not None:
            step["value"] = self.value if isinstance(self.value, str) else list(self.value)
        if self.within:
            step["within"] = list(self.within)
        return step


@dataclass(frozen=True, slots=True)
class ActionRef:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Value:
    """A parameter's value, and the words of the command that it came from."""

    parameter: str
    value: str | bool
    mention: str
    span: tuple[int, int]
    confidence: float
    day: date | None = field(default=None, compare=False, repr=False)  # what a date was read as

    def to_dict(self) -> dict[str, Any]:
        described = {**asdict(self), "span": list(self.span)}
        del described["day"]
        return described


@dataclass(frozen=True, slots=True)
class Unmatched:
    """A mention that no offered value fits. `parameter` is None when the action has no place for it."""

    parameter: str | None
    mention: str
    span: tuple[int, int]

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "span": list(self.span)}


@dataclass(frozen=True, slots=True)
class Alternative:
    action: ActionRef
    confidence: float


@dataclass(frozen=True, slots=True)
class Result:
    """`ok` is safe to carry out; `unsure` holds the best guess; `no_match` has no action."""

    status: Status
    confidence: float
    reason: str | None = None
    action: ActionRef | None = None
    values: tuple[Value, ...] = ()
    missing: tuple[str, ...] = ()
    unmatched: tuple[Unmatched, ...] = ()
    steps: tuple[Step, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    clauses: tuple[str, ...] = ()  # of a command of several actions, in the order to do them
    row: str | None = None  # the name of the row or card that its steps are in
    question: str | None = None  # whose answer, as the next turn, would settle the doubt
    choices: tuple[str, ...] = ()
    reply: str | None = None  # to a turn that asks about the page
    memory: Memory | None = field(default=None, compare=False, repr=False)  # for the next turn

    def doubted(self, reason: str) -> "Result":
        """An earlier doubt stands."""
        return replace(self, status="unsure", reason=reason) if self.status == "ok" else self

    def unworded(self: _R) -> _R:
        """For a result that an earlier command gave, into which its spans would point."""
        values = tuple(replace(value, mention="", span=(0, 0)) for value in self.values)
        return replace(self, values=values, unmatched=())

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "confidence": self.confidence,
            "reason": self.reason,
            "action": self.action and asdict(self.action),
            "values": [value.to_dict() for value in self.values],
            "missing": list(self.missing),
            "unmatched": [mention.to_dict() for mention in self.unmatched],
            "steps": [step.to_dict() for step in self.steps],
            "alternatives": [asdict(alternative) for alternative in self.alternatives],
            "clauses": list(self.clauses),
            "row": self.row,
            "question": self.question,
            "choices": list(self.choices),
            "reply": self.reply,
            "memory": self.memory.to_dict() if self.memory else {},
        }
