"""The owner's clicks on a proposal. Each acts on the present, and acts once."""

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from aiassist import message_translations
from aiassist.drafting import local, slots, versions
from aiassist.drafting.answers import before_signature
from aiassist.drafting.codes import real_codes_in
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.corrections import note_corrections
from aiassist.drafting.factory import ProposalFactory
from aiassist.drafting.local.news import announced_hour
from aiassist.drafting.notes import Note
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.drafting.review import Review
from aiassist.kinds import ENDING, QUOTED, Kind
from aiassist.models import Proposal
from aiassist.proposals.preparing import begin_proposal, read_conversation
from bookings.calendar.holds import lock_calendar
from bookings.changes import change_booking
from bookings.checkin.arrival import announce_arrival
from bookings.creation import create_booking, deadline
from bookings.lifecycle import cancel_booking
from bookings.models import Booking, Role, Status
from bookings.moves import Actor
from bookings.payments.reminders import call_off_reminders
from bookings.pricing.quote import Quote
from gite.core import clock, formats
from gite.core.errors import Refusal
from gite.core.models import User
from gite.core.seen import digest, require_seen
from inbox.models import Message, Thread
from inbox.services import attach_booking, lock_thread, send_reply, set_state


class NeedsConfirmation(Refusal):
    """Nothing was done. A click with this `seen` does it, while the text and the reasons stay the same."""

    def __init__(self, reasons: list[Note], seen: str) -> None:
        super().__init__(_("Check this before you go on."), "confirm")
        self.reasons, self.seen = reasons, seen


def shown(review: Review) -> dict[str, object]:
    """What the owner decides on. Of several changes, she is told the first."""
    price, last = review.assessment.price, review.conversation.last_message
    return {
        "message": last and last.pk,
        "requested": review.requested.values,
        "available": review.assessment.available,
        "total": price and price.quote.total,
        "action": (review.kind, review.announces_act, _effect(review)),
        "draft": review.proposal.drafted.split(),
        "translation": review.proposal.translation.split(),
    }


def _effect(review: Review) -> object:
    """Which booking the reply is about, in what state, and where its money stands."""
    account = review.conversation.account
    if account is None or review.kind not in (Kind.CHANGE, Kind.PAYMENT, *ENDING):
        return None
    booking, outcome = account.booking, review.assessment.cancellation
    return booking.pk, booking.last_event_id, account.sums.last_line, account.unsure, outcome and outcome.cost


@transaction.atomic
def save_edits(
    proposal: Proposal, *, reply: str | None, is_hers: bool = False, requested: RequestedStay | None = None
) -> None:
    """Keep what the owner typed. With `requested`, the draft is written again for it, around her edits.

    `is_hers` says that `reply` is in her own language.
    """
    _lock(proposal)
    if proposal.state != Proposal.State.PENDING:
        return
    if reply is not None and proposal.is_editable:
        if not is_hers:
            versions.write_theirs(proposal, reply)
        elif proposal.side or proposal.is_edited or reply.split() != proposal.translation.split():
            versions.write_hers(proposal, reply)
    if requested is not None and not proposal.booking_id:
        before = RequestedStay.model_validate(proposal.requested)
        kept = {
            name: spans
            for name, spans in before.evidence.items()
            if before.values[name] == requested.values[name]
        }
        if requested.values != before.values:
            proposal.is_exception = False
            proposal.notes = [
                note for note in proposal.notes if note["kind"] not in ("disagreement", "unsupported")
            ]
        requested = requested.model_copy(update={"evidence": kept})
        answered = proposal.answers_id or 0
        proposal.corrections = note_corrections(proposal.corrections, before, requested, after=answered)
        if proposal.is_editable:
            ProposalFactory(proposal, Conversation.of(proposal.thread)).rewrite(requested)
        else:
            proposal.requested = requested.model_dump(mode="json")
    proposal.save()


@transaction.atomic
def dismiss_proposal(proposal: Proposal) -> None:
    _lock(proposal)
    if proposal.state != Proposal.State.CLOSED:
        proposal.state = Proposal.State.CLOSED
        proposal.outcome = proposal.outcome or Proposal.Outcome.DISMISSED
        proposal.save()


@transaction.atomic
def leave_unanswered(proposal: Proposal, *, seen: str) -> None:
    """The message needs no reply, so its thread waits no longer."""
    _lock(proposal)
    if proposal.state != Proposal.State.PENDING:
        return
    last = Conversation.of(proposal.thread).last_message
    refusal = Refusal(_("There is a new message in this conversation."), "changed")
    require_seen(seen, refusal, message=last and last.pk)
    dismiss_proposal(proposal)
    if proposal.thread.state == Thread.State.WAITING:
        set_state(proposal.thread, Thread.State.ANSWERED)


@transaction.atomic
def reopen_proposal(proposal: Proposal) -> None:
    """Go back to a reply that was dismissed or replaced. The open proposal is put aside in its turn."""
    _lock(proposal)
    if proposal.state != Proposal.State.CLOSED or proposal.sent_id or not proposal.drafted:
        return
    proposal.thread.proposals.exclude(state=Proposal.State.CLOSED).update(state=Proposal.State.CLOSED)
    proposal.state, proposal.outcome = Proposal.State.PENDING, ""
    # A later draft may have booked with the link that they share.
    proposal.booking = Booking.objects.filter(token=proposal.booking_token).first() or proposal.booking
    if proposal.booking:
        proposal.requested = RequestedStay.from_booking(proposal.booking).model_dump(mode="json")
    proposal.save()


@transaction.atomic
def decide(proposal: Proposal, *, act: bool, send: bool, user: User, seen: str) -> None:
    """Do the action, send the reply, or both as one transaction. Nothing is done twice."""
    lock_calendar()
    _lock(proposal)
    # A change or a cancellation is only ever made together with its reply.
    is_acted = proposal.booking_id if proposal.kind in QUOTED else proposal.sent_id
    act, send = act and not is_acted, send and not proposal.sent_id
    if not (act or send):
        return
    if proposal.state != Proposal.State.PENDING:
        raise Refusal(
            _("This proposal was replaced or dismissed in the meantime. Nothing was done."), "changed"
        )
    review = Review(proposal, Conversation.of(proposal.thread))
    _require_unchanged(review, seen)
    if send:
        _require_version(proposal, seen)
    _require_possible(review, act=act, send=send)
    _require_confirmation(review, act=act, send=send, seen=seen)
    if review.is_stale and (review.since.is_harmless or (act and not review.since.missed)):
        # She has seen the newer messages. One that may withdraw goes on guarding the button.
        proposal.answers = review.conversation.last_message
    if act and review.action:
        {"book": _book, "change": _change, "cancel": _cancel}[review.action](review, user)
    if send:
        proposal.sent = send_reply(proposal.thread, proposal.reply, user=user)
        _keep_her_word(review)
        _keep_her_version(proposal, proposal.sent)
        proposal.outcome = Proposal.Outcome.EDITED if proposal.is_edited else Proposal.Outcome.UNCHANGED
    proposal.save()
    if act and not send and proposal.sent_id and not review.is_scam:
        # The reply went without the link, and nothing leaves without a click: a second draft carries it.
        conversation = read_conversation(proposal.thread)
        begin_proposal(
            proposal.thread, conversation, user=user, language=proposal.owner_language, in_job=False
        )


def _lock(proposal: Proposal) -> None:
    lock_thread(proposal.thread)
    proposal.refresh_from_db()


def _require_unchanged(review: Review, seen: str) -> None:
    price, is_free = review.assessment.price, review.assessment.available
    total = formats.money(price.quote.total) if price and price.quote.total is not None else _("unknown")
    changes = {
        "message": _("There is a new message in this conversation."),
        "requested": _("The request has changed, and its price with it."),
        "available": _("These dates are free again.") if is_free else _("These dates have just been taken."),
        "total": _("The price has changed: it is now %(total)s.") % {"total": total},
        "action": _("The booking or its payments have changed."),
        **dict.fromkeys(("draft", "translation"), _("The draft has changed.")),
    }
    advice = _("Nothing was done: check the proposal, then decide again.")
    for name, now in shown(review).items():
        require_seen(seen, Refusal(f"{changes[name]} {advice}", "changed"), **{name: now})


def _require_version(proposal: Proposal, seen: str) -> None:
    """What leaves is the version that she saw, for the words that she last typed."""
    if versions.untranslated(proposal):
        raise Refusal(_("Nothing was sent: your last words are not translated yet."))
    if proposal.side == Proposal.Side.HERS:
        text = _("Nothing was sent: the guest's version has just changed. Look at it, then send.")
        require_seen(seen, Refusal(text), version=proposal.reply.split())


def _require_possible(review: Review, *, act: bool, send: bool) -> None:
    if act and not (review.can_book or (send and review.announces_act)):
        raise Refusal(_("This cannot be done as it stands."))
    if (
        send
        and review.proposal.is_own
        and not (review.proposal.is_edited or review.proposal.booking_id or act)
    ):
        raise Refusal(_("The reply is empty."))
    if send and slots.leftovers(review.proposal.reply):
        raise Refusal(_("The reply still has a blank to fill in or remove."))
    if send and not act and review.has_unbooked_link:
        raise Refusal(
            _("The reply holds the booking link, but nothing is booked. Book as well, or remove the link.")
        )


def _require_confirmation(review: Review, *, act: bool, send: bool, seen: str) -> None:
    notes = [*review.since.notes, *(review.warnings if send else review.notes)]
    reasons = [note for note in notes if note.level == "warning"]
    if act and review.action == "book" and (price := review.assessment.price):
        reasons += [Note(reason.code, "warning", reason.text) for reason in price.quote.reasons]
        reasons += _codes_left_out(review, price.quote)
    if review.announces_act and not act:
        text = _("The booking stays as it is. Check that your reply does not say otherwise.")
        reasons.append(Note("act", "warning", text))
        untrue = [one for one in review.findings_without_act if one not in review.findings]
        reasons += [Note(one.kind, "warning", one.text, one.words) for one in untrue]
    if reasons:
        warned = (act, send, review.proposal.reply, [(note.kind, note.words) for note in reasons])
        now = shown(review) | {"warnings": warned}
        require_seen(seen, NeedsConfirmation(reasons, digest(**now)), **now)


def _codes_left_out(review: Review, quote: Quote) -> list[Note]:
    """She may have written a code into her reply that the price knows nothing of."""
    named = real_codes_in(review.proposal.reply.splitlines())
    rest = (row for row in named if not row.value().why_not(quote.stay, review.conversation.today))
    text = _("Your reply names a discount code that is not in the price of this booking.")
    return [Note("code", "warning", text, row.text) for row in rest if row.text != quote.code]


def _keep_her_word(review: Review) -> None:
    may_pay_late = any(one.request == "pay_late" and one.is_granted for one in review.answers.favours)
    if may_pay_late and (booking := review.conversation.booking):
        call_off_reminders(booking)
    # She may have taken the hour out of her reply, or refused it.
    hour, booking = announced_hour(review.conversation), review.conversation.booking
    is_usual = hour and hour >= review.conversation.house.cottage.arrival_time
    if booking and is_usual and f"{hour:%H:%M}" in review.proposal.reply:
        announce_arrival(booking, hour=hour, wants_cot=booking.wants_cot, by_guest=False)


def _keep_her_version(proposal: Proposal, sent: Message) -> None:
    """So that she can read later what she sent."""
    pieces = Review(proposal, Conversation.of(proposal.thread)).translation
    hers = "".join(piece for piece, _is_translated in pieces)
    if versions.is_foreign(proposal) and hers and all(is_translated for _piece, is_translated in pieces):
        message_translations.keep(sent, proposal.owner_language, hers)


def _change(review: Review, user: User) -> None:
    change = review.assessment.change
    assert change is not None
    by = Actor.owner(user)
    change_booking(
        change.booking,
        change.wanted,
        by=by,
        expected_total=change.quote.total,
        override=True,
        needs_consent=change.needs_consent,
    )


def _cancel(review: Review, user: User) -> None:
    booking = review.conversation.booking
    assert booking is not None
    cancel_booking(booking, by=Actor.owner(user), at_wish_of=Role.GUEST)


def _book(review: Review, user: User) -> None:
    proposal, price = review.proposal, review.assessment.price
    assert price is not None
    booking = proposal.booking = create_booking(
        proposal.thread.guest,
        price.quote.stay,
        price.quote.party,
        status=Status.OFFERED,
        by=Actor.owner(user),
        expected_total=price.total,
        source=Booking.Source.THREAD,
        override=True,
        token=proposal.booking_token,
        code=price.quote.code,
    )
    attach_booking(proposal.thread, booking)
    if not proposal.sent_id and not review.is_scam:
        is_whole = not versions.untranslated(proposal)
        proposal.reply = _with_link(proposal.reply, booking, review.reply_language)
        proposal.drafted = _with_link(proposal.drafted, booking, review.reply_language)
        proposal.translation = _with_link(proposal.translation, booking, proposal.owner_language)
        if proposal.side == Proposal.Side.HERS:
            proposal.written = _with_link(proposal.written, booking, proposal.owner_language)
            versions.remember(proposal, [(proposal.written, proposal.reply)] if is_whole else [])


def _with_link(text: str, booking: Booking, language: str) -> str:
    """The offer takes the place of the question that it answers, or goes before the signature."""
    if booking.token in text:
        return text
    with translation.override(language):
        offer = local.offer_paragraph(clock.local(deadline(booking.stay)).date(), booking.private_url())
        if local.invitation() in text:
            return text.replace(local.invitation(), offer)
    return before_signature(text, offer)
