"""Offers, follow-ups, refusals of them and the waiting list: found for a copy, and forgotten.

The waiting list and the refusals know only an address, so a private link, which anyone can get by typing
one, reaches neither. Offers and follow-ups go with their message or their booking.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from aiassist.models import LetterLine
from bookings.models import Guest
from gite.core import clock
from gite.privacy.scope import Scope
from inbox.models import FollowUp, GapOffer, OptOut, Wait
from inbox.outreach import waiting

ASKED = ("created_at", "check_in", "check_out", "adults", "children", "pets")


def copy_of_outreach(scope: Scope) -> dict[str, list[Any]]:
    offers = GapOffer.objects.filter(booking__in=scope.bookings).exclude(message=None)
    waits = Wait.objects.filter(email=scope.address).order_by("pk")
    held: dict[str, list[Any]] = {
        "offers_of_extra_nights": list(offers.order_by("pk").values(*ASKED, "price")),
        "waiting_list": list(waits.values(*ASKED, "email", "language", "is_confirmed", "told_at")),
        "refusal_of_offers": list(OptOut.objects.filter(email=scope.address).values("email", "created_at")),
    }
    return {name: rows for name, rows in held.items() if rows}


def forget_outreach(addresses: Collection[str]) -> None:
    """`addresses` are only those that are surely hers. A refusal stays while a guest has its address."""
    # Any of them may name her, and an open page has its own translated again.
    LetterLine.objects.all().delete()
    waiting.forget(Wait.objects.filter(email__in=addresses))
    OptOut.objects.filter(email__in=addresses).exclude(email__in=Guest.objects.values("email")).delete()


def purge_outreach(before: datetime) -> None:
    """A refusal lasts for as long as the site has the address that it protects."""
    waiting.forget_ended()
    for model in (GapOffer, FollowUp):
        model.objects.filter(check_out__lt=clock.today()).delete()
    OptOut.objects.filter(created_at__lt=before).exclude(email__in=Guest.objects.values("email")).delete()
