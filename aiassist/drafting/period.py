"""A wish with no days, such as "a week in August". It only chooses what to suggest, and is never booked."""

import re
from calendar import FRIDAY, MONDAY, SUNDAY, monthrange
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Self

from dateutil.easter import easter

from aiassist.reader import Turn, find_dates
from aiassist.reader.lengths import parse_lengths
from aiassist.reader.lexer import cut
from aiassist.reader.message import Message
from aiassist.reader.roles import is_denied
from aiassist.reader.subjects import STAY, Subjects
from gite.core.languages import READ_LANGUAGES
from gite.core.text import fold

Days = tuple[date, date]
AROUND, MAX_RANGE, MAX_SPANS = timedelta(3), timedelta(366), 4
# From the first month to the last. The school holidays of the other seasons differ by region.
_SEASONS = {
    r"\bete$|^(summer|zomer|sommer|estate$|verano)": (7, 8),
    r"^(printemps|spring|lente|voorjaar|fruhling|fruhjahr|primavera)$": (4, 6),
    r"^(automne|autumn|herfst|najaar|herbst|autunno|otono)$": (9, 11),
}
# By the words before a month, its first and last day.
_PARTS = {
    r"(premiere|1e?re|first|eerste|ersten?) (quinzaine|moitie|half|helft|halfte)": (1, 15),
    r"(deuxieme|seconde?|2e|tweede|zweiten?) (quinzaine|moitie|half|helft|halfte)": (16, 31),
    r"debut|early|beginning|start|begin|anfang|premiere? \S+|first \S+|eerste \S+|erste[ns]? \S+": (1, 10),
    r"mi|mid|middle|half|midden|medio|mitte": (10, 20),
    r"fin|late|(?<!week[ -])end|einde?|ende|derniere? \S+|last \S+|laatste \S+|letzte[ns]? \S+": (21, 31),
}
_LINKING = r"[ '-]*(?:(?:de|d|du|of|van|des|im|in|mois)[ ']+)*$"
_LONG = re.compile(r"\b(long|lange?s?|verlangertes) w|week-?end prolonge")


@dataclass(frozen=True)
class Period:
    # Each from its first night to its last.
    spans: tuple[Days, ...]
    nights: int | None = None
    # Of the arrival, for a weekend or a midweek.
    weekday: int | None = None

    @property
    def days(self) -> list[date]:
        return sorted({a + timedelta(n) for a, b in self.spans for n in range((b - a).days + 1)})

    def widened(self, by: timedelta) -> Self:
        return replace(self, spans=tuple((first - by, last + by) for first, last in self.spans))


def find_period(turns: Sequence[Turn], today: date, language: str) -> Period | None:
    """In the guest's latest message that names one, unless she has given days since."""
    language = language if language in READ_LANGUAGES else "en"
    for turn in reversed([turn for turn in turns if turn.author == "guest"]):
        message = Message(turn.text, cut(turn.text), language)
        subjects = Subjects(message, turn.understanding)
        meant = {
            at
            for at, token in enumerate(message.tokens)
            if token.tags and token.mood != "past" and subjects.is_about(at, "enquiry", *STAY)
        }
        starts = {message[at].start for at in meant}
        if any(one.start in starts for one in find_dates(turn.text, language)):
            return None
        if period := _period(message, meant, turn.sent_on or today):
            return period
    return None


def _period(m: Message, meant: set[int], today: date) -> Period | None:
    named = [at for at in sorted(meant) if not is_denied(m, at)]
    nights, weekday = _length(m, meant)
    if months := _months(m, [at for at in named if "month" in m[at]], today):
        return Period(months, nights, weekday)
    seasons = [at for at in named if "season" in m[at]]
    feasts = sorted(day for at in seasons if (day := _feast(m, at, today)))
    if feasts and weekday == FRIDAY and feasts[0].weekday() == SUNDAY:
        # The Monday after Easter or Whitsun is a holiday too.
        return Period(((feasts[0] - timedelta(2), feasts[0]),), 3, FRIDAY)
    # A stay for New Year holds its eve, whereas a weekend may only be near it.
    before, after = (timedelta(1), timedelta(0)) if nights and weekday is None else (AROUND, AROUND)
    spans = [(day - before, day + after) for day in feasts]
    spans = spans or [span for at in seasons if (span := _season(m, at, today))]
    return Period(tuple(spans[:MAX_SPANS]), nights, weekday) if spans else None


def _months(m: Message, named: list[int], today: date) -> tuple[Days, ...]:
    spans = [span for at in named[:MAX_SPANS] if (span := _month(m, at, today))]
    if len(spans) == len(named) == 2 and _is_a_range(m, named):
        first, last = spans[0][0], spans[1][1]
        # In March, "from February to April" has begun.
        first = today if first > last else first
        return ((first, min(last, first + MAX_RANGE)),)
    return tuple(spans)


def _length(m: Message, meant: set[int]) -> tuple[int | None, int | None]:
    """The nights, and the weekday of the arrival."""
    sentences = [m.sentences[number] for number in sorted({m[at].sentence for at in meant})]
    said = fold(" ".join(m.text[m[one.first].start : m[one.last].end] for one in sentences))
    lengths = [one for one in parse_lengths(m, set()) if one.last in meant and not one.direction]
    nights = lengths[0].nights if lengths else None
    if "midweek" in said:
        return nights or 4, MONDAY
    if (nights or 0) < 7 and re.search(r"week.?end|wochenende|\bw-e\b", said):
        return nights or (3 if _LONG.search(said) else 2), FRIDAY
    return nights or (7 if not lengths and any("week" in m[at] for at in meant) else None), None


def _is_a_range(m: Message, months: list[int]) -> bool:
    between = m.tokens[months[0] + 1 : months[-1]]
    is_between = any("between" in token for token in m.tokens[max(months[0] - 3, 0) : months[0]])
    return is_between or (0 < len(between) <= 2 and between[0].any("to", "until", "dash"))


def _years(m: Message, at: int, today: date) -> list[int]:
    """Those in which it may lie, the likeliest first."""
    if re.fullmatch(r"20\d\d", m[at + 1].word):
        return [int(m[at + 1].word)]
    return [today.year + 1] if m.says(at, "next_year") else [today.year, today.year + 1]


def _month(m: Message, at: int, today: date) -> Days | None:
    # "May we come in June?"
    if m[at].word == "may" and m[at + 1].any("we", "self"):
        return None
    month, before = m[at].tags["month"], fold(m.text[max(m[at].start - 40, 0) : m[at].start])
    parts = (days for words, days in _PARTS.items() if re.search(rf"\b(?:{words}){_LINKING}", before))
    first, last = next(parts, (1, 31))
    spans = (_days(year, (month, first), (month, last)) for year in _years(m, at, today))
    return next((span for span in spans if span[1] >= today), None)


def _season(m: Message, at: int, today: date) -> Days | None:
    word = fold(m.text[m[at].start : m[at].end])
    months = next((months for words, months in _SEASONS.items() if re.search(words, word)), None)
    spans = (_days(year, (months[0], 1), (months[1], 31)) for year in _years(m, at, today) if months)
    return next((span for span in spans if span[1] >= today), None)


def _feast(m: Message, at: int, today: date) -> date | None:
    tags, years = m[at].tags, _years(m, at, today)
    days = [easter(year) + timedelta(tags["easter"]) for year in years if "easter" in tags]
    days += [date(year, *divmod(tags["feast"], 100)) for year in years if "feast" in tags]
    return next((day for day in days if day > today), None)


def _days(year: int, first: tuple[int, int], last: tuple[int, int]) -> Days:
    return date(year, *first), date(year, last[0], min(last[1], monthrange(year, last[0])[1]))
