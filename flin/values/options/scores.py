"""The scale on which options are matched."""

IS = 1.0
LIKELY = 0.8
FITS = 0.5
TOUCHES = 0.2
NO_OPINION = 0.0
IS_NOT = -1.0

CACHED_LISTS = 512


def without_ties(scores: list[float], labels: tuple[str, ...]) -> list[float]:
    """Two different labels can't both be the value."""
    winners = {label for label, score in zip(labels, scores, strict=True) if score == IS}
    return [min(score, FITS) for score in scores] if len(winners) > 1 else scores
