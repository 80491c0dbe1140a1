"""What the reader takes and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from aiassist.sentences.values import Understanding


@dataclass(frozen=True)
class Turn:
    """One message of a thread. A mail's subject is the first line of its text."""

    author: Literal["guest", "owner"]
    text: str
    # "Tomorrow" counts from the day it was written; without this, from today.
    sent_on: date | None = None
    # Of a guest's text, once the classifier has read it.
    understanding: Understanding | None = None

    @property
    def is_unread(self) -> bool:
        """What 0.2.0 stored has no wish. It stands until the classifier has read the message again."""
        return self.author == "guest" and not (self.understanding and self.understanding.wish)


@dataclass(frozen=True)
class Span:
    """Words of a turn: `turns[turn].text[start:end] == text`."""

    turn: int
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class DateMention:
    """A calendar date as written, at `text[start:end]`."""

    start: int
    end: int
    day: int
    month: int | None
    year: int | None


@dataclass(frozen=True)
class BookedStay:
    check_in: date
    check_out: date
    adults: int
    children: int
    pets: int
    # Arrival and departure as they were booked at first.
    first_dates: tuple[date, date] | None = None
    # After a change: by name, the fields that it sets, with the words that they came from.
    evidence: Mapping[str, tuple[Span, ...]] = field(default_factory=dict)

    @property
    def nights(self) -> int:
        return (self.check_out - self.check_in).days


@dataclass(frozen=True)
class Reading:
    """What a thread asks for. None means unknown."""

    language: str
    check_in: date | None = None
    check_out: date | None = None
    adults: int | None = None
    children: int | None = None
    pets: int | None = None
    guests: int | None = None
    # By field name, for each of the six fields above that is known.
    evidence: Mapping[str, tuple[Span, ...]] = field(default_factory=dict)
    name: str | None = None
