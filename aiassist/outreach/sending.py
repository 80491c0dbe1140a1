"""The owner's clicks on a suggestion. Each finds it again under the lock, so it acts once."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db import transaction
from django.db.models import Max
from django.utils import translation
from django.utils.translation import gettext as _

from aiassist import message_translations
from aiassist.outreach.letters import Letter, follow_up_letter, offer_letter
from aiassist.outreach.quotes import Unanswered, unanswered
from aiassist.outreach.wording import Wording
from bookings.calendar.holds import lock_calendar
from bookings.models import Booking, Role
from bookings.payments.accounts import account_of
from bookings.quotes import load_tariff
from gite.core import clock, languages
from gite.core.errors import Refusal
from gite.core.models import User
from gite.core.seen import require_seen
from inbox import services
from inbox.models import FollowUp, GapOffer, Message, Thread
from inbox.outreach import follow_ups, gaps, offers, opting_out
from inbox.outreach.extending import extension


@dataclass(frozen=True)
class Click:
    typed: str
    is_hers: bool
    user: User | None
    seen: str | None


class Gone(Refusal):
    def __init__(self) -> None:
        text = _(
            "This suggestion no longer stands: it has been dealt with, the dates are taken, "
            "or the guest has written. Nothing more was sent."
        )
        super().__init__(text, "gone")


def find_gap(day: date) -> gaps.Gap | None:
    """The one that starts on this day."""
    found = gaps.to_offer(load_tariff(), clock.today())
    return next((gap for gap in found if gap.nights.check_in == day), None)


def find_quote(thread_id: int) -> Unanswered | None:
    return next(unanswered(load_tariff(), clock.today(), only=thread_id), None)


def unsent_offer(gap: gaps.Gap, booking: Booking, price: Decimal | None = None) -> GapOffer:
    return GapOffer(booking=booking, price=price, **vars(gap.nights), **vars(booking.party))


def shown(letter: Letter, guest_id: int) -> object:
    """The draft holds the nights and the price."""
    said = Message.objects.filter(thread__guest=guest_id).exclude(author=Role.SYSTEM)
    return letter.text, said.aggregate(last=Max("pk"))["last"]


@transaction.atomic
def send_offer(day: date, booking_id: int, price: Decimal, click: Click) -> GapOffer:
    lock_calendar()
    gap = find_gap(day)
    booking = next((one for one in gap.neighbours if one.pk == booking_id), None) if gap else None
    if not (gap and booking):
        raise Gone
    offer = unsent_offer(gap, booking, price)
    if not extension(account_of(booking), offer.longer_stay, price).is_possible:
        raise Gone
    letter = offer_letter(booking, gap.nights, offer.longer_stay, price)
    offer.message = _send(services.thread_of(booking), letter, click, offers.CAUSE)
    offer.save()
    return offer


@transaction.atomic
def send_follow_up(thread_id: int, click: Click) -> FollowUp:
    lock_calendar()
    if not (found := find_quote(thread_id)):
        raise Gone
    message = _send(found.thread, follow_up_letter(found), click, follow_ups.CAUSE)
    return _note(found, message=message, price=found.quote.total)


@transaction.atomic
def dismiss_gap(day: date) -> None:
    lock_calendar()
    if gap := find_gap(day):
        GapOffer.objects.bulk_create(unsent_offer(gap, booking) for booking in gap.neighbours)


@transaction.atomic
def dismiss_follow_up(thread_id: int) -> None:
    lock_calendar()
    if found := find_quote(thread_id):
        _note(found)


def restore(model: type[GapOffer | FollowUp], pk: int) -> None:
    """What she dismissed or withdrew is suggested again, if it still stands."""
    model.objects.filter(pk=pk, price=None).delete()


def _note(found: Unanswered, message: Message | None = None, price: Decimal | None = None) -> FollowUp:
    asked = {**vars(found.quote.stay), **vars(found.quote.party), "code": found.quote.code}
    return FollowUp.objects.create(thread=found.thread, message=message, price=price, **asked)


def _send(thread: Thread, letter: Letter, click: Click, cause: str) -> Message:
    services.lock_thread(thread)
    text = _(
        "Nothing was sent: the price, the dates or the conversation have changed. Read the message again."
    )
    require_seen(click.seen, Refusal(text, "changed"), letter=shown(letter, thread.guest_id))
    wording = Wording(letter, click.typed, click.is_hers)
    if not wording.gives_price:
        text = _("Nothing was sent: the message must give the price, written as %(price)s.")
        raise Refusal(text % {"price": wording.draft.price})
    if wording.waiting:
        raise Refusal(_("Nothing was sent: your last words are not translated yet."))
    if wording.is_hers:
        text = _("Nothing was sent: the guest's version has just changed. Look at it, then send.")
        require_seen(click.seen, Refusal(text), version=wording.text.split())
    with translation.override(letter.language):
        footer = opting_out.footer(thread.guest)
    message = services.send_reply(thread, wording.text, user=click.user, cause=cause, footer=footer)
    if letter.is_foreign and wording.in_her_language:
        message_translations.keep(message, languages.active(), wording.in_her_language)
    return message
