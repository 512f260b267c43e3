"""Telling many groups of examples apart, by linear discriminants.

Among hundreds of sayings, the nearest single example is often one that only shares the line's voice or a word. So a
line is compared with the middle of each group, discounting the ways in which examples of one group differ.
"""

from collections.abc import Sequence

import numpy as np

from gm_assistant.narration.pipeline.notes import Floats

_SHRINKAGE = 3.0  # in mean variances


class Sorter:
    def __init__(self, groups: Sequence[Floats]) -> None:
        middles = np.array([group.mean(axis=0) for group in groups])
        spread = np.concatenate([group - middle for group, middle in zip(groups, middles, strict=True)])
        scatter = spread.T @ spread
        scatter[np.diag_indices_from(scatter)] += _SHRINKAGE * scatter.diagonal().mean() + 1e-6
        self._origin = middles.mean(axis=0)
        self._whitening = np.linalg.inv(np.linalg.cholesky(scatter))
        middles = (middles - self._origin) @ self._whitening.T
        self._middles = middles / np.linalg.norm(middles, axis=1, keepdims=True)

    def fits(self, meaning: Floats) -> Floats:
        """A cosine for each group."""
        whitened = np.einsum("ow,w->o", self._whitening, meaning - self._origin)
        cosines: Floats = np.einsum("gw,w->g", self._middles, whitened / np.linalg.norm(whitened))
        return cosines
