"""A draft is written again when the owner says what a message is about, or when the bookings move on."""

from copy import copy

from django.db import transaction
from django.utils import timezone

from aiassist.drafting.asked import asked_stay
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.corrections import Correction, Corrections
from aiassist.drafting.factory import ProposalFactory
from aiassist.drafting.requested_stay import DATE_FIELDS, RequestedStay
from aiassist.drafting.review import Review
from aiassist.kinds import QUOTED, Kind
from aiassist.models import LinkedBooking, Proposal
from aiassist.proposals.preparing import begin_proposal
from bookings.models import Booking
from gite.core.models import User
from inbox.services import lock_thread

_WITH_DATES = (*QUOTED, Kind.CHANGE)


def _is_still_open(proposal: Proposal) -> bool:
    lock_thread(proposal.thread)
    proposal.refresh_from_db()
    return proposal.is_editable


def _replace(proposal: Proposal, conversation: Conversation, user: User) -> Proposal:
    """By a local draft. A reply that she had edited is put aside, as when she prepares again."""
    return begin_proposal(
        proposal.thread, conversation, user=user, language=proposal.owner_language, in_job=False
    )


@transaction.atomic
def correct_kind(proposal: Proposal, kind: Kind, *, user: User) -> None:
    if _is_still_open(proposal) and (kind != proposal.kind):
        carried = _carried(proposal, Conversation.of(proposal.thread), kind)
        _replace(proposal, Conversation.of(proposal.thread, carried, kind), user)


def _carried(proposal: Proposal, conversation: Conversation, kind: Kind) -> Corrections:
    """What was asked for goes from a moved stay to a second one, and back: "a week later" names no date."""
    if kind not in _WITH_DATES or proposal.kind not in _WITH_DATES:
        return {}
    before, read = RequestedStay.model_validate(proposal.requested), asked_stay(conversation, kind)
    said = {*before.evidence, *proposal.corrections}
    if before.stay and said.intersection(DATE_FIELDS):
        said.update(DATE_FIELDS)
    if before.adults is not None or kind == Kind.CHANGE:
        said.discard("guests")
    values = before.model_dump(mode="json")
    return {
        name: Correction(value=values[name], after=proposal.answers_id or 0)
        for name in said
        if before.values[name] not in (None, read.values[name])
    }


@transaction.atomic
def link_booking(proposal: Proposal, booking: Booking | None, *, user: User) -> None:
    """Say which booking the thread is about. None takes that back."""
    if not _is_still_open(proposal):
        return
    if booking:
        LinkedBooking(thread=proposal.thread, booking=booking, at=timezone.now()).save()
    else:
        LinkedBooking.objects.filter(thread=proposal.thread).delete()
    conversation = Conversation.of(proposal.thread)
    # The booking may change what the message means, but it does not make a known kind unknown.
    if proposal.kind and (proposal.is_kind_hers or conversation.kind is None):
        conversation = Conversation.of(proposal.thread, kind=Kind(proposal.kind))
    _replace(proposal, conversation, user)


@transaction.atomic
def make_exception(proposal: Proposal, *, user: User) -> None:
    """Draft a yes to a change that breaks one of her stay rules."""
    if _is_still_open(proposal) and proposal.kind == Kind.CHANGE and not proposal.is_exception:
        conversation = Conversation.of(proposal.thread, proposal.corrections, Kind.CHANGE)
        granted = _replace(proposal, conversation, user)
        granted.is_exception, granted.answers_id = True, proposal.answers_id
        ProposalFactory(granted, conversation).rewrite(RequestedStay.model_validate(proposal.requested))
        granted.save()


def follow_booking(proposal: Proposal, conversation: Conversation) -> None:
    """A draft may have waited while a payment came, a booking was made or changed, or a day passed."""
    review = Review(proposal, conversation)
    is_quote = proposal.kind in QUOTED
    # A stay that she may book is held against the present by her click, which says what has changed.
    only_suggests = is_quote and not (review.action or review.has_unbooked_link or proposal.booking_id)
    if (
        not proposal.is_editable
        or review.is_stale
        or not (only_suggests if is_quote else conversation.account)
    ):
        return
    fresh, requested = copy(proposal), review.requested
    if not is_quote and (booking := conversation.booking):
        said = {*requested.evidence, *proposal.corrections} if proposal.kind == Kind.CHANGE else set()
        asked = {name: requested.values[name] for name in said - {"guests"}}
        present = RequestedStay.from_booking(booking)
        requested = present.model_copy(update={**asked, "evidence": requested.evidence}).with_headcount()
    ProposalFactory(fresh, conversation).rewrite(requested)
    names = ("requested", "corrections", "notes", "summary", "drafted", "translation", "reply", "written")
    if news := {
        name: getattr(fresh, name) for name in names if getattr(fresh, name) != getattr(proposal, name)
    }:
        # Unless another tab has been quicker.
        same = {name: getattr(proposal, name) for name in ("pk", "state", "outcome", "drafted", "reply")}
        Proposal.objects.filter(**same).update(**news)
        proposal.refresh_from_db()
