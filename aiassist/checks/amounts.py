"""Amounts that are not ours, and ours given for what they are not."""

from collections.abc import Iterator
from decimal import Decimal

from aiassist.checks.acts import cancellation_costs
from aiassist.checks.codes import real_codes
from aiassist.checks.figures import Figure
from aiassist.checks.known_facts import KnownStay
from aiassist.checks.passages import CERTAIN
from aiassist.checks.reply import Doubt, Reply
from aiassist.phrases import Span, covered, inside

# "price" and "deposit" are loose words: they may also mean the rent alone, or the damage deposit.
ROLES = ("item", "advance", "deposit", "total", "price")
CENT = Decimal("0.01")
# Between how many people or households a total may be split.
MAX_SHARES = 6
MAX_OF_A_TOTAL = Decimal("0.75")


def known_amounts(reply: Reply) -> set[Decimal]:
    amounts = set(reply.known_facts.amounts)
    for code in real_codes(reply):
        amounts |= code.worth | code.totals_without
    for stay in (*reply.known_facts.stays, *_stays_with_codes(reply)):
        amounts |= stay.totals
        if stay.advance is not None:
            amounts |= {stay.advance, *(total - stay.advance for total in stay.totals)}
    return amounts


def _stays_with_codes(reply: Reply) -> list[KnownStay]:
    return [stay for code in real_codes(reply) for stay in code.stays]


def code_rates(reply: Reply) -> set[Decimal]:
    return {code.percent for code in real_codes(reply) if code.percent}


def check_amounts(reply: Reply) -> Iterator[Doubt]:
    known = known_amounts(reply)
    stated = {amount.value for amount in reply.amounts}
    previous, costs = 0, cancellation_costs(reply)
    for amount in reply.amounts:
        sentence = reply.sentence(amount.span)
        lead = Span(max(sentence.start, previous), amount.span.start)
        # "€118 as an advance and €275…": those words are spent on the first amount.
        previous = (reply.first("advance_after", _following(reply, amount)) or amount.span).end
        if not amount.in_euros:
            yield Doubt("amount", amount.span)
        elif amount in costs or (amount.value not in known and _is_worked_out(reply, amount, lead, known)):
            continue
        elif _is_miscast(reply, amount, lead, stated) and not _works_out_the_advance(reply, sentence):
            yield Doubt("total", amount.span)
        elif amount.value not in known:
            yield Doubt("amount", amount.span, amount.value)


def _is_worked_out(reply: Reply, amount: Figure, lead: Span, known: set[Decimal]) -> bool:
    """Right arithmetic on our figures: a share of the total, the total less a line, the discounted rent."""
    value, stays = amount.value, [stay for stay in reply.known_facts.stays if stay.totals]
    clause = reply.clause(amount.span)
    if reply.first("per_unit", clause):
        slack = 1 if reply.first("roughly", clause) else CENT
        return any(
            abs(total / shares - value) < slack
            for stay in stays
            for total in stay.totals
            for shares in ((stay.check_out - stay.check_in).days, *range(2, MAX_SHARES + 1))
        )
    if reply.first("apart", clause) and any(total - value in known for s in stays for total in s.totals):
        return True
    return _role(reply, amount, lead) != "total" and any(
        rent - value in known and (rent - value) * 100 == rent * rate
        for rent in known
        for rate in reply.known_facts.percentages
    )


def _works_out_the_advance(reply: Reply, sentence: Span) -> bool:
    """As in "30% of €700, which makes €210"."""
    amounts = [reply.amounts[at] for at in inside(reply.amount_spans, sentence)[:3]]
    return len(amounts) == 2 and any(
        amounts[0].value in stay.totals
        and amounts[1].value == stay.advance
        and "%" in reply.words(Span(max(sentence.start, amounts[0].span.start - 12), amounts[0].span.start))
        for stay in reply.known_facts.stays[:1]
    )


def _is_miscast(reply: Reply, amount: Figure, lead: Span, stated: set[Decimal]) -> bool:
    role, stays = _role(reply, amount, lead), _stays_meant(reply, amount, lead)
    if role in ("advance", "deposit"):
        right = {stay.advance for stay in stays if stay.advance is not None}
    else:
        right = {total for stay in stays for total in stay.totals}
    if amount.value in right or role == "item":
        return False
    if role == "total":
        return True
    if role == "advance":
        return bool(right)
    return _reads_as_the_price(reply, amount, lead, right, stated, is_named=bool(role))


def _reads_as_the_price(
    reply: Reply, amount: Figure, lead: Span, right: set[Decimal], stated: set[Decimal], *, is_named: bool
) -> bool:
    """For an amount that is not among the `right` ones, and that only loose words describe."""
    is_another_total = any(amount.value in stay.totals for stay in reply.known_facts.stays)
    if is_another_total and right and reply.stays_in(lead):
        return True
    if is_another_total and not any(stay.free for stay in _stays_meant(reply, amount, lead)):
        return False
    if not right or not right.isdisjoint(stated):
        return False
    # Most of the price, said of the stay with no word of what it is, reads as all of it.
    is_most = amount.value > min(right) * MAX_OF_A_TOTAL and not is_another_total
    return bool(is_named or (is_most and reply.first("those_dates|free", lead)))


def _role(reply: Reply, amount: Figure, lead: Span) -> str:
    """What the amount is given as. Where no word says total or advance, a close reading may."""
    worded, read = _worded_role(reply, amount, lead), reply.role(amount.span)
    if worded in ("total", "advance") or read not in ("total", "advance"):
        return worded
    # It takes the rent or the advance for the total too often to be believed beside the right figure.
    stays, stated = reply.known_facts.stays[:1], {one.value for one in reply.amounts}
    right = {one for stay in stays for one in (*(stay.totals if read == "total" else ()), stay.advance)}
    is_worked = reply.first("at_least|discount|operator", reply.sentence(amount.span))
    is_listed = is_worked or (worded == "item" and read == "advance" and not reply.role(amount.span, CERTAIN))
    return worded if is_listed or right & stated else read


def _worded_role(reply: Reply, amount: Figure, lead: Span) -> str:
    """By the words right after it, else by the last ones before it."""
    following = _following(reply, amount)
    if reply.first("per_unit|item_after", following) or reply.first("operator", Span(lead.end - 3, lead.end)):
        return "item"
    if any(span.end >= lead.end - 1 for span in _cues(reply, "at_least", lead)):
        return "item"
    if reply.first("advance_after", following):
        return (
            "item"
            if reply.first("per_unit", lead) and amount.value in reply.known_facts.amounts
            else "advance"
        )
    # "The nights come to €720 in total, cleaning included" is all that she will pay.
    rest = Span(amount.span.end, reply.sentence(amount.span).end)
    if reply.first("total_after", following) and reply.first("all_included", rest):
        return "total"
    # "€8 a night, so €32 in all" totals a line.
    if amount.value in reply.known_facts.amounts and _follows_a_rate(reply, lead):
        return "item"
    return _role_announced(reply, lead, following)


def _role_announced(reply: Reply, lead: Span, following: Span) -> str:
    asides = [span for span in _cues(reply, "aside", lead) if span.end <= lead.end]
    cues = [
        (span.end, -rank, role)
        for rank, role in enumerate(ROLES)
        for span in _cues(reply, role, lead)
        if not covered(asides, span.start)
    ]
    roles = [role for _, _, role in sorted(cues)]
    # "The advance comes to" and "the tax is, in total," keep their subject.
    named = [role for role in roles if role != "price"]
    if named[-1:] == ["total"] and len(named) > 1 and not reply.first("the_total", lead):
        return named[-2]
    if not named and reply.first("total_after", following):
        return (
            "price" if reply.first("operator", lead) or lead.start > reply.sentence(lead).start else "total"
        )
    return (named or roles or [""])[-1]


def _following(reply: Reply, amount: Figure) -> Span:
    """Where the next word starts, unless it opens the next line of a list."""
    end = amount.span.end
    return Span(end, min(end + 2, reply.sentence(amount.span).end))


def _follows_a_rate(reply: Reply, lead: Span) -> bool:
    return (
        lead.start > reply.sentence(lead).start
        and bool(reply.first("per_unit", Span(lead.start, lead.start + 2)))
        and not reply.first("the_total|price", lead)
    )


def _cues(reply: Reply, concept: str, window: Span) -> list[Span]:
    spans = reply.all(concept)
    return [spans[index] for index in inside(spans, window)]


def _stays_meant(reply: Reply, amount: Figure, lead: Span) -> list[KnownStay]:
    sentence = reply.sentence(amount.span)
    stays = reply.stays_in(sentence)
    if stays and not inside(reply.amount_spans, Span(sentence.start, _first_stay(reply, sentence))):
        stays = reply.stays_in(lead) or stays
    elif not stays and not reply.first("other_stay", sentence):
        stays = reply.stays_before(amount.span.start)
    stays = [stay for stay in stays if stay.totals] or list(reply.known_facts.stays)
    dates = {(stay.check_in, stay.check_out) for stay in stays}
    return stays + [stay for stay in _stays_with_codes(reply) if (stay.check_in, stay.check_out) in dates]


def _first_stay(reply: Reply, sentence: Span) -> int:
    return reply.stay_spans[inside(reply.stay_spans, sentence)[0]].start


def check_percentages(reply: Reply) -> Iterator[Doubt]:
    ours = reply.known_facts.percentages
    for span, value, _ in reply.percentages:
        clause = reply.clause(span)
        if value in ours | code_rates(reply) or reply.first("discount", clause):
            continue
        is_the_rest = 100 - value in ours or value == 100
        if not is_the_rest and not reply.is_denied(span):
            yield Doubt("amount", span, ("percent", value))
