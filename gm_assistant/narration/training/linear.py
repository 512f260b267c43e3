"""Training the lexical model, listing the common words, and checking labels by cross-validation."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from gm_assistant.narration.labels import KINDS, NONE
from gm_assistant.narration.model.lexical import BUCKETS, features
from gm_assistant.narration.pipeline.notes import Stretch, notes_on
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.corpus import Line, labels_of
from gm_assistant.narration.training.staging import Staged, stage

Row = tuple[list[int], tuple[str, ...]]  # a clause's features, and the labels that are fair for it

_PASSES, _BATCH, _RATE, _DROPPED = 6, 512, 0.6, 0.25
_LEVELS = 63  # of a saved weight, either side of zero
_FOLDS = 5
_COMMON = 3


def common_words(lines: list[Line]) -> list[str]:
    """The words that are never taken for a typo, commonest first."""
    spelt_right = (line.text.lower().replace("'", "") for line in lines)
    counts = Counter(word for text in spelt_right for word in set(re.findall(r"[a-z]+", text)))
    return sorted((word for word in counts if counts[word] >= _COMMON), key=lambda word: (-counts[word], word))


def train_lexical(lines: list[Line], out: Path, seed: int) -> None:
    reader = Reader(None)
    labels = labels_of(lines)
    weights = _fit([row for line in lines for row in _rows(stage(line, reader))], labels, seed).numpy()
    scale = np.abs(weights).max() / _LEVELS
    np.savez_compressed(out, weights=np.round(weights / scale).astype(np.int8), scale=scale, labels=labels)


def doubted_lines(lines: list[Line], seed: int) -> list[tuple[float, str, Line]]:
    """Each line with the least chance that a model which never saw it gives its labels, and what it heard instead."""
    reader = Reader(None)
    rows = [list(_rows(stage(line, reader))) for line in lines]
    labels, doubts = labels_of(lines), []
    for fold in range(_FOLDS):
        weights = _fit([row for at, own in enumerate(rows) if at % _FOLDS != fold for row in own], labels, seed)
        for line, own in zip(lines[fold::_FOLDS], rows[fold::_FOLDS], strict=True):
            chances = _scores(weights, [found for found, _ in own]).softmax(1)
            fair = (chances * _allowed(own, labels)).sum(1)
            doubts.append((float(fair.min()), labels[int(chances[fair.argmin()].argmax())], line))
    return sorted(doubts, key=lambda doubt: doubt[0])


def fair_labels(words: Stretch, staged: Staged) -> tuple[str, ...]:
    """The labels that are right for some words. Part of a mark may be no move, when the rest of it is one."""
    labels: list[str] = []
    for marked, mark in staged.marks:
        if shared := max(0, min(words.end, marked.end) - max(words.start, marked.start)):
            labels += (
                mark.labels if 2 * shared > marked.end - marked.start or mark.kind != "move" else (*mark.labels, NONE)
            )
    return tuple(labels) or ((NONE,) if staged.parts[words.start].complete else (NONE, *KINDS))


def _rows(staged: Staged) -> Iterator[Row]:
    clauses = notes_on(staged.doc).clauses
    for clause in clauses:
        yield features(staged.doc, clause), fair_labels(clause, staged)
    for words, mark in staged.marks:
        if sum(clause.overlaps(words) for clause in clauses) > 1:
            yield features(staged.doc, words), mark.labels


def _allowed(rows: list[Row], labels: list[str]) -> Tensor:
    index = {label: at for at, label in enumerate(labels)}
    allowed = np.zeros((len(rows), len(labels)), np.float32)
    for at, (_, fair) in enumerate(rows):
        allowed[at, [index[label] for label in fair if label in index]] = 1
    return torch.from_numpy(allowed)


def _scores(weights: Tensor, rows: list[list[int]], dropped: float = 0) -> Tensor:
    sizes = torch.tensor([len(row) for row in rows])
    shares = functional.dropout(sizes.rsqrt().repeat_interleave(sizes), dropped)
    buckets = torch.tensor([bucket for row in rows for bucket in row])
    offsets = torch.tensor([0, *accumulate(map(len, rows[:-1]))])
    return functional.embedding_bag(buckets, weights, offsets, mode="sum", per_sample_weights=shares)


def _fit(rows: list[Row], labels: list[str], seed: int) -> Tensor:
    torch.manual_seed(seed)
    random = Random(seed)
    weights = torch.zeros(BUCKETS, len(labels), requires_grad=True)
    optimiser = torch.optim.Adagrad([weights], lr=_RATE, initial_accumulator_value=0.003, fused=True)
    for _ in range(_PASSES):
        random.shuffle(rows)
        for at in range(0, len(rows), _BATCH):
            batch = rows[at : at + _BATCH]
            scores = _scores(weights, [found for found, _ in batch], _DROPPED).log_softmax(1)
            optimiser.zero_grad()
            torch.autograd.backward(-(scores + _allowed(batch, labels).log()).logsumexp(1).sum())
            optimiser.step()
    return weights.detach()
