"""Training the adapter and its heads."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from gm_assistant.narration.labels import AIMED, INDEX, LABELS, NONE
from gm_assistant.narration.model.base_model import MOST_PIECES, PARAMETERS, TOKENIZER
from gm_assistant.narration.model.pieces import (
    UNNAMED_ACTORS,
    UNNAMED_TARGETS,
    is_gm,
    load_tokenizer,
    places,
    to_pieces,
)
from gm_assistant.narration.model.preparing import base_file
from gm_assistant.narration.pipeline.notes import Notes, Stretch, notes_on
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.augment import augmented
from gm_assistant.narration.training.corpus import Line, Mark
from gm_assistant.narration.training.network import Network
from gm_assistant.narration.training.staging import NAMES, stage

_PIECES_PER_BATCH = 512
_RATE = 1.5e-3
_RESUMED_RATE = 1e-3
_WARM_UP = 0.04
_MASKED = 0.03
_SMOOTHING = 0.02
_LOOSE_EDGE = 2  # writers differ by a word or two over where a mark begins and ends


@dataclass(frozen=True)
class Example:
    ids: list[int]
    spans: Tensor  # each token's pieces
    length: int
    notes: Notes
    marks: list[tuple[Stretch, Mark]]


def train_adapter(lines: list[Line], out: Path, epochs: int, seed: int, start_from: Path | None = None) -> None:
    torch.manual_seed(seed)
    random = Random(seed)
    network = Network(load_file(base_file(PARAMETERS)))
    if start_from:
        network.load_state_dict({name: torch.from_numpy(array) for name, array in load_file(start_from).items()})
    rate = _RESUMED_RATE if start_from else _RATE
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=0.05, fused=True)
    for epoch in range(epochs):
        batches = _batches(list(_examples(lines, random)), random)
        bar = tqdm(batches, f"Pass {epoch + 1} of {epochs}", unit="batch", mininterval=2)
        recent = 0.0
        for step, batch in enumerate(bar):
            done = (epoch + (step + 1) / len(batches)) / epochs
            for group in optimiser.param_groups:
                group["lr"] = rate * min(done / _WARM_UP, (1.01 - done) / (1 - _WARM_UP))
            loss = _batch_loss(network, batch)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            recent += (loss.item() - recent) / min(step + 1, 100)
            bar.set_postfix(loss=f"{recent:.3f}", refresh=False)
        save_file({name: part.half().numpy() for name, part in network.state_dict().items()}, out)


def _examples(lines: list[Line], random: Random) -> Iterator[Example]:
    reader = Reader(None)
    reader.nlp.select_pipes(enable=["warren_names", "warren_clauses"])
    tokenizer = load_tokenizer(str(base_file(TOKENIZER)))
    mask = tokenizer.get_vocab()["<mask>"]
    for line in augmented(lines, random):
        staged = stage(line, reader)
        notes = notes_on(staged.doc)
        pieces = to_pieces(staged.doc, tokenizer, is_gm(notes))
        # Hiding a word of a mark now and then makes the model use the rest; hiding others could change the label.
        hideable = {
            at for words, _ in staged.marks for at in range(words.start, words.end) if words.end - words.start > 4
        }
        hideable -= {mention.at for mention in notes.mentions}
        hidden = {pieces.spans[token][0] for token in sorted(hideable) if random.random() < _MASKED}
        ids = [
            *pieces.opening,
            *(mask if at in hidden else piece for at, piece in enumerate(pieces.ids)),
            *pieces.closing,
        ]
        if len(ids) <= MOST_PIECES:
            yield Example(ids, torch.tensor(pieces.spans) + len(pieces.opening), len(staged.doc), notes, staged.marks)


def _batches(examples: list[Example], random: Random) -> list[list[Example]]:
    """Batches of like length, so that little is padding."""
    random.shuffle(examples)
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: len(example.ids)):
        if (len(batches[-1]) + 1) * len(example.ids) > _PIECES_PER_BATCH:
            batches.append([])
        batches[-1].append(example)
    random.shuffle(batches)
    return batches


def _batch_loss(network: Network, batch: list[Example]) -> Tensor:
    longest = len(batch[-1].ids)
    ids = torch.tensor([example.ids + [0] * (longest - len(example.ids)) for example in batch])
    real = torch.arange(longest) < torch.tensor([len(example.ids) for example in batch])[:, None]
    spans = pad_sequence([example.spans for example in batch], batch_first=True)
    shares = ((spans[..., :1] <= torch.arange(longest)) & (torch.arange(longest) < spans[..., 1:])).float()
    states = functional.normalize(shares, p=1, dim=2) @ network(ids, real)
    scores = network.tags(functional.dropout(states, 0.1)).log_softmax(-1)
    total = torch.zeros(())
    for example, tokens, tags in zip(batch, states, scores, strict=True):
        total = total + _tag_loss(tags[: example.length], example)
        for words, mark in example.marks:
            total = total + 0.5 * _pointer_loss(network, tokens, example.notes, words, mark)
    # Between a mean and a sum: a batch of three long lines should not count as much as one of forty short ones.
    return total.div((len(batch) * 20) ** 0.5)


def _tag_loss(scores: Tensor, example: Example) -> Tensor:
    """Each mark counts once, however long. So does the rest of the line, with its worst word counted again."""
    allowed = torch.zeros(example.length, len(LABELS), dtype=torch.bool)
    allowed[:, INDEX[NONE]] = True
    outside = torch.ones(example.length, dtype=torch.bool)
    loss = torch.zeros(())
    for words, mark in example.marks:
        labels = [INDEX[move] for move in mark.moves]
        inside = scores[words.start : words.end]
        fair = 0.7 * inside[:, labels].logsumexp(1).mean() + 0.15 * (
            inside[:, labels[0]].mean() + inside[:, labels].mean()
        )
        loss = loss - (1 - _SMOOTHING) * fair - _SMOOTHING * inside.mean()
        outside[words.start : words.end] = False
        if len(example.marks) == 1:
            allowed[max(words.start - 1, 0) : words.end + _LOOSE_EDGE, labels] = True
    if outside.any():
        stray = -scores.masked_fill(~allowed, -1e4).logsumexp(1)[outside]
        loss = loss + (
            0.4 * stray.mean() + 0.15 * len(example.marks) * stray.max()
            if example.marks
            else 0.6 * stray.mean() + 0.6 * stray.max()
        )
    return loss


def _pointer_loss(network: Network, tokens: Tensor, notes: Notes, words: Stretch, mark: Mark) -> Tensor:
    if mark.moves[0] == "time-goes-by":
        return torch.zeros(())
    inputs = (tokens[words.start : words.end].mean(0), tokens[[m.at for m in notes.mentions]], places(words, notes))
    names = list(dict.fromkeys(mention.name for mention in notes.mentions))

    def by_name(unnamed: Tensor, mentions: Tensor) -> Tensor:
        best = [mentions[[m.name == name for m in notes.mentions]].max(0, keepdim=True).values for name in names]
        return torch.cat([unnamed, *best])

    acting = {role if role in UNNAMED_ACTORS else NAMES[role] for role in mark.actors}
    wanted = torch.tensor([float(choice in acting) for choice in (*UNNAMED_ACTORS, *names)])
    loss = functional.binary_cross_entropy_with_logits(by_name(*network.actor(*inputs)), wanted, reduction="sum")
    choices = (*UNNAMED_TARGETS, *names)
    aimed_at = mark.target if mark.target in UNNAMED_TARGETS else NAMES[mark.target]
    if mark.moves[0] in AIMED and aimed_at in choices:
        loss = loss - by_name(*network.target(*inputs)).log_softmax(0)[choices.index(aimed_at)]
    return loss
