"""The matter in hand: where it began, and its kind, given the booking and what was said before."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aiassist.drafting.asked import asked_stay
from aiassist.drafting.intent import find_intent
from aiassist.drafting.named import asks_rates
from aiassist.drafting.period import find_period
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.kinds import ENDING, QUOTED, Kind
from aiassist.reader import Turn
from aiassist.sentences.values import TOPICS
from bookings.models import PENDING, Booking
from inbox.models import GapOffer

if TYPE_CHECKING:
    from aiassist.drafting.conversation import Conversation

# Low, since a move that is taken for an enquiry would book a second stay.
MIN_CHANCE_OF_CHANGE, MIN_CHANCE_OF_DOUBT = 0.15, 0.04


def run_before(turns: Sequence[Turn], end: int) -> tuple[int, int]:
    """The last messages of the guest that follow each other, before this turn."""
    while end and turns[end - 1].author != "guest":
        end -= 1
    start = end
    while start and turns[start - 1].author == "guest":
        start -= 1
    return start, end


def _first_open(conversation: "Conversation") -> int:
    return run_before(conversation.turns, len(conversation.turns))[0]


def earlier_kind(conversation: "Conversation") -> Kind | None:
    """Of what the guest wrote before the owner's last answer."""
    turns = conversation.turns
    return find_intent(turns[slice(*run_before(turns, _first_open(conversation)))], conversation.stage).kind


def start(conversation: "Conversation") -> int:
    """The turn where the present matter began: a yes or a short answer goes on from the one before."""
    first, messages = _first_open(conversation), conversation.messages
    goes_on = conversation.intent.kind == Kind.ACCEPT or earlier_kind(conversation) == Kind.CHANGE
    earlier = run_before(conversation.turns, first)[0] if goes_on else first
    # A change that was made between the two has closed the earlier matter.
    if earlier < first and messages:
        since, until = messages[earlier].sent_at, messages[first].sent_at
        return first if any(since < event.at < until for event in conversation.changes) else earlier
    return earlier


def kind(conversation: "Conversation") -> Kind | None:
    """None when unsure."""
    if conversation.gap_offer and not conversation.intent.is_urgent:
        return _after_gap_offer(conversation, conversation.gap_offer)
    return _usual_kind(conversation)


def _after_gap_offer(conversation: "Conversation", offer: GapOffer) -> Kind | None:
    """A yes is the change that was offered, and a no leaves her booking as it is."""
    if conversation.takes_gap_offer:
        return Kind.CHANGE
    usual = _usual_kind(conversation)
    if usual in (Kind.CANCEL, Kind.THANKS) and not conversation.says("cancel"):
        return Kind.DECLINE if usual == Kind.CANCEL or conversation.says("decline") else usual
    # "The extra night" is read as one after the stay, though it may be the one offered before it.
    asked, offered = asked_stay(conversation, Kind.CHANGE).stay, offer.longer_stay
    is_other_end = asked and asked != offered and asked.length == offered.length
    return None if usual == Kind.CHANGE and is_other_end and not offer.is_accepted else usual


def _usual_kind(conversation: "Conversation") -> Kind | None:
    said = _said_kind(conversation)
    if said in (None, Kind.ENQUIRY, Kind.CHANGE) and _is_only_about_hours(conversation):
        return Kind.QUESTION
    chance = (
        _chance_of_change(conversation) if said in (None, Kind.ENQUIRY, Kind.QUESTION, Kind.CANCEL) else 0
    )
    if chance >= MIN_CHANCE_OF_CHANGE:
        # Beside other dates, a cancellation is for the owner to tell from a move.
        return None if said == Kind.CANCEL else Kind.CHANGE
    return None if chance and said == Kind.ENQUIRY else said


def _is_only_about_hours(conversation: "Conversation") -> bool:
    """ "Could we stay a little longer on Sunday?" sounds like a change, and changes no night."""
    hours, told = ("early_arrival", "late_departure"), [one for _text, one in conversation.sentences]
    if not conversation.says(*hours) or conversation.intent.is_urgent:
        return False
    if any(one.has("enquiry", "change", "cancel", "accept") and not one.has(*hours) for one in told):
        return False
    asked = asked_stay(conversation, Kind.CHANGE)
    if booking := conversation.booking:
        return asked.values == RequestedStay.from_booking(booking).values
    return asked.stay is None


def _chance_of_change(conversation: "Conversation") -> float:
    """The classifier's, if the last messages make a whole change."""
    booking, intent = conversation.booking, conversation.intent
    if booking is None or booking.status in PENDING or intent.is_urgent or not conversation.is_understood:
        return 0
    understood = [turn.understanding for turn in conversation.open_turns if turn.understanding]
    chance = max((one.chance(Kind.CHANGE, conversation.stage) for one in understood), default=0)
    if chance < MIN_CHANCE_OF_DOUBT or conversation.says("payment", "pay_late"):
        return 0
    evidence = asked_stay(conversation, Kind.CHANGE).evidence
    return chance * any(
        span.turn >= _first_open(conversation) for spans in evidence.values() for span in spans
    )


def _said_kind(conversation: "Conversation") -> Kind | None:
    said, booking = conversation.intent.kind, conversation.booking
    is_new = booking is None and conversation.platform_stay is None and not conversation.intent.is_urgent
    if is_new and said in (None, Kind.QUESTION) and any(asks_rates(*one) for one in conversation.sentences):
        return Kind.ENQUIRY
    if said is None:
        return None
    if said in (Kind.OTHER, Kind.THANKS) and conversation.intent.is_urgent:
        # What is urgent is never closed without a reply.
        return Kind.PROBLEM
    if booking is None:
        return _without_booking(conversation, said)
    if said == Kind.CANCEL and _refuses_a_suggestion(conversation, booking):
        return Kind.DECLINE
    if said in (*QUOTED, Kind.THANKS) and _takes_up_a_move(conversation, said):
        return Kind.CHANGE
    goes_on = booking.status not in PENDING and conversation.exchange_start < _first_open(conversation)
    if said == Kind.ACCEPT and goes_on and (earlier := earlier_kind(conversation)) in (Kind.CHANGE, *ENDING):
        return earlier
    return _new_or_changed(conversation, booking, said) if said in QUOTED else said


def _without_booking(conversation: "Conversation", said: Kind) -> Kind:
    if stay := conversation.platform_stay:
        asked = asked_stay(conversation, said).stay if said in QUOTED else None
        if said not in QUOTED or (asked and not asked.overlaps(stay.stay)):
            return said
        # Her own nights are taken, which is no news to give her.
        return Kind.CHANGE if asked and asked != stay.stay else Kind.QUESTION
    has_had_one = conversation.writer.ended is not None
    is_about_terms = conversation.says(*TOPICS) and not conversation.says(
        "paid", "paid_twice", "refund", "due"
    )
    if said == Kind.PAYMENT and is_about_terms and not has_had_one:
        said = Kind.QUESTION
    is_rebooking = said == Kind.CHANGE and has_had_one
    return Kind.ENQUIRY if is_rebooking or _brings_dates(conversation, said) else said


def _takes_up_a_move(conversation: "Conversation", said: Kind) -> bool:
    """She asked to move to some period, and answers the stays that were suggested in it."""
    start, first = conversation.exchange_start, _first_open(conversation)
    if earlier_kind(conversation) != Kind.CHANGE or conversation.says("decline"):
        return False
    if not find_period(conversation.read_turns[start:first], conversation.today, conversation.language):
        return False
    spans = [span for each in asked_stay(conversation, Kind.CHANGE).evidence.values() for span in each]
    return said == Kind.ACCEPT or conversation.says("accept") or any(span.turn >= first for span in spans)


def _refuses_a_suggestion(conversation: "Conversation", booking: Booking) -> bool:
    """A "no, thank you" to other dates or to a second stay leaves her booking as it is."""
    asked = run_before(conversation.turns, _first_open(conversation))[1]
    return (
        asked > conversation.first_since(booking)
        and earlier_kind(conversation) in (Kind.ENQUIRY, Kind.CHANGE)
        and not conversation.says("cancel")
    )


def _brings_dates(conversation: "Conversation", said: Kind) -> bool:
    """A question that does wants their price too, and so do thanks that pick one of the stays suggested."""
    if said not in (Kind.QUESTION, Kind.THANKS):
        return False
    reading = conversation.reading
    spans = reading.evidence.get("check_in", ()) if reading.check_out else ()
    is_dated = any(span.turn >= _first_open(conversation) for span in spans)
    earlier = conversation.read_turns[: _first_open(conversation)]
    if (
        is_dated
        and conversation.stage == "quoted"
        and find_period(earlier, conversation.today, conversation.language)
    ):
        return True
    return is_dated and said == Kind.QUESTION and conversation.stage != "past" and conversation.says("stay")


def _new_or_changed(conversation: "Conversation", booking: Booking, said: Kind) -> Kind:
    """A stay is a second one only beside a booking that is agreed, and on other nights."""
    asked = asked_stay(conversation, said)
    if asked.values == RequestedStay.from_booking(booking).values:
        return said
    is_same_trip = booking.status in PENDING or (asked.stay and asked.stay.overlaps(booking.stay))
    return Kind.CHANGE if is_same_trip else said
