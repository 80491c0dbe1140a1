"""What a reply says of a change or a cancellation. One that says it is done leaves with the act."""

from decimal import Decimal

from django.utils.translation import gettext as _

from aiassist.drafting.assessment import Assessment
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.local.news import on_ledger, unknown_booking
from aiassist.drafting.local.parts import Parts, both_dates
from aiassist.drafting.local.stays import listed_stays, on_own_booking, own_page, would_it_suit
from aiassist.kinds import Kind
from bookings.models import AGREED, PENDING, Status
from bookings.payments.accounts import REFUNDED_WITHIN, Account
from bookings.payments.cancellation import Outcome
from bookings.payments.repricing import Change
from gite.core import formats


def on_change(conversation: Conversation, assessment: Assessment) -> Parts:
    booking, change = conversation.booking, assessment.change
    if booking is None:
        return unknown_booking(conversation)
    if change is None and assessment.requested.evidence:
        # It has been made already.
        return on_own_booking(conversation, booking)
    if change is None:
        present = _("Your booking is for %(party)s, from %(start)s to %(end)s.") % {
            "party": formats.listed(booking.party.parts),
            **both_dates(booking.stay),
        }
        if assessment.alternatives:
            sorry = (
                _("I am sorry, such a stay is no longer available then.")
                if assessment.openings and assessment.openings.missed
                else ""
            )
            others = (
                _("I could move it, for this new total:")
                if not conversation.on_platform
                else _("I can suggest:")
            )
            stays = f"{others}\n{listed_stays(conversation, assessment)}"
            return Parts([present, sorry, stays], would_it_suit(len(assessment.alternatives)))
        ask = _("Which dates would you like exactly, and who will come? I will then see what is possible.")
        return Parts([present], ask)
    if not change.is_granted:
        return _refusal(conversation, assessment, change)
    figures = {"party": formats.listed(change.wanted.party.parts), **both_dates(change.wanted.stay)}
    done = _("That is possible. Your stay is now from %(start)s to %(end)s, for %(party)s.") % figures
    money = "" if conversation.on_platform else _on_difference(change)
    if booking.status in PENDING and not conversation.on_platform:
        offer = _("I have changed my offer: from %(start)s to %(end)s, for %(party)s.") % figures
        return Parts([offer, money], own_page(conversation, booking))
    return Parts([done, money], own_page(conversation, booking))


def money_slots(conversation: Conversation, assessment: Assessment) -> dict[str, str]:
    """Whole sentences for a model's draft."""
    if (account := conversation.account) is None or conversation.on_platform:
        return {}
    values = {"ledger": on_ledger(conversation, account)}
    if assessment.change and assessment.change.is_granted:
        values["change"] = _on_difference(assessment.change)
    if assessment.cancellation:
        values["cancellation"] = _settlement(assessment.cancellation, account)
    return values


def _on_difference(change: Change) -> str:
    return " ".join(filter(None, [_new_price(change), _what_is_left(change), _consent(change)]))


def _consent(change: Change) -> str:
    """Until she has given it, only the old total is owed."""
    booking = change.booking
    is_asked = change.needs_consent and booking.status in AGREED and not booking.is_quiet
    is_dearer = booking.total + change.difference > booking.agreed_total
    return _("Please accept the new price on your own page.") if is_asked and is_dearer else ""


def _new_price(change: Change) -> str:
    figures = {
        "total": formats.money(change.booking.total + change.difference),
        "amount": formats.money(abs(change.difference)),
    }
    if change.difference > 0:
        return _("The total becomes %(total)s, which is %(amount)s more.") % figures
    if change.difference < 0:
        return _("The total becomes %(total)s, which is %(amount)s less.") % figures
    return _("The total stays %(total)s.") % figures


def _what_is_left(change: Change) -> str:
    if change.account.unsure:
        return _("I am checking a payment, and will then tell you what is left to pay.")
    if change.left < 0:
        return _refund(-change.left, change.account)
    is_due = change.left and change.account.paid
    return _("%(amount)s is left to pay.") % {"amount": formats.money(change.left)} if is_due else ""


def _refund(amount: Decimal, account: Account) -> str:
    figures = {"amount": formats.money(amount), "day": formats.day(account.today + REFUNDED_WITHIN)}
    return _("I will pay %(amount)s back to you by %(day)s.") % figures


def _refusal(conversation: Conversation, assessment: Assessment, change: Change) -> Parts:
    quote, dates = change.quote, both_dates(change.wanted.stay)
    if all(reason.code == "on_request" for reason in quote.reasons):
        text = _("I will work out a price from %(start)s to %(end)s and come back to you.") % dates
        return Parts([text], promises_more=True)
    why = [reason.text for reason in quote.reasons if reason.code not in ("taken", "on_request")]
    sorry = (
        _("I am sorry, I cannot make that change.")
        if quote.available
        else _("I am sorry, the house is not available from %(start)s to %(end)s.") % dates
    )
    if not quote.available and change.wanted.stay.contains(change.booking.stay):
        sorry = _("I am sorry, I cannot extend your stay: the house is not available then.")
    said = [" ".join([sorry, *why]), _("Your booking stays as it is.")]
    if not assessment.alternatives:
        return Parts(said)
    others = "\n".join(f"• {other.quote.stay}" for other in assessment.alternatives)
    return Parts(
        [*said, _("I can suggest instead:") + "\n" + others], would_it_suit(len(assessment.alternatives))
    )


def on_ending(conversation: Conversation, assessment: Assessment) -> Parts:
    booking, account, outcome = conversation.booking, conversation.account, assessment.cancellation
    farewell = _("I hope to welcome you another time.")
    if booking and booking.status in PENDING and account and not account.paid:
        freed = _("I have released the dates, and you owe nothing.")
        return Parts([freed], farewell, _("Thank you for letting me know."))
    if assessment.kind == Kind.DECLINE and outcome is None:
        closing = _("Your booking stays as it is.") if booking else farewell
        return Parts([], closing, _("Thank you for letting me know."))
    sympathy = _("I am very sorry that you cannot come. Thank you for letting me know.")
    if booking and account and outcome:
        done = _("I have cancelled your booking from %(start)s to %(end)s.") % both_dates(booking.stay)
        return Parts(
            [done, "" if conversation.on_platform else _settlement(outcome, account)], farewell, sympathy
        )
    if account and account.booking.status == Status.CANCELLED:
        done = _("I have cancelled your booking from %(start)s to %(end)s.") % both_dates(
            account.booking.stay
        )
        return Parts([done, on_ledger(conversation, account)], farewell, sympathy)
    if booking and booking.status in AGREED:
        return Parts([], _("I will look into this and come back to you."), promises_more=True)
    return Parts([], unknown_booking(conversation).closing, sympathy, promises_more=True)


def _settlement(outcome: Outcome, account: Account) -> str:
    cost = {"amount": formats.money(outcome.cost)}
    said = [
        _("Under the terms of your booking, cancelling costs %(amount)s.") % cost
        if outcome.cost > 0
        else _("Under the terms of your booking, cancelling costs nothing.")
    ]
    if account.unsure:
        return " ".join([*said, _("I am checking a payment, and will then tell you where you stand.")])
    if outcome.paid > 0:
        said.append(_("You have paid %(amount)s.") % {"amount": formats.money(outcome.paid)})
    if outcome.refund:
        said.append(_refund(outcome.refund, account))
    elif outcome.still_owed:
        said.append(_("%(amount)s is left to pay.") % {"amount": formats.money(outcome.still_owed)})
    if account.deposit_held:
        said.append(_("The damage deposit is settled with it."))
    return " ".join(said)
