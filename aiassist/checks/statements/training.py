"""Fits the readings to the lines in data/, and writes their weights. `make train` runs it."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import numpy as np

from aiassist.checks.statements.figures import Pointed, of_figures
from aiassist.checks.statements.labels import LABELS, ROLES
from aiassist.checks.statements.reading import WEIGHTS, letters_of
from aiassist.sentences import features, store
from aiassist.sentences.examples import Line
from aiassist.sentences.features import sigmoid, softmax
from aiassist.sentences.training import Recipe, fit

DATA = Path(__file__).parent / "data"
MARK = re.compile(rf"\{{({'|'.join(ROLES)}) ([^{{}}]+)\}}")
CLOSE = Recipe(sigmoid, 6, (0.5, 0.003, 0.01), 0.02)
ROLE = Recipe(softmax, 8, (0.3, 0.003, 0.01), 0.02)
LIGHT = Recipe(sigmoid, 20, (2, 0, 0.01), 1, 5)


def _marked_lines(folder: Path) -> Iterator[Line]:
    for path in sorted(folder.glob("*.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            labels, _tab, text = row.partition("\t")
            if not text.strip() or not labels.split() or set(labels.split()) - set(LABELS):
                raise ValueError(f"{path.name}: a sentence needs known labels, a tab and a text: {row}")
            if "blank" not in labels and "{" in MARK.sub("", text):
                raise ValueError(f"{path.name}: a figure needs a known role: {row}")
            yield Line(frozenset(labels.split()), text.strip())


def read_lines(folder: Path = DATA) -> Iterator[Line]:
    return (Line(line.labels, MARK.sub(r"\2", line.text)) for line in _marked_lines(folder))


def read_figures(folder: Path = DATA) -> dict[Pointed, str]:
    """The role of each marked figure."""
    return {
        Pointed(
            MARK.sub(r"\2", line.text[: mark.start()]), mark[2], MARK.sub(r"\2", line.text[mark.end() :])
        ): mark[1]
        for line in _marked_lines(folder)
        for mark in MARK.finditer(line.text)
    }


def fingerprint() -> str:
    """Of all that the weights follow from."""
    paths = (
        *sorted(DATA.glob("*.txt")),
        *map(DATA.with_name, ("training.py", "figures.py")),
        Path(features.__file__),
        store.TUNING,
    )
    return sha256(b"\0".join([*map(Path.read_bytes, paths), repr((LABELS, ROLES)).encode()])).hexdigest()


def train() -> None:
    lines = list(read_lines())
    print(f"Training on {len(lines)} sentences of replies")
    texts = [line.text for line in lines]
    truth = np.array([[label in line.labels for label in LABELS] for line in lines], np.float32)
    roles = read_figures()
    figures = dict(of_figures(roles))
    given_as = np.array([[role == roles[one] for role in ROLES] for one in figures], np.float32)
    models = {
        "role": fit(list(figures.values()), given_as, ROLE),
        "close": fit(features.of_sentences(texts), truth, CLOSE),
        "light": fit([letters_of(text) for text in texts], truth, LIGHT),
    }
    arrays = {f"{name}_{field}": part for name, one in models.items() for field, part in asdict(one).items()}
    np.savez_compressed(WEIGHTS, fingerprint=fingerprint(), **arrays)


if __name__ == "__main__":
    train()
