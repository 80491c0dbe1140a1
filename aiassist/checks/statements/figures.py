"""The numbers by which the classifier tells what one figure of a sentence is given as."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from aiassist.sentences import encoder, features
from aiassist.sentences.encoder import MAX_TOKENS, Vectors
from aiassist.sentences.features import Features

# How many letters on each side are weighed beside the encoder's numbers.
AROUND = 25


class Pointed(NamedTuple):
    """A sentence, cut around one figure."""

    before: str
    figure: str
    after: str

    @property
    def sentence(self) -> str:
        return "".join(self)

    def tokens(self, pieces: Any) -> list[int]:
        """Where the figure stands in `encoder.numbered`. Empty if that has cut it off."""
        start, end = len(self.before), len(self.before) + len(self.figure)
        places = pieces.encode(self.sentence, return_type="offset_mapping")["offsets"][:MAX_TOKENS]
        return [at for at, (first, last) in enumerate(places, 1) if first < end and start < last]


def of_figures(figures: Iterable[Pointed]) -> Iterator[tuple[Pointed, Features]]:
    @lru_cache(maxsize=1)
    def states(sentence: str) -> Vectors:
        return encoder.encode([sentence])[0]

    for one in figures:
        if tokens := one.tokens(encoder.pieces()):
            mean = states(one.sentence)[tokens].mean(0)
            letters = features.buckets_of(f"{one.before[-AROUND:]} @ {one.after[:AROUND]}")
            yield one, Features(mean / np.linalg.norm(mean), letters)
