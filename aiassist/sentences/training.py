"""Fits the classifier to the lines in data/, and writes its weights. `make train` runs it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from aiassist.sentences import features
from aiassist.sentences.classifier import WEIGHTS, Linear
from aiassist.sentences.encoder import Vectors
from aiassist.sentences.examples import Example, fingerprint, read_examples
from aiassist.sentences.features import BUCKETS, Features, sigmoid, softmax
from aiassist.sentences.values import FLAGS, KINDS, SENTENCE_LABELS, STAGES

FOLDS = 3
# A guest may write from an address that the site does not know, or through a platform.
FROM_STRANGERS = ("cancel", "payment", "arrival", "problem", "thanks")
BATCH = 64


class Recipe(NamedTuple):
    chances: Callable[[Vectors], Vectors]
    rounds: int
    # How fast the letters, the encoder's numbers and the stages learn.
    rates: tuple[float, float, float]
    # Directions of the encoder that vary less than this are not stretched.
    floor: float
    # How much more a missed label costs than a stray one.
    weight: float = 1
    # Added to the encoder's numbers. It was tuned to these very lines, and is less sure of others.
    noise: float = 0


SENTENCE = Recipe(sigmoid, 8, (1, 0.003, 0.01), 4e-3, 5, noise=0.4)
KIND = Recipe(softmax, 8, (0.3, 0.003, 0.1), 2e-2, noise=0.6)
FLAG = Recipe(sigmoid, 8, (0.3, 0.003, 0.05), 2e-2, noise=0.7)


def fit(seen: Sequence[Features], truth: Vectors, recipe: Recipe, stages: Sequence[str] = ()) -> Linear:
    """Logistic regression by gradient descent. `truth` has a column of 0 and 1 for each label."""
    buckets = np.concatenate([one.buckets for one in seen])
    rarity = (1 + np.log(len(seen) / (1 + np.bincount(buckets, minlength=BUCKETS)))).astype(np.float32)
    rarities = (rarity[one.buckets] for one in seen)
    shares = np.concatenate([own / max(float(np.linalg.norm(own)), 1e-6) for own in rarities])
    starts = [0, *accumulate(len(one.buckets) for one in seen)]
    letters = sparse.csr_array((shares, buckets, starts), shape=(len(seen), BUCKETS))
    dense = np.array([one.dense for one in seen])
    # Whitened, so that a rare topic is learnt as fast as a common one.
    centre, (spreads, axes) = dense.mean(0), np.linalg.eigh(np.cov(dense.T))
    whiten = (axes / np.sqrt(spreads + recipe.floor)).astype(np.float32)
    staged = np.array(
        [[stage == one for one in STAGES] for stage in stages] or [[True]] * len(seen), np.float32
    )
    parts = [letters, (dense - centre) @ whiten, staged]
    weights = [np.zeros((part.shape[1], truth.shape[1]), np.float32) for part in parts]
    weights[2] += np.log(truth.mean(0) + 1e-4)
    draw = np.random.default_rng(0)
    for left in np.linspace(1, 0, recipe.rounds, endpoint=False, dtype=np.float32):
        for rows in np.array_split(draw.permutation(len(seen)), len(seen) // BATCH + 1):
            columns: list[Any] = [np.unique(letters[rows].indices), slice(None), slice(None)]
            batch = [(part[rows][:, used], used) for part, used in zip(parts, columns, strict=True)]
            blur = draw.standard_normal(batch[1][0].shape, np.float32) * recipe.noise
            batch[1] = (batch[1][0] + blur, batch[1][1])
            scores: Any = sum(given @ own[used] for (given, used), own in zip(batch, weights, strict=True))
            error = (recipe.chances(scores) - truth[rows]) * (1 + (recipe.weight - 1) * truth[rows])
            for (given, used), own, rate in zip(batch, weights, recipe.rates, strict=True):
                own[used] -= left * rate * (given.T @ error)
    for_dense, step = whiten @ weights[1], np.abs(weights[0]).max(0) / 31
    for_letters = np.rint(weights[0] / step).astype(np.int8)
    return Linear(for_dense, for_letters, step, rarity, weights[2] - centre @ for_dense)


def train(examples: Sequence[Example], seen: Sequence[Features]) -> dict[str, Linear]:
    lines = [line for example in examples for line in example.lines]
    truth = np.array([[label in line.labels for label in SENTENCE_LABELS] for line in lines], np.float32)
    return {
        "sentence": fit(seen, truth, SENTENCE),
        **_fit_messages(examples, seen, _unseen_chances(examples, seen, truth)),
    }


def _unseen_chances(examples: Sequence[Example], seen: Sequence[Features], truth: Vectors) -> Vectors:
    """A message learns from what its sentences get from a model that has not seen them, as in use."""
    folds = np.array([at % FOLDS for at, example in enumerate(examples) for _line in example.lines])
    chances = np.zeros(truth.shape, np.float32)
    for fold in range(FOLDS):
        others = np.flatnonzero(folds != fold).tolist()
        model = fit([seen[at] for at in others], truth[others], SENTENCE)
        for at in np.flatnonzero(folds == fold).tolist():
            chances[at] = sigmoid(model.scores(seen[at])[0])
    return chances


def _fit_messages(
    examples: Sequence[Example], seen: Sequence[Features], chances: Vectors
) -> dict[str, Linear]:
    bounds = pairwise([0, *accumulate(len(example.lines) for example in examples)])
    messages = [(one, slice(*bound)) for one, bound in zip(examples, bounds, strict=True) if one.kind]
    told = [(one, part) for one, part in messages if one.kind in FROM_STRANGERS and one.stage != "quoted"]
    messages += [(replace(one, stage="new"), part) for one, part in told[::4]]
    whole = [features.of_message(seen[part], chances[part]) for _one, part in messages]
    stages = [one.stage for one, _part in messages]
    kinds = np.array([[kind == one.kind for kind in KINDS] for one, _part in messages], np.float32)
    flags = np.array([[flag in one.flags for flag in FLAGS] for one, _part in messages], np.float32)
    return {"kind": fit(whole, kinds, KIND, stages), "flag": fit(whole, flags, FLAG, stages)}


def save(models: dict[str, Linear]) -> None:
    arrays = {f"{name}_{field}": part for name, one in models.items() for field, part in asdict(one).items()}
    np.savez_compressed(WEIGHTS, fingerprint=fingerprint(), **arrays)


if __name__ == "__main__":
    known = list(read_examples())
    texts = [line.text for example in known for line in example.lines]
    print(f"Training on {len(texts)} sentences, of {sum(bool(one.kind) for one in known)} messages or alone")
    save(train(known, features.of_sentences(texts)))
