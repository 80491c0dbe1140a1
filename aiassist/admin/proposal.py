from django.contrib import admin

from aiassist.models import (
    Batch,
    FactChoice,
    Gist,
    LetterLine,
    LinkedBooking,
    MessageTranslation,
    Proposal,
    ReadyReply,
    Understood,
    Verdict,
)
from gite.core.admin import ReadOnlyAdmin


@admin.register(Proposal)
class ProposalAdmin(ReadOnlyAdmin):
    list_display = ["created_at", "__str__", "state", "source", "failure", "outcome"]
    list_filter = ["state", "source", "outcome"]


admin.site.register(
    [Batch, FactChoice, Gist, LetterLine, LinkedBooking, MessageTranslation, ReadyReply, Understood, Verdict],
    ReadOnlyAdmin,
)
