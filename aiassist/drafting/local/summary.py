"""One line that tells the owner what a guest wants."""

from django.utils.translation import gettext as _

from aiassist.drafting.answers.asks import find_asks
from aiassist.drafting.assessment import Assessment
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.local.parts import party_words
from aiassist.drafting.topics import TOPIC_NAMES
from aiassist.kinds import QUOTED, Kind
from bookings.pricing import words
from gite.core import formats

MAX_TOPICS = 4


def write_summary(conversation: Conversation, assessment: Assessment) -> str:
    asked = (topic for ask in find_asks(conversation, assessment.kind) for topic in ask.topics)
    named = (TOPIC_NAMES.get(topic) for topic in asked if topic != "rates" or not assessment.price)
    topics = ", ".join(list(dict.fromkeys(str(name) for name in named if name))[:MAX_TOPICS])
    if assessment.kind == Kind.PROBLEM:
        return _("Problem: %(topics)s") % {"topics": topics} if topics else _("Reports a problem")
    asks = _("Asks: %(topics)s") % {"topics": topics} if topics else ""
    if assessment.kind == Kind.QUESTION:
        return asks or _("Asks a question")
    return ". ".join(filter(None, [_on_kind(conversation, assessment), asks]))


def _on_kind(conversation: Conversation, assessment: Assessment) -> str:
    booking = conversation.booking
    if assessment.kind in QUOTED:
        return _on_stay(assessment)
    if assessment.kind == Kind.CHANGE:
        return _on_change(assessment)
    if assessment.kind == Kind.CANCEL and booking:
        return _("Cancels the stay of %(day)s") % {"day": formats.day(booking.check_in)}
    if assessment.kind == Kind.PAYMENT:
        said = {
            "paid_twice": _("Says that too much was paid"),
            "refund": _("Asks about a refund"),
            "due": _("Asks what is left to pay"),
            "paid": _("Says that a payment was made"),
        }
        return next(
            (text for label, text in said.items() if conversation.says(label)), _("Writes about a payment")
        )
    if assessment.kind == Kind.DECLINE and booking and not assessment.cancellation:
        return _("Says no, and keeps the booking")
    plain = {
        Kind.CANCEL: _("Cancels a stay"),
        Kind.DECLINE: _("Will not book after all"),
        Kind.ARRIVAL: _("Writes about the arrival"),
        Kind.THANKS: _("Says thank you"),
        Kind.OTHER: _("Needs no reply"),
    }
    return plain[assessment.kind] if assessment.kind else _("A message to read")


def _on_stay(assessment: Assessment) -> str:
    requested, is_yes = assessment.requested, assessment.kind == Kind.ACCEPT
    stay = f"{requested.stay} ({words.nights(requested.stay.length)})" if requested.stay else ""
    if details := ", ".join(filter(None, [stay, party_words(requested)])):
        return (_("Says yes: %(stay)s") if is_yes else _("Would like to come: %(stay)s")) % {"stay": details}
    return _("Would like to come, and gives no dates")


def _on_change(assessment: Assessment) -> str:
    if (change := assessment.change) is None:
        return _("Wants to change a booking")
    news = [str(change.wanted.stay)] * change.is_moved + [str(change.wanted.party)] * change.is_other_party
    return _("Wants to change to: %(stay)s") % {"stay": ", ".join(news)}
