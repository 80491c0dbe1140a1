"""Tries the likely readings of a wish, and says what they agree on."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from heapq import nlargest
from typing import Any

from aiassist.reader.values import BookedStay

# One value for each slot. An empty one is not spoken of.
Reading = Mapping[str, Any]

MAX_READINGS = 48
# Of the readings that count, the share that must give the same booking.
MIN_AGREEMENT = 0.85
# A reading that cannot be true is mostly the classifier's slip, but may be the guest's.
WEIGHT_OF_IMPOSSIBLE = 0.15


class Impossible(Exception):
    """The reading contradicts itself or the booking."""


class Vague(Exception):
    """The reading changes something, but does not say to what."""


def agreed(
    slots: Mapping[str, Mapping[Any, float]], after: Callable[[Reading], BookedStay]
) -> BookedStay | None:
    """`slots` gives the chance of each value, and `after` the booking that a reading leads to."""
    readings: list[tuple[dict[str, Any], float]] = [({}, 1)]
    for slot, values in slots.items():
        joined = (
            ({**one, slot: value}, so_far * own) for one, so_far in readings for value, own in values.items()
        )
        readings = nlargest(MAX_READINGS, joined, key=lambda pair: pair[1])
    bookings: dict[str, BookedStay] = {}
    chances: dict[str, float] = defaultdict(float)
    doubt = WEIGHT_OF_IMPOSSIBLE * (1 - sum(chance for _one, chance in readings))
    for reading, chance in readings:
        try:
            booking = after(reading)
        except Impossible:
            doubt += WEIGHT_OF_IMPOSSIBLE * chance
        except Vague:
            doubt += chance
        else:
            bookings[repr(booking)] = booking
            chances[repr(booking)] += chance
    enough = MIN_AGREEMENT * (sum(chances.values()) + doubt)
    return next((bookings[name] for name, chance in chances.items() if chance >= enough), None)
