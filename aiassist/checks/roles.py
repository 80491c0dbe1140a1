"""Holds a day, a length, a fraction or an account's digits against what a close reading says they are."""

import re
from collections.abc import Iterator

from aiassist.checks.passages import SURE
from aiassist.checks.periods import LooseDay, means
from aiassist.checks.reply import Doubt, Reply
from aiassist.phrases import Span, covered, inside
from aiassist.reader.points import Point

PHONE = re.compile(r"(?<!\d)(?<!\d )[+0]\d[\d ./()]{7,16}\d")
ENDS = {"arrival": "check_in", "departure": "check_out"}


def check_roles(reply: Reply) -> Iterator[Doubt]:
    if not reply.readings:
        return
    yield from _check_shares(reply)
    yield from _check_account(reply)
    if reply.known_facts.stays:
        yield from _check_ends(reply)
        yield from _check_lengths(reply)


def _check_ends(reply: Reply) -> Iterator[Doubt]:
    """A weekday beside its date is checked with that date. Of a date, the two ends are not told apart."""
    stays = reply.known_facts.stays
    ends = [getattr(stay, end) for stay in stays for end in ENDS.values()]
    for period in reply.periods:
        is_an_end = len(period.days) == 1 and reply.role(period.span, SURE) in ENDS
        if (
            is_an_end
            and not any(means(period.days[0], day) for day in ends)
            and not reply.is_denied(period.span)
        ):
            yield Doubt("date", period.span)
    # A smaller number may be an hour.
    numbers = (one for one in reply.numbers if 12 < one.value <= 31 and reply.role(one.span, SURE))
    for named in (*reply.loose_days, *(LooseDay(span, Point(0, 0, int(day))) for span, day, _ in numbers)):
        end = ENDS.get(reply.role(named.span))
        days = [getattr(stay, end) for stay in stays] if end and named.point.weekday else ends
        if end and not any(map(named.is_on, days)):
            yield Doubt("date", named.span)


def _check_lengths(reply: Reply) -> Iterator[Doubt]:
    lengths = {(stay.check_out - stay.check_in).days for stay in reply.known_facts.stays}
    named = [one for one in reply.numbers if reply.role(one.span) == "nights"]
    # "Two nights at €115 and one at €95" divides the stay.
    if not any(one.value in lengths for one in named):
        yield from (
            Doubt("date", one.span)
            for one in named
            if not reply.first("per_unit|item", reply.sentence(one.span))
        )


def _check_shares(reply: Reply) -> Iterator[Doubt]:
    ours = reply.known_facts.percentages
    for span, value, _ in reply.fractions:
        is_ours = value in ours or 100 - value in ours
        if reply.role(span) == "share" and not is_ours and not reply.is_denied(span):
            yield Doubt("amount", span, ("percent", value))


def _check_account(reply: Reply) -> Iterator[Doubt]:
    """Digits that are given in pieces or in words, where "zero" is no numeral."""
    ours = re.sub(r"\D", "", reply.known_facts.iban)
    phones = [Span(*one.span()) for one in PHONE.finditer(reply.text)]
    named = [
        one
        for one in reply.numbers
        if reply.role(one.span) == "account" and not covered(phones, one.span.start)
    ]
    spans = [one.span for one in named]
    for sentence in reply.sentences:
        pieces = [named[at] for at in inside(spans, sentence)]
        digits = (re.sub(r"\D", "", reply.words(one.span)) or str(one.value) for one in pieces)
        if pieces and not re.search("0*".join(digits), ours):
            yield Doubt("iban", Span(pieces[0].span.start, pieces[-1].span.end))
