"""Amenities and rules of which a reply says the opposite of the site."""

from collections.abc import Iterator

from aiassist.checks.passages import CERTAIN, CLEAR, FAINT, LIKELY, POSSIBLE, SURE, Passages
from aiassist.checks.reply import Doubt
from aiassist.checks.statements.labels import THINGS
from aiassist.phrases import Span

# The most words that one item of a list has.
LIST_ITEM = 4


class Amenities(Passages):
    def doubts(self, sentence: Span) -> Iterator[Doubt]:
        reply, known = self.reply, self.reply.known_facts
        if not (known.has or known.lacks) or self.chance(sentence, "aside") >= SURE:
            return
        named = [one for one in THINGS if self.chance(sentence, one) >= POSSIBLE]
        if self.is_close(sentence) and len(named) == 1:
            yield from self._wrong(sentence, named, self._close_stance(sentence, sentence, named))
            return
        for part in reply.parts(sentence):
            for clause in reply.clauses(part):
                yield from self._in_clause(clause, part)

    def _in_clause(self, clause: Span, part: Span) -> Iterator[Doubt]:
        chances = self.chances(clause)
        things = sorted((one for one in THINGS if chances.get(one, 0) >= LIKELY), key=chances.__getitem__)
        # Cut from its part, "there is a machine" may seem to name another thing.
        if self.chance(part, *things) >= FAINT:
            is_close = self.is_close(clause)
            stance = (
                self._close_stance(clause, part, things) if is_close else self._light_stance(clause, part)
            )
            yield from self._wrong(clause, things, stance)

    def _wrong(self, span: Span, things: list[str], stance: str) -> Iterator[Doubt]:
        known = self.reply.known_facts
        if stance == "there" and known.lacks.intersection(things):
            yield Doubt("amenity", span)
        # "No fenced garden" denies no garden, and "not three dogs" no dog.
        if stance == "absent" and things[-1] in known.has and not self._counts(span):
            yield Doubt("amenity", span)

    def _close_stance(self, clause: Span, part: Span, things: list[str]) -> str:
        """One item of a list is there if its part says so. "We only have a terrace" reads as a denial."""
        is_item = self.reply.words(clause).count(" ") <= LIST_ITEM
        if self.chance(part if is_item else clause, "there") > max(CLEAR, self.chance(clause, "absent")):
            return "there"
        least = LIKELY if self.reply.first("negation", Span(part.start, clause.end)) else CERTAIN
        return (
            "absent" if min(self.chance(clause, "absent"), self.chance(clause, *things)) >= least else "aside"
        )

    def _counts(self, clause: Span) -> bool:
        return any(one.value > 1 and one.span.overlaps(clause) for one in self.reply.numbers)

    def _light_stance(self, clause: Span, part: Span) -> str:
        """A clause alone may be one item of a list, so its part counts as much."""
        weights = {
            one: (self.chance(clause, one) + self.chance(part, one)) / 2
            for one in ("there", "absent", "aside")
        }
        weights["aside" if self.reply.first("negation", part) else "there"] += POSSIBLE
        if self.reply.first("negation", Span(part.start, clause.end)):
            weights["absent"] += POSSIBLE
        stance = max(("aside", "absent", "there"), key=weights.__getitem__)
        # The place is often in another clause: "to charge the car, go to the station".
        return "aside" if self.chance(part, "aside") > max(LIKELY, self.chance(part, stance)) else stance
