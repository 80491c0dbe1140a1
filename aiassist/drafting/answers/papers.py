"""Answers on a booking's papers: its invoice, its receipt, its contract and its confirmation."""

from django.utils.translation import gettext as _

from aiassist.drafting.assessment import Assessment
from aiassist.drafting.conversation import Conversation
from bookings.invoices.issuing import can_be_invoiced
from bookings.invoices.models import Invoice, InvoiceRequest, Seller
from bookings.payments.accounts import Account
from gite.core import links


def on_papers(topic: str, conversation: Conversation, assessment: Assessment) -> str:
    """Empty when the site has no such paper, or the writer may not be given its link."""
    is_other_stay = assessment.price and not (assessment.booked or assessment.change)
    account = None if is_other_stay else conversation.account
    if topic == "invoice" and not (account and can_be_invoiced(account)):
        is_ahead = conversation.stage in ("new", "quoted") and Seller.current().name
        return _("I can give you an invoice for any stay booked with me.") if is_ahead else ""
    if account is None or not (page := conversation.link_to(account.booking)):
        return ""
    match topic:
        case "invoice":
            return _on_invoice(account, page)
        case "receipt" if account.paid > 0:
            link = links.absolute("pay:receipt", account.booking.token)
            return _("Here is the receipt for your payments, which you can print:") + "\n" + link
        case "contract" if account.booking.contracts.exists():
            return _("You can download your contract from your own page:") + "\n" + page
    return ""


def _on_invoice(account: Account, page: str) -> str:
    booking = account.booking
    if InvoiceRequest.objects.filter(booking=booking.pk).exists():
        return _("I have your request for an invoice. It will appear on your own page:") + "\n" + page
    if Invoice.objects.standing().filter(booking=booking.pk).exists():
        return _("Your invoice is on your own page, where you can also ask for a correction:") + "\n" + page
    text = _("I will gladly make you an invoice. Please enter the name and address that it should bear here:")
    return text + "\n" + links.absolute("pay:ask-invoice", booking.token)
