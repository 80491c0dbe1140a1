"""Reads the training lines of changes, whose format data/changes/README.md describes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from aiassist.sentences.values import DATA, MARKS, SLOTS

FOLDER = DATA / "changes"
_MARK = re.compile(rf"\{{({'|'.join(MARKS)}) ([^{{}}]+)\}}")
_LABEL = re.compile(r"([a-z]*)(=?)(.*)")


@dataclass(frozen=True)
class WishLine:
    texts: tuple[str, ...]
    # A slot that is left out is not known.
    slots: Mapping[str, str]
    # The name of each, how many turns before the last it stands, and its place there.
    marks: tuple[tuple[str, int, int, int], ...] = ()


def read_wish_lines(folder: Path = FOLDER) -> Iterator[WishLine]:
    for path in sorted(folder.glob("*.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            labels, _tab, text = row.partition("\t")
            line = parse(labels, text)
            is_known = all(value in SLOTS.get(slot, ()) for slot, value in line.slots.items())
            if not (is_known and labels and all(line.texts)) or "{" in "".join(line.texts):
                raise ValueError(f"{path.name}: a change needs known labels and marks, and a tab: {row}")
            yield line


def parse(labels: str, text: str) -> WishLine:
    turns = [turn.strip() for turn in text.split("||")]
    return WishLine(tuple(map(_plain, turns)), _slots(labels.split()), tuple(_marks(turns)))


def _slots(labels: list[str]) -> dict[str, str]:
    slots = dict.fromkeys(SLOTS, "") | {"about": "none" if labels == ["none"] else "change"}
    for name, equals, value in (_LABEL.findall(label)[0] for label in labels if label != "none"):
        slots[f"{name}=" if equals and f"{name}=" in SLOTS else name] = value or "yes"
    return slots


def _plain(text: str) -> str:
    return _MARK.sub(r"\2", text)


def _marks(turns: list[str]) -> Iterator[tuple[str, int, int, int]]:
    for back, turn in enumerate(reversed(turns)):
        for mark in _MARK.finditer(turn):
            start = len(_plain(turn[: mark.start()]))
            yield mark[1], back, start, start + len(mark[2])


def fingerprint() -> str:
    """Of all that the weights of a wish follow from."""
    lines = [path.read_bytes() for path in sorted(FOLDER.glob("*.txt"))]
    return sha256(b"\0".join([*lines, repr((SLOTS, MARKS)).encode()])).hexdigest()
