"""Linear models that label each sentence, and give the whole message its kind and its flags."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from aiassist.sentences import features, values
from aiassist.sentences.encoder import Vectors
from aiassist.sentences.features import Features, sigmoid, softmax
from aiassist.sentences.splitting import split
from aiassist.sentences.values import FLAGS, KINDS, SENTENCE_LABELS, STAGES, Sentence, Understanding, Wish
from aiassist.sentences.wishes import read_wish

WEIGHTS = Path(__file__).parent / "weights.npz"
_CHANGE, _BOOKED = KINDS.index("change"), [STAGES.index("booked"), STAGES.index("staying")]
_ANSWERS = [KINDS.index(kind) for kind in ("accept", "thanks", "question", "payment", "decline", "cancel")]
TRUST_IN_WISH = 0.8
# A longer message is cut down to the sentences that speak most of the booking.
MAX_WISH = 330


@dataclass(frozen=True)
class Linear:
    """A column for each label."""

    dense: Vectors
    # By bucket, in steps of `step`.
    sparse: NDArray[np.int8]
    step: Vectors
    # How much each bucket tells: the rarer, the more.
    rarity: Vectors
    # A row for each stage, or one row for all.
    bias: Vectors

    def scores(self, seen: Features) -> Vectors:
        rarity = self.rarity[seen.buckets]
        letters = rarity / max(float(np.linalg.norm(rarity)), 1e-6) @ self.sparse[seen.buckets] * self.step
        scores: Vectors = seen.dense @ self.dense + letters + self.bias
        return scores


@cache
def _linear(name: str) -> Linear:
    with np.load(WEIGHTS) as saved:
        return Linear(**{field: saved[f"{name}_{field}"] for field in Linear.__dataclass_fields__})


def understand(text: str, earlier: Sequence[str] = ()) -> Understanding:
    """`earlier` is as for `read_wish`. Waits for the encoder. Raises `store.Unavailable`."""
    spans = split(text)
    seen = features.of_sentences([text[start:end] for start, end in spans])
    chances = sigmoid(np.concatenate([_linear("sentence").scores(one) for one in seen]))
    whole = features.of_message(seen, chances)
    sentences = tuple(
        Sentence(start=start, end=end, chances=_named(SENTENCE_LABELS, row), vector=_packed(one.mean))
        for (start, end), row, one in zip(spans, chances, seen, strict=True)
    )
    kinds, wish = softmax(_linear("kind").scores(whole)), read_wish(_gist(text, sentences), earlier)
    if wish.earlier:
        kinds[_BOOKED] = _as_an_answer(kinds[_BOOKED], wish)
    by_stage = np.hstack([kinds, sigmoid(_linear("flag").scores(whole))])
    return Understanding(
        length=len(text),
        sentences=sentences,
        chances={stage: _named(KINDS + FLAGS, row) for stage, row in zip(STAGES, by_stage, strict=True)},
        wish=wish,
    )


def _gist(text: str, sentences: Sequence[Sentence]) -> str:
    """The other sentences become spaces, so that every word keeps its place."""
    letters, room = [" "] * len(text), MAX_WISH
    for one in sorted(
        sentences, key=lambda one: one.chance("filler") - 2 * one.chance("change", "stay", "party")
    ):
        if room == MAX_WISH or one.end - one.start <= room:
            letters[one.start : one.end], room = text[one.start : one.end], room - (one.end - one.start)
    return "".join(letters)


def _as_an_answer(kinds: Vectors, wish: Wish) -> Vectors:
    """A yes is a change if it takes one up, which only the wish has read. A problem stays a problem."""
    moved = kinds[:, _ANSWERS] * TRUST_IN_WISH * wish.changes
    kinds[:, _ANSWERS] -= moved
    kinds[:, _CHANGE] += moved.sum(1)
    return kinds


def _named(labels: Sequence[str], chances: Vectors) -> dict[str, float]:
    named = zip(labels, chances.tolist(), strict=True)
    return {label: round(chance, 3) for label, chance in named if chance >= values.MIN_CHANCE}


def _packed(vector: Vectors) -> str:
    return b64encode(np.rint(vector * values.VECTOR_SCALE).clip(-127, 127).astype(np.int8).tobytes()).decode()
