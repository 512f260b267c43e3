"""MPNet with a low-rank adapter and our heads, in torch. graph.py and tagging.py run the same sums without it."""

from itertools import product

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from gm_assistant.narration.model import base_model
from gm_assistant.narration.model.base_model import (
    FIRST_POSITION,
    GAIN,
    HEADS,
    LAYERS,
    MATRICES,
    MOST_NAMES,
    NORM_EPSILON,
    PLACES,
    POINTER_WIDTH,
    UNNAMED_ACTORS,
    UNNAMED_TARGETS,
    WIDTH,
)

RANK = 32
FIRST_ADAPTED_LAYER = 2
ABSENT = -1e4  # the score of what is not there


class Adapter(nn.Module):
    def __init__(self, outputs: int, inputs: int) -> None:
        super().__init__()
        self.a = nn.Parameter(torch.empty(inputs, RANK).uniform_(-1, 1) / inputs**0.5)
        self.b = nn.Parameter(torch.zeros(RANK, outputs))


class Pointer(nn.Module):
    """Scores who some words are about: each unnamed choice, and each mention of a name."""

    def __init__(self, unnamed: int) -> None:
        super().__init__()
        self.unnamed = nn.Linear(WIDTH, unnamed)
        self.query = nn.Linear(WIDTH, POINTER_WIDTH)
        self.key = nn.Linear(WIDTH, POINTER_WIDTH)
        self.place = nn.Linear(WIDTH, PLACES)

    def forward(self, words: Tensor, mentions: Tensor, places: Tensor, names: Tensor) -> Tensor:
        """For each mark: the unnamed choices, and then each name, by its best mention. `names` says whose each is."""
        scores = (self.key(mentions) * self.query(words)[:, None]).sum(-1) / POINTER_WIDTH**0.5
        scores = scores + self.place(words).gather(1, places)
        whose = names[:, None] == torch.arange(MOST_NAMES, device=names.device)[:, None]
        return torch.cat([self.unnamed(words), scores[:, None].masked_fill(~whose, ABSENT).amax(-1)], 1)


def has_bfloat16(device: str) -> bool:
    """It is about three times as fast where the processor has it, and far slower where it does not."""
    return bool(device == "cuda" or torch.cpu._is_avx512_bf16_supported())


class Network(nn.Module):
    def __init__(self, base: dict[str, NDArray[np.float32]], labels: int, slots: int) -> None:
        super().__init__()
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self._dtype = torch.bfloat16 if has_bfloat16(self.device) else torch.float32
        self._base = {name: self._tensor(array) for name, array in base.items() if "embed" in name or "Norm" in name}
        table = base["encoder.relative_attention_bias.weight"][base_model.distance_buckets()]
        self._distance_bias = self._tensor(table).permute(2, 0, 1).contiguous()
        self._linears = {}
        self.adapters = nn.ModuleDict()
        for layer, matrix in product(range(LAYERS), MATRICES):
            weight, bias = (self._tensor(base_model.linear(base, layer, matrix, part)) for part in ("weight", "bias"))
            self._linears[f"{layer}_{matrix}"] = (weight.to(self._dtype), bias.to(self._dtype))
            if layer >= FIRST_ADAPTED_LAYER:
                self.adapters[f"{layer}_{matrix}"] = Adapter(*weight.shape)
        self.tags = nn.Linear(WIDTH, labels)
        self.slots = nn.Linear(WIDTH, slots)
        self.openings = nn.Linear(WIDTH, 1)
        self.meaning = nn.Linear(WIDTH, WIDTH)
        nn.init.eye_(self.meaning.weight)
        self.actor = Pointer(len(UNNAMED_ACTORS))
        self.target = Pointer(len(UNNAMED_TARGETS))
        self.to(self.device)

    def forward(self, ids: Tensor, adapted: bool = True) -> Tensor:
        """Rows of `ids` are padded with -1."""
        rows, length = ids.shape
        positions = self._base["embeddings.position_embeddings.weight"][FIRST_POSITION : FIRST_POSITION + length]
        state = self._base["embeddings.word_embeddings.weight"][ids] + positions
        state = self._norm(state.flatten(0, 1), "embeddings")
        bias = self._distance_bias[:, :length, :length] + ABSENT * (ids < 0)[:, None, None, :]

        def linear(state: Tensor, name: str) -> Tensor:
            state = state.to(self._dtype)
            result = functional.linear(state, *self._linears[name])
            if not adapted or name not in self.adapters:
                return result
            a, b = (part.to(self._dtype) for part in self.adapters[name].parameters())
            return result.addmm_(state @ a, b)

        for layer in range(LAYERS):
            qkv = linear(state, f"{layer}_qkv").float().view(rows, length, 3, HEADS, -1)
            query, key, value = qkv.permute(2, 0, 3, 1, 4).contiguous()
            attention = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5 + bias).softmax(-1)
            attended = (attention @ value).transpose(1, 2).reshape(-1, WIDTH)
            state = self._norm(state + linear(attended, f"{layer}_out"), f"encoder.layer.{layer}.attention")
            wide = functional.gelu(linear(state, f"{layer}_up"))
            state = self._norm(state + linear(wide, f"{layer}_down"), f"encoder.layer.{layer}.output")
        return GAIN * state.view(rows, length, WIDTH)

    def _tensor(self, array: NDArray[np.float32]) -> Tensor:
        return torch.from_numpy(array).to(self.device)

    def _norm(self, state: Tensor, name: str) -> Tensor:
        weight, bias = self._base[f"{name}.LayerNorm.weight"], self._base[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(state, (WIDTH,), weight, bias, NORM_EPSILON)
