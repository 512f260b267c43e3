"""Fitting each blend's weights, and when to ask, on the development split."""

from bisect import bisect
from typing import NamedTuple

import numpy as np
import torch

from gm_assistant.narration.labels import LABELS, NONE
from gm_assistant.narration.model.blend import Blend
from gm_assistant.narration.pipeline.judging import judge
from gm_assistant.narration.pipeline.notes import notes_on
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.corpus import Line
from gm_assistant.narration.training.linear import fair_labels
from gm_assistant.narration.training.staging import Staged, stage

_THRESHOLDS = np.arange(0.5, 0.975, 0.01).round(2).tolist()


class Caution(NamedTuple):
    asking: float  # the share of development lines that may be asked about
    plain_from: float
    quiet_above: float


def calibrate(reader: Reader, lines: list[Line], caution: Caution) -> Blend:
    """The likeliest weights for a reader's evidence, and the highest threshold that asks seldom enough."""
    staged = [stage(line, reader) for line in lines]
    weights = _weights(staged)
    blends = [Blend(weights, threshold, caution.plain_from, caution.quiet_above) for threshold in _THRESHOLDS]

    def asked(blend: Blend) -> float:
        return sum(judge(one.doc, blend).decision == "ask" for one in staged) / len(staged)

    return blends[max(bisect(blends, caution.asking, key=asked) - 1, 0)]


def _weights(staged: list[Staged]) -> dict[str, float]:
    proposals = [(proposal, one) for one in staged for proposal in notes_on(one.doc).proposals]
    sources = list(proposals[0][0].evidence)
    evidence = torch.from_numpy(np.array([[p.evidence[source] for source in sources] for p, _ in proposals]))
    fair = [{label if label in LABELS else NONE for label in fair_labels(proposal, one)} for proposal, one in proposals]
    allowed = torch.tensor([[float(label in labels) for label in LABELS] for labels in fair])
    weights = torch.zeros(len(sources), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = torch.einsum("s,psl->pl", weights, evidence).log_softmax(1)
        value = 0.5 * weights.square().sum() - (scores + allowed.log()).logsumexp(1).sum()
        torch.autograd.backward(value)
        return value

    optimiser.step(loss)
    return {source: round(weight, 3) for source, weight in zip(sources, weights.tolist(), strict=True)}
