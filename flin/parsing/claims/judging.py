"""Says whether a check holds in one reading of the page."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from flin.english import claims, pointing
from flin.parsing.claims.addresses import find_address, find_title
from flin.parsing.claims.comparing import compare
from flin.parsing.claims.counts import find_counts
from flin.parsing.claims.holders import holders_of
from flin.parsing.claims.reading import Readings
from flin.parsing.claims.records import (
    About,
    Check,
    DoubtError,
    Finding,
    Match,
    MissingError,
    Said,
    Subject,
    Verdict,
)
from flin.parsing.claims.scene import Scene
from flin.parsing.claims.shown import find_shown
from flin.parsing.claims.states import find_states
from flin.parsing.claims.subjects import as_subject, is_a_dialog
from flin.parsing.claims.values import find_values, value_of
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import is_every

_FINDERS: dict[About, Callable[[Check, Scene], list[Finding]]] = {
    "shown": find_shown,
    "value": find_values,
    "state": find_states,
    "count": find_counts,
    "title": find_title,
    "address": find_address,
}
_MOST_REASONS = 3


def is_told_by_text(claim: Readings[Check]) -> bool:
    """Whether what is drawn can settle its first reading. The outline is far slower to read."""
    check = claim.first
    return not (check.subject or check.subject.anchors) and (
        check.value.is_quoted or not rests_on_absence(check)
    )


def rests_on_absence(check: Check) -> bool:
    if check.about == "count":
        return (compare(check.value, check.comparison, "0") == Match.YES) != check.is_negated
    is_closed = check.state in claims.STATES and claims.STATES[check.state] == ("expanded", check.is_negated)
    return (check.about == "shown" and check.is_negated) or (is_closed and is_a_dialog(check.subject))


def judge_claim(claim: Readings[Check], scene: Scene) -> Verdict:
    """The likeliest reading that finds what it is about decides. Only the first may show an absence."""
    first = judge(claim.first, scene)
    if first.holds and claim.first.is_negated:
        others = (judge(one, scene) for one in claim.others if one.is_negated)
        found = next((one for one in others if one.holds is False and one.findings), None)
        return replace(found, holds=None) if found else first
    if first.holds or _is_refuted(claim.first, first):
        return first
    for check in (*_as_figures(claim.first), *claim.others):
        if _may_stand_for(check, claim.first):
            verdict = judge(check, scene)
            if verdict.holds or (check.about != "shown" and _is_refuted(check, verdict)):
                return verdict
    return first


def _may_stand_for(other: Check, first: Check) -> bool:
    """It has no likelihood to rest on, so it must name what it is about and find it."""
    is_named = other.subject.name or other.about in {first.about, "shown"}
    return bool(is_named) and other.is_negated == first.is_negated and not rests_on_absence(other)


def _is_refuted(check: Check, verdict: Verdict) -> bool:
    is_clear = verdict.holds is False and bool(verdict.findings) and verdict.findings[0].match != Match.NEAR
    return is_clear and (check.about != "shown" or check.is_negated or bool(check.subject.anchors))


def _as_figures(check: Check) -> Iterator[Check]:
    """With no list to count, "Bob has 12 logins" may be about a figure that the page gives."""
    subject = check.subject
    if check.about != "count" or check.state:
        return
    name = f"{subject.name.text} {subject.kind}".strip()
    yield replace(check, about="value", subject=Subject(Said(name), "count", anchors=subject.anchors))
    if not check.comparison and not check.is_negated:
        yield Check("shown", Subject(anchors=subject.anchors), Said(f"{check.value.text} {name}"))
    if len(subject.anchors) == 1 and noun_of(name) in pointing.ITEMS:
        place = as_subject(subject.anchors[0])
        yield replace(check, about="value", subject=Subject(place.name or Said(place.kind), "count"))


def judge(check: Check, scene: Scene) -> Verdict:
    try:
        findings = _of_a_field(check, scene) or _FINDERS[check.about](check, scene)
    except MissingError as missing:
        return Verdict(False, str(missing))
    except DoubtError as doubt:
        return Verdict(None, str(doubt))
    verdicts = [_verdict(finding, check) for finding in findings]
    failing = [verdict for verdict in verdicts if not verdict.holds]
    subject = check.subject
    if any(
        is_every(position) for position in (subject.position, *(a.position.text for a in subject.anchors))
    ):
        if check.is_negated:
            return Verdict(None, '"not" with "all" may mean none of them, or only some')
        return failing[0] if failing else replace(verdicts[0], findings=tuple(findings))
    if failing and len(failing) < len(verdicts):
        reasons = list(dict.fromkeys(verdict.reason for verdict in (*failing[:1], *verdicts)))
        return Verdict(None, f"it fits {len(verdicts)} things: {'; '.join(reasons[:_MOST_REASONS])}")
    return verdicts[0]


def _of_a_field(check: Check, scene: Scene) -> list[Finding]:
    """ "The title is Draft" is about the field Title, where there is one."""
    with suppress(MissingError):
        holders = holders_of(scene, check.subject) if check.may_be_a_field else []
        own = replace(check, comparison="") if check.comparison == "at" else check
        fields = (one for one in holders if one.is_sure and one.nature in {"control", "text"})
        is_a_path = check.about == "address" and check.value.text.startswith("/")
        return [] if is_a_path or len(holders) > 1 else [value_of(one, own, scene) for one in fields]
    return []


def _verdict(finding: Finding, check: Check) -> Verdict:
    if finding.match == Match.NEAR and check.is_negated:
        return Verdict(None, f"{finding.found}, which may be what is meant", (finding,))
    return Verdict((finding.match == Match.YES) != check.is_negated, finding.found, (finding,))
