"""Applies what the classifier heard in a guest's words to the booking that she holds.

Each likely reading is tried on the booking, and those that cannot be true of it fall away. A change is read
only when the rest mostly agree.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from aiassist.reader.change import dates, party
from aiassist.reader.change.days import marked_days
from aiassist.reader.change.weighing import agreed
from aiassist.reader.values import BookedStay, Span, Turn
from aiassist.sentences.values import LIKELY

# By field, its new value and the words that say so. None is unsure.
_Changes = dict[str, tuple[Any, tuple[Span, ...]]] | None
MIN_CHANCE_OF_CHANGE = 0.1


def read_change(
    turns: Sequence[Turn], first: int, booked: BookedStay, today: date, language: str
) -> BookedStay | None:
    """The booking as `turns[first:]` want it, with evidence for each field that changes. None when unsure."""
    days: _Changes = {}
    people: _Changes = {}
    for at, turn in enumerate(turns[first:], first):
        wish = turn.understanding.wish if turn.understanding else None
        if turn.author == "owner":
            # She may have refused it, or made it. It stands only if the guest's answer takes it up.
            days, people = (days, people) if at == len(turns) - 1 else ({}, {})
        elif wish is None:
            return None
        elif wish.changes >= MIN_CHANCE_OF_CHANGE:
            written = turn.sent_on or today
            marked = marked_days(wish, turns[: at + 1], booked, written, language)
            moved = agreed({**wish.of(dates.SLOTS), **marked}, partial(dates.after, booked, written))
            counted = agreed(wish.of(party.SLOTS), partial(party.after, booked))
            days = _updated(days, moved, booked, _evidence(turn, at, "stay"))
            people = _updated(people, counted, booked, _evidence(turn, at, "party"))
    if days is None or people is None or not (changes := days | people):
        return None
    values = {name: value for name, (value, _spans) in changes.items()}
    return replace(booked, **values, evidence={name: spans for name, (_value, spans) in changes.items()})


def _updated(
    before: _Changes, after: BookedStay | None, booked: BookedStay, spans: tuple[Span, ...]
) -> _Changes:
    """A later message settles or corrects an earlier one, but is not added to it."""
    if after is None:
        return None
    changes = {name: (value, spans) for name, value in vars(after).items() if value != getattr(booked, name)}
    return before if not changes else changes if changes.keys() >= (before or {}).keys() else None


def _evidence(turn: Turn, number: int, subject: str) -> tuple[Span, ...]:
    """The sentences that speak most of it."""
    sentences = turn.understanding.sentences if turn.understanding else ()
    chances = [max(one.chance(subject), one.chance("change", "accept") * LIKELY / 2) for one in sentences]
    said = [
        one for one, chance in zip(sentences, chances, strict=True) if chance >= min(max(chances), LIKELY)
    ]
    return tuple(Span(number, one.start, one.end, turn.text[one.start : one.end]) for one in said[:3])
