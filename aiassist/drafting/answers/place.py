"""Answers that the description of the house gives."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from aiassist.drafting.answers.amenities import on_amenity
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.house import House
from aiassist.drafting.named import named_in
from bookings.models import AGREED, HouseFact, Landmark, Room
from bookings.models.cottage import in_language
from gite.core import formats, languages
from gite.core.text import fold

# A room is described, not asked about, so the classifier's chances are low. The likeliest use counts.
MIN_ROOM_CHANCE = 0.15
MAX_SURROUNDINGS = 600
_ROOM_USES = {"beds": ("beds", "bedrooms"), "bathrooms": ("bathrooms",), "other": ("kitchen", "wood_stove")}


def on_place(topic: str, conversation: Conversation) -> str:
    """Empty when it says nothing on the topic."""
    house, cottage = conversation.house, conversation.house.cottage
    if amenity := house.amenities.get(topic):
        return on_amenity(amenity)
    match topic:
        case "garden" if (fenced := house.amenities.get("fenced_garden")) and fenced.present:
            return on_amenity(fenced)
        case "arrival_time":
            return _("You can arrive from %(time)s.") % {"time": f"{cottage.arrival_time:%H:%M}"}
        case "departure_time":
            return _("Departure is by %(time)s.") % {"time": f"{cottage.departure_time:%H:%M}"}
        case "capacity" | "bedrooms":
            text = ngettext(
                "The house sleeps %(guests)d, in %(rooms)d bedroom.",
                "The house sleeps %(guests)d, in %(rooms)d bedrooms.",
                cottage.bedrooms,
            )
            return text % {"guests": cottage.capacity, "rooms": cottage.bedrooms}
        case "beds" | "bathrooms":
            return _on_rooms(topic, house)
        case "ground_floor":
            rooms = [room for room in house.rooms if _use_of(room, house) == "beds"]
            told = (f"{room} {in_language(room.description)}" for room in rooms)
            return "\n".join(
                _on_room(room) for room, text in zip(rooms, told, strict=True) if topic in named_in(text)
            )
        case "phone" if cottage.phone and not conversation.on_platform:
            return _("You can reach me on %(phone)s.") % {"phone": cottage.phone}
        case "location":
            return _on_location(conversation)
    return ""


def landmarks_in(text: str, landmarks: list[Landmark]) -> list[Landmark]:
    """Those that it names, by a word of their name in any language."""
    words = set(_words(text))
    return [one for one in landmarks if words.intersection(_words(" ".join(one.name.values())))]


def speaks_of(fact: HouseFact, landmarks: list[Landmark]) -> bool:
    return bool(landmarks_in(in_language(fact.answer), landmarks))


def _words(text: str) -> list[str]:
    # Their beginnings, which an abbey shares with an "Abteiruine".
    return [word[:5] for word in re.findall(r"[a-z]{4,}", fold(text))]


def on_distance(landmark: Landmark) -> str:
    figures = {"place": landmark, "distance": formats.distance(landmark.metres)}
    return _("%(place)s: %(distance)s from the house.") % figures


def on_surroundings(house: House) -> str:
    """Only in the guest's language, and if it is short enough for a letter."""
    text = " ".join(house.cottage.surroundings.get(languages.active(), "").split())
    return text if len(text) <= MAX_SURROUNDINGS else ""


def _on_location(conversation: Conversation) -> str:
    """The street is for those who have booked."""
    cottage, booking = conversation.house.cottage, conversation.booking
    if cottage.street and booking and booking.status in AGREED:
        address = f"{cottage.street}, {cottage.postcode} {cottage.town}"
        return _("The address is %(address)s.") % {"address": " ".join(address.split()).rstrip(",")}
    return _("The house is in %(town)s.") % {"town": cottage.town} if cottage.town else ""


def _on_rooms(use: str, house: House) -> str:
    lines = [_on_room(room) for room in house.rooms if _use_of(room, house) == use]
    if use == "bathrooms" and (count := house.cottage.bathrooms):
        lines.insert(0, ngettext("The house has %d bathroom.", "The house has %d bathrooms.", count) % count)
    return "\n".join(lines)


def _use_of(room: Room, house: House) -> str | None:
    sentences = (*house.gist_of(room.name), *house.gist_of(room.description))
    chance, use = max(
        (max((one.chance(*topics) for one in sentences), default=0), use)
        for use, topics in _ROOM_USES.items()
    )
    return use if chance >= MIN_ROOM_CHANCE and in_language(room.description) else None


def _on_room(room: Room) -> str:
    return "• " + _("%(label)s: %(amount)s") % {"label": room, "amount": in_language(room.description)}
