"""Accuracy against confidence, measured and drawn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from flin.evaluation.outcomes import Outcome

_BANDS = 10
_WIDTH, _HEIGHT = 400, 180  # of the plot, without its labels


@dataclass(frozen=True, slots=True)
class Band:
    lowest_confidence: float
    answers: int
    accuracy: float


def bands_of(outcomes: Iterable[Outcome]) -> list[Band]:
    """A refusal has no answer to be confident in, and is left out."""
    marks: dict[int, list[bool]] = defaultdict(list)
    for one in outcomes:
        if one.result.action:
            marks[min(int(one.result.confidence * _BANDS), _BANDS - 1)].append(one.score.exact)
    return [Band(place / _BANDS, len(right), fmean(right)) for place, right in sorted(marks.items())]


def draw_bands(bands: Sequence[Band]) -> str:
    """An inline SVG bar chart, styled by the report's sheet."""
    return (
        f'<svg viewBox="-52 -18 {_WIDTH + 66} {_HEIGHT + 58}" role="img"'
        ' aria-label="Accuracy against confidence">'
        f"{''.join(_tick(fifth / 5) for fifth in range(6))}"
        f'<path class="ideal" d="M0 {_HEIGHT}L{_WIDTH} 0"/>{"".join(map(_bar, bands))}'
        f'<text x="{_WIDTH / 2}" y="{_HEIGHT + 34}">Confidence</text>'
        f'<text transform="translate(-40 {_HEIGHT / 2}) rotate(-90)">Wholly right</text></svg>'
    )


def _tick(share: float) -> str:
    y = (1 - share) * _HEIGHT
    return (
        f'<path class="grid" d="M0 {y:g}h{_WIDTH}"/><text x="-16" y="{y + 4:g}">{share:.1f}</text>'
        f'<text x="{share * _WIDTH:g}" y="{_HEIGHT + 16}">{share:.1f}</text>'
    )


def _bar(band: Band) -> str:
    width, height = _WIDTH / _BANDS, max(band.accuracy * _HEIGHT, 1)
    x, y = band.lowest_confidence * _WIDTH, _HEIGHT - height
    return (
        f'<rect x="{x + 2:g}" y="{y:g}" width="{width - 4:g}" height="{height:g}">'
        f"<title>{band.accuracy:.0%} of {band.answers:,} right</title></rect>"
        f'<text x="{x + width / 2:g}" y="{y - 4:g}">{band.answers:,}</text>'
    )
