"""The published encoder in PyTorch, frozen, with a correction `up @ down` of low rank beside each layer."""

from collections.abc import Sequence

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional as F

from aiassist.sentences import converting, store

RANK, DROPOUT, PAD, WIDTH = 32, 0.07, 1, 384
PARTS = {
    "attention": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mixing": ["attention.output.dense"],
    "widening": ["intermediate.dense"],
    "narrowing": ["output.dense"],
}


class TunedEncoder:
    def __init__(self) -> None:
        self.given = load_file(converting.source(store.WEIGHTS))
        self.linear, self.down, self.up = {}, {}, {}
        for layer in range(converting.LAYERS):
            for part, names in PARTS.items():
                own = [f"encoder.layer.{layer}.{name}" for name in names]
                weight, bias = (
                    torch.cat([self.given[f"{n}.{it}"] for n in own]) for it in ("weight", "bias")
                )
                self.linear[layer, part] = weight.bfloat16(), bias.bfloat16()
                outputs, inputs = weight.shape
                self.down[layer, part] = (torch.randn(RANK, inputs) / inputs**0.5).requires_grad_()
                self.up[layer, part] = torch.zeros(outputs, RANK, requires_grad=True)
        self.corrections = [*self.down.values(), *self.up.values()]

    def _apply(self, layer: int, part: str, given: Tensor) -> Tensor:
        given, down, up = given.bfloat16(), self.down[layer, part], self.up[layer, part]
        plain = F.linear(given, *self.linear[layer, part])
        return torch.addmm(plain, F.linear(given, down.bfloat16()), up.bfloat16().T)

    def _norm(self, name: str, given: Tensor) -> Tensor:
        weight, bias = (self.given[f"{name}.LayerNorm.{it}"] for it in ("weight", "bias"))
        return F.layer_norm(given, (WIDTH,), weight, bias, 1e-12)

    def read(self, rows: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """The state of each token, and which are not padding."""
        length = max(map(len, rows))
        tokens = torch.tensor([[*row, *[PAD] * (length - len(row))] for row in rows])
        words, places, segments = (
            self.given[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        state = self._norm("embeddings", words[tokens] + places[:length] + segments[0]).view(-1, WIDTH)
        state, hidden = F.dropout(state, DROPOUT, torch.is_grad_enabled()), (tokens == PAD) * -1e4
        for layer in range(converting.LAYERS):
            heads = (
                self._apply(layer, "attention", state).float().view(*tokens.shape, 3, converting.HEADS, -1)
            )
            seen = F.scaled_dot_product_attention(*heads.permute(2, 0, 3, 1, 4), hidden[:, None, None])
            mixed = self._apply(layer, "mixing", seen.transpose(1, 2).reshape(-1, WIDTH))
            state = self._norm(f"encoder.layer.{layer}.attention.output", state + mixed)
            wide = F.gelu(self._apply(layer, "widening", state))
            state = self._norm(f"encoder.layer.{layer}.output", state + self._apply(layer, "narrowing", wide))
        return state.view(*tokens.shape, WIDTH), tokens != PAD

    def by_name(self) -> dict[str, Tensor]:
        """As `converting.Weights.linear` looks them up."""
        return {
            f"encoder.layer.{layer}.{PARTS[part][0]}.{half}": one
            for half, own in (("down", self.down), ("up", self.up))
            for (layer, part), one in own.items()
        }
