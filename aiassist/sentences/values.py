"""What the classifier finds in a text. It is stored as JSON, and holds none of the text."""

import tomllib
from array import array
from base64 import b64decode
from collections.abc import Iterable, Mapping
from operator import mul
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

DATA = Path(__file__).parent / "data"
_LABELS = tomllib.loads((DATA / "labels.toml").read_text(encoding="utf-8"))

Stage = Literal["new", "quoted", "booked", "staying", "past"]
STAGES: tuple[Stage, ...] = tuple(_LABELS["stages"])
KINDS: tuple[str, ...] = tuple(_LABELS["kinds"])
FLAGS: tuple[str, ...] = tuple(_LABELS["flags"])
SENTENCE_LABELS: tuple[str, ...] = tuple(name for group in _LABELS["sentences"].values() for name in group)
TOPICS: tuple[str, ...] = tuple(_LABELS["sentences"]["topics"])
REQUESTS: tuple[str, ...] = tuple(_LABELS["sentences"]["requests"])

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAYS = [f"{sign}{days}" for sign in "+-" for days in (*range(1, 8), 14, 21, 28)]
_PEOPLE = [f"{sign}{count}" for sign in "+-" for count in ("", *range(1, 7))]
# What a wish may say, as data/changes/README.md explains. A slot that is not spoken of is empty.
SLOTS: dict[str, tuple[str, ...]] = {
    "about": ("none", "change", "refers"),
    **dict.fromkeys(("in", "out"), ("", "?", "+", "-", *_DAYS)),
    "move": ("", "?", *_DAYS),
    **dict.fromkeys(("in=", "out="), ("", *WEEKDAYS)),
    **dict.fromkeys(("add", "drop"), ("", "yes", *WEEKDAYS)),
    "nights": ("", *map(str, range(1, 22))),
    "back": ("", "yes"),
    **dict.fromkeys(("adults", "children", "pets"), ("", *_PEOPLE)),
    **dict.fromkeys(("adults=", "children=", "pets=", "guests"), ("", *map(str, range(13)))),
}
MARKS = ("in", "out", "add", "drop", "around")

LIKELY = 0.5
# Below this, a label is not stored.
MIN_CHANCE = 0.02
VECTOR_SCALE = 255


class Sentence(BaseModel, frozen=True):
    """`text[start:end]` of the text that was read."""

    start: int
    end: int
    chances: Mapping[str, float]
    # The encoder's vector, a signed byte for each dimension, in base 64.
    vector: str = ""

    def chance(self, *labels: str) -> float:
        return max(self.chances.get(label, 0.0) for label in labels)

    def has(self, *labels: str) -> bool:
        return self.chance(*labels) >= LIKELY

    @property
    def topics(self) -> list[str]:
        """What it asks about or asks for, the likeliest first."""
        return sorted(filter(self.has, TOPICS + REQUESTS), key=self.chance, reverse=True)


class Mark(BaseModel, frozen=True):
    """A piece of a word that may name a new day. It stands `back` turns before the message."""

    name: str
    back: int
    start: int
    end: int
    chance: float


class Wish(BaseModel, frozen=True):
    """What the words would change in a booking."""

    # For each of SLOTS, the chances of its values.
    slots: Mapping[str, Mapping[str, float]]
    marks: tuple[Mark, ...] = ()
    # The lengths of the turns that it was read with, the latest first.
    earlier: tuple[int, ...] = ()

    @property
    def refers(self) -> float:
        """The chance that it cannot be read without the message that it answers."""
        return self.slots["about"].get("refers", 0.0)

    @property
    def changes(self) -> float:
        """The chance that it asks for a change, as far as it can be read."""
        change, none = (self.slots["about"].get(one, 0.0) for one in ("change", "none"))
        return change / (change + none + MIN_CHANCE)

    def of(self, slots: Iterable[str]) -> dict[str, Mapping[str, float]]:
        return {slot: self.slots[slot] for slot in slots}


class Understanding(BaseModel, frozen=True):
    # Of the text that was read. If that is no longer its length, the places in it are wrong.
    length: int
    sentences: tuple[Sentence, ...]
    # Of each kind and flag. For every stage, since the owner may link the writer to a booking later.
    chances: Mapping[Stage, Mapping[str, float]]
    wish: Wish | None = None

    def chance(self, name: str, stage: Stage) -> float:
        return self.chances[stage].get(name, 0.0)

    def kinds(self, stage: Stage) -> list[str]:
        """The likeliest first."""
        return sorted(KINDS, key=lambda kind: self.chance(kind, stage), reverse=True)


def resemblance(vector: str, other: str) -> float:
    """Of two sentences' vectors: near 1 when they say the same, in whatever languages."""
    dot: int = sum(map(mul, array("b", b64decode(vector)), array("b", b64decode(other))))
    return dot / VECTOR_SCALE**2
