"""A reply cut into sentences, parts and clauses, with its concepts and its figures."""

import re
from bisect import bisect_right
from collections.abc import Hashable
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from aiassist.checks.figures import (
    Figure,
    find_amounts,
    find_fractions,
    find_hours,
    find_numbers,
    find_percentages,
)
from aiassist.checks.known_facts import KnownFacts, KnownStay
from aiassist.checks.periods import LooseDay, Period, find_loose_days, find_periods
from aiassist.checks.statements.figures import Pointed
from aiassist.checks.statements.labels import MONEY
from aiassist.checks.statements.reading import Chances, Readings, figure_key
from aiassist.phrases import Concepts, Folded, Span, covered, inside

WORDS = Path(__file__).parent / "words"
# How many characters a word may stand from what it qualifies. A bound also keeps the time linear.
REACH = 250
SURE_OF_ROLE = 0.55
MARKS = {
    "part_break": re.compile(r";| - (?!\d)"),
    "part_break|clause_break": re.compile(r"[;,:](?=\s)| - (?!\d)"),
}


class Doubt(NamedTuple):
    """A finding in the folded text. It is dropped when the owner's own texts state the same `fact`."""

    kind: str
    span: Span
    fact: Hashable = None


class Reply(Concepts):
    """A sentence divides into parts at "but" or a semicolon, and into clauses at commas and "and"."""

    def __init__(
        self, text: str, known_facts: KnownFacts, language: str, readings: Readings | None = None
    ) -> None:
        super().__init__(Folded(text), WORDS, language)
        self.text, self.known_facts, self.readings = self.folded.text, known_facts, readings or {}
        self._borders: dict[str, list[int]] = {}

    def words(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def as_written(self, span: Span) -> str:
        return self.folded.original[slice(*self.folded.source(span))]

    @cached_property
    def sentences(self) -> list[Span]:
        ends = [0, *self.folded.sentence_ends, len(self.text)]
        return self._worded(ends)

    def parts(self, window: Span) -> list[Span]:
        return self._divide("part_break", window)

    def clauses(self, window: Span) -> list[Span]:
        return self._divide("part_break|clause_break", window)

    def _divide(self, concept: str, window: Span) -> list[Span]:
        borders = self._borders_at(concept)
        within = borders[bisect_right(borders, window.start) : bisect_right(borders, window.end - 1)]
        return self._worded([window.start, *within, window.end])

    def _worded(self, borders: list[int]) -> list[Span]:
        spans = (Span(*ends) for ends in pairwise(borders))
        return [span for span in spans if any(map(str.isalpha, self.words(span)))]

    def search(self, concept: str) -> list[Span]:
        """The words within a link say nothing."""
        return [span for span in super().search(concept) if not covered(self.folded.links, span.start)]

    def beside(self, concept: str, span: Span, window: Span) -> bool:
        """Whether the window holds the concept, other than within the span's own words."""
        spans = self.all(concept)
        return any(not spans[index].overlaps(span) for index in inside(spans, window))

    def sentence(self, span: Span) -> Span:
        start, end = self.folded.sentence(span.start)
        return Span(max(start, span.start - REACH), min(end, span.end + REACH))

    def part(self, span: Span) -> Span:
        return self._between("part_break", span)

    def clause(self, span: Span) -> Span:
        return self._between("part_break|clause_break", span)

    def _between(self, concept: str, span: Span) -> Span:
        borders, (start, end) = self._borders_at(concept), self.sentence(span)
        before, after = bisect_right(borders, span.start), bisect_right(borders, span.end - 1)
        return Span(
            max([start, *borders[max(before - 1, 0) : before]]), min([end, *borders[after : after + 1]])
        )

    def _borders_at(self, concept: str) -> list[int]:
        if concept not in self._borders:
            self._borders[concept] = self._find_borders(concept)
        return self._borders[concept]

    def _find_borders(self, concept: str) -> list[int]:
        """The commas of "Saturday, 10 July, to Saturday, 17 July," divide nothing."""
        dates = [Span(start, end + (self.text[end : end + 1] == ",")) for start, end in self.period_spans]
        marks = [match.start() for match in MARKS[concept].finditer(self.text)]
        marks += [span.start for span in self.all(concept)]
        return sorted(mark for mark in marks if not covered(dates, mark))

    def is_denied(self, span: Span) -> bool:
        return self.beside("negation", span, self.clause(span))

    def is_supposed(self, span: Span) -> bool:
        """A question, a condition or a future, which states nothing yet."""
        part = self.part(span)
        return (
            self.words(part).endswith("?")
            or bool(self.first("condition", part))
            or self.beside("modal", span, self.clause(span))
            # "Tell me which week and I hold it."
            or bool(self.first("prompt", Span(self.sentence(span).start, part.start)))
        )

    @cached_property
    def numbers(self) -> list[Figure]:
        return find_numbers(self)

    @cached_property
    def percentages(self) -> list[Figure]:
        return find_percentages(self.text, self.numbers)

    @cached_property
    def amounts(self) -> list[Figure]:
        return find_amounts(self, self.numbers, self._is_money)

    @cached_property
    def fractions(self) -> list[Figure]:
        return find_fractions(self, self.numbers)

    @cached_property
    def loose_days(self) -> list[LooseDay]:
        """Those that stand with no date."""
        return [one for one in find_loose_days(self) if not covered(self.period_spans, one.span.start)]

    def figures(self) -> list[Span]:
        """All that `role` may be asked of."""
        hours = [span for span, _hour in find_hours(self, self.numbers)]
        rates = [one.span for one in self.percentages]
        shares = [one.span for one in self.fractions]
        known = (self.amount_spans, self.period_spans, shares, hours, rates)
        # "Un", "een" and "ein" are mostly articles.
        counts = (one.span for one in self.numbers if one.value > 1)
        bare = (span for span in counts if not any(covered(spans, span.start) for spans in known))
        days = (period.span for period in self.periods if len(period.days) == 1)
        return sorted([*self.amount_spans, *days, *shares, *bare, *(one.span for one in self.loose_days)])

    def pointing_at(self, figure: Span) -> Pointed:
        first, last = self.folded.source(self.sentence(figure))
        (start, end), text = self.folded.source(figure), self.folded.original
        return Pointed(text[first:start].lstrip(), text[start:end], text[end:last].rstrip())

    def role(self, figure: Span, least: float = SURE_OF_ROLE) -> str:
        """What a close reading is sure that it is given as. Empty without one."""
        return next((role for role, chance in self._roles(figure).items() if chance >= least), "")

    def _is_money(self, number: Span) -> bool:
        return sum(chance for role, chance in self._roles(number).items() if role in MONEY) >= SURE_OF_ROLE

    def _roles(self, figure: Span) -> Chances:
        return self.readings.get(figure_key(self.pointing_at(figure)), {}) if self.readings else {}

    @cached_property
    def amount_spans(self) -> list[Span]:
        return [amount.span for amount in self.amounts]

    @cached_property
    def periods(self) -> list[Period]:
        return find_periods(
            self, [*self.amount_spans, *self.folded.links, *self.folded.ibans], self.known_facts
        )

    @cached_property
    def period_spans(self) -> list[Span]:
        return [period.span for period in self.periods]

    @cached_property
    def stay_spans(self) -> list[Span]:
        return [period.span for period in self.periods if period.stay]

    @cached_property
    def _stays(self) -> list[KnownStay]:
        return [period.stay for period in self.periods if period.stay]

    def stays_in(self, window: Span) -> list[KnownStay]:
        """The known stays whose dates a window gives."""
        return [self._stays[index] for index in inside(self.stay_spans, window)]

    def stays_before(self, position: int) -> list[KnownStay]:
        """Those of the last sentence that named any."""
        earlier = inside(self.stay_spans, Span(0, position))
        return self.stays_in(self.sentence(self.stay_spans[earlier[-1]])) if earlier else []
