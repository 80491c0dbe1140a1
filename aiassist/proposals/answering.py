"""The owner's word on what a guest asks. The draft follows it, around her edits."""

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from aiassist.drafting import versions
from aiassist.drafting.answers import answer_questions, before_signature
from aiassist.drafting.answers.amenities import GROUND_FLOOR, ON_GROUND_FLOOR, YES_OR_NO
from aiassist.drafting.answers.asks import find_asks
from aiassist.drafting.answers.quotations import facts_to_swap
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.factory import ProposalFactory
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.drafting.review import Review
from aiassist.masking import site_masker
from aiassist.models import FactChoice, Proposal, Verdict
from aiassist.proposals.deciding import save_edits
from aiassist.translation.filling import translate_fact
from aiassist.translation.texts import versions_of
from bookings.models import Amenity, HouseFact
from gite.core import languages
from gite.core.errors import Refusal
from gite.core.locks import lock
from inbox.services import lock_thread

MAX_SUBJECT = 300


@transaction.atomic
def save_answer(proposal: Proposal, *, question: str, answer: languages.Texts, asked: str = "") -> None:
    """Her answer becomes a house fact. `asked` is the guest's sentence, where she has reworded it."""
    review, mask = _review(proposal), site_masker()
    if any(mask(text) != text for text in answer.values()):
        raise Refusal(
            _("Not saved: this holds something private, and any stranger can be told a house fact.")
        )
    subject = question[:MAX_SUBJECT]
    fact = HouseFact.objects.filter(subject=subject, is_private=False).first() or HouseFact(subject=subject)
    automatic = [one.language for one in versions_of([fact]) if one.is_automatic]
    fact.answer = {**{code: text for code, text in fact.answer.items() if code not in automatic}, **answer}
    fact.save()
    translate_fact(fact)
    proposal.facts.add(fact)
    if _remember(review, fact, asked or question, is_used=True):
        _follow(proposal, fact, is_used=True)


@transaction.atomic
def settle_topic(proposal: Proposal, topic: str, *, is_there: bool | None) -> None:
    """Her yes or no on something that the house may have, kept for every guest. None takes it back."""
    before = _answered(_review(proposal))
    if topic not in YES_OR_NO:
        raise _overtaken()
    lock("settings")
    if topic not in Amenity.Key.values:
        _settle_ground_floor(proposal.owner_language, is_there)
    elif is_there is None:
        # What she has described in her settings since is not lost by a tap.
        Amenity.objects.filter(key=topic, detail={}).delete()
    else:
        Amenity.objects.update_or_create(key=topic, defaults={"present": is_there})
    _redraft(proposal)
    # A model's draft, or one that she has edited, is not written again.
    after, box = _answered(_review(proposal)), versions.in_the_box(proposal)
    new = "\n".join(text for text in after if text not in before and text not in box)
    edited = before_signature(box, new) if new else box
    for text in {*before} - {*after}:
        edited = edited.replace(f"{text}\n\n", "").replace(text, "")
    if edited != box:
        save_edits(proposal, reply=edited, is_hers=versions.is_in_her_language(proposal))


def _answered(review: Review) -> list[str]:
    """In the language of the reply box."""
    is_hers = versions.is_in_her_language(review.proposal)
    with translation.override(review.proposal.owner_language if is_hers else review.reply_language):
        return answer_questions(review.conversation, review.assessment).sentences


def _settle_ground_floor(own: str, is_there: bool | None) -> None:
    with translation.override(own):
        subject = str(GROUND_FLOOR)
    facts = HouseFact.objects.filter(subject=subject, is_private=False)
    if is_there is None:
        facts.delete()
        return
    fact = facts.first() or HouseFact(subject=subject)
    for language in languages.LANGUAGES:
        with translation.override(language):
            fact.answer[language] = str(ON_GROUND_FLOOR[not is_there])
    fact.save()


@transaction.atomic
def choose_fact(proposal: Proposal, fact_id: int, *, asked: str, is_used: bool) -> None:
    """Put a fact into the reply or take it out, and do the same for the next such question."""
    review, fact = _review(proposal), HouseFact.objects.filter(pk=fact_id, is_private=False).first()
    if fact is None:
        raise Refusal(_("This house fact has been deleted or made private."))
    if not _remember(review, fact, asked, is_used=is_used):
        raise _overtaken()
    _follow(proposal, fact, is_used=is_used)


@transaction.atomic
def use_translations(proposal: Proposal) -> None:
    """The facts that were quoted for want of a translation give way to the one that has come since."""
    _review(proposal)
    _redraft(proposal)
    review = _review(proposal)
    for one in facts_to_swap(proposal.reply, review.reply_language, review.conversation.house):
        if one.text:
            save_edits(proposal, reply=proposal.reply.replace(one.source, one.text))


@transaction.atomic
def decide_favour(proposal: Proposal, request: str, *, message_id: int, is_granted: bool | None) -> None:
    """None leaves it open again. Her word is on that message alone, whatever the guest has written since."""
    favours = _review(proposal).answers.favours
    if not any((one.request, one.message_id) == (request, message_id) for one in favours):
        raise _overtaken()
    Verdict.objects.filter(message=message_id, request=request).delete()
    if is_granted is not None:
        Verdict.objects.create(message_id=message_id, request=request, is_granted=is_granted)
    _redraft(proposal)


def _review(proposal: Proposal) -> Review:
    lock_thread(proposal.thread)
    proposal.refresh_from_db()
    return Review(proposal, Conversation.of(proposal.thread))


def _overtaken() -> Refusal:
    return Refusal(_("There is a new message in this conversation."), "changed")


def _remember(review: Review, fact: HouseFact, asked: str, *, is_used: bool) -> bool:
    """False if the guest's open messages do not ask this."""
    asks = find_asks(review.conversation, review.kind)
    ask = next((one for one in asks if one.text.split() == asked.split()), None)
    if ask is None:
        return False
    # Several of her sentences may have drawn the fact, and it is in the reply once or not at all.
    drawn = [one.ask for one in review.answers.used if one.fact == fact and not is_used]
    for one in [ask, *drawn]:
        same = {"fact": fact, "message_id": one.message_id}
        FactChoice.objects.filter(**same, vector=one.sentence.vector).delete()
        FactChoice.objects.create(
            **same, vector=one.sentence.vector, topics=one.topics, is_problem=one.is_problem, is_used=is_used
        )
    return True


def _redraft(proposal: Proposal) -> None:
    if proposal.is_editable:
        requested = RequestedStay.model_validate(proposal.requested)
        ProposalFactory(proposal, Conversation.of(proposal.thread)).rewrite(requested)
        proposal.save()


def _follow(proposal: Proposal, fact: HouseFact, *, is_used: bool) -> None:
    """Her tap has the last word, also where her edits kept the draft from being written again."""
    _redraft(proposal)
    answers = Review(proposal, Conversation.of(proposal.thread)).answers
    text = next((one.text for one in answers.facts if one.fact == fact), "")
    is_hers, box = versions.is_in_her_language(proposal), versions.in_the_box(proposal)
    if text and is_hers:
        text = fact.answer.get(proposal.owner_language) or text
    if text and is_used != (text in box):
        box = before_signature(box, text) if is_used else box.replace(text, "")
        save_edits(proposal, reply=box, is_hers=is_hers)
