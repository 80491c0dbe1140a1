"""Answers that the booking terms and the ledger give. A booking keeps the terms that it was made on."""

from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from aiassist.drafting.assessment import Assessment
from aiassist.drafting.conversation import Conversation
from bookings.models import AGREED, Booking
from bookings.payments import gateway
from bookings.payments.accounts import Account
from bookings.payments.cancellation import cancellation_steps
from bookings.payments.references import payment_reference
from bookings.payments.transfers import payee_account
from bookings.terms import Terms
from gite.core import formats


def on_terms(topic: str, conversation: Conversation, assessment: Assessment) -> str:
    """Empty when they say nothing on the topic."""
    booking, account = own_booking(assessment), agreed_account(conversation, assessment)
    terms = booking.terms if booking else Terms.current()
    match topic:
        case "damage_deposit" if (held := conversation.account) and held.deposit_held:
            text = _("I hold your damage deposit of %(amount)s, which is settled after the stay.")
            return text % {"amount": formats.money(held.deposit_held)}
        case "damage_deposit" if terms.damage_deposit:
            return on_damage_deposit(terms.damage_deposit)
        case "damage_deposit":
            return _("I do not ask for a damage deposit.")
        case "cancellation_terms" if assessment.booked:
            return _on_cancelling(assessment.booked, conversation)
        case "cancellation_terms":
            return _on_tiers(terms)
        case "advance_and_balance" | "due" if account:
            return on_due(account)
        case "advance_and_balance":
            return _on_instalments(terms, assessment)
        case "payment_method" if gateway.is_configured():
            return (
                _("You can pay online, or by bank transfer.") if payee_account() else _("You can pay online.")
            )
        case "payment_method" if payee_account():
            return _("You can pay by bank transfer.")
        case "bank_account":
            return _on_bank_account(account, assessment)
    return ""


def own_booking(assessment: Assessment) -> Booking | None:
    """The writer's booking, unless she is asking about another stay."""
    return assessment.change.booking if assessment.change else assessment.booked


def agreed_account(conversation: Conversation, assessment: Assessment) -> Account | None:
    booking = own_booking(assessment)
    return conversation.account if booking and booking.status in AGREED else None


def on_damage_deposit(amount: Decimal) -> str:
    return _("A damage deposit of %(amount)s is asked for apart.") % {"amount": formats.money(amount)}


def on_due(account: Account) -> str:
    if account.unsure:
        return _("I am checking a payment, and will then tell you where you stand.")
    if (due := account.next_payment) is None:
        return _("There is nothing left to pay.")
    text = _("The next payment is %(amount)s, due by %(day)s.")
    return text % {"amount": formats.money(due.amount), "day": formats.day(due.due_on)}


def _on_bank_account(account: Account | None, assessment: Assessment) -> str:
    if (payee := payee_account()) is None:
        return ""
    if account is None:
        return _("You will get my bank details once the booking is agreed.") if assessment.price else ""
    text = _("My account is %(iban)s, in the name of %(name)s. Please give the reference %(reference)s.")
    return text % {
        "iban": payee.spaced_iban,
        "name": payee.name,
        "reference": payment_reference(account.booking),
    }


def _on_instalments(terms: Terms, assessment: Assessment) -> str:
    if schedule := assessment.schedule:
        if len(schedule.instalments) > 1:
            rest = schedule.instalments[-1]
            text = _("After the advance, the balance of %(amount)s is due by %(day)s.")
            return text % {"amount": formats.money(rest.amount), "day": formats.day(rest.due_on)}
        if schedule.to_confirm:
            return _("The whole amount is due on booking.")
    if terms.advance_percent == 100:
        return _("The whole amount is due on booking.")
    figures = {"percent": terms.advance_percent, "days": terms.balance_days}
    if not terms.advance_percent:
        return (
            ngettext(
                "There is no advance: the stay is paid %(days)d day before arrival.",
                "There is no advance: the stay is paid %(days)d days before arrival.",
                terms.balance_days,
            )
            % figures
        )
    return (
        ngettext(
            "An advance of %(percent)d%% is paid on booking, and the balance %(days)d day before arrival.",
            "An advance of %(percent)d%% is paid on booking, and the balance %(days)d days before arrival.",
            terms.balance_days,
        )
        % figures
    )


def _on_tiers(terms: Terms) -> str:
    lines = [
        ngettext(
            "At least %(count)s day before arrival, it costs %(percent)s%% of the total.",
            "At least %(count)s days before arrival, it costs %(percent)s%% of the total.",
            tier.days,
        )
        % {"count": tier.days, "percent": tier.percent}
        for tier in sorted(terms.cancellation_tiers, key=lambda tier: -tier.days)
    ]
    lines.append(_("Any later, it costs the whole total.") if lines else _("It costs the whole total."))
    return "\n• ".join([_("If you should have to cancel:"), *lines])


def _on_cancelling(booking: Booking, conversation: Conversation) -> str:
    steps = cancellation_steps(
        booking.total, booking.terms, check_in=booking.check_in, today=conversation.today
    )
    lines = [
        _("%(label)s: %(amount)s") % {"label": step.when, "amount": formats.money(step.cost)}
        for step in steps
    ]
    return "\n• ".join([_("If you should have to cancel, this is what it would cost:"), *lines])
