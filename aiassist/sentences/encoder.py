"""Turns sentences into vectors that lie close when they mean the same, in whatever language."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aiassist.sentences import store

START, END, UNKNOWN = 0, 2, 3
MAX_TOKENS = 126
# Of sentences of about one length, so that little is padding.
BATCH = 4

Vectors = NDArray[np.float32]


@cache
def pieces() -> Any:
    # Imported here, so that the processes that serve pages never load it.
    import sentencepiece

    store.make_ready()
    return sentencepiece.SentencePieceProcessor(model_file=str(store.converted() / store.PIECES))


@cache
def _model() -> Any:
    import ctranslate2

    return ctranslate2.Encoder(str(store.converted()), intra_threads=1)


def numbered(known: Any, text: str) -> list[int]:
    """The model's numbers are sentencepiece's plus one."""
    return [START, *(n + 1 if n else UNKNOWN for n in known.encode(text)[:MAX_TOKENS]), END]


def encode(texts: Sequence[str]) -> list[Vectors]:
    """For each text, a vector for each of its tokens. Waits for the encoder, and raises Unavailable."""
    return encode_numbers([numbered(pieces(), text) for text in texts])


def encode_numbers(rows: Sequence[Sequence[int]]) -> list[Vectors]:
    by_length = sorted(range(len(rows)), key=lambda at: len(rows[at]))
    states: dict[int, Vectors] = {}
    for first in range(0, len(rows), BATCH):
        batch = by_length[first : first + BATCH]
        output = np.array(
            _model().forward_batch([list(map(str, rows[at])) for at in batch]).last_hidden_state
        )
        states |= {at: state[: len(rows[at])] for at, state in zip(batch, output, strict=True)}
    return [states[at] for at in range(len(rows))]
