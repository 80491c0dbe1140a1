"""The drafts, in the guest's language and in the owner's, and the checks on what she makes of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from aiassist.checks import Finding, KnownFacts, KnownStay, check_reply
from aiassist.checks.statements.reading import Readings
from aiassist.drafting.house import House
from aiassist.drafting.known_facts import things
from aiassist.drafting.local.letter import framed
from aiassist.drafting.local.parts import both_dates
from aiassist.outreach.quotes import Unanswered
from bookings.calendar.stay import Stay
from bookings.models import Booking, Guest, Status
from bookings.pricing.engine import total_of
from gite.core import clock, formats, languages, links
from inbox.notices.outreach import booking_url


@dataclass(frozen=True)
class Letter:
    language: str
    text: str
    # The same in the active language.
    translation: str
    # What she cannot take out of it: the price, as it is written there.
    price: str
    amount: Decimal
    known: KnownFacts

    @property
    def is_foreign(self) -> bool:
        return self.language != languages.active()

    def gives_price(self, text: str) -> bool:
        """Whatever its spaces, but not as the end of a larger amount."""
        price = r"\s?".join(map(re.escape, self.price.split()))
        return bool(re.search(rf"(?<![\d.,]){price}", text))

    def in_her_language(self) -> "Letter":
        language = languages.active()
        known = replace(self.known, language=language, composed=self.translation)
        return Letter(
            language, self.translation, self.translation, formats.money(self.amount), self.amount, known
        )

    def doubts(self, text: str, readings: Readings | None = None) -> list[Finding]:
        """In her own words only."""
        if text.split() == self.text.split():
            return []
        ours = {(one.kind, one.words) for one in check_reply(self.text, self.known)}
        return [one for one in check_reply(text, self.known, readings) if (one.kind, one.words) not in ours]


def offer_letter(booking: Booking, nights: Stay, longer: Stay, price: Decimal) -> Letter:
    link, total = (
        links.absolute("outreach:offer", booking.token, language=booking.guest.language),
        booking.total + price,
    )

    def paragraphs() -> list[str]:
        figures = {
            "price": formats.money(price),
            "total": formats.money(total),
            **both_dates(longer),
        }
        if nights.check_in == booking.check_out:
            idea = _("The house is still free after your stay, so you could stay on until %(end)s.")
        else:
            idea = _("The house is still free before your stay, so you could arrive on %(start)s.")
        cost = ngettext(
            "I can offer you this extra night for %(price)s, everything included.",
            "I can offer you these %(count)d extra nights for %(price)s, everything included.",
            nights.length,
        )
        return [
            idea % figures,
            cost % {**figures, "count": nights.length}
            + "\n"
            + _("Your stay from %(start)s to %(end)s would then come to %(total)s.") % figures,
            _("The offer stands as long as nobody else books. To accept it:") + f"\n{link}",
            _("Otherwise there is nothing to do: your booking stays as it is."),
        ]

    stays = (
        KnownStay(longer.check_in, longer.check_out, totals=frozenset({total})),
        KnownStay(nights.check_in, nights.check_out, totals=frozenset({price})),
        KnownStay(booking.check_in, booking.check_out, totals=frozenset({booking.total})),
    )
    return _letter(booking.guest, booking.guest.language, paragraphs, price, stays, booking)


def follow_up_letter(unanswered: Unanswered) -> Letter:
    quote, thread = unanswered.quote, unanswered.thread
    total, language = total_of(quote.lines), languages.supported(thread.language)
    with translation.override(language):
        link = booking_url(quote.stay, quote.party, quote.code)

    def paragraphs() -> list[str]:
        figures = {"party": formats.listed(quote.party.parts), "total": formats.money(total)}
        return [
            _("You wrote to me about a stay from %(start)s to %(end)s.") % both_dates(quote.stay),
            _("These dates are free today, and for %(party)s the total is %(total)s.") % figures,
            _("If you would like to come, answer this message or book here:") + f"\n{link}",
            _("If your plans have changed, there is no need to answer."),
        ]

    stay = KnownStay(quote.stay.check_in, quote.stay.check_out, True, frozenset({total}), quote.advance)
    return _letter(thread.guest, language, paragraphs, total, (stay,), None)


def _letter(
    guest: Guest,
    language: str,
    paragraphs: Callable[[], list[str]],
    price: Decimal,
    stays: tuple[KnownStay, ...],
    booking: Booking | None,
) -> Letter:
    house = House.load()
    with translation.override(language):
        text, written_price = framed(paragraphs(), house.cottage, guest.name), formats.money(price)
    known = KnownFacts(
        language=language,
        today=clock.today(),
        stays=stays,
        amounts=frozenset({price, house.cottage.damage_deposit}),
        held=booking is not None,
        confirmed=booking is not None and booking.status == Status.CONFIRMED,
        links=frozenset({house.site.url}),
        iban=house.cottage.iban,
        arrival_time=house.cottage.arrival_time,
        departure_time=house.cottage.departure_time,
        has=things(house, present=True),
        lacks=things(house, present=False),
        own_texts=house.own_texts,
        composed=text,
    )
    return Letter(
        language, text, framed(paragraphs(), house.cottage, guest.name), written_price, price, known
    )
