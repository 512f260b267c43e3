"""Training the adapter and its heads. examples.py makes the batches, and pads every array with -1."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from gm_assistant.narration.labels import KINDS, NONE
from gm_assistant.narration.training.network import ABSENT, Network

Batch = dict[str, NDArray[np.int16]]
_Tensors = dict[str, Tensor]

_RATE = 1.2e-3
_WARM_UP = 0.04
_SMOOTHING = 0.02
_LINES_FOR_EACH_MEANING = 4  # each costs a second pass
_POINTERS, _SLOTS, _OPENINGS, _MEANING = 0.5, 0.5, 0.15, 2.0  # their weights in the loss, beside the tags' 1


def train_adapter(
    base: dict[str, NDArray[np.float32]],
    passes: Sequence[Callable[[], list[Batch]]],
    labels: Sequence[str],
    slots: Sequence[str],
    out: Path,
    start_from: Path | None = None,
) -> None:
    network = Network(base, len(labels), len(slots))
    if start_from:
        _resume(network, start_from)
    not_moves = torch.tensor([label == NONE or label in KINDS for label in labels], device=network.device)
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.05, fused=True)
    for number, make_batches in enumerate(passes):
        batches = make_batches()
        bar = tqdm(batches, f"Pass {number + 1} of {len(passes)}", unit="batch", mininterval=10)
        recent = 0.0
        for step, batch in enumerate(bar):
            done = (number + (step + 1) / len(batches)) / len(passes)
            for group in optimiser.param_groups:
                group["lr"] = _RATE * min(done / _WARM_UP, (1.01 - done) / (1 - _WARM_UP))
            tensors = {name: torch.from_numpy(array).to(network.device).long() for name, array in batch.items()}
            loss = _loss(network, tensors, not_moves)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            recent += (loss.item() - recent) / min(step + 1, 100)
            bar.set_postfix(loss=f"{recent:.3f}", refresh=False)
        weights = {name: part.half().cpu().numpy() for name, part in network.state_dict().items()}
        save_file(weights, out, {"labels": " ".join(labels), "slots": " ".join(slots)})


def _resume(network: Network, adapter: Path) -> None:
    """A head whose labels have changed in number starts afresh."""
    own = network.state_dict()
    saved = {name: torch.from_numpy(array) for name, array in load_file(adapter).items()}
    network.load_state_dict(
        {name: part for name, part in saved.items() if name in own and part.shape == own[name].shape}, strict=False
    )


def _means(states: Tensor, spans: Tensor) -> Tensor:
    """For each row of states, the mean over each of its spans."""
    places = torch.arange(states.shape[1], device=states.device)
    shares = ((spans[..., :1] <= places) & (places < spans[..., 1:])).float()
    return functional.normalize(shares, p=1, dim=2) @ states


def _loss(network: Network, batch: _Tensors, not_moves: Tensor) -> Tensor:
    states = _means(network(batch["ids"]), batch["spans"])
    dropped = functional.dropout(states, 0.1)
    total = _tag_loss(network.tags(dropped).log_softmax(-1), batch, not_moves)
    slots = functional.cross_entropy(
        network.slots(dropped).transpose(1, 2), batch["slots"], ignore_index=-1, reduction="none"
    )
    total = total + _SLOTS * (slots.sum(1) / (batch["slots"] >= 0).sum(1).clamp(min=1).sqrt()).sum()
    total = total + _OPENINGS * _either_way(network.openings(dropped)[..., 0], batch["openings"])
    total = total + _MEANING * _meaning_loss(network, states, batch)
    if "move_line" in batch:
        total = total + _POINTERS * _pointer_loss(network, states, batch)
    # Between a mean and a sum: a batch of three long lines should not count as much as one of sixty short ones.
    return total.div((len(states) * 30) ** 0.5)


def _either_way(scores: Tensor, wanted: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(scores, wanted.clamp(min=0).float(), reduction="none")
    return (losses * (wanted >= 0)).sum()


def _tag_loss(scores: Tensor, batch: _Tensors, not_moves: Tensor) -> Tensor:
    """Each mark counts once, however long. So does the rest of the line, with its worst word counted again."""
    fair, lengths = batch["fair"], batch["mark_length"]
    no_move = scores.masked_fill(~not_moves, ABSENT).logsumexp(-1, keepdim=True)
    of_fair = torch.cat([scores, no_move], -1).gather(2, fair.clamp(min=0))
    any_fair = of_fair.masked_fill(fair < 0, ABSENT).logsumexp(-1)
    each_fair = (of_fair * (fair >= 0)).sum(-1) / (fair >= 0).sum(-1).clamp(min=1)
    marked = (1 - _SMOOTHING) * (0.7 * any_fair + 0.15 * (of_fair[..., 0] + each_fair)) + _SMOOTHING * scores.mean(-1)
    inside = -(marked * (lengths > 0) / lengths.clamp(min=1)).sum()
    stray = -any_fair * (lengths == 0)
    outside = stray.sum(1) / (lengths == 0).sum(1).clamp(min=1)
    has_marks = (lengths > 0).any(1)
    return (
        inside + torch.where(has_marks, 0.4 * outside + 0.15 * stray.amax(1), 0.6 * outside + 0.5 * stray.amax(1)).sum()
    )


def _meaning_loss(network: Network, states: Tensor, batch: _Tensors) -> Tensor:
    """The head learns what the pretrained sentence encoder makes of some words alone."""
    rows = batch["meant_ids"][: len(states) // _LINES_FOR_EACH_MEANING + 1]
    ids = rows[:, : int((rows >= 0).sum(1).max())]
    with torch.no_grad():
        wanted = (network(ids, adapted=False) * (ids >= 0)[..., None]).sum(1)
    meanings = network.meaning(_means(states[: len(ids)], batch["meant"][: len(ids), None])[:, 0])
    return (1 - functional.cosine_similarity(meanings, wanted)).sum()


def _pointer_loss(network: Network, states: Tensor, batch: _Tensors) -> Tensor:
    states = states[batch["move_line"][:, 0]]
    words = _means(states, batch["move_words"][:, None])[:, 0]
    mentions = states.gather(1, batch["mentions"].clamp(min=0)[..., None].expand(-1, -1, states.shape[2]))
    inputs = words, mentions, batch["places"].clamp(min=0), batch["names"]
    aimed = functional.cross_entropy(network.target(*inputs), batch["target"][:, 0], ignore_index=-1, reduction="sum")
    return _either_way(network.actor(*inputs), batch["actors"]) + aimed
