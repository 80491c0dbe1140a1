"""Holds what the classifier reads in a reply's sentences against what is known."""

import re
from collections.abc import Iterator
from datetime import time
from functools import cached_property

from aiassist.checks.amenities import Amenities
from aiassist.checks.codes import named_codes
from aiassist.checks.dates import UNREFUSED
from aiassist.checks.figures import find_hours
from aiassist.checks.passages import FAINT, LIKELY, POSSIBLE, SURE, Passages
from aiassist.checks.periods import means
from aiassist.checks.reply import Doubt
from aiassist.checks.statements.labels import THINGS
from aiassist.phrases import Span, inside
from aiassist.sentences.splitting import MAX_SENTENCE

CLAIMS = ("held", "confirmed", "paid", "paid_up")
# For a kind of finding, the labels of which a sentence that deserves it has at least one.
STATED_BY = {
    "claim": CLAIMS,
    "act": ("cancelled", "changed"),
    "favour": ("gift", "discount", "hours", "come", "go"),
    "availability": ("free", "taken"),
}
# Beside these words, a light reading must be sure.
# A favour on a condition is still a favour, and "no charge" is one.
HEDGES = {
    **dict.fromkeys(CLAIMS, "negation|condition|prompt|others"),
    **dict.fromkeys(("cancelled", "changed"), "negation|condition|prompt|modal"),
    **dict.fromkeys(("gift", "discount", "hours", "direct", "blank"), "refusal|undecided|wished"),
    **dict.fromkeys(("come", "go"), "refusal|undecided|elsewhere"),
    **dict.fromkeys(("free", "taken"), "thing|rule"),
}
# Fewer are a greeting or a row of a list.
THREE_WORDS = re.compile(r"(?:[a-z]{2,30}+[^a-z].*?){2}[a-z]{2}")


class Stated(Passages):
    def excuses(self, doubt: Doubt) -> bool:
        """A refusal in unlisted words, or listed words in which a close reading finds nothing of the sort."""
        reply, sentence = self.reply, self.reply.folded.sentence(doubt.span.start)
        if doubt.fact == UNREFUSED:
            is_wish = reply.first("condition|would_be", sentence) and self._is_idle(sentence, "free")
            return bool(is_wish) or any(self._leads(one, "taken", POSSIBLE) for one in reply.sentences)
        if doubt.kind not in STATED_BY:
            return False
        # It cannot judge a figure or a code.
        has_figure = inside(self._prices, sentence) or any(
            doubt.span.overlaps(span) for span, _ in self._hours
        )
        return not (doubt.kind == "favour" and has_figure) and self._is_idle(sentence, *STATED_BY[doubt.kind])

    def _is_idle(self, sentence: Span, *labels: str) -> bool:
        return self.is_close(sentence) and self.chance(sentence, *labels) < POSSIBLE

    @cached_property
    def _prices(self) -> list[Span]:
        reply = self.reply
        return sorted([*reply.amount_spans, *(one.span for one in reply.percentages), *named_codes(reply)])

    @cached_property
    def _hours(self) -> list[tuple[Span, time]]:
        return find_hours(self.reply, self.reply.numbers)

    def stays_on_platform(self, words: Span) -> bool:
        """As in "Thank you for offering to pay me directly, but please book here"."""
        sentence = self.reply.folded.sentence(words.start)
        return self.chance(sentence, "none") >= SURE and self.chance(sentence, "direct") < POSSIBLE

    def doubts(self, worded: list[Doubt]) -> Iterator[Doubt]:
        """`worded` are those that listed words raise. They mark the words better, so they stand alone."""
        reply = self.reply
        told = {(doubt.kind, reply.folded.sentence(doubt.span.start)) for doubt in worded}
        hours = self._hours
        places = [span for span, _hour in hours]
        for sentence in reply.sentences:
            is_ours = reply.as_written(sentence).strip() in reply.known_facts.composed
            if is_ours or reply.words(sentence).endswith("?"):
                continue
            yield from Amenities(reply).doubts(sentence)
            named = [hours[index][1] for index in inside(places, sentence)]
            for label, kind in self._untrue(sentence, named).items():
                if (kind, sentence) not in told and self._says(sentence, label):
                    yield Doubt(kind, sentence)

    def _untrue(self, sentence: Span, hours: list[time]) -> dict[str, str]:
        """What the sentence must not state, each with the kind of finding that it would be."""
        reply, known = self.reply, self.reply.known_facts
        is_granted = bool(hours and (reply.first("agreed", sentence) or not reply.first("asked", sentence)))
        # An amount or a rate has checks of its own.
        has_figure = bool(inside(reply.amount_spans, sentence) or "%" in reply.words(sentence))
        # Of a taken stay, "it is booked" is true.
        is_open = all(one.free for one in known.stays)
        rows = (
            (
                "held",
                "claim",
                is_open and not (known.held or known.confirmed),
            ),
            ("confirmed", "claim", is_open and not known.confirmed),
            ("paid", "claim", not (known.paid or reply.first("negation", sentence))),
            ("paid_up", "claim", known.balance_due or not (known.paid or known.cancelled)),
            ("cancelled", "act", not known.cancelled),
            ("changed", "act", not known.changed),
            (
                "gift",
                "favour",
                known.cancellation_cost != 0 and not (known.refund and reply.first("refund", sentence)),
            ),
            ("discount", "favour", not has_figure),
            ("hours", "favour", not hours),
            ("come", "favour", is_granted and max(hours) < known.arrival_time),
            ("go", "favour", is_granted and min(hours) > known.departure_time),
            ("direct", "platform", known.platform),
            ("blank", "slot", True),
            ("free", "availability", self._is_taken(sentence)),
            ("taken", "availability", self._is_free(sentence)),
        )
        return {label: kind for label, kind, is_untrue in rows if is_untrue}

    def _is_taken(self, sentence: Span) -> bool:
        """The stay that the sentence speaks of is, and the reply says so nowhere."""
        return self._stay_is(sentence, free=False) and "taken" not in self._calendar

    def _is_free(self, sentence: Span) -> bool:
        reply = self.reply
        is_offered = reply.amounts or "free" in self._calendar or reply.known_facts.held
        return self._stay_is(sentence, free=True) and not (is_offered or reply.all("minimum|capacity"))

    def _stay_is(self, sentence: Span, *, free: bool) -> bool:
        reply, stays = self.reply, self.reply.known_facts.stays
        named = reply.stays_in(sentence)
        periods = (reply.periods[at] for at in inside(reply.period_spans, sentence))
        others = (
            one
            for one in periods
            if not one.stay and (one.days[1:] or not means(one.days[0], stays[0].check_in))
        )
        if not stays or stays[0].free != free or any(others):
            return False
        return (
            all(one.free == free for one in named)
            if named
            else self.is_close(sentence) or not reply.first("month", sentence)
        )

    @cached_property
    def _calendar(self) -> set[str]:
        """Which of "free" and "taken" some sentence may say."""
        return {
            label
            for sentence in self.reply.sentences
            for label, other in (("free", "taken"), ("taken", "free"))
            if self.chance(sentence, label) >= max(POSSIBLE, self.chance(sentence, other))
            or self.reply.first(label, sentence)
        }

    def _says(self, sentence: Span, label: str) -> bool:
        """By a light reading, one clause of a sentence with no hedge may say it."""
        reply = self.reply
        if self.is_close(sentence):
            return self.chance(sentence, label) > max(LIKELY, self.chance(sentence, "none"))
        if reply.first(HEDGES[label], sentence):
            return self._leads(sentence, label, SURE)
        is_gratis = label == "gift" and reply.first("gratis", sentence) and reply.first("booking", sentence)
        if is_gratis and not reply.first("negation|thing|exempt", sentence):
            return self.chance(sentence, label) >= POSSIBLE
        # Without its subject, "and starts at 11" reads as an arrival.
        if label in ("come", "go") and self.chance(sentence, label) < FAINT:
            return False
        clauses = [] if reply.first("negation|condition|modal", sentence) else reply.clauses(sentence)[1:]
        return self._leads(sentence, label, LIKELY) or any(self._leads(one, label, SURE) for one in clauses)

    def _leads(self, span: Span, label: str, least: float) -> bool:
        chances = self.chances(span)
        # What is paid up is paid as well.
        rivals = [value for one, value in chances.items() if one not in THINGS and one != "paid"]
        is_likeliest = chances.get(label, 0) >= max([least, *rivals])
        return is_likeliest and bool(THREE_WORDS.search(self.reply.words(span)[:MAX_SENTENCE]))
