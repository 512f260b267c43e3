"""Trains the model of notes: `python -m gm_assistant.narration.notes.training`, from a checkout."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch.nn import functional

from gm_assistant.narration.model.pieces import load_tokenizer
from gm_assistant.narration.notes.fetching import NOTES_WEIGHTS, base_files
from gm_assistant.narration.notes.labels import LINKS, TRAITS
from gm_assistant.narration.notes.shape import Speller
from gm_assistant.narration.notes.training.examples import UNSURE, Example, Practice, examples, play_rules
from gm_assistant.narration.notes.training.frames import load_rules
from gm_assistant.narration.notes.training.network import Network
from gm_assistant.narration.training.network import has_bfloat16

_BATCH, _POOL, _WARM_UP, _REPORT_EVERY, _DEV_BATCHES = 16, 24, 60, 300, 8
_AVERAGING = 0.007


def _batches(stream: Iterator[Example]) -> Iterator[list[Example]]:
    """Of sentences about as long as each other, so that little is padding."""
    chance = Random(0)
    while True:
        pool = sorted(islice(stream, _BATCH * _POOL), key=lambda example: len(example.words))
        yield from chance.sample([pool[at : at + _BATCH] for at in range(0, len(pool), _BATCH)], _POOL)


def _scored(network: Network, speller: Speller, batch: Sequence[Example]) -> list[tuple[Any, Any]]:
    """Logits and labels, of tags, traits and links."""
    with torch.autocast("cpu", enabled=has_bfloat16("cpu")):
        logits = network([speller.show(each.words, each.known) for each in batch], [each.mentions for each in batch])
    labels = (
        np.concatenate([each.tags for each in batch]),
        np.concatenate([each.traits for each in batch]),
        np.concatenate([each.links.reshape(-1, len(LINKS)) for each in batch]),
    )
    return list(zip((each.float() for each in logits), map(torch.from_numpy, labels), strict=True))


def _losses(scored: list[tuple[Any, Any]], batch: Sequence[Example]) -> Any:
    """Of each sentence."""
    rows = [functional.cross_entropy(*scored[0], ignore_index=UNSURE, reduction="none")]
    for logits, labels in scored[1:]:
        each = functional.binary_cross_entropy_with_logits(logits, labels.float(), reduction="none")
        rows.append((each * (labels != UNSURE)).sum(-1))
    sizes = torch.tensor([(len(each.tags), len(each.mentions), len(each.mentions) ** 2) for each in batch]).T
    owners = torch.cat([torch.repeat_interleave(each) for each in sizes])
    return torch.zeros(len(batch)).index_add(0, owners, torch.cat(rows))


def _report(network: Network, speller: Speller, dev: Sequence[list[Example]]) -> str:
    """F1 on sentences that use a held-out frame."""
    right: Counter[str] = Counter()
    either: Counter[str] = Counter()
    network.eval()
    with torch.no_grad():
        for (tags, true_tags), *others in (_scored(network, speller, batch) for batch in dev):
            cases = [("name", tags.argmax(-1) == 1, torch.where(true_tags == UNSURE, UNSURE, true_tags == 1))]
            for names, (logits, labels) in zip((TRAITS, LINKS), others, strict=True):
                cases += [(name, logits[:, at] > 0, labels[:, at]) for at, name in enumerate(names)]
            for name, found, labels in cases:
                right[name] += 2 * int((found & (labels == 1)).sum())
                either[name] += int((found & (labels != UNSURE)).sum() + (labels == 1).sum())
    return " ".join(f"{name} {right[name] / count:.2f}" for name, count in either.most_common(14))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=Path("corpora"))
    parser.add_argument("--out", type=Path, default=NOTES_WEIGHTS)
    parser.add_argument("--resume", type=Path, help="weights to start from")
    parser.add_argument("--steps", type=int, default=8_000)
    parser.add_argument("--minutes", type=float, default=600, help="finish by then, in fewer steps if need be")
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every-frame", action="store_true", help="train on the held-out frames too")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    tokenizer, parameters = base_files(print)
    speller, network = Speller(load_tokenizer(str(tokenizer))), Network(load_file(parameters))
    if options.resume:
        network.load_state_dict(load_file(options.resume))
    rules = load_rules(options.corpora / "family") | play_rules(options.corpora / "train")
    dev = list(islice(_batches(examples(rules, 0, held_out=True)), _DEV_BATCHES))
    practice = Practice()
    stream = _batches(examples(rules, options.seed, None if options.every_frame else False, practice))
    optimiser = torch.optim.AdamW(network.parameters(), options.rate, (0.9, 0.98), weight_decay=0, fused=True)
    averaged, began = deepcopy(network, {id(network.base): network.base}), time.monotonic()
    for step, batch in enumerate(stream, 1):
        done = min(1, max(step / options.steps, (time.monotonic() - began) / 60 / options.minutes))
        optimiser.param_groups[0]["lr"] = options.rate * min(step / _WARM_UP, 1.03 - done)
        optimiser.zero_grad()
        losses = _losses(_scored(network, speller, batch), batch)
        losses.mean().backward()
        for example, loss in zip(batch, losses.tolist(), strict=True):
            practice.learn(example, loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        for mean, latest in zip(averaged.parameters(), network.parameters(), strict=True):
            mean.data.lerp_(latest.data, max(1 / step, _AVERAGING))
        if step % _REPORT_EVERY == 0 or done == 1:
            print(step, _report(averaged, speller, dev), flush=True)
            save_file({name: value.half() for name, value in averaged.state_dict().items()}, options.out)
        if done == 1:
            return


if __name__ == "__main__":
    main()
