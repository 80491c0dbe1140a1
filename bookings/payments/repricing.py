"""What a change that a guest asks for comes to, and what is left to pay after it. Nothing here writes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _

from bookings.calendar.stay import Stay
from bookings.changes import StayDetails, quote_change
from bookings.models import Booking
from bookings.payments.accounts import Account
from bookings.pricing.party import Party
from bookings.pricing.quote import Quote, Reason
from gite.core import formats
from gite.core.errors import Refusal


@dataclass(frozen=True)
class Change:
    account: Account
    wanted: StayDetails
    quote: Quote
    is_exception: bool = False
    # Why the booking's discount code is not in the new price.
    lost_code: str = ""
    # The owner has offered this very change, at this price.
    is_offered: bool = False

    @property
    def needs_consent(self) -> bool:
        """Not where she takes what she was offered, unless an earlier version still waits for her."""
        return not self.is_offered or self.booking.consented_total is not None

    @property
    def booking(self) -> Booking:
        return self.account.booking

    @property
    def is_moved(self) -> bool:
        return self.wanted.stay != self.booking.stay

    @property
    def is_other_party(self) -> bool:
        return self.wanted.party != self.booking.party

    @property
    def is_possible(self) -> bool:
        """The owner may override her stay rules, but never taken nights or a missing total."""
        return self.quote.available and self.quote.total is not None

    @property
    def is_granted(self) -> bool:
        return self.is_possible and (self.quote.bookable or self.is_exception)

    @property
    def difference(self) -> Decimal:
        """Negative when the stay gets cheaper."""
        return Decimal(0) if self.quote.total is None else self.quote.total - self.booking.total

    @property
    def left(self) -> Decimal:
        """To pay afterwards. Negative for a refund."""
        return self.account.if_priced(self.booking.total + self.difference)

    @property
    def refund(self) -> Decimal:
        return max(Decimal(0), -self.left)


# Each gives a change at the price that the owner has offered for it, or None. Higher apps add theirs.
OFFERS: list[Callable[[Account, StayDetails], Change | None]] = []


def with_stay(booking: Booking, stay: Stay) -> StayDetails:
    """A rent that was set by hand keeps its price per night."""
    present = StayDetails.of(booking)
    rent = present.by_hand.rent and formats.cents(present.by_hand.rent * stay.length / booking.stay.length)
    return replace(present, stay=stay, by_hand=replace(present.by_hand, rent=rent))


def change_to(account: Account, stay: Stay, party: Party, options: tuple[int, ...] | None = None) -> Change:
    """A code that no longer fits is dropped."""
    booking, wanted = account.booking, with_stay(account.booking, stay)
    wanted = replace(wanted, party=party, options=wanted.options if options is None else options)
    if offered := next(filter(None, (find(account, wanted) for find in OFFERS)), None):
        return offered
    # Nights that may have been slept are not moved, and a discount may outgrow a shorter stay.
    if account.today <= booking.check_in or stay.check_in == booking.check_in:
        with suppress(Refusal):
            quote = quote_change(booking, wanted, account.today)
            if not quote.code_refusal:
                return Change(account, wanted, quote)
            why, quote = quote.code_refusal.text, replace(quote, code_refusal=None)
            lost = why + " " + _("The new price is without it.")
            return Change(account, replace(wanted, code=""), quote, lost_code=lost)
    reason = Reason("on_request", _("This change can only be made on the booking's own page."))
    return Change(account, wanted, Quote(stay, party, (), None, None, (reason,)))
