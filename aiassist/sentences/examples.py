"""Reads the training lines, whose format data/labels.toml describes."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from aiassist.sentences.values import DATA, FLAGS, KINDS, SENTENCE_LABELS, STAGES


@dataclass(frozen=True)
class Line:
    labels: frozenset[str]
    text: str


@dataclass(frozen=True)
class Example:
    """A message, or with no kind a sentence alone."""

    lines: tuple[Line, ...]
    stage: str = ""
    kind: str = ""
    flags: frozenset[str] = frozenset()


def read_examples(folder: Path = DATA) -> Iterator[Example]:
    for path in sorted(folder.glob("*.txt")):
        for block in filter(None, map(str.strip, path.read_text(encoding="utf-8").split("\n\n"))):
            rows = block.split("\n")
            if path.name.startswith("sentences"):
                yield from (Example((_line(row, path),)) for row in rows)
                continue
            stage, kind, *flags = rows[0].split() if " " in rows[0].strip() else ("", "")
            if stage not in STAGES or kind not in KINDS or set(flags) - set(FLAGS) or not rows[1:]:
                raise ValueError(f"{path.name}: a message needs a stage, a kind and a sentence: {rows[0]}")
            yield Example(tuple(_line(row, path) for row in rows[1:]), stage, kind, frozenset(flags))


def _line(row: str, path: Path) -> Line:
    labels, _tab, text = row.partition("\t")
    if not text.strip() or not labels.split() or set(labels.split()) - set(SENTENCE_LABELS):
        raise ValueError(f"{path.name}: a sentence needs known labels, a tab and a text: {row}")
    return Line(frozenset(labels.split()), text.strip())


def fingerprint() -> str:
    """Of all that the weights follow from."""
    code = [DATA.parent / name for name in ("features.py", "training.py", "tuning.npz")]
    learnt = [path.read_bytes() for path in (*sorted(DATA.glob("*.txt")), *code)]
    return sha256(b"\0".join([*learnt, repr((STAGES, KINDS, FLAGS, SENTENCE_LABELS)).encode()])).hexdigest()
