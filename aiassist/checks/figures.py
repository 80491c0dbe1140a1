"""Amounts, percentages and hours, in digits or in words."""

import re
from collections.abc import Callable
from datetime import time
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple

from aiassist.phrases import Concepts, Span, covered, read_phrases

DIGITS = re.compile(r"(?<!\d)(?:\d{1,3}(?:[ .,']\d{3}(?!\d)){1,3}|\d{1,9})(?:[.,]\d\d?(?!\d))?")
EUROS_BEFORE = re.compile(r"(?:€|\beur|\beuros?) ?-?$")
EUROS_AFTER = re.compile(r"(?:[.,]--?)? ?(?:€|(?:eur|euro'?s?)\b)|[.,](?:--?|=)(?!\d)")
# In "on 14 January 2027 € 177,00" the sign belongs to the next number.
NEXT_AMOUNT = re.compile(r" (?:€|eur) ?(?:\d{3}|\d+[.,]\d\d)[\d.,]*+(?! ?(?:€|eur))")
FOREIGN_BEFORE = re.compile(r"(?:[$£]|\b(?:usd|gbp|chf)) ?$")
FOREIGN_AFTER = re.compile(r" ?(?:[$£]|(?:usd|gbp|chf|dollars?|pounds?|pfund|pond|francs?|franken)\b)")
# What follows "1120 euros" and gives its cents, rather than a count of something else.
CENTS_LINK = re.compile(r" ?(?:(?:and|et|en|und) )?")
CENTS_END = re.compile(r" (?:euro ?)?cent(?:s|imes?|en)?\b|(?P<bare>(?=[.,;!)](?!\d)| ?:|\n|$))")
PER_CENT = re.compile(r" ?(?:%|(?:per ?cent|pour ?cent|pro[cz]ent)\b)")
HOUR = re.compile(
    r"(?<![\d.,:])(?P<hour>\d\d?)(?:(?P<mark>[:.]| ?[hu] ?)(?P<minute>[0-5]\d)(?!\d|\.\d))?"
    r"(?: ?(?P<unit>[ap]\.?m\b(?! \d)|(?:h|u|heures?|uur|uhr|o'clock)\b))?"
)
FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5}
HUNDRED, THOUSAND = 100, 1000


class Figure(NamedTuple):
    span: Span
    value: Decimal
    in_euros: bool = True


def find_amounts(
    concepts: Concepts, numbers: list[Figure], is_money: Callable[[Span], bool] = lambda _number: False
) -> list[Figure]:
    text = concepts.folded.text
    bare = {span.end for span in concepts.all("before_amount")}
    amounts: list[Figure] = []
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        start, end = number.span
        if amounts and start < amounts[-1].span.end:
            continue
        lead = max(start - 7, amounts[-1].span.end if amounts else 0)
        before = EUROS_BEFORE.search(text, lead, start) or FOREIGN_BEFORE.search(text, lead, start)
        after = EUROS_AFTER.match(text, end) or FOREIGN_AFTER.match(text, end)
        after = None if NEXT_AMOUNT.match(text, end) else after
        if sign := after or before:
            span = Span(before.start() if before else start, after.end() if after else end)
            amount = Figure(span, number.value, sign.re in (EUROS_BEFORE, EUROS_AFTER))
            amounts.append(_with_cents(text, amount, following) if after and following else amount)
        elif is_money(number.span) or _is_bare_amount(concepts, number, announced=start - 1 in bare):
            amounts.append(number)
    return amounts


def _is_bare_amount(concepts: Concepts, number: Figure, *, announced: bool) -> bool:
    """With no currency: "the total is 1120", "140 a night", or cents that no hour or date could have."""
    text, (start, end) = concepts.folded.text, number.span
    if concepts.first("unit", Span(end, end + 2)) or re.match(r"[a-z]|[.:/-]\d", text[end : end + 2]):
        return False
    has_cents = bool(re.search(r"[.,]\d\d$", text[start:end]))
    is_rate = bool(concepts.first("per_unit", Span(end, end + 2)))
    return number.value > 31 and (announced or has_cents or is_rate)


def _with_cents(text: str, amount: Figure, cents: Figure) -> Figure:
    if cents.value >= HUNDRED or not CENTS_LINK.fullmatch(text, amount.span.end, cents.span.start):
        return amount
    end = CENTS_END.match(text, cents.span.end)
    is_spelled = text[cents.span.start].isalpha() and text[amount.span.start].isalpha() and cents.value >= 10
    is_glued = text[cents.span.start - 1] == "€"
    if amount.value % 1 or not (end or is_spelled or is_glued):
        return amount
    span = Span(amount.span.start, end.end() if end else cents.span.end)
    return amount._replace(span=span, value=amount.value + cents.value / HUNDRED)


def find_percentages(text: str, numbers: list[Figure]) -> list[Figure]:
    return [
        Figure(Span(number.span.start, sign.end()), number.value)
        for number in numbers
        if (sign := PER_CENT.match(text, number.span.end))
    ]


def find_fractions(concepts: Concepts, numbers: list[Figure]) -> list[Figure]:
    """As percentages: "two fifths" is 40."""
    before = {number.span.end + 1: number for number in numbers}
    fractions = []
    for name, parts in FRACTIONS.items():
        for span in concepts.all(name):
            times = before.get(span.start, Figure(span, Decimal(1)))
            fractions.append(Figure(Span(times.span.start, span.end), times.value * 100 // parts))
    return sorted(fractions)


def find_numbers(concepts: Concepts) -> list[Figure]:
    folded = concepts.folded
    numbers = [Figure(Span(*match.span()), _read_digits(match[0])) for match in DIGITS.finditer(folded.text)]
    values, word, run = _numerals(concepts.folder, concepts.language)
    numbers += [
        Figure(Span(*match.span()), _add_up([values[name] for name in word.findall(match[0])]))
        for match in run.finditer(folded.text)
    ]
    return sorted(
        number
        for number in numbers
        if not covered(folded.links, number.span.start) and not covered(folded.ibans, number.span.start)
    )


def _read_digits(digits: str) -> Decimal:
    """A separator before three digits groups thousands; before one or two it opens the cents."""
    return Decimal(re.sub(r"[ .,'](?=\d{3})", "", digits).replace(",", "."))


@cache
def _numerals(folder: Path, language: str) -> tuple[dict[str, int], re.Pattern[str], re.Pattern[str]]:
    """The number words' values, a pattern for one of them, and one for a whole number."""
    phrases = read_phrases(folder, language)
    values = {name: int(value) for name, value in map(str.split, phrases["numerals"])}
    word = "|".join(sorted(values, key=len, reverse=True))
    joint = rf"[ -]?(?:(?:{'|'.join(phrases['numeral_joint'])})[ -]?)?"
    run = rf"(?<![a-z])(?:{word})(?:{joint}(?:{word})){{0,11}}(?![a-z])"
    return values, re.compile(word), re.compile(run)


def _add_up(values: list[int]) -> Decimal:
    """Units and tens add up in any order, which reads "twenty-four" and "vierundzwanzig" alike."""
    thousands = rest = 0
    for previous, value in zip([0, *values], values, strict=False):
        if value == THOUSAND:
            thousands, rest = (rest or 1) * THOUSAND, 0
        elif value == HUNDRED:
            rest = (rest or 1) * HUNDRED
        elif (previous, value) == (4, 20):  # quatre-vingts
            rest += 80 - previous
        else:
            rest += value
    return Decimal(thousands + rest)


def find_hours(concepts: Concepts, numbers: list[Figure]) -> list[tuple[Span, time]]:
    text = concepts.folded.text
    hours = [(span, time(12)) for span in concepts.all("noon")]
    announced = {span.end + 1 for span in concepts.all("before_hour")}
    for (start, end), value, _ in numbers:
        unit_span = concepts.first("hour_unit", Span(end, end + 2))
        if unit_span and text[start].isalpha() and start in announced and value < 24:
            hours.append((Span(start, unit_span.end), _clock(int(value), 0, text[unit_span.start])))
    for match in HOUR.finditer(text):
        hour, unit = int(match["hour"]), match["unit"] or ""
        if hour < 24 and (unit or match["mark"] not in (None, ".")):
            hours.append((Span(*match.span()), _clock(hour, int(match["minute"] or 0), unit)))
    return sorted(hours)


def _clock(hour: int, minute: int, unit: str) -> time:
    """Nobody arrives or leaves at two in the night: "2 o'clock" is in the afternoon."""
    is_afternoon = unit.startswith("p") or (0 < hour < 7 and not unit.startswith("a"))
    return time(hour + 12 if is_afternoon and hour < 12 else hour, minute)
