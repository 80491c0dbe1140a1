"""Where both drafters' work becomes a proposal. It trusts neither."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _

from aiassist import reader
from aiassist.checks import check_reply
from aiassist.drafting import edits, evidence, local, slots, versions
from aiassist.drafting.answers import answer_questions, before_signature, with_her_word
from aiassist.drafting.codes import real_codes_in
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.corrections import agreeing
from aiassist.drafting.faithfulness import misleading
from aiassist.drafting.known_facts import gather_facts
from aiassist.drafting.model import ask_model
from aiassist.drafting.notes import Note
from aiassist.drafting.output import Draft, Rewrite
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.drafting.review import Review
from aiassist.drafting.vetting import read_closely
from aiassist.kinds import QUOTED, Kind
from aiassist.llm import ModelFailure
from aiassist.llm.protocol import map_texts
from aiassist.models import Proposal, Run


@dataclass(frozen=True)
class ProposalFactory:
    """Fills in `proposal`, which the caller saves. Prices and checks come from the `Review` returned."""

    proposal: Proposal
    conversation: Conversation

    def with_model(self, run: Run, on_progress: Callable[[str], None] = lambda text: None) -> Review:
        proposal = self.proposal
        lines = versions.own_lines(proposal) if proposal.wish else []
        wishes = [*proposal.wishes, *lines, proposal.wish] if proposal.wish else []
        try:
            with translation.override(proposal.owner_language):
                told = [*self._settled_by_tap(), *wishes] if wishes else []
                draft = ask_model(self.conversation, run, proposal.owner_language, on_progress, told)
        except ModelFailure as failure:
            return self.after_failure(failure.kind)
        if isinstance(draft, Rewrite):
            spoken = [*proposal.spoken_wishes, proposal.wish]
            proposal.kept_lines = [one for one in wishes if one not in spoken]
            proposal.wish, proposal.wishes, proposal.settled = "", wishes, draft.settled_by_owner
            proposal.drafted = proposal.reply = proposal.side = proposal.written = ""
            proposal.answers = self.conversation.last_message
        return self.from_draft(draft)

    def _settled_by_tap(self) -> list[str]:
        proposal = self.proposal
        return [
            *(["Make the change, as an exception to my rules."] if proposal.is_exception else []),
            *(["The nights are held: give {{booking_link}}."] if proposal.booking_id else []),
        ]

    def after_failure(self, kind: str) -> Review:
        """The local draft stands in, but a reply that was to be rewritten stays as it is."""
        self.proposal.failure = kind
        return Review(self.proposal, self.conversation) if self.proposal.wish else self.locally()

    def blank(self, requested: RequestedStay | None = None) -> Review:
        """For a reply that she writes herself."""
        proposal, kind = self.proposal, self.conversation.kind
        proposal.source, proposal.language = Proposal.Source.OWN, self.conversation.language
        proposal.kind = Kind.QUESTION if kind in (None, Kind.OTHER) else kind
        return self.rewrite(requested or self.conversation.requested)

    def locally(self, requested: RequestedStay | None = None) -> Review:
        proposal = self.proposal
        proposal.source, proposal.language = Proposal.Source.LOCAL, self.conversation.language
        proposal.kind = self.conversation.kind or ""
        proposal.is_urgent = _is_urgent(proposal, self.conversation)
        return self.rewrite(requested or self.conversation.requested)

    def from_draft(self, draft: Draft) -> Review:
        proposal, conversation = self.proposal, self.conversation
        draft = type(draft).model_validate(map_texts(draft.model_dump(mode="json"), _printable))
        if not proposal.is_kind_hers:
            conversation = replace(conversation, chosen_kind=_kind(draft, conversation))
        proposal.kind = conversation.kind or ""
        proposal.is_urgent = draft.urgent or _is_urgent(proposal, conversation)
        with translation.override(proposal.owner_language):
            requested, notes = evidence.verify(draft.booking_request, conversation)
        for warning in draft.warnings:
            is_fraud = warning.kind in ("scam", "injection")
            if is_fraud and conversation.is_cleared:
                continue
            notes.append(
                Note("scam", "warning", warning.text)
                if is_fraud
                else Note(warning.kind, "notice", warning.text)
            )
        proposal.source, proposal.language = Proposal.Source.MODEL, self._language(draft)
        proposal.summary, proposal.notes = draft.summary, [asdict(note) for note in notes]
        proposal.templates = [draft.reply, draft.reply_translation] if draft.reply else []
        if self._leaks_a_code(draft):
            with translation.override(proposal.owner_language):
                text = _("The model's draft gave away a discount code, so a plain one replaces it.")
            proposal.notes.append(asdict(Note("replaced", "notice", text)))
            proposal.templates = []
        review = self.rewrite(requested)
        if (review.is_scam or conversation.on_platform) and self._gives_too_much(review):
            with translation.override(proposal.owner_language):
                text = _(
                    "The model's draft held a price, bank details or a link, so a plain one replaces it."
                )
            proposal.notes.append(asdict(Note("replaced", "notice", text)))
            proposal.templates = []
            review = self.rewrite(requested)
        texts = {proposal.owner_language: proposal.translation, review.reply_language: proposal.drafted}
        for language, written in texts.items():
            proposal.readings = {**proposal.readings, **read_closely(written, language)}
        with translation.override(proposal.owner_language):
            proposal.notes += map(asdict, misleading(draft, review))
        return review

    def rewrite(self, requested: RequestedStay) -> Review:
        """Write the texts for this stay at today's prices. What the owner has edited stays hers."""
        proposal = self.proposal
        proposal.requested, proposal.corrections = (
            requested.model_dump(mode="json"),
            agreeing(proposal.corrections, requested),
        )
        proposal.notes = [note for note in proposal.notes if note["kind"] != "left_as_edited"]
        review = Review(proposal, self.conversation)
        with translation.override(review.reply_language):
            drafted = self._text(review, 0)
        is_hers = proposal.side == Proposal.Side.HERS
        with translation.override(proposal.owner_language):
            translated = self._text(review, 1) if versions.is_foreign(proposal) else drafted
            old, new = (proposal.translation, translated) if is_hers else (proposal.drafted, drafted)
            reply = edits.merge(old, proposal.as_typed, new) if proposal.is_edited else new
            if proposal.source == Proposal.Source.LOCAL:
                summary = local.write_summary(self.conversation, review.assessment)
                proposal.summary = _("This message looks like a scam.") if review.is_scam else summary
            if reply is None:
                text = _("Your reply was not updated, since you had edited the part that changes. Check it.")
                proposal.notes.append(asdict(Note("left_as_edited", "notice", text)))
            else:
                proposal.drafted, proposal.translation = drafted, translated
                (versions.write_hers if is_hers else versions.write_theirs)(proposal, reply)
        return review

    def _text(self, review: Review, which: int) -> str:
        text, why = self._letter(review, which), review.assessment.why_no_code
        return before_signature(text, why) if why and not (self.proposal.is_own or review.is_scam) else text

    def _letter(self, review: Review, which: int) -> str:
        if self.proposal.is_own:
            return local.write_frame(self.conversation)
        if self.proposal.templates:
            values = slots.slot_values(review.assessment, review.link)
            text = slots.fill(
                self.proposal.templates[which],
                values | local.money_slots(self.conversation, review.assessment),
            )
            answers = answer_questions(self.conversation, review.assessment)
            return text if review.is_scam else with_her_word(text, answers.without(self.proposal.settled))
        if review.is_scam:
            return local.write_guarded_reply(self.conversation)
        answers = answer_questions(self.conversation, review.assessment)
        return local.write_reply(self.conversation, review.assessment, answers, review.link)

    def _language(self, draft: Draft) -> str:
        """The model's word counts only where the guest wrote too little for code to tell."""
        written = " ".join(turn.text for turn in self.conversation.turns if turn.author == "guest")
        claimed = draft.language[:2].lower()
        is_code = claimed.isascii() and claimed.isalpha() and draft.language[2:3] in ("", "-", "_")
        return (
            claimed
            if is_code and reader.detect_language(written) is None
            else self.conversation.reading.language
        )

    def _leaks_a_code(self, draft: Draft) -> bool:
        """It is told of none, but may guess one that neither the thread nor the owner has named."""
        if not (named := real_codes_in(draft.reply.splitlines())):
            return False
        conversation, booking = self.conversation, self.conversation.booking
        hers = [*self.proposal.wishes, *conversation.house.own_texts]
        told = real_codes_in([*(turn.text for turn in conversation.read_turns), *hers])
        return bool({*named} - {*told, booking.discount_code if booking else None})

    def _gives_too_much(self, review: Review) -> bool:
        """A likely scam gets what a platform allows: no price, bank details or link."""
        reply = self.proposal.reply
        known_facts = replace(
            gather_facts(self.conversation, review.assessment, review.reply_language), platform=True
        )
        kinds = {finding.kind for finding in check_reply(reply, known_facts)}
        return bool(
            kinds & {"platform", "amount", "total", "link", "private_link", "iban"} or slots.leftovers(reply)
        )


def _kind(draft: Draft, conversation: Conversation) -> Kind | None:
    """A model that only answers a question, or names no kind, may still have priced a new stay."""
    kind = Kind(draft.kind) if draft.kind else conversation.kind
    request, booking = draft.booking_request, conversation.booking
    is_new = request and request.check_in and not (booking and request.check_in == booking.check_in)
    if draft.kind is None and kind == Kind.OTHER:
        kind = Kind.QUESTION
    if is_new and (
        kind in (None, Kind.QUESTION) or (draft.kind is None and not booking and kind not in QUOTED)
    ):
        return Kind.ENQUIRY
    return kind


def _is_urgent(proposal: Proposal, conversation: Conversation) -> bool:
    is_denied = proposal.is_kind_hers and proposal.kind not in (Kind.PROBLEM, Kind.ARRIVAL)
    return conversation.intent.is_urgent and not is_denied


def _printable(text: str) -> str:
    """Without control and direction characters, which can hide words or be refused by the database."""
    return "".join(c for c in text if c.isprintable() or c in "\n\u00a0\u202f\u200d")
