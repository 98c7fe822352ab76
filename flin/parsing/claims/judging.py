"""Says whether a check holds in one reading of the page."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from flin.parsing.claims.addresses import find_address, find_title
from flin.parsing.claims.counts import find_counts
from flin.parsing.claims.holders import holders_of
from flin.parsing.claims.records import About, Check, DoubtError, Finding, Match, MissingError, Verdict
from flin.parsing.claims.scene import Scene
from flin.parsing.claims.shown import find_shown
from flin.parsing.claims.states import find_states
from flin.parsing.claims.values import find_values, value_of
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


def needs_outline(check: Check) -> bool:
    """A text anywhere, the title and the address need only what is drawn, which is much quicker to read."""
    return bool(check.subject or check.subject.anchors)


def may_rest_on_absence(check: Check) -> bool:
    return check.about == "count" or (check.about == "shown" and check.is_negated)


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
