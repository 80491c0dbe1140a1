"""The stay that a guest asks for, as far as it is known."""

from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict

from aiassist.reader import Reading, Span
from bookings.calendar.stay import Stay
from bookings.models import Booking
from bookings.pricing.party import MAX_COUNT, Party
from gite.core.errors import Refusal

DATE_FIELDS = ("check_in", "check_out")
PARTY_FIELDS = ("adults", "children", "pets", "guests")
FIELDS = DATE_FIELDS + PARTY_FIELDS


class RequestedStay(BaseModel):
    """None is unknown, and is never replaced by a default."""

    model_config = ConfigDict(frozen=True)

    check_in: date | None = None
    check_out: date | None = None
    adults: int | None = None
    children: int | None = None
    pets: int | None = None
    guests: int | None = None
    # By field, the words that its value came from. The owner's own values have none.
    evidence: dict[str, tuple[Span, ...]] = {}

    @classmethod
    def from_reading(cls, reading: Reading) -> Self:
        counts = {name: getattr(reading, name) for name in PARTY_FIELDS}
        plausible = {
            name: count for name, count in counts.items() if count is not None and count <= MAX_COUNT
        }
        evidence = dict(reading.evidence)
        return cls(check_in=reading.check_in, check_out=reading.check_out, evidence=evidence, **plausible)

    @classmethod
    def from_booking(cls, booking: Booking) -> Self:
        values = {name: getattr(booking, name) for name in FIELDS if name != "guests"}
        return cls(guests=booking.party.guests, **values)

    @property
    def values(self) -> dict[str, date | int | None]:
        return {name: getattr(self, name) for name in FIELDS}

    @property
    def stay(self) -> Stay | None:
        if self.check_in is None or self.check_out is None:
            return None
        try:
            return Stay(self.check_in, self.check_out)
        except Refusal:
            return None

    @property
    def party(self) -> Party | None:
        """Children and pets that were not mentioned count as none. Uncounted children leave it unknown."""
        if self.adults is None or self.guests is None:
            return None
        return Party(self.adults, max(self.children or 0, self.guests - self.adults), self.pets or 0)

    @property
    def least_party(self) -> Party:
        """To hold against the house's limits, whatever is still unknown."""
        return self.party or Party(self.guests or self.adults or 1, 0, self.pets or 0)

    def with_headcount(self) -> Self:
        """The same wish with `guests` made to agree with the adults and the children."""
        if self.adults is None:
            return self
        counted = self.adults + (self.children or 0)
        guests = counted if self.children is not None else max(counted, self.guests or 0)
        return self.model_copy(update={"guests": guests})
