"""The model of notes in torch: low-rank changes to the pretrained encoder, and our heads. `model.py` mirrors it."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.utils.rnn import pad_sequence

from gm_assistant.narration.notes.labels import LINKS, TAGS, TRAITS
from gm_assistant.narration.notes.shape import FARTHEST, HEADS, LAYERS, MATRICES, MIDDLE_LAYER, WIDTH, Shown
from gm_assistant.narration.training.network import has_bfloat16

_RANK, _HIDDEN, _PAIR = 32, 256, 192


def _padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Any:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=filler)


class Network(nn.Module):
    def __init__(self, base: dict[str, Any]) -> None:
        super().__init__()
        self.base = base
        self.matrices: dict[str, Any] = {}
        self.adapters = nn.ParameterDict()
        for layer in range(LAYERS):
            for matrix, names in MATRICES.items():
                weight, bias = (
                    torch.cat([base[f"encoder.layer.{layer}.{name}.{part}"] for name in names])
                    for part in ("weight", "bias")
                )
                key, (outputs, inputs) = f"{layer}_{matrix}", weight.shape
                self.matrices[key] = weight.bfloat16() if has_bfloat16("cpu") else weight
                self.adapters[f"{key}_a"] = nn.Parameter(torch.randn(_RANK, inputs) * inputs**-0.5)
                self.adapters[f"{key}_b"] = nn.Parameter(torch.zeros(outputs, _RANK))
                self.adapters[f"{key}_bias"] = nn.Parameter(bias)
        self.shapes = nn.Parameter(torch.zeros(4, WIDTH))
        self.narrow = nn.Linear(2 * WIDTH, _HIDDEN)
        self.onward, self.backward = (nn.LSTM(_HIDDEN, _HIDDEN // 2, batch_first=True) for _ in range(2))
        self.word = nn.Linear(_HIDDEN, _HIDDEN)
        self.tags, self.traits = nn.Linear(_HIDDEN, len(TAGS)), nn.Linear(_HIDDEN, len(TRAITS))
        self.sides = nn.Linear(_HIDDEN, 5 * _PAIR)
        self.apart = nn.Parameter(torch.randn(2 * FARTHEST + 1, _PAIR) * 0.2)
        self.pair, self.links = nn.Linear(2 * _PAIR, _HIDDEN), nn.Linear(_HIDDEN, len(LINKS))
        nn.init.constant_(self.traits.bias, -3)
        nn.init.constant_(self.links.bias, -5)

    def _linear(self, state: Any, key: str) -> Any:
        a, b, bias = (self.adapters[f"{key}_{part}"] for part in ("a", "b", "bias"))
        return functional.linear(state, self.matrices[key], bias) + state @ a.T @ b.T

    def _norm(self, state: Any, name: str) -> Any:
        weight, bias = (self.base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(state, (WIDTH,), weight, bias, 1e-12)

    def _encode(self, batch: Sequence[Shown]) -> Any:
        ids = _padded([shown.ids for shown in batch])
        table = {part: self.base[f"embeddings.{part}_embeddings.weight"] for part in ("word", "position", "token_type")}
        state = self._norm(
            table["word"][ids] + table["position"][: ids.shape[1]] + table["token_type"][0], "embeddings"
        )
        state = functional.dropout(state, 0.1, self.training) + self.shapes[_padded([shown.shapes for shown in batch])]
        states = []
        for layer in range(LAYERS):
            heads = self._linear(state, f"{layer}_qkv").unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
            with sdpa_kernel(SDPBackend.MATH):  # the fused kernel learns slowly on a CPU in bfloat16
                attended = functional.scaled_dot_product_attention(*heads, attn_mask=(ids > 0)[:, None, None])
            change = self._linear(attended.transpose(1, 2).flatten(2), f"{layer}_out")
            state = self._norm(state + change, f"encoder.layer.{layer}.attention.output")
            wide = functional.gelu(self._linear(state, f"{layer}_up"))
            state = self._norm(state + self._linear(wide, f"{layer}_down"), f"encoder.layer.{layer}.output")
            states.append(state)
        return self.narrow(functional.dropout(torch.cat([states[MIDDLE_LAYER], state], -1), 0.1, self.training))

    def forward(self, batch: Sequence[Shown], mentions: Sequence[Sequence[int]]) -> tuple[Any, Any, Any]:
        """Logits of every word's tag, every mention's traits and every pair's links, each as one flat list."""
        owners = _padded([shown.words for shown in batch], -1)
        lengths = owners.max(1, keepdim=True).values + 1
        places = torch.arange(int(lengths.max()))
        share = (owners[:, None, :] == places[None, :, None]).float()
        words = share / share.sum(-1, keepdim=True).clamp(min=1) @ self._encode(batch)
        rows, flipped = torch.arange(len(batch))[:, None], (lengths - 1 - places) % len(places)
        words = words + torch.cat([self.onward(words)[0], self.backward(words[rows, flipped])[0][rows, flipped]], -1)
        words = functional.layer_norm(words, (_HIDDEN,))
        alone = functional.gelu(self.word(words))
        pairs = [
            (
                row,
                one,
                other,
                max(-FARTHEST, min(FARTHEST, j - i)) if one and other else FARTHEST * (bool(other) - bool(one)),
            )
            for row, each in enumerate(mentions)
            for i, one in enumerate(each)
            for j, other in enumerate(each)
        ]
        row, one, other, apart = torch.tensor(pairs).T
        first, second, left, right, between = self.sides(words).chunk(5, -1)
        total = between.cumsum(1)
        mean = (total[row, other] - total[row, one]) / (other - one).abs().clamp(min=1).sqrt()[:, None]
        summed = functional.gelu(first[row, one] + second[row, other] + mean + self.apart[apart + FARTHEST])
        pair = functional.gelu(self.pair(torch.cat([summed, left[row, one] * right[row, other]], -1)))
        mentioned = torch.cat([alone[row, list(each)] for row, each in enumerate(mentions)])
        return self.tags(alone[places < lengths]), self.traits(mentioned), self.links(pair)
