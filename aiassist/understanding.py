"""Has the classifier read what guests wrote. Only the worker and the commands call this."""

import threading
from collections.abc import Sequence
from functools import cache

from django.db import transaction

from aiassist import gists
from aiassist.drafting.conversation import Conversation
from aiassist.models import Understood
from aiassist.reader import Turn
from aiassist.sentences import store
from aiassist.sentences.values import Understanding
from inbox.models import Message, Thread

_loading = threading.Lock()


@cache
def _load() -> None:
    # Imported here, so that the processes that serve pages never load it.
    from aiassist.sentences import classifier

    classifier.understand("")


def load() -> None:
    """Waits for the encoder, which two threads must not both load. Raises `store.Unavailable`."""
    with _loading:
        _load()


def understand(text: str, before: Sequence[Turn] = ()) -> Understanding:
    """`before` are the turns that precede it. Waits for the encoder. Raises `store.Unavailable`."""
    load()
    from aiassist.sentences import classifier

    # The owner's message that it answers, and the guest's before that.
    authors = [turn.author for turn in before[-2:]]
    answered = 2 if authors == ["guest", "owner"] else authors[-1:].count("owner")
    return classifier.understand(text, [turn.text for turn in before[len(before) - answered :]])


def is_pending(conversation: Conversation) -> bool:
    """Whether a job would understand more of it than is stored."""
    return store.is_ready() and (not conversation.is_understood or gists.is_unread(conversation.house))


def understand_thread(thread: Thread) -> None:
    """Store what is missing. It does nothing while the encoder is not there."""
    conversation = Conversation.of(thread)
    if not is_pending(conversation):
        return
    gists.refresh_gists()
    for at, (message, turn) in enumerate(zip(conversation.messages, conversation.turns, strict=True)):
        if turn.is_unread:
            found = understand(turn.text, conversation.turns[:at]).model_dump(mode="json")
            with transaction.atomic():
                # She may have been erased meanwhile.
                if Message.objects.select_for_update().filter(pk=message.pk).exists():
                    Understood.objects.update_or_create(message=message, defaults={"found": found})
