"""The heads that read a wish, in PyTorch. `aiassist.sentences.wishes` works out the same scores."""

import re
from collections.abc import Hashable, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from aiassist.sentences.values import MARKS, SLOTS, WEEKDAYS
from aiassist.sentences.wishes import OWNERS
from scripts.tuned_encoder import WIDTH


def traits(slot: str, value: str) -> list[Hashable]:
    """A rare value, such as "+5", learns from all that share its slot, its sign or its number."""
    sign = (
        [(slot, value[0], "sign"), (slot in ("in", "out", "move"), value[0])]
        if value[:1] in ("+", "-")
        else []
    )
    named = [value] if value in WEEKDAYS else re.findall(r"\d+", value)
    return [(slot, value), *([(slot,), *sign, *named] if value else [])]


class WishHeads:
    def __init__(self, truths: Sequence[Sequence[int]], earlier: Mapping[str, Tensor]) -> None:
        columns = [traits(slot, value) for slot, values in SLOTS.items() for value in values]
        known = dict.fromkeys(trait for column in columns for trait in column)
        self.traits = torch.tensor([[float(trait in column) for trait in known] for column in columns])
        slots = np.array([truth[: len(SLOTS)] for truth in truths]).T
        shares = [
            (own == at).mean()
            for own, values in zip(slots, SLOTS.values(), strict=True)
            for at in range(len(values))
        ]
        self.biases = {
            "looks": torch.zeros(len(SLOTS)),
            "scores": (torch.tensor(shares).float() + 1e-4).log(),
            "marks": torch.zeros(len(MARKS)),
        }
        sizes = {"looks": len(SLOTS), "scores": len(known), "marks": len(MARKS)}
        self.parameters = [torch.zeros(size, WIDTH, requires_grad=True) for size in sizes.values()]
        self.earlier = {name: earlier.get(f"{name}.weight", 0) for name in sizes}
        self.biases = {name: earlier.get(f"{name}.bias", bias) for name, bias in self.biases.items()}

    def weights(self) -> dict[str, Tensor]:
        looks, by_trait, marks = self.parameters
        learnt = {"looks": looks, "scores": self.traits @ by_trait, "marks": marks}
        return {name: one + self.earlier[name] for name, one in learnt.items()}

    def error(self, states: Tensor, is_token: Tensor, truths: Sequence[Sequence[int]]) -> Tensor:
        """A truth gives the value of each slot, and then the token that each mark points at."""
        looks, scores, marks = (
            F.linear(states, one, self.biases[name]) for name, one in self.weights().items()
        )
        looks, marks = (one.masked_fill(~is_token[..., None], -1e4) for one in (looks, marks))
        by_slot = (looks.softmax(1)[..., OWNERS] * scores).sum(1).split([*map(len, SLOTS.values())], 1)
        choices = zip((*by_slot, *marks.unbind(2)), torch.tensor(truths).T, strict=True)
        return sum(F.cross_entropy(own, truth, reduction="sum") for own, truth in choices)

    def by_name(self) -> dict[str, Tensor]:
        halves = (("weight", self.weights()), ("bias", self.biases))
        return {f"{name}.{half}": one for half, own in halves for name, one in own.items()}
