"""Dates that are not ours, and what the reply says of the calendar."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice

from aiassist.checks.periods import Period, means
from aiassist.checks.reply import Doubt, Reply
from aiassist.phrases import Span, inside
from aiassist.reader import DateMention
from aiassist.reader.lexer import cut
from aiassist.reader.lexicon import lexicon

# The doubt about a taken stay that is named with no word of refusal.
UNREFUSED = "unrefused"


def check_dates(reply: Reply) -> Iterator[Doubt]:
    for period in reply.periods:
        if not period.stay and (
            _is_season(reply, period) or _is_another_matter(reply, period.span) or _is_a_rank(reply, period)
        ):
            continue
        days = _days_allowed(reply, period)
        if not all(any(_is_day(reply, mention, day) for day in days) for mention in period.days):
            yield Doubt("date", period.span, tuple((mention.day, mention.month) for mention in period.days))


def _days_allowed(reply: Reply, period: Period) -> set[date]:
    if period.stay:
        return {period.stay.check_in, period.stay.check_out}
    known_facts = reply.known_facts
    ends = {day for stay in known_facts.stays for day in (stay.check_in, stay.check_out)}
    known = {known_facts.today, *known_facts.other_dates, *ends}
    within = {
        stay.check_in + timedelta(night)
        for stay in known_facts.stays
        for night in range((stay.check_out - stay.check_in).days)
    }
    if len(period.days) == 2:
        # The arrival of one stay and the departure of another make a stay that nobody checked.
        return within | ends if _is_said_taken(reply, period.span) else set(known_facts.other_dates)
    if _is_an_arrival(reply, period.span):
        # The right day of the month before is often the day that the balance is due.
        return {day for day in known if day >= min(ends) or day == known_facts.today}
    return known if reply.first("arrive|leave|bound", reply.clause(period.span)) else known | within


def _is_day(reply: Reply, mention: DateMention, day: date) -> bool:
    if not means(mention, day):
        return False
    pieces = cut(reply.folded.original[mention.start : mention.end])
    _, tags = lexicon(reply.language).grammar.match(pieces, 0)
    return tags.get("weekday") in (None, day.isoweekday())


def _is_an_arrival(reply: Reply, span: Span) -> bool:
    clause = reply.clause(span)
    return bool(
        reply.known_facts.stays
        and reply.first("arrive", clause)
        and not reply.first("bound", Span(clause.start, span.start))
        and not reply.first("payment|item|held", reply.sentence(span))
    )


def _is_season(reply: Reply, period: Period) -> bool:
    first, last = period.days[0], period.days[-1]
    is_long = first.month != last.month and (first.day == 1 or first.month == 12)
    return is_long and bool(reply.first("season|minimum", reply.sentence(period.span)))


def _is_another_matter(reply: Reply, span: Span) -> bool:
    """A past stay, or the day of the village fair."""
    clause = reply.clause(span)
    return bool(
        reply.role(span) == "other"
        or reply.first("past", clause)
        or (reply.first("outing", clause) and not reply.first("arrive|leave|free|taken|payment", clause))
    )


def _is_a_rank(reply: Reply, period: Period) -> bool:
    """An ordinal in words, with no month and no coming or going: "the fifth and sixth guests"."""
    return (
        all(mention.month is None for mention in period.days)
        and not any(map(str.isdigit, reply.words(period.span)))
        and not reply.first("arrive|leave|free|taken", reply.clause(period.span))
    )


def _is_said_taken(reply: Reply, span: Span) -> bool:
    return bool(reply.first("taken", reply.clause(span))) and not all(s.free for s in reply.known_facts.stays)


def check_nights(reply: Reply) -> Iterator[Doubt]:
    """A number of nights, given beside a stay's dates, that is not that stay's."""
    for number in reply.numbers:
        nights = reply.first("nights", Span(number.span.end, number.span.end + 2))
        sentence = reply.sentence(number.span)
        stays = reply.stays_in(sentence)
        if nights and stays and not reply.first("minimum|discount|per_unit|other_stay", sentence):
            lengths = {(stay.check_out - stay.check_in).days for stay in reply.known_facts.stays}
            if number.value not in lengths:
                yield Doubt("date", Span(number.span.start, nights.end))


def check_availability(reply: Reply) -> Iterator[Doubt]:
    if not reply.known_facts.stays:
        return
    for concept in ("free", "taken"):
        for span in reply.all(concept):
            says_free = (concept == "free") != bool(reply.first("negation", reply.clause(span)))
            if _is_about_the_house(reply, span) and _contradicts(reply, span, says_free):
                yield Doubt("availability", _with_negation(reply, span))
    requested = reply.known_facts.stays[0]
    if requested.free and requested.totals and not reply.known_facts.held and not reply.all("taken"):
        yield from (Doubt("availability", span) for span in islice(_turns_down(reply), 1))
    if not requested.free and not _refuses(reply):
        yield from (Doubt("availability", span, UNREFUSED) for span in _offers(reply)[:1])


def _offers(reply: Reply) -> list[Span]:
    """Dates or a price with no word of refusal offer the stay."""
    if reply.stay_spans:
        return [period.span for period in reply.periods if period.stay and not period.stay.free]
    totals = reply.known_facts.stays[0].totals
    return [amount.span for amount in reply.amounts if amount.value in totals] or [
        span for span in reply.all("welcome") if _welcomes_the_stay(reply, span)
    ]


def _welcomes_the_stay(reply: Reply, span: Span) -> bool:
    """Rather than the dog, or the guest at another time."""
    sentence, clause = reply.sentence(span), reply.clause(span)
    if reply.first("other_stay|any_time", clause):
        return False
    return not reply.first("welcomed", clause) or bool(reply.first("along|those_dates", sentence))


def _refuses(reply: Reply) -> bool:
    """Whether it says no to the stay, rather than to a pool or to smoking."""
    taken = [span for span in reply.all("taken") if not reply.is_denied(span)]
    denials = [span for span in reply.all("negation") if reply.first("possible", reply.clause(span))]
    return any(
        inside(reply.period_spans, reply.sentence(span)) or not reply.first("thing|rule", reply.part(span))
        for span in [*taken, *reply.all("regret"), *denials]
    )


def _turns_down(reply: Reply) -> Iterator[Span]:
    """Regrets about the dates themselves, with no reason and no price, in whatever words they are refused."""
    if reply.amounts or reply.all("free|minimum|capacity") or len(reply.known_facts.stays) > 1:
        return
    for span in reply.all("regret"):
        sentence = reply.sentence(span)
        if (reply.first("those_dates", sentence) or reply.stays_in(sentence)) and not reply.first(
            "thing|rule|discount|arrive|leave|held|confirmed|not_refusal|asked", sentence
        ):
            yield span


def _is_about_the_house(reply: Reply, span: Span) -> bool:
    clause, part = reply.clause(span), reply.part(span)
    if reply.beside("thing", span, clause) or reply.words(part).endswith("?"):
        return False
    # "Book the restaurant early, as it is soon full."
    if reply.first("outing", Span(reply.sentence(span).start, span.start)) and not (
        reply.first("house|booking", part) or inside(reply.period_spans, part)
    ):
        return False
    if reply.first("unsure", Span(clause.start, span.start)) or reply.first("would_be", clause):
        return False
    return bool(inside(reply.period_spans, part) or reply.first("dwelling", part))


def _is_about_a_rule(reply: Reply, span: Span) -> bool:
    """Or about nights that are taken for this very guest."""
    clause = reply.clause(span)
    return bool(
        reply.all("minimum")
        or reply.first("for_you", clause)
        or reply.first("changeover", reply.part(span))
        or (reply.first("capacity", clause) and not inside(reply.period_spans, clause))
    )


def _contradicts(reply: Reply, span: Span, says_free: bool) -> bool:
    clause, part, sentence = reply.clause(span), reply.part(span), reply.sentence(span)
    if not says_free and _is_about_a_rule(reply, span):
        return False
    window = clause if inside(reply.period_spans, clause) else part
    if stays := reply.stays_in(window):
        return all(stay.free != says_free for stay in stays)
    if reply.first("month", clause) and reply.all("taken|regret") and not inside(reply.period_spans, part):
        return False
    if reply.first("other_stay", part) or inside(reply.period_spans, window):
        return False
    requested = reply.known_facts.stays[0]
    if not says_free:
        return requested.free
    if reply.words(sentence).rstrip().endswith(":") or reply.stays_in(Span(span.end, sentence.end)):
        return False
    return not any(stay.free for stay in reply.stays_before(span.start) or [requested])


def _with_negation(reply: Reply, span: Span) -> Span:
    """So that the marked words say what is wrong."""
    negation = reply.first("negation", reply.clause(span)) or span
    return Span(min(span.start, negation.start), max(span.end, negation.end))
