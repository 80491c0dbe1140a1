"""What a reply is checked against."""

from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal


@dataclass(frozen=True)
class KnownStay:
    check_in: date
    check_out: date
    free: bool = True
    totals: frozenset[Decimal] = frozenset()
    advance: Decimal | None = None


@dataclass(frozen=True)
class KnownCode:
    """A real discount code. Its figures are ours only in a reply that names it."""

    text: str
    percent: Decimal | None = None
    # Its amount, and what it takes off each of the stays.
    worth: frozenset[Decimal] = frozenset()
    # The known stays that it applies to, priced with it.
    stays: tuple[KnownStay, ...] = ()
    totals_without: frozenset[Decimal] = frozenset()
    # Expired or used up.
    has_ended: bool = False


@dataclass(frozen=True)
class Refund:
    # Each sum that goes back to the guest, or has gone back.
    amounts: frozenset[Decimal] = frozenset()
    is_full: bool = False


@dataclass(frozen=True)
class KnownFacts:
    """All that code knows about a thread. What a reply states beyond it is a finding."""

    language: str
    today: date
    # The requested stay first, if there is one, then the alternatives.
    stays: tuple[KnownStay, ...] = ()
    # Every other amount of ours: lines, unit prices, balance, damage deposit, "from" prices.
    amounts: frozenset[Decimal] = frozenset()
    # Such as the day the balance is due, the end of the hold, or an arrival with no departure yet.
    other_dates: frozenset[date] = frozenset()
    # The tariff's own discounts and advance rate, as 30 for 30%.
    percentages: frozenset[Decimal] = frozenset()
    codes: tuple[KnownCode, ...] = ()
    held: bool = False
    confirmed: bool = False
    paid: bool = False
    # Something is paid, but not everything.
    balance_due: bool = False
    # True as well when the reply leaves together with that act.
    cancelled: bool = False
    changed: bool = False
    # None where no booking is known.
    refund: Refund | None = None
    # Of the cancellation that is asked for.
    cancellation_cost: Decimal | None = None
    # The addresses under which the owner's own links stand.
    links: frozenset[str] = frozenset()
    # Those of this guest's private links.
    tokens: frozenset[str] = frozenset()
    iban: str = ""
    arrival_time: time = time(16)
    departure_time: time = time(10)
    # What the site says that the house has or allows, and what not. Of the rest it says nothing.
    has: frozenset[str] = frozenset()
    lacks: frozenset[str] = frozenset()
    # The owner's house facts: an amount, date, link or favour quoted from them is hers.
    own_texts: tuple[str, ...] = ()
    # What her data answers in this thread, and the favours that she has granted. They count as hers too.
    answers: tuple[str, ...] = ()
    # What the local drafter wrote, whose sentences need no classifier.
    composed: str = ""
    # A platform allows no link, IBAN or price at all.
    platform: bool = False
