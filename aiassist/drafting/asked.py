"""The stay that a conversation is about, which depends on its kind."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

from django.utils import translation

from aiassist import reader
from aiassist.drafting.openings import FREE_DATES
from aiassist.drafting.requested_stay import DATE_FIELDS, RequestedStay
from aiassist.kinds import QUOTED, Kind
from bookings.models import PENDING, Booking, Status
from gite.core import languages
from inbox.outreach import offers

if TYPE_CHECKING:
    from aiassist.drafting.conversation import Conversation


def asked_stay(conversation: "Conversation", kind: Kind | None) -> RequestedStay:
    booking = conversation.booking
    if booking and kind == Kind.CHANGE:
        return _as_offered(conversation, booking, _changed(conversation, booking))
    if booking and kind not in QUOTED:
        return RequestedStay.from_booking(booking)
    if not (known := booking or conversation.writer.ended) or not (booking or known.agreed_at):
        return _as_chosen(conversation, RequestedStay.from_reading(conversation.reading))
    return _as_chosen(conversation, _after(conversation, known, kind))


def _as_chosen(conversation: "Conversation", read: RequestedStay) -> RequestedStay:
    """A yes to "these dates are still free" does not ask for all of them."""
    with translation.override(languages.supported(conversation.language)):
        heading = str(FREE_DATES)
    turns = [conversation.turns[span.turn] for name in DATE_FIELDS for span in read.evidence.get(name, ())]
    if not any(turn.author == "owner" and heading in turn.text for turn in turns) or any(
        turn.author == "guest" for turn in turns
    ):
        return read
    evidence = {name: spans for name, spans in read.evidence.items() if name not in DATE_FIELDS}
    return read.model_copy(update={**dict.fromkeys(DATE_FIELDS), "evidence": evidence})


def _as_offered(conversation: "Conversation", booking: Booking, read: RequestedStay) -> RequestedStay:
    """A yes to an offer of extra nights is to those nights, unless it names another number of them."""
    offer = conversation.gap_offer if conversation.takes_gap_offer else None
    if offer and read.stay and (read.stay == booking.stay or read.stay.length == offer.longer_stay.length):
        return read.model_copy(update=vars(offer.longer_stay))
    return read


def _after(conversation: "Conversation", known: Booking, kind: Kind | None) -> RequestedStay:
    booking = conversation.booking
    # What was said before led to the booking that she has, or had.
    first = max(conversation.first_since(known), 0 if conversation.messages else conversation.exchange_start)
    turns = [
        turn if at >= first else replace(turn, text="") for at, turn in enumerate(conversation.read_turns)
    ]
    read = RequestedStay.from_reading(
        reader.read_thread(turns, conversation.today, language_hint=conversation.language)
    )
    is_silent = not any(read.values.values())
    if booking and (
        read.stay == booking.stay or (is_silent and (booking.status in PENDING or first >= len(turns)))
    ):
        return RequestedStay.from_booking(booking)
    # "We can come after all."
    is_back = known.status == Status.CANCELLED and known.check_in >= conversation.today
    is_same = is_silent or (read.stay == known.stay and read.party is None and read.guests is None)
    return RequestedStay.from_booking(known) if is_back and is_same and kind in QUOTED else read


def _changed(conversation: "Conversation", booking: Booking) -> RequestedStay:
    """The whole booking as the guest wants it, or as it is when that cannot be read."""
    first, events = conversation.exchange_start, conversation.changes
    # "A week later" counts from the booking as it was then: the owner may have moved it already.
    written = conversation.messages[first].sent_at if conversation.messages else None
    later = [event.detail["before"] for event in events if written and event.at > written]
    then = _booked(later[0]) if later else _booked(_figures(booking))
    original = _booked(events[0].detail["before"]) if events else then
    then = replace(then, first_dates=(original.check_in, original.check_out))
    # The dates in an offer of extra nights are those of the stay as it was, which may have grown since.
    sent = {one.message_id for one in offers.sent_to(booking)} if conversation.messages else set()
    offering = {at for at, message in enumerate(conversation.messages) if message.pk in sent}
    turns = [
        replace(one, text="") if at in offering else one for at, one in enumerate(conversation.read_turns)
    ]
    change = reader.read_change(turns, first, then, conversation.today, conversation.language)
    if change is None:
        return RequestedStay.from_booking(booking)
    said = {name: getattr(change, name) for name in change.evidence}
    changed = RequestedStay.from_booking(booking).model_copy(
        update={**said, "evidence": dict(change.evidence)}
    )
    return changed.with_headcount()


def _figures(booking: Booking) -> dict[str, Any]:
    stay = [booking.check_in.isoformat(), booking.check_out.isoformat()]
    return {"stay": stay, "party": [booking.adults, booking.children, booking.pets]}


def _booked(figures: dict[str, Any]) -> reader.BookedStay:
    check_in, check_out = map(date.fromisoformat, figures["stay"])
    return reader.BookedStay(check_in, check_out, *figures["party"])
