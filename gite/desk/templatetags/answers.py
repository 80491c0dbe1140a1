"""What the assistant's panel shows beside a request that needs the owner's word."""

from datetime import timedelta

from django import template
from django.utils.translation import gettext as _

from aiassist.drafting.answers.amenities import YES_OR_NO
from aiassist.drafting.answers.favours import Favour
from aiassist.drafting.answers.quotations import facts_to_swap
from aiassist.drafting.answers.terms import agreed_account
from aiassist.drafting.review import Review
from aiassist.translation.filling import is_awaited, progress
from aiassist.translation.texts import Version
from bookings.calendar.availability import taken_nights
from bookings.payments.models import PaymentSettings

register = template.Library()
DAY = timedelta(1)


@register.filter
def put_to_owner(favour: Favour) -> str:
    if favour.hour:
        return {
            "early_arrival": _("Do you agree to an arrival at %(time)s?"),
            "late_departure": _("Do you agree to a departure at %(time)s?"),
        }[favour.request] % {"time": f"{favour.hour:%H:%M}"}
    return {
        "early_arrival": _("Do you agree to an earlier arrival?"),
        "late_departure": _("Do you agree to a later departure?"),
        "discount": _("Do you agree to a discount?"),
        "visitor": _("Do you agree to visitors?"),
        "pay_late": _("Do you agree to a later payment?"),
    }[favour.request]


@register.filter
def topic_name(topic: str) -> str:
    return str(YES_OR_NO[topic])


@register.filter
def consequence(favour: Favour, review: Review) -> str:
    """What she should know before her yes, or has to do after it."""
    stay, own = review.requested.stay, review.conversation.booking
    if stay and favour.request in ("early_arrival", "late_departure"):
        night = stay.check_in - DAY if favour.request == "early_arrival" else stay.check_out
        if night in taken_nights(night, night + DAY, own.hold if own else None):
            is_early = favour.request == "early_arrival"
            return _("The night before is taken.") if is_early else _("The next night is taken.")
    if favour.is_granted and favour.request == "discount":
        return _("No price has changed yet. Enter the discount in the booking, then send the new price.")
    if favour.is_granted and favour.request == "pay_late" and PaymentSettings.current().sends_reminders:
        if agreed_account(review.conversation, review.assessment):
            return _("Once this reply is sent, the guest gets no reminder for the next payment.")
        return _("Take care: once booked, this guest will get the usual payment reminders.")
    return ""


@register.filter
def untranslated_facts(review: Review) -> list[tuple[Version, bool, str]]:
    """Each that the reply quotes so, whether the model is at it, and why it gave no translation."""
    facts = facts_to_swap(review.proposal.reply, review.reply_language, review.conversation.house)
    if not facts:
        return []
    state = progress()
    return [
        (one, is_awaited(one.row), state.refused.get((one.place, one.language)) or state.failure)
        for one in facts
    ]
