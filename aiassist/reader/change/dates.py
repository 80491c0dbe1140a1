"""The arrival and the departure after one reading of a wish."""

from dataclasses import replace
from datetime import date, timedelta

from aiassist.reader.change.days import Day
from aiassist.reader.change.weighing import Impossible, Reading, Vague
from aiassist.reader.values import BookedStay
from aiassist.sentences.values import WEEKDAYS

SLOTS = ("in", "out", "move", "in=", "out=", "nights", "add", "drop", "back")
NIGHT = timedelta(1)
# A stay that would grow by more has moved.
MAX_GROWTH = 21


def after(booked: BookedStay, today: date, says: Reading) -> BookedStay:
    if says["back"] and booked.first_dates and booked.first_dates != (booked.check_in, booked.check_out):
        check_in, check_out = booked.first_dates
    else:
        check_in, check_out = _with_named_nights(*_ends(booked, says), says)
    is_late = check_in != booked.check_in and min(check_in, booked.check_in) < today
    if is_late or not 0 < (check_out - check_in).days <= booked.nights + MAX_GROWTH:
        raise Impossible
    is_unmoved = (check_in, check_out) == (booked.check_in, booked.check_out)
    if says["nights"] and int(says["nights"]) != (check_out - check_in).days:
        raise Impossible
    if is_unmoved and any(says[slot] for slot in ("in", "out", "move", "back")):
        raise Vague if says["back"] else Impossible
    return replace(booked, check_in=check_in, check_out=check_out)


def _ends(booked: BookedStay, says: Reading) -> tuple[date, date]:
    ranges = {one.range for one in (says["{in}"], says["{out}"]) if isinstance(one, Day)} - {None}
    if len(ranges) > 1:
        # The start of one period and the end of another.
        raise Impossible
    if _takes_the_wrong_end(booked, says):
        raise Vague
    arrival, shift = _arrival(booked, says)
    nights = timedelta(int(says["nights"] or 0))
    step = says["out"] or "?" * bool(nights and not says["in"])
    departure = _end(booked.check_out + shift, step, says["out="], says["{out}"], arrival)
    if nights and arrival:
        departure = departure or arrival + nights
    elif nights and departure and says["move"] != "?":
        arrival = departure - nights
    if arrival is None or departure is None:
        raise Vague
    return arrival, departure


def _takes_the_wrong_end(booked: BookedStay, says: Reading) -> bool:
    """Only the booking tells that "instead of the 15th" speaks of the departure."""
    days = ((says["{in}"], booked.check_out), (says["{out}"], booked.check_in))
    return any(isinstance(one, Day) and not one.range and one.replaces == other.day for one, other in days)


def _arrival(booked: BookedStay, says: Reading) -> tuple[date | None, timedelta]:
    """With how far the departure follows it."""
    move = says["move"]
    if says["{around}"]:
        shift = timedelta(weeks=_weeks_to(booked, _placed(says["{around}"], booked.check_in)))
        return booked.check_in + shift, shift
    shift = timedelta(int(move) if move[1:] else 0)
    arrival = _end(booked.check_in + shift, says["in"] or move * (not shift), says["in="], says["{in}"])
    if arrival and (move == "?" or (says["in"] and says["out"] == "?")):
        shift = arrival - booked.check_in
    return arrival, shift


def _end(own: date, step: str, weekday: str, marked: Day | str, arrival: date | None = None) -> date | None:
    """By a date, a length or a weekday, which must agree. None if it moves, and none of them says where."""
    days = {own + timedelta(int(step))} if step[1:] else set()
    # Beside a date, a length may be that of an earlier wish, or count from the other end.
    days = {_placed(marked, own, arrival)} if marked else days
    if not days and weekday:
        steps = {"+": range(1, 8), "-": range(-7, 0)}.get(step, range(-3, 4))
        days = {day for by in steps if _weekday(day := own + timedelta(by)) == weekday}
    if any(weekday not in ("", _weekday(day)) for day in days):
        raise Impossible
    return days.pop() if days else None if step else own


def _with_named_nights(check_in: date, check_out: date, says: Reading) -> tuple[date, date]:
    """A night is added or dropped with those between it and the nearer end."""
    if says["add"] or says["{add}"]:
        around = [(check_out + NIGHT * by, check_in - NIGHT * (by + 1)) for by in range(3)]
        night = _night(says["add"], says["{add}"], around)
        if check_in <= night < check_out:
            raise Impossible
        check_in, check_out = min(check_in, night), max(check_out, night + NIGHT)
    if says["drop"] or says["{drop}"]:
        within = [(check_out - NIGHT * (by + 1), check_in + NIGHT * by) for by in range(3)]
        night = _night(says["drop"], says["{drop}"], within)
        before, later = night - check_in, check_out - night - NIGHT
        if before == later or not check_in <= night < check_out:
            raise Vague if before == later else Impossible
        check_in, check_out = (night + NIGHT, check_out) if before < later else (check_in, night)
    return check_in, check_out


def _night(weekday: str, marked: Day | str, rings: list[tuple[date, date]]) -> date:
    """`rings` holds the nights at each end, the nearest first."""
    if marked:
        return _placed(marked, rings[0][1])
    named = ({night for night in ring if _weekday(night) == weekday} for ring in rings)
    if len(nights := next(filter(None, named), set())) != 1:
        raise Vague
    return nights.pop()


def _weeks_to(booked: BookedStay, day: date) -> int:
    """By how many weeks the stay must move to hold that day."""
    weeks, rest = divmod((day - booked.check_in).days, 7)
    if rest > booked.nights:
        raise Vague
    return weeks


def _placed(marked: Day | str, near: date, arrival: date | None = None) -> date:
    day = marked.placed(near, arrival) if isinstance(marked, Day) else None
    if day is None:
        raise Vague
    return day


def _weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]
