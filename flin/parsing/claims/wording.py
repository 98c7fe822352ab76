"""Turns a clause that the reader has tagged into a check. Every word must be accounted for.

The reader says where the names and the value are. What is claimed of them is read off the other words, so a
wrong label or a missed "not" can't turn a claim round.
"""

from dataclasses import replace

from flin.command.intent import Intent
from flin.english import claims, pointing
from flin.english.numbers import CARDINALS
from flin.parsing.claims.comparing import BOUNDS
from flin.parsing.claims.frames import Frame, frame_of
from flin.parsing.claims.records import About, Check, DoubtError, Said, Subject
from flin.parsing.claims.subjects import parts_of, said, subject_of
from flin.parsing.narrowing.names import noun_of
from flin.values import plain

_NO_SUCH_KIND = "it is not a kind of claim that FLIN can check"
_HAVING = ("has", "have")


def check_of(intent: Intent) -> Check:
    if intent.claim in {None, "claim"} or intent.excluded:
        raise DoubtError(_NO_SUCH_KIND)
    frame = frame_of(intent.text, (intent.value, *parts_of(intent.target)))
    subject, value = subject_of(intent.target, intent.text), said(intent.value, intent.text)
    if frame.negations > 1 and not frame.has_any(claims.UNSEEN):
        raise DoubtError("it is negated more than once")
    if len(frame.states) > 1:
        raise DoubtError(f"it has two states, {frame.states[0]!r} and {frame.states[1]!r}")
    check = Check(
        "value", subject, value, _comparison(frame), frame.negations % 2 == 1, "".join(frame.states)
    )
    check = (
        _of_the_page(check, frame, intent)
        or _count(check, frame, intent)
        or _of_a_thing(check, frame, intent)
    )
    if frame.others:
        raise DoubtError(f"it doesn't know what {frame.others[0]!r} means here")
    return check


def _comparison(frame: Frame) -> str:
    """A weaker word gives way, as in "the value starts with"."""
    for weak in ("equals", "shows", "contains"):
        if len(frame.comparisons) > 1 and (weak != "contains" or frame.comparisons & {*BOUNDS, "exactly"}):
            frame.comparisons.discard(weak)
    if len(frame.comparisons) > 1:
        raise DoubtError("it compares in two ways")
    return "".join(frame.comparisons)


def _of_the_page(check: Check, frame: Frame, intent: Intent) -> Check | None:
    subject = check.subject
    named = f"{subject.name.text} {subject.kind}".lower().split()
    words = {*named, *frame.others, *(word for word in frame.words if word in claims.OF_THE_BROWSER)}
    nouns = (words | set(frame.words)) & (claims.PAGE_TITLE | claims.PAGE_ADDRESS)
    about: About = "title" if nouns & claims.PAGE_TITLE else "address"
    is_a_place = not nouns and check.value.text.startswith(("/", "#/", "http://", "https://"))
    is_a_place = is_a_place and frame.has_any(("on", "at", "to")) and not frame.seeing
    known = {*nouns, *claims.OF_THE_BROWSER, *claims.ARRIVING}
    if subject.anchors or subject.position or not check.value or not set(named) <= known:
        return None
    if not (is_a_place or nouns - {"titled"} or intent.claim == f"has_{about}"):
        return None
    if check.state not in {"", "current"} or not (nouns or is_a_place or about == "address"):
        raise DoubtError(_NO_SUCH_KIND)
    frame.others[:] = [word for word in frame.others if word not in known]
    is_inside = intent.value.span[1] < len(intent.text.rstrip("\"”'.")) and frame.has_any(("in",))
    comparison = check.comparison or ("contains" if is_inside or (nouns and frame.has_any(_HAVING)) else "")
    if about == "address" and not comparison and not nouns - {"path", "pathname"}:
        comparison = "at"
    may_be_a_field = len(words) == 1 and words == nouns
    subject = Subject(Said("".join(nouns))) if may_be_a_field else Subject()
    return Check(about, subject, check.value, comparison, check.is_negated, may_be_a_field=may_be_a_field)


def _count(check: Check, frame: Frame, intent: Intent) -> Check | None:
    subject, target, spoken = check.subject, intent.target, check.value.text.lower()
    number = "0" if spoken in claims.NONE else "1" if spoken in claims.ONE else spoken
    number = plain(number) if number.replace("-", " ").partition(" ")[0] in CARDINALS else number
    is_a_number = number.replace(",", "").isdecimal()
    is_before_the_kind = bool(target.kind) and 0 < target.kind.span[0] - intent.value.span[1] <= 2
    is_said = any(word in claims.COUNTING for word in frame.others)
    if not (
        intent.claim == "has_count" or (is_a_number and is_before_the_kind and not check.value.is_quoted)
    ):
        return None
    if not spoken and frame.has_any(("no",)) and frame.negations == 1:
        number, check = "0", replace(check, is_negated=False)
    elif not is_a_number or not subject or subject.position or check.comparison in {"starts", "ends"}:
        raise DoubtError("it can't tell what is counted, or how many")
    if target.name and target.name.span < intent.value.span < target.kind.span and not is_said:
        raise DoubtError("it can't tell what is counted")
    frame.others[:] = [word for word in frame.others if word not in claims.COUNTING]
    if frame.has_any(claims.UNSEEN):
        raise DoubtError("it counts only what is shown")
    return replace(check, about="count", value=Said(number.replace(",", "")))


def _of_a_thing(check: Check, frame: Frame, intent: Intent) -> Check:
    subject, value = check.subject, check.value
    if value.text in claims.STATES and not (value.is_quoted or check.state or check.comparison):
        check = replace(check, value=Said(), state=value.text)
    elif value.text in claims.SEEING | claims.UNSEEN and not value.is_quoted:
        raise DoubtError(f"it can't tell whether {value.text!r} is a value")
    if check.state:
        return _state(check, frame)
    if not value:
        return _presence(check, frame)
    is_a_text = (
        not subject.name and not subject.position and noun_of(subject.kind) in {"", *claims.TEXT_KINDS}
    )
    is_told = bool(frame.seeing) or check.comparison in {"shows", "contains"} or frame.has_any(_HAVING)
    is_placed = intent.value.span < min((p.span for p in parts_of(intent.target) if p), default=(9999, 0))
    if is_a_text and (is_told or is_placed) and check.comparison in {"", "shows", "contains"}:
        return replace(check, about="shown", subject=replace(subject, kind=""))
    if not (subject or subject.anchors):
        raise DoubtError("it can't tell what should have that value")
    is_shown = bool(frame.seeing) or (is_placed and frame.has_any(("in", "inside", "within")))
    return replace(check, comparison=check.comparison or ("shows" if is_shown else ""))


def _state(check: Check, frame: Frame) -> Check:
    subject, (state, is_so) = check.subject, claims.STATES[check.state]
    if frame.has_any(claims.UNSEEN) or (frame.seeing and frame.negations):
        raise DoubtError(f"it can't tell whether {check.state!r} is what is denied")
    if check.value and state == "selected" and is_so and not subject.position:
        if subject.name or subject.anchors:  # "Large is selected in Size"
            return replace(check, state="", comparison=check.comparison or "chosen")
        subject, check = replace(subject, name=check.value), replace(check, value=Said())
    if check.value or check.comparison not in {"", "equals"} or not (subject or subject.anchors):
        raise DoubtError(f"it can't tell what {check.state!r} is said of")
    return replace(check, about="state", subject=subject)


def _presence(check: Check, frame: Frame) -> Check:
    subject = check.subject
    says_so = frame.seeing or frame.has_any((*_HAVING, "expect", "in", "on", "inside", "within"))
    has_a_side = any(anchor.direction for anchor in subject.anchors)
    if not (says_so or has_a_side or check.comparison == "contains") or not (subject or subject.anchors):
        raise DoubtError("it can't tell what is claimed")
    if check.comparison not in {"", "contains", "shows"}:
        raise DoubtError("it has no value to compare with")
    if noun_of(subject.kind) in pointing.WHOLE_PAGE and not subject.name:
        raise DoubtError(_NO_SUCH_KIND)
    return replace(check, about="shown")
