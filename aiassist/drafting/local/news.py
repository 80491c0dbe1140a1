"""What a reply says to news from a guest: a payment, an arrival, a problem or thanks."""

import re
from dataclasses import replace
from datetime import time, timedelta

from django.utils.translation import gettext as _

from aiassist.drafting.answers import Answers
from aiassist.drafting.answers.access import on_instructions
from aiassist.drafting.answers.asks import find_asks
from aiassist.drafting.answers.terms import on_due
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.local.parts import Parts
from aiassist.drafting.local.stays import on_booking, own_page
from aiassist.drafting.named import named_in
from aiassist.kinds import Kind
from aiassist.sentences.values import LIKELY
from bookings.imports.vocabulary import platform_in
from bookings.payments.accounts import Account
from gite.core import formats

SOON = timedelta(3)
_PAPERS = {"invoice", "receipt", "contract"}
_OF_THE_LEDGER = ("paid", "paid_twice", "due", "refund")
_HOUR = re.compile(
    r"(?<![\d.:/])([01]?\d|2[0-3]) ?(?:[:hu.]([0-5]\d)(?![\d./]\d)|(?:h|u|uur|uhr|heures?)\b|(?=pm\b))"
    r" ?(pm\b)?",
    re.I,
)


def unknown_booking(conversation: Conversation) -> Parts:
    """Nothing is said of a booking that is not known to be the writer's."""
    if stay := conversation.platform_stay:
        text = _("As you booked through %(platform)s, changes, cancellations and payments are handled there.")
        return Parts(closing=text % {"platform": platform_in(stay.feed.name) or stay.feed})
    if conversation.on_platform:
        return Parts(closing=_("I will look into this and come back to you."), promises_more=True)
    text = _("Could you give me the name and the dates of your booking? I will then see to it.")
    return Parts(closing=text, promises_more=True)


def on_payment(conversation: Conversation, answers: Answers) -> Parts:
    if (account := conversation.account) is None or conversation.on_platform:
        return unknown_booking(conversation)
    page, standing = own_page(conversation, account.booking), on_standing(conversation)
    asked = [*answers.topics, *(topic for each in answers.open_topics.values() for topic in each)]
    if (standing or _PAPERS.intersection(asked)) and not conversation.says(*_OF_THE_LEDGER):
        return Parts([standing], page)
    said = [on_ledger(conversation, account)]
    is_twice = conversation.says("paid_twice") and account.paid > 0
    is_refund = conversation.says("refund") and "damage_deposit" not in answers.topics
    is_unexplained = (is_twice or is_refund) and not account.to_pay_back
    if is_unexplained and not account.unsure:
        said.append(_("I will check my account, and come back to you about it."))
    elif (
        conversation.says("paid", "paid_twice")
        and account.outstanding
        and account.is_payable
        and not account.unsure
    ):
        said = _on_its_way(conversation, account)
    return Parts(said, page, promises_more=is_unexplained)


def _on_its_way(conversation: Conversation, account: Account) -> list[str]:
    """The site acknowledges each payment that is recorded. For a booking that it leaves alone, she does."""
    promise = _("I will confirm it to you as soon as I have recorded it.")
    if not account.paid:
        unseen = _("I have not recorded your payment yet: a transfer can take a few days.")
        due = on_due(account) if conversation.says("due") else ""
        return [f"{unseen} {promise}", due]
    ledger = on_ledger(conversation, account)
    # "Has our advance arrived?" is answered, but "I have just paid" may be about the next payment.
    if all("?" in text for text, one in conversation.sentences if one.has("paid")) and conversation.says(
        "due"
    ):
        return [ledger]
    return [ledger, _("If you have just made this payment, it may take a few days.") + " " + promise]


def on_standing(conversation: Conversation) -> str:
    """For a guest who asks whether her booking stands."""
    asks = find_asks(conversation, conversation.kind)
    if not (conversation.account and any("confirmation" in one.topics for one in asks)):
        return ""
    booking = conversation.booking
    if booking and not conversation.says("paid"):
        return on_booking(booking)
    return on_ledger(conversation, conversation.account)


def on_ledger(conversation: Conversation, account: Account) -> str:
    """From the ledger alone, whatever the guest says she has paid."""
    if conversation.on_platform:
        return ""
    if account.unsure:
        return _("I am checking a payment, and will then tell you where you stand.")
    if not (account.is_payable or account.paid):
        return _("You only pay once the booking is agreed.")
    said = []
    if account.paid > 0:
        said.append(_("So far I have received %(amount)s.") % {"amount": formats.money(account.paid)})
    elif account.outstanding:
        said.append(_("I have not recorded a payment yet."))
    if account.to_pay_back and (day := account.refund_due_on):
        figures = {"amount": formats.money(account.to_pay_back), "day": formats.day(day)}
        late = _("I still owe you %(amount)s, and will pay it back shortly.")
        said.append(
            (_("I will pay %(amount)s back to you by %(day)s.") if day >= account.today else late) % figures
        )
    elif due := account.next_payment:
        text = _("The next payment is %(amount)s, due by %(day)s.")
        said.append(text % {"amount": formats.money(due.amount), "day": formats.day(due.due_on)})
    else:
        said.append(_("There is nothing left to pay."))
    if account.booking.is_live and account.booking.consented_total is not None:
        text = _("This does not count the new total of %(total)s yet: please accept it on your own page.")
        said.append(text % {"total": formats.money(account.booking.total)})
    return " ".join(said)


def on_arrival(conversation: Conversation, answers: Answers) -> Parts:
    earliest, hour = conversation.house.cottage.arrival_time, announced_hour(conversation)
    stay = conversation.booking or conversation.platform_stay
    said = []
    if hour and hour >= earliest:
        said.append(_("I have noted that you expect to arrive around %(time)s.") % {"time": f"{hour:%H:%M}"})
    elif not conversation.says("early_arrival"):
        said.append(_("You can arrive from %(time)s.") % {"time": f"{earliest:%H:%M}"})
    if not (conversation.on_platform or {"keys", "wifi_password"}.intersection(answers.topics)):
        said.append(on_instructions(conversation))
    if stay is None and "keys" in answers.topics:
        return replace(unknown_booking(conversation), body=said)
    is_soon = stay and stay.check_in - conversation.today <= SOON
    closing = _("Have a good journey!") if is_soon else _("I look forward to welcoming you.") if stay else ""
    return Parts([" ".join(filter(None, said))], closing)


def announced_hour(conversation: Conversation) -> time | None:
    """Only when one alone is named: another may be a train's or a ferry's."""
    # A message about her arrival has a sentence about it, however unsure the classifier is of each.
    best = max((one.chance("arrival") for _text, one in conversation.sentences), default=0)
    least = min(best, LIKELY) if best and conversation.kind == Kind.ARRIVAL else LIKELY
    told = " ".join(text for text, one in conversation.sentences if one.chance("arrival") >= least)
    hours = _HOUR.findall(told)
    if len(hours) != 1:
        return None
    hour, minutes, is_pm = hours[0]
    return time(int(hour) % 12 + 12 if is_pm else int(hour), int(minutes or 0))


def on_problem(conversation: Conversation) -> Parts:
    phone = "" if conversation.on_platform else conversation.house.cottage.phone
    call = _("You can also call me on %(phone)s.") % {"phone": phone} if phone else ""
    if conversation.intent.is_urgent:
        return Parts([], call, _("I am so sorry. I am seeing to this straight away."), promises_more=True)
    if any("breakage" in named_in(text) for text, _one in conversation.sentences):
        opening = _("Thank you for telling me: these things happen. I will have a look, and let you know.")
        return Parts(opening=opening, promises_more=True)
    if conversation.says("lost_item"):
        return Parts([_("I will look for it, and let you know what I find.")], promises_more=True)
    if conversation.stage == "past":
        opening = _("I am sorry about this. Thank you for telling me: I will look into it.")
        return Parts([], "", opening, promises_more=True)
    opening = _("I am sorry about this. Thank you for telling me: I will see to it as soon as I can.")
    return Parts([], call, opening, promises_more=True)


def on_thanks(conversation: Conversation, answers: Answers) -> Parts:
    if conversation.stage == "past":
        opening = _(
            "Thank you for your kind words. It was a pleasure to have you, and you are always welcome back."
        )
        return Parts(opening=opening)
    if answers.sentences or answers.unanswered:
        return Parts()
    return Parts(opening=_("Thank you for your kind message. Write to me whenever you like."))
