"""The days that the classifier points at, as the grammar reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from aiassist.reader.date_grammar import parse_dates
from aiassist.reader.language import language_of
from aiassist.reader.lexer import cut
from aiassist.reader.message import Message
from aiassist.reader.placing import Setting, completed_ends, place, place_after
from aiassist.reader.points import Dates, Point
from aiassist.reader.values import BookedStay, Turn
from aiassist.sentences.values import MARKS, Wish
from gite.core.languages import READ_LANGUAGES

UNREADABLE = "?"


@dataclass(frozen=True)
class Day:
    point: Point
    setting: Setting
    # The one of which it is an end.
    range: Dates | None
    # 15, in "the 14th instead of the 15th".
    replaces: int | None

    def placed(self, near: date, arrival: date | None = None) -> date | None:
        """`arrival` is given for a departure, which follows it."""
        point, setting = self.point, replace(self.setting, near=near)
        day = place(point, setting)
        is_apart = arrival and day and not 0 < (day - arrival).days < 28
        day = place_after(point, arrival, setting) if arrival and is_apart else day
        return day if day and (point.base or point.weekday in (None, day.isoweekday())) else None


def marked_days(
    wish: Wish, turns: Sequence[Turn], booked: BookedStay, today: date, language: str
) -> dict[str, dict[Day | str, float]]:
    """For each sort of mark, as a slot: the chance of each day, and of none."""
    days: dict[str, dict[Day | str, float]] = {name: {} for name in MARKS}
    for back, turn in enumerate(turns[: -len(wish.earlier) - 2 : -1]):
        marks = [one for one in wish.marks if one.back == back]
        # Late mail may have put another message there.
        is_same = back == 0 or len(turn.text) == wish.earlier[back - 1]
        read = list(_days_in(turn, booked, today, language)) if marks and is_same else []
        for mark in marks:
            own = (day for start, end, day in read if start < mark.end and mark.start < end)
            day: Day | str = next(own, UNREADABLE)
            days[mark.name][day] = days[mark.name].get(day, 0) + mark.chance
    return {f"{{{name}}}": {"": max(0, 1 - sum(found.values())), **found} for name, found in days.items()}


def _days_in(turn: Turn, booked: BookedStay, today: date, language: str) -> Iterator[tuple[int, int, Day]]:
    pieces = cut(turn.text)
    m = Message(turn.text, pieces, language_of(pieces, language if language in READ_LANGUAGES else "en"))
    months = {
        at: one.tags["month"] for at, one in enumerate(m.tokens) if "month" in one and "short" not in one
    }
    written, own = turn.sent_on or today, (booked.check_in.month, booked.check_out.month)
    year = written.year + 1 if "next_year" in m.kinds else None
    others = set(months.values()) - set(own)
    is_alone = set(months.values()) == others
    for point, dates in _points(m):
        # A day with no month is in the only other one that is named, if hers is not, or was before that.
        before = [months[at] for at in months if at < point.first]
        month = min(others) if len(others) == 1 and (is_alone or {*before[-1:]} == others) else None
        # During the stay, its first day is not next year's.
        setting = Setting(min(written, booked.check_in) if point.day else written, month, year)
        named = point.base if point.weekend and point.base else point
        yield m[point.first].start, m[point.last].end, Day(named, setting, dates, _replaced(m, point))


def _replaced(m: Message, point: Point) -> int | None:
    after = m.skip(point.last + 2, "article", "weekday")
    is_replacing = "instead_of" in m[point.last + 1]
    return m[after].tags.get("number") or m[after].tags.get("ordinal") if is_replacing else None


def _points(m: Message) -> list[tuple[Point, Dates | None]]:
    points = [
        (point, dates if dates.end else None) for dates in parse_dates(m) for point in completed_ends(dates)
    ]
    # The grammar leaves a bare number alone, as the first ones in "1-3, 8-10 or 22-24 May".
    numbers = ((at, one.tags.get("number") or one.tags.get("ordinal", 0)) for at, one in enumerate(m.tokens))
    points += [(Point(at, at, day=number), None) for at, number in numbers if 0 < number <= 31]
    return [pair for pair in points if not pair[0].loose_weekday]
