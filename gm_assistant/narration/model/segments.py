"""Cutting a line where its kind changes, and finding its slots, from the scores of each token."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np

from gm_assistant.narration.labels import NONE
from gm_assistant.narration.pipeline.notes import Floats, Role, Stretch

_CUT_COST = 1.5  # in log-probability


def segments(chances: Floats, openings: Floats) -> list[Stretch]:
    """The likeliest cuts. `openings` are each token's log-odds of beginning a mark, and label 0 is colour."""
    scores = np.log(chances + 1e-6)
    opens, goes_on = -np.logaddexp(0, -openings), -np.logaddexp(0, openings)
    best, starts = scores[0].copy(), np.zeros(scores.shape[1], int)
    start_before = [0] * len(scores)  # where the best segment that ends before each token starts
    for at in range(1, len(scores)):
        leader = int(best.argmax())
        start_before[at] = int(starts[leader])
        cut = np.full_like(best, best[leader] - _CUT_COST + opens[at])
        cut[0] = best[leader] - _CUT_COST + goes_on[at]
        best += goes_on[at]
        starts[cut > best] = at
        best = np.maximum(cut, best) + scores[at]
    cuts = [len(scores), int(starts[best.argmax()])]
    while cuts[-1]:
        cuts.append(start_before[cuts[-1]])
    return [Stretch(start, end) for start, end in pairwise(reversed(cuts))]


def roles(scores: Floats, names: Sequence[str]) -> list[Role]:
    """Each run of tokens in one slot."""
    best = [names[at] for at in scores.argmax(axis=1)]
    runs = ((role, list(run)) for role, run in groupby(range(len(best)), best.__getitem__))
    return [Role(run[0], run[-1] + 1, role) for role, run in runs if role != NONE]
