from aiassist.models.answers import FactChoice, Gist, Verdict
from aiassist.models.ask import Chat, Question, Suggestion
from aiassist.models.connection import ModelConnection
from aiassist.models.journal import AssistantSettings, JournalEntry, Run
from aiassist.models.linked import LinkedBooking
from aiassist.models.proposal import Batch, Proposal
from aiassist.models.translations import Origin, TranslationOrder
from aiassist.models.understood import Understood
from aiassist.models.wording import LetterLine, MessageTranslation, ReadyReply

__all__ = [
    "AssistantSettings",
    "Batch",
    "Chat",
    "FactChoice",
    "Gist",
    "JournalEntry",
    "LetterLine",
    "LinkedBooking",
    "MessageTranslation",
    "ModelConnection",
    "Origin",
    "Proposal",
    "Question",
    "ReadyReply",
    "Run",
    "Suggestion",
    "TranslationOrder",
    "Understood",
    "Verdict",
]
