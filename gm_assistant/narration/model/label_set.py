"""The labels that a set of weights was trained on."""

from collections.abc import Sequence

import numpy as np

from gm_assistant.narration.labels import INDEX, LABELS, NONE
from gm_assistant.narration.pipeline.notes import Floats

_UNLIKELY = 0.005
_UNTRAINED = 1e-9


class LabelSet:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self._as_moves = np.zeros((len(names), len(LABELS)), np.float32)
        self._as_moves[range(len(names)), [INDEX.get(name, INDEX[NONE]) for name in names]] = 1

    def move_scores(self, chances: Floats) -> Floats:
        """Log-probabilities in the order of `LABELS`, with every other kind counted as no move."""
        scores: Floats = np.log(chances @ self._as_moves + np.float32(_UNTRAINED))
        return scores

    def likely(self, chances: Floats) -> dict[str, float]:
        ranked = np.argsort(-chances)[: max(1, int((chances > _UNLIKELY).sum()))]
        return {self.names[at]: float(chances[at]) for at in ranked}
