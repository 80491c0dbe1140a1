"""Changing a live booking's dates, party or price."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, Self

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bookings.by_hand import NOTHING_BY_HAND, ByHand
from bookings.calendar.holds import lock_calendar, place_hold
from bookings.calendar.stay import Stay
from bookings.codes import find_code, give_code
from bookings.creation import deadline, freeze, require_sellable
from bookings.models import AGREED, Booking, BookingEvent, Status
from bookings.moves import Actor, lock_booking, move, record, require_unchanged
from bookings.pricing.codes import Code
from bookings.pricing.party import Party
from bookings.pricing.quote import Line, Quote, Reason
from bookings.quotes import quote_stay
from bookings.signals import booking_changed
from gite.core import clock
from gite.core.errors import Refusal

RENT_KINDS = ("rent", "discount")


@dataclass(frozen=True)
class StayDetails:
    """All that a price depends on. To change one thing: `replace(StayDetails.of(booking), stay=…)`."""

    stay: Stay
    party: Party
    # In order, each as many times as it is taken.
    options: tuple[int, ...] = ()
    by_hand: ByHand = NOTHING_BY_HAND
    # The text of a discount code, in its plain form.
    code: str = ""
    # What brings new nights to the price that the owner has offered for them. It then follows those nights.
    offer: Line | None = None

    @classmethod
    def of(cls, booking: Booking) -> Self:
        code = booking.code.text if booking.code else ""
        return cls(booking.stay, booking.party, tuple(sorted(booking.options)), ByHand.of(booking), code)


def quote_change(booking: Booking, wanted: StayDetails, today: date | None = None) -> Quote:
    """The booking as it would be. Its reasons are only those that the change brings."""
    reasons = _reasons(booking, wanted, today or clock.today())
    code = find_code(wanted.code, booking=booking)
    offered = [*filter(None, [*(line.within(wanted.stay) for line in booking.lines), wanted.offer])]
    refusal = _why_not(code, wanted.stay, offered, booking.booked_on) if code else None
    lines = [line for line in _lines(booking, wanted, None if refusal else code) if not line.first_night]
    quote = Quote(
        wanted.stay, wanted.party, (*lines, *offered) if lines else (), None, None, reasons, refusal
    )
    quote = wanted.by_hand.discounted(quote, booking.terms.advance_percent)
    if booking.status == Status.CONFIRMED and quote.total is not None:
        # The advance is settled, so the difference goes to the balance.
        return replace(quote, advance=min(booking.advance, quote.total))
    return quote


@transaction.atomic
def change_booking(
    booking: Booking,
    wanted: StayDetails,
    *,
    by: Actor,
    expected_total: Decimal | None,
    override: bool = False,
    seen: str | None = None,
    quietly: bool = False,
    needs_consent: bool = False,
) -> None:
    """`override` skips the owner's stay rules, never taken nights. Asking for no change does nothing.

    A request binds the guest only to her own dates and price: moved or made dearer, it becomes an offer.
    `quietly` keeps this one change from the guest. With `needs_consent`, she has not seen the new price: what
    it adds is not owed until she accepts it.
    """
    lock_booking(booking)
    if wanted == StayDetails.of(booking):
        return
    require_unchanged(booking, seen)
    if not booking.is_live:
        raise Refusal(_("A booking that has lapsed or ended cannot be changed."), "status")
    quote = quote_change(booking, wanted)
    require_sellable(quote, expected_total=expected_total, override=override)
    before, is_moved = _figures(booking), wanted.stay != booking.stay
    becomes_offer = booking.status == Status.REQUESTED and (is_moved or (quote.total or 0) > booking.total)
    if is_moved or becomes_offer:
        booking.expires_at = deadline(wanted.stay) if booking.expires_at else None
        booking.hold = place_hold(wanted.stay, expires_at=booking.expires_at, replacing=booking.hold)
    if wanted.stay.check_in != booking.check_in:
        booking.arrival_hour = None
    agreed = booking.agreed_total
    freeze(booking, quote)
    give_code(booking, find_code(wanted.code, booking=booking))
    is_asked = needs_consent and booking.status in AGREED and not (quietly or booking.is_quiet)
    booking.consented_total = agreed if is_asked and booking.total > agreed else None
    booking.options, booking.agreed_rent = sorted(wanted.options), wanted.by_hand.rent
    was_quiet, booking.is_quiet = booking.is_quiet, booking.is_quiet or quietly
    booking.save()
    record(booking, BookingEvent.Kind.CHANGED, by, before=before, after=_figures(booking))
    if becomes_offer:
        move(booking, Status.OFFERED, by)
    booking_changed.send(Booking, booking=booking, by=by)
    booking.is_quiet = was_quiet
    booking.save(update_fields=["is_quiet"])


@transaction.atomic
def note_consent(booking: Booking, *, by: Actor, seen: str) -> None:
    """The guest has told the owner that she agrees to the dearer version."""
    lock_booking(booking)
    if booking.consented_total is not None:
        require_unchanged(booking, seen)
        booking.consented_total = None
        booking.save(update_fields=["consented_total"])
        booking.contracts.update(needs_acceptance=False)
        record(booking, BookingEvent.Kind.CONSENTED, by)


@transaction.atomic
def set_quiet(bookings: QuerySet[Booking], *, is_quiet: bool) -> None:
    """What was not said meanwhile is not said afterwards."""
    lock_calendar()
    bookings.update(is_quiet=is_quiet)


def save_notes(booking: Booking, notes: str) -> None:
    booking.notes = notes
    booking.save(update_fields=["notes"])


def _why_not(code: Code, stay: Stay, offered: list[Line], day: date) -> Reason | None:
    """Nights that the owner has offered do not cost a guest her code."""
    own = sorted(set(stay.nights).difference(*(line.own_nights for line in offered)))
    if own and not code.why_not(Stay(own[0], own[-1] + timedelta(1)), day):
        return None
    return code.why_not(stay, day)


def _lines(booking: Booking, wanted: StayDetails, code: Code | None) -> tuple[Line, ...]:
    """The same dates keep their frozen rent, and a discount or an extra reprices nothing else."""

    def priced(code: Code | None) -> tuple[Line, ...]:
        stay, party, day = wanted.stay, wanted.party, booking.booked_on
        # Its dates have been judged already.
        code = code and replace(code, first_night=None, last_night=None)
        return quote_stay(stay, party, today=day, options=wanted.options, rent_lines=rent, code=code).lines

    present = StayDetails.of(booking)
    rent = wanted.by_hand.rent_lines(wanted.stay)
    keeps_rent = (wanted.stay, wanted.by_hand.rent) == (present.stay, present.by_hand.rent)
    if keeps_rent:
        if (wanted.party, wanted.options, code) == (present.party, present.options, booking.code):
            return tuple(booking.lines)
        rent = [line for line in booking.lines if line.kind in RENT_KINDS and not line.code]
    lines = priced(code)
    if keeps_rent and wanted.party == present.party:
        kept = _with_extras(booking, wanted, lines)
        return kept if code == booking.code else _with_code(kept, before=priced(booking.code), after=lines)
    if booking.source == Booking.Source.IMPORT and wanted.by_hand.rent is not None:
        # Her price was for everything, so the tariff adds only the options that she ticks.
        kinds = {line.kind for line in booking.lines if not line.option}
        return tuple(line for line in lines if line.option or line.code or line.kind in kinds)
    return lines


def _with_extras(booking: Booking, wanted: StayDetails, today: tuple[Line, ...]) -> tuple[Line, ...]:
    """Her frozen lines, with `today`'s for the extras whose quantity changes."""
    changed = {
        one
        for one in (*wanted.options, *booking.options)
        if wanted.options.count(one) != booking.options.count(one)
    }
    lines = [line for line in booking.lines if line.option not in changed]
    lines += [line for line in today if line.option in changed]
    return tuple(sorted(lines, key=lambda line: line.kind == "tax"))


def _with_code(
    kept: tuple[Line, ...], *, before: tuple[Line, ...], after: tuple[Line, ...]
) -> tuple[Line, ...]:
    """Her frozen lines under another code. The tourist tax follows only where it rests on the rent."""
    tax = next((line for line in after if line.kind == "tax" and line not in before), None)
    others = [line for line in kept if line.kind not in RENT_KINDS]
    rent = [line for line in after if line.kind in RENT_KINDS]
    return (*rent, *(tax if tax and line.kind == "tax" else line for line in others))


def _reasons(booking: Booking, wanted: StayDetails, today: date) -> tuple[Reason, ...]:
    def broken(stay_details: StayDetails) -> tuple[Reason, ...]:
        stay, party = stay_details.stay, stay_details.party
        rent = stay_details.by_hand.rent_lines(stay)
        return quote_stay(stay, party, today=today, ignoring=booking.hold, rent_lines=rent).reasons

    known = set(broken(StayDetails.of(booking)))
    if wanted.stay != booking.stay:
        known = {reason for reason in known if reason.code not in ("taken", "on_request")}
    return tuple(reason for reason in broken(wanted) if reason not in known)


def _figures(booking: Booking) -> dict[str, Any]:
    """For the history. It holds no words, so an erasure can leave it."""
    return {
        "stay": [booking.check_in.isoformat(), booking.check_out.isoformat()],
        "party": [booking.adults, booking.children, booking.pets],
        "total": str(booking.total),
    }
