"""Runs a thread of a file through the same code as the owner's button."""

from dataclasses import asdict
from typing import Any

from django.core.management import CommandError

from aiassist import gists, llm
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.factory import ProposalFactory
from aiassist.drafting.writer import Writer
from aiassist.kinds import QUOTED, Kind
from aiassist.models import Proposal, Run
from aiassist.reader import Turn
from aiassist.sentences.store import Unavailable
from aiassist.threadfile.lines import FileThread
from aiassist.understanding import understand
from gite.core import clock, singleton
from gite.core.models import Site


def _conversation(thread: FileThread) -> Conversation:
    turns: tuple[Turn, ...] = ()
    try:
        for one in thread.messages:
            found = understand(one.text, turns) if one.author == "guest" else None
            turns += (Turn(one.author, one.text, None, found),)
    except Unavailable as error:
        raise CommandError(error) from error
    today = thread.today or clock.today()
    if thread.booking is None:
        return Conversation(turns, today)
    account = thread.booking.account(today)
    booking = account.booking
    writer = Writer((booking,)) if booking.is_live and booking.check_out >= today else Writer(ended=booking)
    return Conversation(turns, today, writer=writer, supposed_account=account)


def analyse(thread: FileThread) -> dict[str, Any]:
    """Stores nothing but journal rows."""
    with singleton.remembering():
        proposal = Proposal(owner_language=Site.current().language)
        factory = ProposalFactory(proposal, _conversation(thread))
        gists.read_house(factory.conversation.house)
        run = llm.start_run(Run.Purpose.ANALYSIS) if llm.is_configured() else None
        review = factory.with_model(run) if run else factory.locally()
        spent = llm.spending(run.all_entries()) if run else None
        price = review.assessment.price if review.kind in (*QUOTED, Kind.CHANGE) else None
        return {
            "id": thread.id,
            "language": proposal.language,
            **review.requested.values,
            "scam": review.is_scam,
            "kind": proposal.kind or review.conversation.intent.likeliest[0].value,
            "sure": bool(proposal.kind),
            "urgent": proposal.is_urgent,
            "action": None if review.is_scam else review.action,
            "available": price.quote.available if price else None,
            "bookable": price.quote.bookable if price else None,
            "total": price.total if price else None,
            "answered": review.answers.topics if proposal.source == Proposal.Source.LOCAL else [],
            "summary": proposal.summary,
            "reply": proposal.reply,
            "reply_translation": proposal.translation,
            "warnings": [asdict(note) for note in review.warnings],
            "needs_confirmation": review.needs_confirmation,
            "source": proposal.source,
            "failure": proposal.failure or None,
            "failure_text": llm.failure_text(proposal.failure, run) if proposal.failure else None,
            "requests": spent.requests if spent else 0,
            "tokens": spent.prompt_tokens + spent.completion_tokens if spent else 0,
            # Unknown is not free.
            "cost": f"{spent.billed:f}" if spent and spent.requests and not spent.unknown else None,
        }
