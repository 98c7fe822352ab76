"""Where a field stands in time, which decides what "Friday" or "the 14th" means in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from flin.values.dates.formats import stated_format
from flin.values.kinds import ends_a_range, looks_back
from flin.values.records import ReadContext, Slot

_YEARS_BETWEEN_LEAP_DAYS = 8
_DATED_INPUTS = ("date", "month", "datetime-local")


@dataclass(frozen=True, slots=True)
class DateContext:
    today: date
    day_first: bool | None = None
    past: bool = False  # whether a date with no year lies behind us
    after: date | None = None  # the start of the range that this date ends
    in_hindsight: bool = False

    @classmethod
    def of(cls, slot: Slot, context: ReadContext) -> "DateContext":
        today = context.now.date()
        stated = stated_format(slot, context)
        day_first = stated.day_first if stated and stated.day_first is not None else context.day_first
        # An earlier field may be a date of birth, which anchors nothing.
        anchors = context.after and (ends_a_range(slot) or (context.after >= today and not looks_back(slot)))
        after = context.after if anchors else None
        latest = slot.constraints.max[:10] if slot.constraints.type in _DATED_INPUTS else ""
        is_past = looks_back(slot) or "" < latest <= str(today)
        return cls(today, day_first, is_past and not after, after, context.in_hindsight)

    @property
    def start(self) -> date:
        return self.after or self.today

    def full_year(self, year: int) -> int:
        if year >= 100:
            return year
        latest = self.today.year + (0 if self.past else 30)
        return latest - (latest - year) % 100

    def nearest(self, candidate: Callable[[int], date], steps: Iterable[int]) -> date | None:
        """The first real `candidate(step)` on the right side of the start, stepping back for the past."""
        for step in steps:
            try:
                day = candidate(-step if self.past else step)
            except ValueError:  # the 31st of a short month
                continue
            if day <= self.start if self.past else day >= self.start:
                return day
        return None

    def nearest_yearly(self, in_year: Callable[[int], date]) -> date | None:
        if self.in_hindsight and not self.after:  # a report may still run to the end of this month
            return DateContext(end_of_month(self.today), past=True).nearest_yearly(in_year)
        return self.nearest(lambda step: in_year(self.start.year + step), range(_YEARS_BETWEEN_LEAP_DAYS + 1))


def shifted(day: date, amount: float, unit: str) -> date:
    """So many days, nights, weeks, fortnights, months or years later."""
    if unit not in ("month", "year"):
        return day + timedelta(round(amount * {"week": 7, "fortnight": 14}.get(unit, 1)))
    from dateutil.relativedelta import relativedelta

    later: date = day + relativedelta(months=round(amount * (12 if unit == "year" else 1)))
    return later


def end_of_month(day: date) -> date:
    return shifted(day.replace(day=1), 1, "month") - timedelta(1)
