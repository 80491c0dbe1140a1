"""Money and dates as people write them in the active language."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, ROUND_UP, Decimal
from functools import lru_cache

from babel import Locale, dates, lists, numbers

from gite.core import languages

# Those that a date may lie in.
YEARS = range(2000, 2200)
LOCALES = {code: Locale.parse("en_GB" if code == "en" else code) for code in languages.LANGUAGES}


def locale() -> Locale:
    return LOCALES[languages.active()]


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def number(value: Decimal) -> str:
    """1,234.5"""
    return numbers.format_decimal(value, locale=locale())


def money(amount: Decimal) -> str:
    """€1,120.50"""
    return _euros(amount + 0, languages.active())  # Adding zero drops the sign of -0, which equals 0.


@lru_cache(maxsize=4096)
def _euros(amount: Decimal, language: str) -> str:
    return numbers.format_currency(amount, "EUR", locale=LOCALES[language])


def short_money(amount: Decimal) -> str:
    """€95, with cents only when there are some."""
    text = money(amount)
    return text if amount % 1 else text.replace(numbers.get_decimal_symbol(locale()) + "00", "")


def tight_money(amount: Decimal) -> str:
    """For a day of the calendar, which has room for the sign or for cents but not for both."""
    return money(amount).strip("€\xa0") if amount % 1 else short_money(amount)


def dollars(amount: Decimal) -> str:
    """US$0.0004: one request to a model costs less than a cent."""
    shown = (
        round(amount, 9).quantize(Decimal("0.0001"), ROUND_UP).normalize() if amount < 1 else cents(amount)
    )
    return numbers.format_currency(shown, "USD", locale=locale(), decimal_quantization=False)


def day(value: date) -> str:
    """10 July 2027"""
    return with_ordinal(dates.format_date(value, "long", locale=locale()))


def full_day(value: date) -> str:
    """Saturday 10 July 2027"""
    return with_ordinal(dates.format_date(value, "full", locale=locale()))


def period(start: date, end: date) -> str:
    """10–17 July 2027"""
    if (start.year, start.month) == (end.year, end.month):
        return with_ordinal(f"{start.day}{'.' if languages.active() == 'de' else ''}–{day(end)}")
    first = dates.format_skeleton("MMMMd", start, locale=locale()) if start.year == end.year else day(start)
    return f"{with_ordinal(first)} – {day(end)}"


def with_ordinal(text: str) -> str:
    """French writes "1er juillet", which Babel does not."""
    return re.sub(r"\b1\b", "1er", text) if languages.active() == "fr" else text


def moment(value: datetime) -> str:
    """10 Jul 2027, 16:05, in the value's own time zone."""
    return f"{dates.format_date(value, 'medium', locale=locale())}, {value:%H:%M}"


def recency(value: datetime, today: date) -> str:
    """16:05 today, 10 Jul this year, else Jul 2026."""
    if value.date() == today:
        return f"{value:%H:%M}"
    return dates.format_skeleton(
        "MMMd" if value.year == today.year else "yMMM", value.date(), locale=locale()
    )


def distance(metres: int) -> str:
    """800 m, 1.5 km"""
    return f"{metres}\N{NBSP}m" if metres < 1000 else f"{number(Decimal(metres) / 1000)}\N{NBSP}km"


def language(code: str) -> str:
    """Dutch"""
    name: str = locale().languages.get(code, code)
    return name.capitalize()


def duration(value: timedelta) -> str:
    """3 hours"""
    return dates.format_timedelta(value, granularity="minute", threshold=1.5, locale=locale())


def ago(value: timedelta) -> str:
    """3 hours ago"""
    return dates.format_timedelta(-value, threshold=1.5, add_direction=True, locale=locale())


def listed(items: Sequence[str]) -> str:
    """a, b and c"""
    return lists.format_list(items, locale=locale())
