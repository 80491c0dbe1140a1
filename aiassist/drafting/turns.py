"""A thread's stored messages as the reader takes them."""

from collections.abc import Mapping
from typing import Literal

from aiassist.models import Understood
from aiassist.reader import Turn
from bookings.models import Role
from gite.core import clock
from inbox.mail.platforms import is_relay
from inbox.models import Message, Thread

# Older messages are history: the reader and the screen stop here.
MAX_MESSAGES = 40


def load_turns(
    thread: Thread, answers: Mapping[int | None, int]
) -> tuple[tuple[Message, ...], tuple[Turn, ...]]:
    """`answers` gives, by the id of a draft that was sent, the last message that it had read."""
    latest = thread.messages.exclude(author=Role.SYSTEM).order_by("-sent_at", "-pk")[:MAX_MESSAGES]
    messages = _as_answered(list(latest)[::-1], answers)
    understood = Understood.objects.in_bulk([message.pk for message in messages])
    # The classifier's places count from the subject, so that stays with the message that brought it.
    first = min((message.pk for message in messages), default=0) if len(messages) < MAX_MESSAGES else 0
    # A platform's own subject tells of her stay, whatever she writes about.
    first = 0 if thread.stay_id and is_relay(thread.guest.email) else first
    turns = []
    for message in messages:
        found = understood[message.pk].understanding if message.pk in understood else None
        has_subject = found.length > len(message.text) if found else message.pk == first
        text = f"{thread.subject}\n{message.text}" if thread.subject and has_subject else message.text
        author: Literal["guest", "owner"] = "guest" if message.author == Role.GUEST else "owner"
        found = found if found and found.length == len(text) else None
        turns.append(Turn(author, text, clock.local(message.sent_at).date(), found))
    return messages, tuple(turns)


def _as_answered(messages: list[Message], answers: Mapping[int | None, int]) -> tuple[Message, ...]:
    """A draft that was sent stands before the guest's messages that it had not read, which stay open."""
    for reply in [message for message in messages if message.pk in answers]:
        at = messages.index(reply)
        unread = (
            n for n in range(at) if messages[n].author == Role.GUEST and messages[n].pk > answers[reply.pk]
        )
        messages.insert(next(unread, at), messages.pop(at))
    return tuple(messages)
