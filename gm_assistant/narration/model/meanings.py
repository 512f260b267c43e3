"""What the examples of sayings mean. Those of our own content are worked out beforehand, as that takes a minute."""

from collections.abc import Callable, Iterable
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from gm_assistant.narration.model.sorting import Sorter
from gm_assistant.narration.pipeline.notes import Floats

_SCALE = 500  # no part of a unit vector this wide comes near 127 / 500


def _key(example: str) -> int:
    return int.from_bytes(blake2b(example.encode(), digest_size=8).digest(), signed=True)


class Meanings:
    def __init__(self, path: Path, meaning_of: Callable[[str], Floats]) -> None:
        self._path, self._meaning_of = path, meaning_of
        self._sets: dict[tuple[str, ...], Floats] = {}
        self._sorters: dict[tuple[tuple[str, ...], ...], Sorter] = {}

    @cached_property
    def _known(self) -> dict[int, NDArray[np.int8]]:
        if not self._path.exists():
            return {}
        saved = load_file(self._path)
        return dict(zip(saved["keys"].tolist(), saved["meanings"], strict=True))

    def _row(self, example: str) -> NDArray[np.int8]:
        if (key := _key(example)) not in self._known:
            self._known[key] = (self._meaning_of(example) * _SCALE).round().clip(-127, 127).astype(np.int8)
        return self._known[key]

    def likenesses(self, meaning: Floats, examples: tuple[str, ...]) -> Floats:
        """The cosine of a meaning with each example's."""
        if examples not in self._sets:
            self._sets[examples] = np.array([self._row(example) for example in examples], np.float32)
        # Not by BLAS, whose threads would go on spinning on the cores that the encoder needs.
        cosines: Floats = np.einsum("ew,w->e", self._sets[examples], meaning / _SCALE)
        return cosines

    def sorter(self, groups: tuple[tuple[str, ...], ...]) -> Sorter:
        if groups not in self._sorters:
            rows = [np.array(list(map(self._row, group)), np.float32) / np.float32(_SCALE) for group in groups]
            self._sorters[groups] = Sorter(rows)
        return self._sorters[groups]

    def unknown(self, examples: Iterable[str]) -> list[str]:
        return [example for example in examples if _key(example) not in self._known]

    def save(self, examples: Iterable[str]) -> None:
        rows = {_key(example): self._row(example) for example in sorted(examples)}
        save_file({"keys": np.array(list(rows), np.int64), "meanings": np.array(list(rows.values()))}, self._path)
