"""What code says about a requested stay: availability, price, other stays, or what an act comes to."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Literal, Self

from aiassist.drafting.actions import plan_cancellation, plan_change
from aiassist.drafting.openings import Openings
from aiassist.drafting.period import Period
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.kinds import QUOTED, Kind
from bookings import quotes
from bookings.calendar.stay import Stay
from bookings.models import PENDING, Booking
from bookings.payments.accounts import Account
from bookings.payments.cancellation import Outcome
from bookings.payments.repricing import Change, change_to
from bookings.payments.schedule import Schedule, plan_payments
from bookings.pricing.codes import Code
from bookings.pricing.party import Party
from bookings.pricing.quote import Quote, Reason
from bookings.pricing.rules import party_reasons
from bookings.pricing.tariff import Tariff
from bookings.terms import Terms


@dataclass(frozen=True)
class Price:
    """A quote, and how much of the party it rests on.

    With a headcount alone the quote leaves out the tourist tax; with no party it is the lowest price.
    """

    quote: Quote
    basis: Literal["party", "headcount", "lowest"]

    @property
    def total(self) -> Decimal | None:
        """No total rests on a guess."""
        return self.quote.total if self.basis == "party" else None

    @property
    def lacks_tax(self) -> bool:
        return self.basis == "headcount" and self.quote.total is not None and self.quote.advance is None


@dataclass(frozen=True)
class Assessment:
    requested: RequestedStay
    kind: Kind | None
    # None until both dates are known, and for a kind that wants no price.
    price: Price | None = None
    alternatives: tuple[Price, ...] = ()
    # The guest's own booking, when the stay is that booking.
    booked: Booking | None = None
    # None until there is a total. Close to arrival it asks for everything at once.
    schedule: Schedule | None = None
    change: Change | None = None
    cancellation: Outcome | None = None
    # In a period that was named with no days. Its stays are the `alternatives`.
    openings: Openings | None = None

    @property
    def lacks_days(self) -> bool:
        if self.kind == Kind.CHANGE:
            return self.booked is not None and not self.requested.evidence
        return self.kind == Kind.ENQUIRY and not (self.requested.check_in or self.requested.check_out)

    @property
    def total(self) -> Decimal | None:
        return self.price.total if self.price else None

    @property
    def available(self) -> bool | None:
        return self.price.quote.available if self.price else None

    @property
    def why_no_code(self) -> str:
        """For a reply that gives a price without the guest's discount code."""
        if self.change:
            return self.change.lost_code if self.change.is_granted else ""
        quote = self.price.quote if self.price else None
        return quote.code_refusal.text if quote and quote.code_refusal and quote.bookable else ""

    def with_exception(self) -> Self:
        return replace(self, change=replace(self.change, is_exception=True)) if self.change else self

    @property
    def action(self) -> Literal["change", "cancel"] | None:
        """The act on the guest's booking that a draft announces."""
        return "change" if self.change and self.change.is_granted else "cancel" if self.cancellation else None

    @property
    def is_bookable(self) -> bool:
        """Whether a traveller could book it as it stands."""
        return self.price is not None and self.total is not None and self.price.quote.bookable


def assess(
    requested: RequestedStay,
    kind: Kind | None,
    tariff: Tariff,
    *,
    today: date,
    own: Account | None = None,
    code: Code | None = None,
) -> Assessment:
    """`own` is the account of the guest's live booking, which keeps its frozen price and code."""
    if own and kind == Kind.CHANGE and (change := plan_change(own, requested)):
        return _of_change(requested, change, tariff)
    stay = requested.stay
    if own and (
        kind not in QUOTED or (stay == own.booking.stay and requested.party in (None, own.booking.party))
    ):
        booking = own.booking
        lost = _lost(booking, tariff, today)
        frozen = Quote(
            booking.stay, booking.party, tuple(booking.lines), booking.total, booking.advance, lost
        )
        ends = kind == Kind.CANCEL or (kind == Kind.DECLINE and booking.status in PENDING)
        cancellation = plan_cancellation(own) if ends else None
        return Assessment(
            requested, kind, Price(frozen, "party"), (), booking, own.schedule, None, cancellation
        )
    if stay is None or kind not in QUOTED:
        return Assessment(requested, kind)
    price = _price(stay, requested, tariff, today, code)
    # A price on request is the owner's to name: other dates would be no answer.
    if all(reason.code == "on_request" for reason in price.quote.reasons):
        return Assessment(requested, kind, price, schedule=_schedule(price, today))
    nearby = sorted(
        quote.stay for quote in quotes.nearby_stays(stay, price.quote.party, today=today, tariff=tariff)
    )
    return Assessment(
        requested, kind, price, tuple(_price(other, requested, tariff, today, code) for other in nearby)
    )


def suggest(
    found: Assessment, period: Period, tariff: Tariff, *, today: date, own: Account | None, code: Code | None
) -> Assessment:
    """Free stays in the period, with their prices. A booking that is to move keeps its length and weekday."""
    requested = found.requested
    if own and found.kind == Kind.CHANGE:
        booking = own.booking
        if booking.check_in in period.days:
            return found
        if period.nights is None:
            period = replace(period, nights=booking.stay.length, weekday=booking.check_in.weekday())
        openings = Openings.of(period, tariff, today, booking.hold)
        stays = openings.stays if openings else ()
        prices = [Price(change_to(own, stay, booking.party).quote, "party") for stay in stays]
    elif any(party_reasons(tariff.rules, requested.least_party)):
        return found
    else:
        openings = Openings.of(period, tariff, today)
        prices = [
            _price(stay, requested, tariff, today, code) for stay in (openings.stays if openings else ())
        ]
    return replace(found, alternatives=tuple(prices), openings=openings)


def _of_change(requested: RequestedStay, change: Change, tariff: Tariff) -> Assessment:
    """Other dates are an answer to a move, but not to one more night."""
    booking, quote, account = change.booking, change.quote, change.account
    others = []
    if not quote.available and not quote.stay.overlaps(booking.stay):
        nearby = quotes.nearby_stays(
            quote.stay, quote.party, today=account.today, ignoring=booking.hold, tariff=tariff
        )
        stays = sorted(one.stay for one in nearby if one.stay != booking.stay)
        others = [change_to(account, stay, quote.party).quote for stay in stays]
    alternatives = tuple(Price(other, "party") for other in others)
    return Assessment(requested, Kind.CHANGE, Price(quote, "party"), alternatives, change=change)


def _lost(own: Booking, tariff: Tariff, today: date) -> tuple[Reason, ...]:
    """A request that holds no nights may have lost them to someone else."""
    if own.holds_nights or own.agreed_at:
        return ()
    quote = quotes.quote_stay(own.stay, own.party, today=today, tariff=tariff)
    return tuple(reason for reason in quote.reasons if reason.code == "taken")


def _schedule(price: Price, today: date) -> Schedule | None:
    quote = price.quote
    if price.total is None or quote.advance is None:
        return None
    terms = Terms.current()
    return plan_payments(price.total, quote.advance, terms, check_in=quote.stay.check_in, agreed_on=today)


def _price(stay: Stay, requested: RequestedStay, tariff: Tariff, today: date, code: Code | None) -> Price:
    pets = requested.pets or 0
    if requested.party:
        return Price(quotes.quote_stay(stay, requested.party, today=today, code=code, tariff=tariff), "party")
    if requested.guests:
        return Price(
            quotes.quote_for_headcount(stay, requested.guests, pets, today=today, code=code, tariff=tariff),
            "headcount",
        )
    fewest = Party(requested.adults or 1, requested.children or 0, pets)
    return Price(quotes.quote_stay(stay, fewest, today=today, code=code, tariff=tariff), "lowest")
