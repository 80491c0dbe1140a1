"""How a guest gets in, and the Wi-Fi's password. A draft says where and when she finds them, never what."""

from datetime import date, timedelta

from django.utils.translation import gettext as _

from aiassist.drafting.conversation import Conversation
from aiassist.drafting.named import named_in
from bookings.models import Booking, Status
from gite.core import formats, links
from inbox.notices import instructions, scheduled
from inbox.platforms import arrival

_SUBJECTS = {"keys": "way_in", "wifi_password": "wifi"}


def on_access(topic: str, conversation: Conversation) -> str:
    """Empty when nothing that the site sends or shows holds the answer."""
    house, booking = conversation.house, conversation.booking
    secrets = [shown for subject, shown in house.private_subjects if _is_on(topic, subject)]
    # Her own wording may well explain the keys. The usual one only lists the private facts.
    is_in_message = bool(secrets) or (topic == "keys" and bool(house.arrival_message.texts))
    if booking and booking.status == Status.CONFIRMED:
        if any(secrets) and conversation.link_to(booking):
            return _in_guide(topic, booking, conversation)
        return on_instructions(conversation) if is_in_message else ""
    if stay := conversation.platform_stay:
        is_given = is_in_message and arrival.Instructions(stay, house.arrival_message).is_given
        return _("You will find this in the arrival instructions that I sent you.") if is_given else ""
    if secrets or is_in_message:
        return _("I give these details shortly before the arrival, once a booking is confirmed.")
    return ""


def _is_on(topic: str, subject: str) -> bool:
    named = named_in(subject)
    return _SUBJECTS[topic] in named or (topic == "keys" and "code" in named and "wifi" not in named)


def _in_guide(topic: str, booking: Booking, conversation: Conversation) -> str:
    day, is_keys = instructions_day(booking, conversation), topic == "keys"
    if day < conversation.today or day == conversation.today == scheduled.sending_day():
        text = (
            _("You will find what you need to get in, in your house guide:")
            if is_keys
            else _("You will find the Wi-Fi password in your house guide:")
        )
    else:
        text = (
            _("From %(day)s, you will find what you need to get in, in your house guide:")
            if is_keys
            else _("From %(day)s, you will find the Wi-Fi password in your house guide:")
        ) % {"day": formats.day(day)}
    return f"{text}\n{links.absolute('traveller:guide', booking.token)}"


def instructions_day(booking: Booking, conversation: Conversation) -> date:
    """When they leave, and the guide shows the private facts."""
    return booking.check_in - timedelta(conversation.house.arrival_message.days)


def on_instructions(conversation: Conversation) -> str:
    """Empty unless they were written, or will be."""
    booking = conversation.booking
    if booking is None or booking.status != Status.CONFIRMED:
        return ""
    if sending := instructions.written_for(booking) if conversation.messages else None:
        if instructions.has_left(sending):
            return _("The arrival instructions that I sent you have all the practical details.")
        return _("You will find the arrival instructions among the messages on your own page.")
    is_off = booking.is_quiet or booking.is_set_apart or not conversation.house.arrival_message.on_since
    if is_off or booking.check_in < conversation.today:
        return ""
    day = max(instructions_day(booking, conversation), conversation.today)
    text = _("You will get the arrival instructions, with all the practical details, on %(day)s.")
    return text % {"day": formats.day(day)}
