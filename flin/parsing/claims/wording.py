"""Turns a clause that the reader has tagged into a check. Every word must be accounted for.

The reader says where the names and the value are. What is claimed of them is read off the other words, so a
wrong label or a missed "not" can't turn a claim round.
"""

import re
from dataclasses import replace

from flin.command.intent import Intent
from flin.command.words import plain_words
from flin.english import claims, pointing
from flin.english.numbers import CARDINALS
from flin.parsing.claims.comparing import BOUNDS, is_amount
from flin.parsing.claims.frames import Frame, frame_of
from flin.parsing.claims.records import About, Check, DoubtError, Said, Subject
from flin.parsing.claims.subjects import as_anchor, is_a_notice, parts_of, said, subject_of
from flin.parsing.claims.things import CONTROLS, FIELDS, role_meant
from flin.parsing.narrowing.names import noun_of, singular
from flin.values import plain

NO_SUCH_KIND = "it is not a kind of claim that FLIN can check"
_SURE_KIND = 0.5  # what is misread is seldom found, and so its negation would hold
_HAVING = ("has", "have")
_INSIDE = ("in", "inside", "within")


def check_of(intent: Intent) -> Check:
    frame = frame_of(intent.text, (intent.value, *parts_of(intent.target)))
    subject, value = subject_of(intent.target, intent.text), said(intent.value, intent.text)
    _check_edges(intent, value)
    if frame.negations > 1 and not frame.has_any(claims.UNSEEN):
        raise DoubtError("it is negated more than once")
    if len(set(frame.states)) > 1:
        raise DoubtError(f"it has two states, {frame.states[0]!r} and {frame.states[1]!r}")
    state = "".join(frame.states[:1])
    check = Check("value", subject, value, _comparison(frame), frame.negations % 2 == 1, state)
    check = (
        _of_the_page(check, frame, intent)
        or _count(check, frame, intent)
        or _of_a_thing(check, frame, intent)
    )
    if check.comparison in BOUNDS and not is_amount(check.value.text, is_spoken=True):
        raise DoubtError(f"{check.value.text!r} is not a number")
    if check.is_negated and intent.confidence < _SURE_KIND:
        raise DoubtError(NO_SUCH_KIND)
    if unread := [*frame.others, *frame.notices]:
        raise DoubtError(f"it doesn't know what {unread[0]!r} means here")
    return check


def _check_edges(intent: Intent, value: Said) -> None:
    """Where an unquoted value ends is a guess: "Thank you" is not "Thank", nor "Log in" "Log"."""
    if not value or value.is_quoted:
        return
    start, end = intent.value.span
    after = plain_words(intent.text[end:])
    if after[:1] and (after[0] in claims.TAILS or (after[0] in claims.LINKS and not after[1:])):
        raise DoubtError(f"it can't tell whether {after[0]!r} is a part of the value")
    before, words = " ".join(plain_words(intent.text[:start])[-2:]), value.text.split()
    is_a_kind = set(map(singular, words)) - {"no"} <= claims.NOTICES and intent.target.kind.span[0] != end + 1
    has_its_label = re.search(r"\b(?:has|have)(?: the| an?)?$", before) and re.match(
        r"[a-z ]+ [A-Z]", value.text
    )
    if has_its_label or (is_a_kind and not before.endswith(("is", "be", "is not"))):
        raise DoubtError(f"it can't tell whether {words[0]!r} is a part of the value")
    for anchor in intent.target.anchors:
        if anchor.name and (0 <= start - anchor.name.span[1] <= 1 or 0 <= anchor.name.span[0] - end <= 1):
            raise DoubtError(f"it can't tell whether {anchor.name.text!r} is a part of the value")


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
    places = [anchor for anchor in subject.anchors if f"{anchor.name.text}{anchor.kind.text}".lower()]
    parts = (subject.name.text, subject.kind, *(f"{one.name.text} {one.kind.text}" for one in places))
    named = " ".join(parts).lower().replace("’", "'").split()
    words = {*named, *frame.others, *(word for word in frame.words if word in claims.OF_THE_BROWSER)}
    nouns = (words | set(frame.words)) & (claims.PAGE_TITLE | claims.PAGE_ADDRESS)
    is_the_tab = "browser" in words and not nouns & claims.PAGE_ADDRESS and bool(words & {"tab", "window"})
    is_the_title = nouns & claims.PAGE_TITLE or is_the_tab or (intent.claim == "has_title" and not nouns)
    about: About = "title" if is_the_title else "address"
    is_a_place = not nouns and check.value.text.startswith(("/", "#/", "http://", "https://"))
    is_a_place = is_a_place and frame.has_any(("on", "at", "to")) and not frame.seeing
    known = {*nouns, *claims.OF_THE_BROWSER, *claims.ARRIVING}
    is_counted = subject.position or any(anchor.position for anchor in subject.anchors)
    if is_counted or not check.value or not set(named) <= known or frame.notices:
        return None
    is_likely = intent.claim == f"has_{about}" and not (frame.seeing or frame.has_any(claims.QUOTING))
    if not (is_a_place or is_the_tab or nouns - {"titled"} or is_likely):
        return None
    if check.state not in {"", "current"}:
        raise DoubtError(NO_SUCH_KIND)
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
    number = claims.NUMBERS.get(spoken, spoken)
    if spoken in claims.TIMES or frame.has_any(claims.TIMES):
        subject = replace(subject, kind=subject.kind or "text")
    number = plain(number) if number.replace("-", " ").partition(" ")[0] in CARDINALS else number
    is_a_number = number.replace(",", "").isdecimal() and not check.value.is_quoted
    noun = min((part.span for part in (target.name, target.kind) if part), default=(0, 0))
    is_before_the_noun = bool(target.kind) and 0 < noun[0] - intent.value.span[1] <= 2
    is_said = frame.has_any(claims.COUNTING) or spoken in claims.TIMES
    if not spoken and intent.claim == "has_count" and frame.has_any(("no",)) and frame.negations == 1:
        return None  # "there are no rows" is an absence
    if not (is_a_number and (intent.claim == "has_count" or is_before_the_noun or is_said)):
        return None
    if frame.has_any(claims.QUOTING):
        raise DoubtError("it can't tell whether the number is counted, or only shown")
    if not subject and frame.notices:
        subject, frame.notices = replace(subject, kind=" ".join(frame.notices)), []
    if not subject or subject.position or check.comparison in {"starts", "ends"}:
        raise DoubtError("it can't tell what is counted, or how many")
    if target.name and target.name.span < intent.value.span < target.kind.span and not is_said:
        raise DoubtError("it can't tell what is counted")
    frame.others[:] = [word for word in frame.others if word not in {*claims.COUNTING, *claims.OF_A_COUNT}]
    if frame.has_any(claims.UNSEEN):
        raise DoubtError("it counts only what is shown")
    if check.comparison in {"equals", "contains"}:
        check = replace(check, comparison="")
    return replace(check, about="count", subject=subject, value=Said(number.replace(",", "")))


def _of_a_thing(check: Check, frame: Frame, intent: Intent) -> Check:
    subject, value = check.subject, check.value
    notice, frame.notices = " ".join(frame.notices), []
    if is_a_notice(subject.kind) and value and not (subject.name or subject.position):
        notice, subject = f"{notice} {subject.kind}".strip(), replace(subject, kind="")
    if notice and (value or subject.kind) and subject:  # "the Email field shows the error ..."
        if not (subject.name or subject.position) or is_a_notice(subject.kind):
            raise DoubtError(f"it doesn't know what {notice!r} means here")
        subject = Subject(anchors=(as_anchor(subject), *subject.anchors))
    if notice and not value:
        subject, notice = replace(subject, kind=notice), ""
    check = replace(check, subject=subject, notice=notice)
    if value.text in claims.STATES and not (value.is_quoted or check.state or check.comparison or notice):
        check = replace(check, value=Said(), state=value.text)
    elif value.text in claims.SEEING | claims.UNSEEN and not value.is_quoted:
        raise DoubtError(f"it can't tell whether {value.text!r} is a value")
    if check.state:
        return _state(check, frame)
    if frame.has_any(claims.OFFERING) and (option := _option(check)):
        frame.others[:] = [word for word in frame.others if word not in claims.OPTION_KINDS]
        return option
    return _text(check, frame, intent) if value else _presence(check, frame)


def _option(check: Check) -> Check | None:
    """ "The Country list offers France" is not about what is chosen."""
    subject = check.subject
    if check.value and role_meant(subject.kind) == "select":
        subject = Subject(check.value, anchors=(as_anchor(subject), *subject.anchors))
    if subject.kind or not any(role_meant(anchor.kind.text) == "select" for anchor in subject.anchors):
        return None
    return Check(
        "shown",
        replace(subject, name=subject.name or check.value, kind="option"),
        is_negated=check.is_negated,
    )


def _text(check: Check, frame: Frame, intent: Intent) -> Check:
    subject, comparison = check.subject, check.comparison
    *rest, verb = subject.name.text.split() or [""]
    if verb in claims.COSTING and not subject.name.is_quoted and (rest or subject.anchors) and verb != "cost":
        subject = _price_of(replace(subject, name=Said(" ".join(rest))))
    elif frame.has_any(claims.COSTING):
        subject = _price_of(subject)
    inner = subject.anchors[0] if subject.anchors else None
    is_in_a_field = inner and role_meant(inner.kind.text) in FIELDS and not (inner.direction or check.notice)
    is_told = frame.seeing or check.notice or frame.has_any((*_HAVING, *claims.QUOTING, "expect"))
    is_placed = all(intent.value.span < part.span for part in parts_of(intent.target) if part)
    is_placed = is_placed and (
        frame.has_any((*_INSIDE, "on", "nowhere")) or any(a.direction for a in subject.anchors)
    )
    is_loose = comparison in {"", "shows", "contains"} or (comparison == "equals" and not subject.anchors)
    if not subject and not is_in_a_field and is_loose and (is_told or is_placed or comparison == "contains"):
        return replace(check, about="shown", comparison="")
    if check.notice:
        subject = replace(subject, kind=check.notice)
    if not (subject or subject.anchors):
        raise DoubtError("it can't tell what should have that value")
    if frame.has_any(claims.UNSEEN):
        raise DoubtError("it can't tell whether the value is what is gone")
    is_shown = bool(frame.seeing) or is_placed
    return replace(check, subject=subject, comparison=comparison or ("shows" if is_shown else ""))


def _price_of(subject: Subject) -> Subject:
    own = (as_anchor(subject),) if subject else ()
    return Subject(Said("price"), anchors=(*own, *subject.anchors))


def _state(check: Check, frame: Frame) -> Check:
    subject, (state, is_so) = check.subject, claims.STATES[check.state]
    if frame.has_any(claims.UNSEEN) or (frame.seeing and frame.negations) or check.notice:
        raise DoubtError(f"it can't tell whether {check.state!r} is what is denied")
    if check.value and state in {"selected", "active"} and is_so and not subject.position:
        is_an_option = role_meant(subject.kind) in CONTROLS - FIELDS
        if subject.name or (subject.anchors and not is_an_option):  # "Large is selected in Size"
            return replace(check, state="", comparison=check.comparison or "chosen")
        subject, check = replace(subject, name=check.value), replace(check, value=Said())
    is_compared = check.comparison not in {"", "equals"} and (state, check.comparison) != (
        "empty",
        "contains",
    )
    if check.value or is_compared or not (subject or subject.anchors):
        raise DoubtError(f"it can't tell what {check.state!r} is said of")
    return replace(check, about="state", subject=subject)


def _presence(check: Check, frame: Frame) -> Check:
    subject = check.subject
    says_so = frame.seeing or frame.has_any((*_HAVING, *_INSIDE, "expect", "on", "get", "gets"))
    has_a_side = any(anchor.direction for anchor in subject.anchors)
    if not (says_so or has_a_side or check.comparison in {"contains", "shows"}):
        raise DoubtError("it can't tell what is claimed")
    if check.comparison not in {"", "contains", "shows"} or frame.has_any(claims.COSTING):
        raise DoubtError("it has no value to compare with")
    if not (subject or subject.anchors) or (
        noun_of(subject.kind) in pointing.WHOLE_PAGE and not subject.name
    ):
        raise DoubtError(NO_SUCH_KIND)
    return replace(check, about="shown")
