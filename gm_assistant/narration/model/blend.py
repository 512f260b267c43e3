"""Weighing the sources of evidence into one calibrated probability for each label."""

from collections.abc import Mapping

import numpy as np
from msgspec import Struct

from gm_assistant.narration.pipeline.notes import Floats


class Blend(Struct, frozen=True):
    weights: dict[str, float]
    ask_below: float  # a move that is less sure than this is asked about
    plain_from: float  # unless it is this sure, and plainly worded: "I dig"
    quiet_above: float  # "no move" that is less sure than this is asked about

    def probabilities(self, evidence: Mapping[str, Floats]) -> Floats:
        scores = np.sum([weight * evidence[source] for source, weight in self.weights.items()], axis=0)
        chances: Floats = np.exp(log_softmax(scores))
        return chances


PATTERNS_ALONE = Blend({"sure": 10.0, "likely": 8.5, "quiet": 6.5}, ask_below=0.6, plain_from=0.6, quiet_above=0.5)


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result
