"""The days and ranges that a reply names, as the reader finds them, matched with the known stays."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from aiassist.checks.known_facts import KnownFacts, KnownStay
from aiassist.phrases import Concepts, Span, pattern
from aiassist.reader import DateMention, find_dates
from aiassist.reader.date_grammar import parse_dates
from aiassist.reader.lexer import cut
from aiassist.reader.message import Message
from aiassist.reader.points import Point


@dataclass(frozen=True)
class Period:
    span: Span
    days: tuple[DateMention, ...]  # One day, or the two ends of a range.
    stay: KnownStay | None


def means(mention: DateMention, day: date) -> bool:
    return mention.day == day.day and mention.month in (None, day.month) and mention.year in (None, day.year)


def find_periods(concepts: Concepts, hidden: Sequence[Span], known_facts: KnownFacts) -> list[Period]:
    folded = concepts.folded
    letters = list(folded.original)
    for start, end in map(folded.source, hidden):
        letters[start:end] = "x" * (end - start)
    link = pattern(concepts.folder, concepts.language, "range_link")
    periods: list[Period] = []
    for mention in find_dates("".join(letters), concepts.language):
        span = folded.place(mention.start, mention.end)
        last = periods[-1] if periods and len(periods[-1].days) == 1 else None
        if last and link.fullmatch(folded.text[last.span.end : span.start].strip(" ,.") or "-"):
            first = last.days[0]
            stays = (s for s in known_facts.stays if means(first, s.check_in) and means(mention, s.check_out))
            periods[-1] = Period(Span(last.span.start, span.end), (first, mention), next(stays, None))
        else:
            periods.append(Period(span, (mention,), None))
    return periods


@dataclass(frozen=True)
class LooseDay:
    """A weekday, a feast or an ordinal, which is a date only where a close reading takes it for one."""

    span: Span
    point: Point

    def is_on(self, day: date) -> bool:
        point = self.point
        parts = ((point.weekday, day.isoweekday()), (point.day, day.day), (point.month, day.month))
        return all(named in (None, own) for named, own in parts)


def find_loose_days(concepts: Concepts) -> list[LooseDay]:
    text = concepts.folded.original
    m = Message(text, cut(text), concepts.language)
    feasts = (
        point for dates in parse_dates(m) for point in (dates.start, dates.end) if point and point.feast
    )
    points = [point for point in feasts if point.day]
    for at, one in enumerate(m.tokens):
        if "weekday" in one and "short" not in one:
            points.append(Point(at, at, weekday=one.tags["weekday"]))
        elif 1 < one.tags.get("ordinal", 0) <= 31:
            points.append(Point(at, at, day=one.tags["ordinal"]))
    return [LooseDay(concepts.folded.place(m[one.first].start, m[one.last].end), one) for one in points]
