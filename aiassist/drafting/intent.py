"""The kind of what waits for an answer: the classifier's word, held against what code knows of the writer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from aiassist.kinds import Kind
from aiassist.reader import Turn
from aiassist.sentences.values import Stage, Understanding

# Below this the draft only acknowledges. To end a booking, or to leave a message unanswered, needs more.
MIN_CHANCE, MIN_CHANCE_SAID = 0.4, 0.3
MIN_CHANCE_OF = {Kind.CANCEL: 0.55, Kind.DECLINE: 0.55, Kind.OTHER: 0.7}
MIN_URGENCY = 0.1
OFFERED_KINDS = 3
# A later message does not hide an earlier one of a kind that stands higher here.
_WEIGHT = {Kind.OTHER: 0, Kind.THANKS: 1, Kind.QUESTION: 2, Kind.ARRIVAL: 3, Kind.PAYMENT: 3}
# What a kind can only mean at a stage.
_AT_STAGE: dict[Stage, dict[str, Kind]] = {
    "quoted": {Kind.CANCEL: Kind.DECLINE, Kind.CHANGE: Kind.ENQUIRY},
    "booked": {Kind.DECLINE: Kind.CANCEL},
    "past": {Kind.CHANGE: Kind.ENQUIRY},
}


@dataclass(frozen=True)
class Intent:
    likeliest: tuple[Kind, ...] = (Kind.ENQUIRY, Kind.QUESTION, Kind.CHANGE)
    is_sure: bool = False
    is_urgent: bool = False

    @property
    def kind(self) -> Kind | None:
        return self.likeliest[0] if self.is_sure else None


def find_intent(turns: Sequence[Turn], stage: Stage) -> Intent:
    """`turns` are guest's messages that follow each other. Unsure until all are understood."""
    understood = [turn.understanding for turn in turns if turn.understanding]
    if not turns or len(understood) < len(turns):
        return Intent()
    intents = []
    for one in understood:
        intents.append(_intent(one, stage))
        # Other dates, after her own enquiry, correct it.
        stage = "quoted" if stage == "new" and intents[-1].kind == Kind.ENQUIRY else stage
    main = max(reversed(intents), key=lambda one: _WEIGHT.get(one.likeliest[0], 4) - 2.5 * (not one.is_sure))
    if urgent := [one for one in intents if one.is_urgent]:
        return urgent[-1]
    return main


def _intent(understanding: Understanding, stage: Stage) -> Intent:
    chances: dict[Kind, float] = defaultdict(float)
    for kind in Kind:
        chances[_AT_STAGE.get(stage, {}).get(kind, kind)] += understanding.chance(kind, stage)
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)
    first = likeliest[0]
    needed = MIN_CHANCE_OF.get(first, MIN_CHANCE)
    is_urgent = understanding.chance("urgent", stage) >= MIN_URGENCY
    is_sure = chances[first] >= needed and _is_said(first, understanding)
    return Intent(tuple(likeliest[:OFFERED_KINDS]), is_sure, is_urgent)


def _is_said(kind: Kind, understanding: Understanding) -> bool:
    """An act on a booking needs a sentence that says it, more surely than any says what it is taken for."""

    def chance(*labels: str) -> float:
        return max(one.chance(*labels) for one in understanding.sentences)

    if kind == Kind.CANCEL:
        # "Uwe has cancelled, the rest of us are coming."
        return chance("cancel", "decline") >= max(MIN_CHANCE_SAID, chance("change"))
    # "Could you give me until Monday?"
    return kind != Kind.CHANGE or chance("change") >= chance("payment", "pay_late")
