"""The reply box: what she posts from it, and what it shows."""

from dataclasses import dataclass
from typing import Any, Self

from django.http import HttpRequest

from aiassist.checks import Finding
from aiassist.drafting import versions
from aiassist.drafting.review import Review
from aiassist.models import Proposal
from aiassist.ready_replies import ready_replies
from gite.core import worker
from gite.core.seen import digest
from gite.desk.inbox.transcript import pieces


@dataclass(frozen=True)
class Typed:
    """The field's name tells its language, so a tab that is behind never passes one for the other."""

    text: str
    is_hers: bool

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        name = next((name for name in ("written", "reply") if name in request.POST), None)
        return cls(request.POST[name], name == "written") if name else None

    def differs_from(self, proposal: Proposal) -> bool:
        return self.text.split() != (versions.her_text(proposal) if self.is_hers else proposal.reply).split()


def shown(review: Review) -> dict[str, Any]:
    proposal = review.proposal
    is_hers, is_waiting = versions.is_in_her_language(proposal), bool(versions.untranslated(proposal))
    return {
        "box": Typed(versions.in_the_box(proposal), is_hers),
        "is_foreign": versions.is_foreign(proposal),
        "version": versions.guests_version(proposal) if is_hers else [],
        "version_seen": digest(version=proposal.reply.split()),
        "is_waiting": is_waiting,
        "lacks_worker": is_waiting and not worker.is_alive(),
        "her_words": "\n".join(piece for piece, is_translated in review.translation if not is_translated),
        "ready_replies": ready_replies(proposal.owner_language, review.reply_language),
        "findings": [(one, _her_line(proposal, one) if is_hers else "") for one in review.findings],
        "marked_reply": pieces(proposal.reply, [(found.start, found.end) for found in review.findings]),
    }


def _her_line(proposal: Proposal, finding: Finding) -> str:
    """A finding quotes the guest's version, which she may not be able to read."""
    line = proposal.reply.split("\n")[proposal.reply.count("\n", 0, finding.start)]
    return versions.in_her_words(proposal, line) if line.strip() else ""
