"""What a reply says of a stay: its price, other dates, or the guest's own booking."""

from datetime import date

from django.utils.translation import gettext as _

from aiassist.drafting import slots
from aiassist.drafting.answers import on_damage_deposit
from aiassist.drafting.assessment import Assessment, Price
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.local.parts import Parts, both_dates, party_words
from aiassist.drafting.openings import FREE_DATES, Openings
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.kinds import Kind
from bookings.creation import deadline
from bookings.models import Booking, Status
from bookings.pricing.description import describe_tax
from bookings.pricing.rules import last_arrival, party_reasons
from gite.core import clock, formats


def on_new_stay(conversation: Conversation, assessment: Assessment, link: str) -> Parts:
    requested, rules = assessment.requested, conversation.house.tariff.rules
    if assessment.price is None and (reasons := list(party_reasons(rules, requested.least_party))):
        why = " ".join(reason.text for reason in reasons)
        if requested.least_party.guests > rules.capacity:
            return Parts([_("I am sorry, the house is too small for your party.") + " " + why])
        return Parts([why], _what_is_missing(conversation, requested))
    period, latest = conversation.period, last_arrival(rules, conversation.today)
    if assessment.lacks_days and period and period.days[0] > latest:
        return Parts([_("Bookings are open for arrivals until %(day)s.") % {"day": formats.day(latest)}])
    if assessment.openings:
        return _on_period(conversation, assessment, assessment.openings)
    return Parts(_on_stay(conversation, assessment), _closing(conversation, assessment, link))


def _on_period(conversation: Conversation, assessment: Assessment, openings: Openings) -> Parts:
    requested, count = assessment.requested, len(assessment.alternatives)
    sorry = _("I am sorry, such a stay is no longer available then.") if openings.missed else ""
    if openings.stretches:
        return Parts([sorry, _on_stretches(openings)], _what_is_missing(conversation, requested))
    if not count:
        return Parts([sorry], _("Would another period suit you?"))
    party = party_words(requested) if assessment.alternatives[0].basis != "lowest" else ""
    heading = _("For %(party)s, I can suggest:") % {"party": party} if party else _("I can suggest:")
    closing = [would_it_suit(count), _what_is_missing(conversation, requested, days=False)]
    return Parts([sorry, f"{heading}\n{listed_stays(conversation, assessment)}"], " ".join(closing).strip())


def would_it_suit(count: int) -> str:
    return _("Would one of these suit you?") if count > 1 else _("Would that suit you?")


def _on_stretches(openings: Openings) -> str:
    lines = [str(FREE_DATES), *map(str, openings.stretches)]
    return "\n• ".join(lines)


def listed_stays(conversation: Conversation, assessment: Assessment) -> str:
    if conversation.on_platform:
        return "\n".join(f"• {other.quote.stay}" for other in assessment.alternatives)
    return slots.slot_values(assessment, "")["alternatives"]


def on_own_booking(conversation: Conversation, booking: Booking) -> Parts:
    if booking.status == Status.OFFERED and conversation.on_platform:
        return Parts([_("You will find the price, and can book, on the listing.")])
    if booking.status == Status.OFFERED and booking.expires_at and conversation.link_to(booking):
        until = clock.local(booking.expires_at).date()
        return Parts([on_booking(booking)], offer_paragraph(until, booking.private_url()))
    return Parts([on_booking(booking)], own_page(conversation, booking))


def own_page(conversation: Conversation, booking: Booking) -> str:
    link = conversation.link_to(booking)
    return link and _("You will find all the details on your own page:") + "\n" + link


def invitation() -> str:
    return _("Would you like me to hold these dates for you?")


def offer_paragraph(until: date, link: str) -> str:
    text = _("I am holding these dates for you until %(day)s. To book, read and accept the offer here:")
    return text % {"day": formats.day(until)} + "\n" + link


def _on_stay(conversation: Conversation, assessment: Assessment) -> list[str]:
    requested, price = assessment.requested, assessment.price
    if price is None:
        return []
    quote = price.quote
    dates = both_dates(quote.stay)
    if quote.bookable:
        return [
            _("Good news: the house is free from %(start)s to %(end)s.") % dates,
            _on_price(conversation, assessment, price),
        ]
    if not quote.available:
        refusal = _("I am sorry, the house is not available from %(start)s to %(end)s.") % dates
    elif all(reason.code == "on_request" for reason in quote.reasons):
        return [_("I will work out a price from %(start)s to %(end)s and come back to you.") % dates]
    else:
        refusal = _("I am sorry, I cannot offer the stay from %(start)s to %(end)s.") % dates
    why = [reason.text for reason in quote.reasons if reason.code not in ("taken", "on_request")]
    if not assessment.alternatives:
        return [" ".join([refusal, *why])]
    party = "" if price.basis == "lowest" else party_words(requested)
    heading = (
        _("For %(party)s, I can suggest instead:") % {"party": party}
        if party
        else _("I can suggest instead:")
    )
    return [" ".join([refusal, *why]), f"{heading}\n{listed_stays(conversation, assessment)}"]


def _on_price(conversation: Conversation, assessment: Assessment, price: Price) -> str:
    if conversation.on_platform or price.quote.total is None:
        return _("You will find the price, and can book, on the listing.")
    values = slots.slot_values(assessment, "")
    figures = {
        "party": party_words(assessment.requested),
        "amount": formats.money(price.quote.total),
        **values,
    }
    if price.basis == "lowest":
        sentences = [
            _("Prices for this stay start from %(amount)s, depending on the number of guests.") % figures
        ]
    elif price.lacks_tax:
        text = _("For %(party)s, the stay costs %(amount)s, plus tourist tax:") % figures
        sentences = [text, values["price_lines"], describe_tax(conversation.house.tariff.tax)]
    else:
        sentences = [_("For %(party)s, the total is %(amount)s:") % figures, values["price_lines"]]
    if assessment.schedule and len(assessment.schedule.instalments) > 1:
        sentences.append(_("The advance is %(advance)s.") % figures)
    elif assessment.schedule and assessment.schedule.to_confirm:
        sentences.append(_("The whole amount is due on booking."))
    if deposit := conversation.house.cottage.damage_deposit:
        sentences.append(on_damage_deposit(deposit))
    return "\n".join(sentences)


def _closing(conversation: Conversation, assessment: Assessment, link: str) -> str:
    price = assessment.price
    if price is None or price.quote.bookable:
        if missing := _what_is_missing(conversation, assessment.requested):
            return missing
    elif assessment.alternatives:
        return " ".join(
            [
                would_it_suit(len(assessment.alternatives)),
                _what_is_missing(conversation, assessment.requested),
            ]
        ).strip()
    if price is None or not assessment.is_bookable or conversation.on_platform:
        return ""
    if link and (assessment.kind == Kind.ACCEPT or conversation.says("accept")):
        return offer_paragraph(clock.local(deadline(price.quote.stay, conversation.today)).date(), link)
    return invitation()


def _days_missing(requested: RequestedStay) -> str:
    if requested.check_in and not requested.check_out:
        text = _("Until when would you like to stay, arriving on %(day)s?")
        return text % {"day": formats.day(requested.check_in)}
    if requested.check_out and not requested.check_in:
        text = _("When would you like to arrive, leaving on %(day)s?")
        return text % {"day": formats.day(requested.check_out)}
    return _("On which days would you like to arrive and leave?")


def _what_is_missing(conversation: Conversation, requested: RequestedStay, *, days: bool = True) -> str:
    asks = [_days_missing(requested)] if days and requested.stay is None else []
    if requested.party is None and requested.guests:
        asks.append(_("How many of you are adults, and how many are children?"))
    elif requested.party is None:
        asks.append(_("How many adults and children will you be?"))
    if asks and not conversation.on_platform:
        asks.append(_("I can then give you the exact price."))
    return " ".join(asks)


def on_booking(booking: Booking) -> str:
    figures = {
        **both_dates(booking.stay),
        "party": formats.listed(booking.party.parts),
        "total": formats.money(booking.total),
    }
    sentences = {
        Status.REQUESTED: _(
            "I have your request for %(party)s, from %(start)s to %(end)s, and will answer it soon."
        ),
        Status.OFFERED: _("My offer for %(party)s, from %(start)s to %(end)s, comes to %(total)s."),
        Status.AWAITING_ADVANCE: _(
            "Your stay from %(start)s to %(end)s will be confirmed once the advance arrives."
        ),
        Status.CONFIRMED: _("Your booking for %(party)s, from %(start)s to %(end)s, is confirmed."),
    }
    return sentences[Status(booking.status)] % figures
