"""What the calendar still has in a period."""

from calendar import SATURDAY
from collections.abc import Iterator, Set
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from typing import Self

from django.utils.translation import gettext_lazy as _

from aiassist.drafting.period import Period
from bookings.calendar.models import Hold
from bookings.calendar.stay import Stay
from bookings.pricing import search
from bookings.pricing.rules import DAY, first_arrival, last_arrival
from bookings.pricing.tariff import WEEK, Tariff
from bookings.quotes import taken_around

FREE_DATES = _("In that period, these dates are still free:")
MOST = 5
BESIDE = timedelta(15)


@dataclass(frozen=True)
class Openings:
    # Of the length that was asked for.
    stays: tuple[Stay, ...] = ()
    # Where there are none: the runs of free nights in which some stay can be booked.
    stretches: tuple[Stay, ...] = ()
    # A stay such as was asked for, when all such are taken. Any `stays` then lie beside the period.
    missed: Stay | None = None

    @classmethod
    def of(cls, period: Period, tariff: Tariff, today: date, ignoring: Hold | None = None) -> Self | None:
        """None where the tariff sells nothing anyway, which is not the same as being full."""
        soonest, latest = first_arrival(tariff.rules, today), last_arrival(tariff.rules, today)
        days = [day for day in period.days if soonest <= day <= latest]
        if not any(search.can_arrive(tariff, day, today=today, taken=set()) for day in days):
            return None
        wider = [day for day in period.widened(BESIDE).days if soonest <= day <= latest]
        taken = taken_around(tariff, wider[0] - DAY * tariff.rules.max_nights, wider[-1], ignoring)
        if stays := _stays(period, days, tariff, today, taken):
            return cls(stays)
        # Where it is a rule that forbids such a stay, the weeks beside are no better.
        missed = next(iter(_stays(period, days, tariff, today, set())), None)
        if missed and (stays := _stays(period, wider, tariff, today, taken)):
            return cls(stays, missed=missed)
        stretches = tuple(_stretches(days, tariff, today, taken))
        return cls((), stretches, missed if missed or stretches else Stay(days[0], days[0] + DAY))


def _stays(
    period: Period, days: list[date], tariff: Tariff, today: date, taken: Set[date]
) -> tuple[Stay, ...]:
    """A few, spread over the period, in which the middle of each lies."""
    nights = period.nights
    if not nights or nights > tariff.rules.max_nights:
        return ()
    every = (Stay(day - DAY * (nights // 2), day + DAY * (nights - nights // 2)) for day in days)
    free = [
        stay
        for stay in every
        if period.weekday in (None, stay.check_in.weekday())
        and search.is_bookable(tariff, stay, today=today, taken=taken)
    ]
    within = set(days)
    inside = [stay for stay in free if within.issuperset(stay.nights)]
    usual = [stay for stay in free if not nights % WEEK and stay.check_in.weekday() == SATURDAY]
    return _spread([stay for stay in usual if stay in inside] or inside or usual or free)


def _spread(stays: list[Stay]) -> tuple[Stay, ...]:
    apart: list[Stay] = []
    for stay in stays:
        if not apart or not stay.overlaps(apart[-1]):
            apart.append(stay)
    if len(apart) <= MOST:
        return tuple(apart)
    return tuple(apart[at * (len(apart) - 1) // (MOST - 1)] for at in range(MOST))


def _stretches(days: list[date], tariff: Tariff, today: date, taken: Set[date]) -> Iterator[Stay]:
    free = [day for day in days if day not in taken]
    for _start, run in groupby(enumerate(free), lambda pair: pair[1] - timedelta(pair[0])):
        nights = [day for _at, day in run]
        ends = (end for day in nights for end in search.departures(tariff, day, today=today, taken=taken))
        if end := next(ends, None):
            # The shortest stay may reach beyond the period.
            yield Stay(nights[0], max(end, nights[-1] + DAY))
