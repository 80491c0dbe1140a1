"""Reads what a guest's words would change in a booking, which it does not see.

The labels are those of data/changes/README.md. Its weights are learnt with the encoder's, by `make tune`.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from aiassist.sentences import encoder, store
from aiassist.sentences.encoder import END, MAX_TOKENS, START, UNKNOWN, Vectors
from aiassist.sentences.features import softmax
from aiassist.sentences.values import MARKS, MIN_CHANCE, SLOTS, Mark, Wish

# Of the guest's message, of the owner's that it answers, and of the guest's before that.
KEPT_TOKENS = (MAX_TOKENS, 80, 50)
# The slot of each column of the weights.
OWNERS = [at for at, values in enumerate(SLOTS.values()) for _value in values]
# With a hyphen, "3-5" is one token.
_HYPHEN = re.compile(r"-(?=\d)")
MIN_CHANCE_OF_REFERRING = 0.3


class Token(NamedTuple):
    number: int
    # How many turns before the last it stands, and where in that one.
    back: int = 0
    start: int = 0
    end: int = 0


def tokens_of(pieces: Any, texts: Sequence[str]) -> list[Token]:
    """The last turn comes first, so that it stands in the same place with and without the others."""
    tokens = [Token(START)]
    for back, (text, most) in enumerate(zip(reversed(texts), KEPT_TOKENS, strict=False)):
        found = pieces.encode(_HYPHEN.sub("–", text), return_type="offset_mapping")
        own = zip(found["ids"][:most], found["offsets"], strict=False)
        tokens += [*(Token(n + 1 if n else UNKNOWN, back, *place) for n, place in own), Token(END)]
    return tokens


def read_wish(text: str, earlier: Sequence[str]) -> Wish:
    """`earlier` ends with the owner's message that this one answers. It is read only if the words need it."""
    alone = _read([text])
    return _read([*earlier, text]) if earlier and alone.refers >= MIN_CHANCE_OF_REFERRING else alone


def _read(texts: Sequence[str]) -> Wish:
    tokens = tokens_of(encoder.pieces(), texts)
    (states,) = encoder.encode_numbers([[one.number for one in tokens]])
    # Each slot looks at the tokens that bear on it.
    looks = softmax(_head("looks", states).T)
    scores = (looks[OWNERS] * _head("scores", states).T).sum(1)
    slots = {}
    for at, (slot, values) in enumerate(SLOTS.items()):
        chances = zip(values, softmax(scores[np.equal(OWNERS, at)][None])[0].tolist(), strict=True)
        slots[slot] = {value: round(chance, 3) for value, chance in chances if chance >= MIN_CHANCE}
    # Each mark points at one token, or at the start when there is none.
    marks = (
        Mark(name=name, back=token.back, start=token.start, end=token.end, chance=round(chance, 3))
        for name, row in zip(MARKS, softmax(_head("marks", states).T).tolist(), strict=True)
        for token, chance in zip(tokens, row, strict=True)
        if chance >= MIN_CHANCE and token.end
    )
    return Wish(slots=slots, marks=tuple(marks), earlier=tuple(len(text) for text in texts[-2::-1]))


def _head(name: str, states: Vectors) -> Vectors:
    weight, bias = _weights(name)
    scores: Vectors = states @ weight.T + bias
    return scores


@cache
def _weights(name: str) -> tuple[Vectors, Vectors]:
    with np.load(store.TUNING) as saved:
        return saved[f"{name}.weight"].astype(np.float32), saved[f"{name}.bias"].astype(np.float32)
