"""Puts a reply together: what its kind calls for, the answers to the questions, and a closing."""

import re
from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from aiassist.drafting.answers import Answers
from aiassist.drafting.answers.asks import WIDE
from aiassist.drafting.assessment import Assessment
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.local import acts, grave, news, stays
from aiassist.drafting.local.parts import Parts
from aiassist.drafting.topics import TOPIC_NAMES
from aiassist.kinds import Kind
from bookings.models import Cottage
from gite.core import formats

# A name field can hold anything. Only what looks like a name is repeated in a greeting.
_NAME = re.compile(r"(?:[^\W\d_]+(?:['’-][^\W\d_]+)*\.?(?: |$)){1,4}")


def write_reply(conversation: Conversation, assessment: Assessment, answers: Answers, link: str) -> str:
    """`link` is the booking link, when there is one to give. A message that needs no reply gets none."""
    if assessment.kind == Kind.OTHER:
        return ""
    parts = _parts(conversation, assessment, answers, link)
    fresh = [sentence for sentence in answers.sentences if not any(sentence in one for one in parts.body)]
    if answers.unanswered and not parts.promises_more:
        fresh.append(_on_open(conversation, answers, is_all=not (fresh or any(parts.body))))
    if (account := conversation.account) and any(account.booking.token in one for one in fresh):
        # One link to her pages is enough.
        is_page = parts.closing == stays.own_page(conversation, account.booking)
        parts = replace(parts, closing="") if is_page else parts
    opening = parts.opening or _("Thank you for your message.")
    if not (parts.opening or any(parts.body) or fresh or parts.closing):
        fresh.append(_("I will look into this and come back to you."))
    first = grave.first_words(conversation, assessment.kind, opening)
    return _letter(conversation, [*first, *parts.body, *_paragraphs(fresh), parts.closing])


def _paragraphs(sentences: list[str]) -> list[str]:
    """An answer of several lines, such as a list or a link, stands apart."""
    runs = groupby(sentences, lambda text: text if "\n" in text else "")
    return ["\n".join(run) for _long, run in runs]


def _on_open(conversation: Conversation, answers: Answers, *, is_all: bool) -> str:
    """It names what is left open, so that the guest sees that it was read."""
    topics, count = [one for each in answers.open_topics.values() for one in each], len(answers.unanswered)
    stay = conversation.booking or conversation.platform_stay
    if {*topics} == {"keys"} and not (stay and stay.check_in <= conversation.today):
        return _("I will tell you how to get in before you arrive.")
    # A platform may hold back a message that so much as names an account.
    if not conversation.on_platform and all(topic in TOPIC_NAMES and topic not in WIDE for topic in topics):
        named = formats.listed([str(TOPIC_NAMES[topic]) for topic in dict.fromkeys(topics)])
        return _("I will come back to you very soon about this: %(topics)s.") % {"topics": named}
    if is_all:
        return ngettext(
            "I will come back to you very soon on your question.",
            "I will come back to you very soon on your questions.",
            count,
        )
    return ngettext(
        "I will come back to you very soon on your other question.",
        "I will come back to you very soon on your other questions.",
        count,
    )


def _parts(conversation: Conversation, assessment: Assessment, answers: Answers, link: str) -> Parts:
    match assessment.kind:
        case Kind.ENQUIRY | Kind.ACCEPT if assessment.booked:
            return stays.on_own_booking(conversation, assessment.booked)
        case Kind.ENQUIRY | Kind.ACCEPT:
            return stays.on_new_stay(conversation, assessment, link)
        case Kind.CHANGE:
            return acts.on_change(conversation, assessment)
        case Kind.CANCEL | Kind.DECLINE:
            return acts.on_ending(conversation, assessment)
        case Kind.PAYMENT:
            return news.on_payment(conversation, answers)
        case Kind.ARRIVAL:
            return news.on_arrival(conversation, answers)
        case Kind.PROBLEM:
            return news.on_problem(conversation)
        case Kind.THANKS:
            return news.on_thanks(conversation, answers)
        case Kind.QUESTION:
            return Parts([news.on_standing(conversation)])
    return Parts(closing=_("I will look into this and come back to you."), promises_more=True)


def write_guarded_reply(conversation: Conversation) -> str:
    """For a likely scam: nothing to act on, and no offence to an honest guest."""
    text = _(
        "Thank you for your message. I only handle bookings and payments in my usual way. "
        "I do not pass money on to others, and I do not share codes or personal details."
    )
    return _letter(conversation, [text])


def write_frame(conversation: Conversation) -> str:
    """A greeting and a signature, for the owner to write between."""
    return _letter(conversation, [])


def _letter(conversation: Conversation, paragraphs: list[str]) -> str:
    owner = conversation.house.cottage.owner_name
    # A closing "Thanks, Anne" may address the owner.
    signed = None if conversation.reading.name in (owner, *owner.split()) else conversation.reading.name
    return framed(paragraphs, conversation.house.cottage, signed, conversation.guest_name)


def framed(paragraphs: list[str], cottage: Cottage, *names: str | None) -> str:
    """Between a greeting, by the first of `names` that looks like one, and the owner's signature."""
    name = next((name for name in names if name and _NAME.fullmatch(name)), "")
    # Translators: the next paragraph begins with a capital.
    greeting = (
        pgettext("greeting", "Hello %(name)s,") % {"name": name} if name else pgettext("greeting", "Hello,")
    )
    signature = _("Kind regards,") + "\n" + (cottage.owner_name or cottage.name)
    return "\n\n".join(filter(None, [greeting, *paragraphs, signature]))
