"""Gives a passage its chance of each label."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from aiassist.checks.statements.figures import Pointed, of_figures
from aiassist.checks.statements.labels import LABELS, ROLES, STATEMENTS
from aiassist.sentences import features
from aiassist.sentences.classifier import Linear
from aiassist.sentences.encoder import Vectors
from aiassist.sentences.features import Features, sigmoid, softmax
from aiassist.sentences.values import MIN_CHANCE

WEIGHTS = Path(__file__).parent / "weights.npz"
# The statements' chances are raised to a sum of one, but from no less than this.
LEAST_SUM = 0.2

Chances = Mapping[str, float]
# Close readings, by the `key` of their passage. They hold none of its words.
Readings = Mapping[str, Chances]


def key(passage: str) -> str:
    """A corrected price or day leaves the reading good."""
    return sha256(re.sub(r"\d+", "0", passage).encode(errors="replace")).hexdigest()[:16]


def figure_key(figure: Pointed) -> str:
    return key("|".join(figure))


def read_closely(passages: Sequence[str], figures: Sequence[Pointed]) -> Readings:
    """Only for the worker and the commands. Waits for the encoder, and raises `store.Unavailable`."""
    readings = {}
    for text, seen in zip(passages, features.of_sentences(passages), strict=True):
        row = sigmoid(_linear("close").scores(seen))[0]
        # Every passage states something, if only "none", but new wording scores low on all.
        row[: len(STATEMENTS)] /= np.clip(row[: len(STATEMENTS)].sum(), LEAST_SUM, 1)
        readings[key(text)] = _named(LABELS, row)
    for figure, seen in of_figures(figures):
        readings[figure_key(figure)] = _named(ROLES, softmax(_linear("role").scores(seen))[0])
    return readings


@lru_cache(maxsize=2048)
def read_lightly(passage: str) -> Chances:
    return _named(LABELS, sigmoid(_linear("light").scores(letters_of(passage)))[0])


def letters_of(passage: str) -> Features:
    return Features(np.zeros(2, np.float32), features.buckets_of(passage))


def _named(labels: Sequence[str], row: Vectors) -> Chances:
    chances = zip(labels, row.tolist(), strict=True)
    return {label: round(chance, 2) for label, chance in chances if chance >= MIN_CHANCE}


@cache
def _linear(name: str) -> Linear:
    with np.load(WEIGHTS) as saved:
        return Linear(**{field: saved[f"{name}_{field}"] for field in Linear.__dataclass_fields__})
