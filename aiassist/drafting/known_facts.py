"""Gathers what code knows about a thread, for the reply checks to hold a text against."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal

from aiassist.checks import KnownFacts, KnownStay, Refund
from aiassist.checks.known_facts import KnownCode
from aiassist.drafting.answers import vouched_for
from aiassist.drafting.answers.access import instructions_day
from aiassist.drafting.assessment import Assessment, Price
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.house import House
from aiassist.kinds import Kind
from bookings.creation import deadline
from bookings.models import DiscountCode, Status
from bookings.payments.accounts import REFUNDED_WITHIN, Account
from bookings.payments.models import ZERO
from bookings.pricing.codes import Code
from bookings.pricing.engine import price_stay
from bookings.pricing.rules import first_arrival, last_arrival
from bookings.pricing.tariff import Tax
from gite.core import clock

_LIMITS = {"notice": first_arrival, "horizon": last_arrival}


def gather_facts(
    conversation: Conversation,
    assessment: Assessment,
    language: str,
    *,
    will_hold: bool = False,
    acts: bool = True,
) -> KnownFacts:
    """`will_hold` is for a draft with the booking link, which can only leave together with its booking.

    `acts` is false for a reply that leaves without the change or the cancellation that was asked for.
    """
    cottage, tariff = conversation.house.cottage, conversation.house.tariff
    # Her booking says nothing of other dates that she asks about.
    account = conversation.account if assessment.booked or assessment.change or not assessment.price else None
    action = assessment.action if acts else None
    known = KnownFacts(
        language=language,
        today=conversation.today,
        stays=tuple(_stays(conversation, assessment)),
        amounts=frozenset({*tariff.amounts, cottage.damage_deposit, *_amounts(conversation, assessment)}),
        other_dates=frozenset(
            filter(None, [*_other_dates(conversation, assessment), *_code_dates(conversation)])
        ),
        percentages=frozenset({*tariff.percentages, Decimal(cottage.advance_percent), *_rates(assessment)}),
        codes=tuple(_codes(conversation, assessment)),
        held=will_hold or (account is not None and account.booking.holds_nights),
        confirmed=account is not None and account.booking.status == Status.CONFIRMED,
        paid=account is not None and account.paid > 0,
        balance_due=account is not None and account.outstanding > 0,
        links=frozenset({conversation.house.site.url}),
        iban=cottage.iban,
        arrival_time=cottage.arrival_time,
        departure_time=cottage.departure_time,
        has=things(conversation.house, present=True),
        lacks=things(conversation.house, present=False),
        own_texts=conversation.house.own_texts,
        answers=vouched_for(conversation, assessment, language),
        platform=conversation.on_platform,
        cancelled=account is not None and account.booking.status == Status.CANCELLED,
        changed=action == "change" or _is_changed_already(conversation, assessment),
        refund=_refund(account, assessment, action) if account else None,
        cancellation_cost=assessment.cancellation.cost if assessment.cancellation else None,
    )
    if (stay := conversation.platform_stay) and not assessment.price:
        hers = KnownStay(stay.check_in, stay.check_out, True)
        return replace(known, stays=(hers,), held=True, confirmed=True)
    if action == "cancel" and (outcome := assessment.cancellation):
        return replace(known, cancelled=True, held=False, confirmed=False, balance_due=outcome.still_owed > 0)
    return known


def _rates(assessment: Assessment) -> Iterator[Decimal]:
    """A booking keeps its own, and a code's is in the price once the guest has named it."""
    for price in filter(None, [assessment.price, *assessment.alternatives]):
        yield from (line.percent for line in price.quote.lines if line.percent)


def _codes(conversation: Conversation, assessment: Assessment) -> Iterator[KnownCode]:
    """That of her booking comes last, as it was given, and so stands for the code of that name."""
    prices = [price for price in (assessment.price, *assessment.alternatives) if price]
    is_hers = bool(assessment.booked or assessment.change)
    new = [] if is_hers else prices
    for code in (row.value() for row in DiscountCode.objects.all()):
        without = frozenset(filter(None, (_with_code(price, None, conversation).total for price in new)))
        known = _known_code(code, [_with_code(price, code, conversation) for price in new])
        yield replace(known, has_ended=code.why_ended(conversation.today) is not None, totals_without=without)
    if (booking := conversation.booking) and booking.code and not new:
        known = _known_code(booking.code, prices)
        yield replace(known, worth=known.worth | {-line.amount for line in booking.lines if line.code})


def _with_code(price: Price, code: Code | None, conversation: Conversation) -> Price:
    """The same stay under another code, without asking the calendar again."""
    quote, tariff = price.quote, conversation.house.tariff
    tariff = replace(tariff, tax=Tax()) if price.lacks_tax else tariff
    other = price_stay(tariff, quote.stay, quote.party, today=conversation.today, code=code)
    return replace(price, quote=replace(other, reasons=quote.reasons))


def _code_dates(conversation: Conversation) -> Iterator[date | None]:
    for days in DiscountCode.objects.values_list("first_night", "last_night", "book_by"):
        yield from days
    if code := conversation.booking and conversation.booking.code:
        yield from (code.first_night, code.last_night)


def _known_code(code: Code, prices: list[Price]) -> KnownCode:
    worth = {-line.amount for price in prices for line in price.quote.lines if line.code}
    stays = tuple(_known(price) for price in prices if price.quote.code)
    return KnownCode(code.text, code.percent, frozenset(filter(None, {code.amount, *worth})), stays)


def things(house: House, *, present: bool) -> frozenset[str]:
    said = {key: one.present for key, one in house.amenities.items()} | {"pets": house.cottage.max_pets > 0}
    return frozenset(name for name, is_there in said.items() if is_there == present)


def _is_changed_already(conversation: Conversation, assessment: Assessment) -> bool:
    """An earlier change does not answer a new wish."""
    is_open = assessment.kind == Kind.CHANGE and (assessment.change or not assessment.requested.evidence)
    return bool(conversation.changes) and not is_open


def _refund(account: Account, assessment: Assessment, action: str | None) -> Refund:
    returned = {-line.amount for line in account.lines if line.amount < 0}
    due = account.refund_owed
    if action == "cancel" and assessment.cancellation:
        due = assessment.cancellation.refund
    elif action == "change" and assessment.change:
        due = -assessment.change.left
    amounts = {due, account.deposit_held, max(due, ZERO) + account.deposit_held, *returned}
    return Refund(frozenset(amounts), is_full=due >= account.paid)


def _stays(conversation: Conversation, assessment: Assessment) -> Iterator[KnownStay]:
    if missed := assessment.openings and assessment.openings.missed:
        yield KnownStay(missed.check_in, missed.check_out, False)
    if assessment.price:
        advance = assessment.schedule.to_confirm if assessment.schedule else None
        known = replace(_known(assessment.price), advance=advance)
        # A stay that is too soon or too far ahead has no price to offer, so turning it down is right.
        is_out_of_reach = any(reason.code in _LIMITS for reason in assessment.price.quote.reasons)
        yield replace(known, totals=frozenset()) if is_out_of_reach and not assessment.alternatives else known
    yield from map(_known, assessment.alternatives)
    for stay in assessment.openings.stretches if assessment.openings else ():
        yield KnownStay(stay.check_in, stay.check_out, True)
    if (booking := conversation.booking) and not assessment.booked:
        total = frozenset({booking.total})
        yield KnownStay(booking.check_in, booking.check_out, True, total, booking.advance)


def _known(price: Price) -> KnownStay:
    quote = price.quote
    stay = KnownStay(quote.stay.check_in, quote.stay.check_out, quote.available)
    if price.basis == "lowest" or quote.total is None:
        return stay
    return replace(stay, totals=frozenset({quote.total}), advance=quote.advance)


def _amounts(conversation: Conversation, assessment: Assessment) -> Iterator[Decimal]:
    for price in filter(None, [assessment.price, *assessment.alternatives]):
        quote = price.quote
        for line in quote.lines:
            yield from (abs(amount) for amount in (line.amount, line.unit_price) if amount is not None)
        if quote.total is not None:
            yield from (quote.total, quote.total - (quote.advance or 0))
    if change := assessment.change:
        yield from (abs(change.difference), abs(change.left))
    if outcome := assessment.cancellation:
        yield from (outcome.cost, outcome.paid, outcome.refund, outcome.still_owed)
    if account := conversation.account:
        yield from (account.to_pay_back, *(abs(line.amount) for line in account.lines))
        yield from (account.paid, account.outstanding, *(row.left for row in account.rows))
        if account.next_payment:
            yield account.next_payment.amount


def _other_dates(conversation: Conversation, assessment: Assessment) -> Iterator[date | None]:
    requested, account = assessment.requested, conversation.account
    if requested.stay is None:
        yield from (requested.check_in, requested.check_out)
    else:
        yield clock.local(deadline(requested.stay, conversation.today)).date()
    for reason in assessment.price.quote.reasons if assessment.price else ():
        if reason.code in _LIMITS:
            yield _LIMITS[reason.code](conversation.house.tariff.rules, conversation.today)
    if assessment.lacks_days:
        yield last_arrival(conversation.house.tariff.rules, conversation.today)
    if assessment.schedule:
        yield from (instalment.due_on for instalment in assessment.schedule.instalments)
    if assessment.change or assessment.cancellation:
        yield conversation.today + REFUNDED_WITHIN
    if booking := conversation.booking:
        yield max(instructions_day(booking, conversation), conversation.today)
    if account:
        yield from (account.refund_due_on, account.booking.check_in, account.booking.check_out)
        yield from (row.instalment.due_on for row in account.rows)
        if account.booking.expires_at:
            yield clock.local(account.booking.expires_at).date()
