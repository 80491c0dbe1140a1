"""What a traveller agrees to, in dates and euros: for her pages and her contract."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from bookings.models import Booking
from bookings.models.cottage import in_language
from bookings.payments.cancellation import Step, cancellation_steps
from bookings.payments.schedule import Schedule, plan_payments
from bookings.pricing import words
from bookings.terms import Terms
from gite.core import clock, formats


@dataclass(frozen=True)
class Conditions:
    terms: Terms
    # None once both sides have agreed: the payments panel then shows what is really due.
    schedule: Schedule | None
    cancellation: list[Step]

    @property
    def extras(self) -> list[str]:
        """What the total leaves out."""
        text = _("Damage deposit of %(amount)s, due on arrival and returned after the stay")
        amount = self.terms.damage_deposit
        deposit = [text % {"amount": formats.short_money(amount)}] if amount else []
        text = _("%(amount)s per %(unit)s, by the meter")
        return deposit + [
            f"{in_language(meter.names)}, "
            + text % {"amount": words.rate(meter.amount), "unit": meter.meter_unit}
            for meter in self.terms.meters
        ]


def if_agreed_today(total: Decimal, advance: Decimal, terms: Terms, check_in: date) -> Conditions:
    today = clock.today()
    return Conditions(
        terms,
        plan_payments(total, advance, terms, check_in=check_in, agreed_on=today),
        cancellation_steps(total, terms, check_in=check_in, today=today),
    )


def of_booking(booking: Booking) -> Conditions:
    total = booking.agreed_total
    conditions = if_agreed_today(total, booking.advance, booking.terms, booking.check_in)
    return replace(conditions, schedule=None) if booking.agreed_at else conditions
