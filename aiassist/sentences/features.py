"""The numbers that the classifier weighs: the encoder's, and which runs of letters a text holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from aiassist.sentences.encoder import Vectors, encode
from aiassist.sentences.values import SENTENCE_LABELS
from gite.core.text import fold

BUCKETS = 2**15
_WORD = re.compile(r"[^\W_]{1,30}|[?!€%@/]")
# It would make the sentence that it opens look like small talk.
_GREETING = re.compile(
    r"(?:bonjour|bonsoir|salut|coucou|hello|hi|hey|dear|good (?:morning|afternoon|evening)|hallo|hoi|beste"
    r"|goede\w+|goeie\w+|guten (?:tag|morgen|abend)|moin|servus)\b(?:(?: [\w.]+){0,2},)? +(?=\S+ +\S+ +\S)",
    re.IGNORECASE,
)
_FILLER = SENTENCE_LABELS.index("filler")


@dataclass(frozen=True)
class Features:
    dense: Vectors
    # The buckets of its words, pairs of words and runs of letters.
    buckets: NDArray[np.int32]

    @property
    def mean(self) -> Vectors:
        """Of a sentence: the encoder's own vector."""
        return self.dense[: len(self.dense) // 2]


def without_greeting(text: str) -> str:
    return text[greeting.end() :] if (greeting := _GREETING.match(text)) else text


def of_sentences(texts: Sequence[str]) -> list[Features]:
    """Beside the mean of its tokens, their maximum, in which one word of a long sentence still shows."""
    texts = [without_greeting(text) for text in texts]
    return [
        Features(np.concatenate([_unit(tokens.mean(0)), _centred(tokens.max(0))]), buckets_of(text))
        for text, tokens in zip(texts, encode(texts), strict=True)
    ]


def of_message(sentences: Sequence[Features], chances: Vectors) -> Features:
    """`chances` has a row for each sentence. Greetings and signatures hardly count."""
    weights = 1.05 - chances[:, _FILLER]
    dense = np.array([sentence.dense for sentence in sentences])
    mean = weights @ dense / weights.sum()
    buckets = np.unique(np.concatenate([sentence.buckets for sentence in sentences]))
    return Features(np.concatenate([mean, np.sqrt(chances.max(0))]).astype(np.float32), buckets)


def sigmoid(scores: Vectors) -> Vectors:
    return (0.5 + 0.5 * np.tanh(scores / 2)).astype(np.float32)


def softmax(scores: Vectors) -> Vectors:
    odds = np.exp(scores - scores.max(1, keepdims=True))
    chances: Vectors = odds / odds.sum(1, keepdims=True)
    return chances


def _unit(vector: Vectors) -> Vectors:
    return (vector / np.linalg.norm(vector)).astype(np.float32)


def _centred(vector: Vectors) -> Vectors:
    return _unit(vector - vector.mean())


def buckets_of(text: str) -> NDArray[np.int32]:
    return np.array(sorted({crc32(gram.encode()) % BUCKETS for gram in _grams(text)}), np.int32)


def _grams(text: str) -> Iterable[str]:
    words = _WORD.findall(re.sub(r"\d", "0", fold(text)))
    yield from (f"{one} {other}" for one, other in pairwise(["", *words, ""]))
    for word in (f"<{word}>" for word in words):
        yield word
        yield from (word[at : at + size] for size in (4, 5) for at in range(len(word) - size + 1))
