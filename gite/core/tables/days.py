"""Dates as tables spell them, in four languages."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache

from django.utils.translation import gettext as _

from gite.core import formats
from gite.core.errors import Refusal
from gite.core.formats import YEARS
from gite.core.text import fold


class Order(StrEnum):
    DAY_FIRST = "day"
    MONTH_FIRST = "month"


_MONTHS = [
    (fold(name).rstrip("."), number)
    for locale in formats.LOCALES.values()
    for width in ("wide", "abbreviated")
    for number, name in locale.months["format"][width].items()
] + [("mrz", 3), ("maerz", 3)]
_HOUR = re.compile(r"(?:t|,? (?:(?:a|at|om|um|-) )?)\d{1,2}(?::\d\d|[hu]\b|[hu]\d\d).*")
_WEEKDAY = r"(?:[a-z]+\.?,? )?"
_DAY = r"(?P<day>\d\d?)(?:er|st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_PLAIN = [
    re.compile(_WEEKDAY + pattern)
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        # Nobody writes the month first with full stops.
        rf"{_DAY}\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"{_DAY}[-/. ]*(?P<month>[a-z]{{3,}})[-/., ']*{_YEAR}",
        rf"(?P<month>[a-z]{{3,}})[-. ]+{_DAY}[-, ]+{_YEAR}",
    )
]
_EITHER_WAY = re.compile(rf"{_WEEKDAY}(\d\d?) ?[-/ ] ?(\d\d?) ?[-/ ] ?{_YEAR}")
# A spreadsheet counts days, and shows the count once a cell has lost its format.
_COUNT, _DAY_ZERO = re.compile(r"([45]\d{4})(?:[.,]\d+)?"), date(1899, 12, 30)


def is_day(text: str) -> bool:
    return len(text) < 60 and any(_readings(text))


def day_order(texts: Iterable[str]) -> Order | None:
    """The order that these dates prove, or day first if it makes no difference. None: the owner must say."""
    pairs = {_readings(text) for text in texts if is_day(text)}
    day_first = any(not second for _first, second in pairs)
    month_first = any(not first for first, _second in pairs)
    if day_first != month_first:
        return Order.DAY_FIRST if day_first else Order.MONTH_FIRST
    return None if any(first != second for first, second in pairs) else Order.DAY_FIRST


def read_day(text: str, order: Order) -> date:
    day = _readings(text)[order == Order.MONTH_FIRST] if is_day(text) else None
    if not day:
        raise Refusal(
            _("“%(text)s” is not a date with a day, a month and a year.") % {"text": text[:60]}, "day"
        )
    return day


def plain(text: str) -> str:
    """In lower case, with one kind of dash and of space, and without the hour."""
    return _HOUR.sub("", " ".join(re.sub("[‐-―−]", "-", fold(text)).split()))


@lru_cache(maxsize=8192)
def _readings(text: str) -> tuple[date | None, date | None]:
    """With the day first, and with the month first."""
    text = plain(text)
    if match := _EITHER_WAY.fullmatch(text):
        return _date(match[3], match[2], match[1]), _date(match[3], match[1], match[2])
    if match := _COUNT.fullmatch(text):
        return (_DAY_ZERO + timedelta(int(match[1])),) * 2
    found = (match for pattern in _PLAIN if (match := pattern.fullmatch(text)))
    return (next(filter(None, (_date(**match.groupdict()) for match in found)), None),) * 2


def _date(year: str, month: str, day: str) -> date | None:
    months = {int(month)} if month.isdecimal() else {n for name, n in _MONTHS if name.startswith(month)}
    try:
        (number,) = months
        found = date(int(year) + (2000 if len(year) == 2 else 0), number, int(day))
    except ValueError:
        return None
    return found if found.year in YEARS else None
