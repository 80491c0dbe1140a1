"""What each round of the encoder's tuning learns from."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from typing import Any

import sentencepiece

from aiassist.checks.statements import labels, training
from aiassist.sentences import converting, store, wishes
from aiassist.sentences.encoder import numbered
from aiassist.sentences.examples import Example, Line, read_examples
from aiassist.sentences.features import without_greeting
from aiassist.sentences.values import MARKS, SENTENCE_LABELS, SLOTS, TOPICS
from aiassist.sentences.wish_lines import WishLine, read_wish_lines

LABELS = {"guests": SENTENCE_LABELS, "replies": labels.LABELS}
# The chance of a line to be in a round. Every wish is.
SHARES = {"guests": 0.4, "replies": 0.7}
# The chance of a wish to be joined to another, and to get each sort of idle sentence.
JOINED, PADDED = 0.12, 0.2
PARTY = {"adults", "children", "pets", "adults=", "children=", "pets=", "guests"}
# A target that counts for nothing.
UNKNOWN = -100


@dataclass(frozen=True, eq=False)
class Lesson:
    task: str
    numbers: tuple[int, ...]
    # For a wish, the value of each slot and then the token of each mark. Else 1 for each label that applies.
    truth: Sequence[int]
    # Of a reply, by token.
    roles: Mapping[int, int] = field(default_factory=dict)


@cache
def _pieces() -> Any:
    return sentencepiece.SentencePieceProcessor(model_file=str(converting.source(store.PIECES)))


def one_round() -> Iterator[Lesson]:
    examples = list(read_examples())
    yield from _sentences("guests", (line for one in examples for line in one.lines))
    figures = training.read_figures()
    marked = {sentence: list(own) for sentence, own in groupby(figures, lambda one: one.sentence)}
    yield from _sentences("replies", (line for line in training.read_lines() if line.text not in marked))
    for line in (line for line in training.read_lines() if line.text in marked):
        roles = {
            at: labels.ROLES.index(figures[one]) for one in marked[line.text] for at in one.tokens(_pieces())
        }
        truth = [int(label in line.labels) for label in labels.LABELS]
        yield Lesson("replies", tuple(numbered(_pieces(), line.text)), truth, roles)
    yield from _wishes(examples)


def _wishes(examples: Sequence[Example]) -> Iterator[Lesson]:
    openings, endings = _idle_sentences(examples)
    lines = list(read_wish_lines())
    parties = [one for one in lines if not one.texts[1:] and set() < _spoken(one) <= PARTY]
    # A thread is harder to learn.
    for given in (*lines, *(one for one in lines if one.texts[1:] and random.random() < 0.5)):
        line = given
        if _spoken(line) and _spoken(line).isdisjoint(PARTY) and random.random() < JOINED:
            other = random.choice(parties)
            line = replace(line, slots={**line.slots, **{slot: other.slots[slot] for slot in PARTY}})
            line = _padded(line, *random.sample([other.texts[0], ""], 2))
        padding = (random.choice(some) if random.random() < PADDED else "" for some in (openings, endings))
        padded = _padded(line, *padding)
        yield _wish(padded)
        if line.texts[1:] and random.random() < 0.3:
            yield _wish(WishLine(padded.texts[-1:], {"about": "refers"}))


def _idle_sentences(examples: Sequence[Example]) -> tuple[list[str], list[str]]:
    """So that neither length nor courtesy says whether a message changes anything."""
    booked = [
        one for one in examples if one.stage == "booked" and one.kind in ("change", "question", "payment")
    ]
    openings = [one.lines[0].text for one in booked if one.lines[0].labels == {"filler"}]
    idle = {"filler", "payment", "paid", "due", *TOPICS} - {"pets", "extra_guest_fee", "capacity"}
    endings = [line.text for one in booked for line in one.lines[1:] if line.labels <= idle]
    return openings, endings


def _sentences(task: str, lines: Iterable[Line]) -> Iterator[Lesson]:
    for line in dict.fromkeys(lines):
        is_plain = line.labels in ({"filler"}, {"story"})
        if random.random() < SHARES[task] / (1 + is_plain):
            numbers = numbered(_pieces(), without_greeting(line.text))
            yield Lesson(task, tuple(numbers), [int(label in line.labels) for label in LABELS[task]])


def _spoken(line: WishLine) -> set[str]:
    return {slot for slot, value in line.slots.items() if value} - {"about"}


def _padded(line: WishLine, before: str, after: str) -> WishLine:
    by = len(before) + 1
    marks = [
        (name, back, start + by * (not back), end + by * (not back)) for name, back, start, end in line.marks
    ]
    return WishLine((*line.texts[:-1], f"{before} {line.texts[-1]} {after}"), line.slots, tuple(marks))


def _wish(line: WishLine) -> Lesson:
    tokens = wishes.tokens_of(_pieces(), line.texts)
    slots = [own.index(line.slots[slot]) if slot in line.slots else UNKNOWN for slot, own in SLOTS.items()]
    marks = dict.fromkeys(MARKS, 0 if len(line.slots) > 1 else UNKNOWN)
    for name, back, start, end in line.marks:
        text = line.texts[-1 - back]
        # At the day's first figure, or else its first letter.
        first = next((at for at in range(start, end) if text[at].isdigit()), start)
        own = (at for at, one in enumerate(tokens) if one.back == back and one.start <= first < one.end)
        marks[name] = next(own, UNKNOWN)
    return Lesson("wishes", tuple(token.number for token in tokens), [*slots, *marks.values()])
