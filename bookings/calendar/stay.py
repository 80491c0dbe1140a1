from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.translation import gettext as _

from gite.core import formats
from gite.core.errors import Refusal
from gite.core.formats import YEARS as YEARS

# Far beyond any stay or closure; it keeps a mistyped year from making millions of nights.
MAX_NIGHTS = 1100


@dataclass(frozen=True, order=True)
class Stay:
    """The nights from `check_in` up to, but not including, `check_out`."""

    check_in: date
    check_out: date

    def __post_init__(self) -> None:
        if self.check_out <= self.check_in:
            raise Refusal(_("The departure must come after the arrival."), "reversed")
        if self.length > MAX_NIGHTS or self.check_in.year not in YEARS:
            raise Refusal(_("These dates are too far off or too far apart. Check the year."), "implausible")

    def __str__(self) -> str:
        return formats.period(self.check_in, self.check_out)

    @property
    def length(self) -> int:
        return (self.check_out - self.check_in).days

    @property
    def nights(self) -> list[date]:
        return [self.check_in + timedelta(offset) for offset in range(self.length)]

    def overlaps(self, other: "Stay") -> bool:
        return self.check_in < other.check_out and other.check_in < self.check_out

    def contains(self, other: "Stay") -> bool:
        return self.check_in <= other.check_in and other.check_out <= self.check_out
