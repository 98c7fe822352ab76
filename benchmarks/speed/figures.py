"""The lines of the table."""

from dataclasses import dataclass

HEADER = "| Work | FLIN | Baseline | Ratio | Target | Result |\n|---|--:|--:|--:|---|---|"


@dataclass(frozen=True)
class Figure:
    work: str
    own: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""
    is_met: bool | None = None  # None where there is no target

    def __str__(self) -> str:
        result = {True: "met", False: "**missed**", None: ""}[self.is_met]
        return f"| {' | '.join((self.work, self.own, self.baseline, self.ratio, self.target, result))} |"


def amount(number: float, unit: str) -> str:
    return f"{number:,.{0 if number >= 100 else 1}f} {unit}"


def times_faster(work: str, own: float, baseline: float, unit: str, *, least: float) -> Figure:
    ratio = baseline / own
    amounts = amount(own, unit), amount(baseline, unit)
    return Figure(work, *amounts, f"{ratio:.2f}× faster", f"≥ {least}× faster", ratio >= least)


def times_as_much(work: str, own: float, baseline: float, unit: str, *, most: float | None) -> Figure:
    ratio = own / baseline
    target = (f"≤ {most}×", ratio <= most) if most else ()
    return Figure(work, amount(own, unit), amount(baseline, unit), f"{ratio:.2f}×", *target)


def overhead(work: str, own: float, baseline: float, excess: float, *, most: float | None) -> Figure:
    """In milliseconds. `excess` is the median of the paired differences."""
    amounts = amount(own, "ms"), amount(baseline, "ms")
    target = (f"≤ +{most} ms", excess <= most) if most else ()
    return Figure(work, *amounts, f"{excess:+.1f} ms", *target)


def under(work: str, own: float, unit: str, *, limit: int) -> Figure:
    return Figure(work, amount(own, unit), target=f"< {limit:,} {unit}", is_met=own < limit)
