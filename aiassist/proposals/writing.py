"""What the owner does in the reply box besides typing. None of it can cost her a word."""

from copy import copy

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from aiassist import llm
from aiassist.checks.statements.reading import Readings
from aiassist.drafting import versions
from aiassist.drafting.answers import before_signature
from aiassist.drafting.vetting import read_closely
from aiassist.models import Proposal
from aiassist.proposals.preparing import draft_on_click
from aiassist.ready_replies import ready_replies
from aiassist.translation import translate_lines
from gite.core import queue
from gite.core.errors import Refusal
from gite.core.fields import MAX_MESSAGE_LENGTH
from gite.core.models import User
from inbox.services import lock_thread

MAX_WISH = 1000


def _is_still_open(proposal: Proposal) -> bool:
    lock_thread(proposal.thread)
    proposal.refresh_from_db()
    return proposal.is_editable


@transaction.atomic
def ask_for_version(proposal: Proposal, *, again: bool = False) -> bool:
    """Have her new lines translated, unless that has failed. Gives whether they are still awaited."""
    if not (_is_still_open(proposal) and versions.untranslated(proposal)):
        return False
    if proposal.translation_failure and not again:
        return False
    if not llm.is_under_way(proposal.asked_at):
        proposal.translation_failure, proposal.asked_at = "", timezone.now()
        proposal.save()
        translate_reply.enqueue(proposal.pk)
    return True


@queue.job("aiassist.translate_reply", "click", attempts=1)
def translate_reply(proposal_id: int) -> None:
    proposal = Proposal.objects.filter(pk=proposal_id).first()
    if proposal is None:
        return
    lines = versions.untranslated(proposal) if proposal.is_editable else []
    spoken = proposal.owner_language, versions.guests_language(proposal)
    with translation.override(proposal.owner_language):
        results = translate_lines(lines, *spoken, proposal.user)
    readings = read_closely("\n".join(text for text, _why in results.values()), spoken[1])
    _take_version(proposal_id, results, readings)


@transaction.atomic
def _take_version(proposal_id: int, results: dict[str, tuple[str, str]], readings: Readings) -> None:
    """She may have typed on. A line's translation counts only where that very line still stands."""
    proposal = Proposal.objects.filter(pk=proposal_id).select_related("thread").first()
    if proposal is None:
        return
    if _is_still_open(proposal) and versions.is_in_her_language(proposal):
        proposal.readings = {**proposal.readings, **readings}
        versions.remember(proposal, [(line, text) for line, (text, _why) in results.items() if text])
        versions.write_hers(proposal, versions.her_text(proposal))
        failures = [results[line][1] for line in versions.untranslated(proposal) if line in results]
        proposal.translation_failure = next(iter(failures), "")
    proposal.asked_at = None
    proposal.save()


@transaction.atomic
def switch_side(proposal: Proposal, side: Proposal.Side) -> None:
    """Lines that are not translated go along as they stand."""
    if not (_is_still_open(proposal) and versions.is_foreign(proposal)):
        return
    if side == Proposal.Side.HERS:
        versions.write_hers(proposal, versions.her_text(proposal))
    proposal.side, proposal.translation_failure = side, ""
    proposal.save()


@transaction.atomic
def insert_ready_reply(proposal: Proposal, key: str) -> None:
    if not _is_still_open(proposal):
        return
    groups = ready_replies(proposal.owner_language, versions.guests_language(proposal)).values()
    ready = next((one for group in groups for one in group if one.key == key), None)
    if ready is None:
        raise Refusal(_("This ready reply has been deleted."))
    is_hers, box = versions.is_in_her_language(proposal), versions.in_the_box(proposal)
    words = ready.hers if is_hers else ready.theirs or ready.hers
    if words in box or len(box) + len(words) > MAX_MESSAGE_LENGTH:
        return
    if ready.theirs:
        versions.remember(proposal, [(ready.hers, ready.theirs)])
    (versions.write_hers if is_hers else versions.write_theirs)(proposal, before_signature(box, words))
    proposal.save()


@transaction.atomic
def rewrite_to_wish(proposal: Proposal, wish: str, *, user: User) -> None:
    """The model works on a copy, which stays as it was if the model fails."""
    if not _is_still_open(proposal):
        return
    if not llm.is_configured():
        raise Refusal(_("Rewriting needs a model. Connect one in the settings."))
    if not wish:
        raise Refusal(_("First say in a few words what you want."))
    if len(wish) > MAX_WISH:
        raise Refusal(_("Say it in at most %(most)d characters.") % {"most": MAX_WISH})
    fresh = copy(proposal)
    proposal.state, proposal.wish = Proposal.State.CLOSED, ""
    if not proposal.is_edited:
        proposal.wishes, proposal.kept_lines = [], []
    proposal.save()
    fresh.pk = fresh.run = fresh.asked_at = None
    fresh.state, fresh.user, fresh.created_at = Proposal.State.WORKING, user, timezone.now()
    fresh.wish, fresh.failure, fresh.progress = wish, "", ""
    fresh.save()
    draft_on_click.enqueue(fresh.pk)
