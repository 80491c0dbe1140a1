"""Runs the reply checks on a proposal's text."""

from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING

from aiassist import understanding
from aiassist.checks import Finding, check_reply, read_reply
from aiassist.checks.statements.reading import Readings
from aiassist.drafting import slots
from aiassist.drafting.granted import without_her_favours
from aiassist.drafting.known_facts import gather_facts
from aiassist.sentences import store
from gite.core import clock

if TYPE_CHECKING:
    from aiassist.drafting.review import Review


def check_text(review: "Review", text: str, language: str, *, acts: bool = True) -> list[Finding]:
    known_facts = gather_facts(
        review.conversation,
        review.assessment,
        language,
        will_hold=review.has_unbooked_link,
        acts=acts and review.announces_act,
    )
    if review.has_unbooked_link or review.assessment.booked:
        known_facts = replace(known_facts, other_dates=known_facts.other_dates | _promised_days(review))
    proposal, known_facts = review.proposal, replace(known_facts, tokens=_own_tokens(review))
    if not proposal.templates:
        known_facts = replace(known_facts, composed=f"{proposal.drafted}\n{proposal.translation}")
    found = [Finding("slot", *blank.span(), blank[0]) for blank in slots.leftovers(text)]
    others = [
        f
        for f in check_reply(text, known_facts, proposal.readings)
        if not any(f.start < g.end and g.start < f.end for g in found)
    ]
    found += without_her_favours(review, text, others)
    return sorted(found, key=lambda finding: finding.start)


def read_closely(text: str, language: str) -> Readings:
    """For what a model wrote, in the worker or a command. Empty while the encoder is not there."""
    if not store.is_ready():
        return {}
    understanding.load()
    return read_reply(text, language)


def _promised_days(review: "Review") -> set[date]:
    """A draft from an earlier day names that day's end of the hold, and the real hold lasts longer."""
    conversation, stay = review.conversation, review.requested.stay
    day = clock.local(review.proposal.created_at + timedelta(conversation.house.cottage.hold_days)).date()
    return {day} if stay and conversation.today <= day <= stay.check_in else set()


def _own_tokens(review: "Review") -> frozenset[str]:
    proposal, conversation = review.proposal, review.conversation
    own = {
        proposal.booking_token,
        *(one.token for one in conversation.writer.known if one != conversation.writer.linked),
    }
    if conversation.supposed_account:
        own.add(conversation.supposed_account.booking.token)
    if proposal.thread_id:
        own.add(proposal.thread.token)
    return frozenset(own)
