"""Fitting each blend's weights, and when to ask, on the development split."""

import numpy as np
import torch
from msgspec.structs import replace

from gm_assistant.narration.blend import Blend
from gm_assistant.narration.judging import judge
from gm_assistant.narration.labels import LABELS
from gm_assistant.narration.notes import notes_on
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.corpus import Line
from gm_assistant.narration.training.linear import fair_labels
from gm_assistant.narration.training.staging import Staged, stage

_QUIET_ABOVE = 0.6
_THRESHOLDS = np.arange(0.5, 0.91, 0.01)


def calibrate(reader: Reader, lines: list[Line], asking: float) -> Blend:
    """The likeliest weights for the evidence that a reader gathers, asking about at most a given share of lines."""
    staged = [stage(line, reader) for line in lines]
    blend = Blend(_weights(staged), _THRESHOLDS[0], _QUIET_ABOVE)
    readings = [judge(one.doc, blend) for one in staged]

    def asked(threshold: float) -> float:
        asks = [reading.confidence < (threshold if reading.moves else _QUIET_ABOVE) for reading in readings]
        return sum(asks) / len(asks)

    threshold = max((float(t) for t in _THRESHOLDS if asked(t) <= asking), default=float(_THRESHOLDS[0]))
    return replace(blend, ask_below=round(threshold, 2))


def _weights(staged: list[Staged]) -> dict[str, float]:
    proposals = [(proposal, one) for one in staged for proposal in notes_on(one.doc).proposals]
    sources = list(proposals[0][0].evidence)
    evidence = torch.from_numpy(np.array([[p.evidence[source] for source in sources] for p, _ in proposals]))
    fair = [fair_labels(proposal, one) for proposal, one in proposals]
    allowed = torch.tensor([[float(label in labels) for label in LABELS] for labels in fair])
    weights = torch.zeros(len(sources), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = torch.einsum("s,psl->pl", weights, evidence).log_softmax(1)
        value = 0.5 * weights.square().sum() - (scores + allowed.log()).logsumexp(1).sum()
        torch.autograd.backward(value)
        return value

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return {source: round(weight, 3) for source, weight in zip(sources, weights.tolist(), strict=True)}
