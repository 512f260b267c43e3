"""A linear model over hashed words, word pairs and letter runs. It needs no download, and steadies the encoder."""

from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from spacy.tokens import Doc

from gm_assistant.narration.model.blend import log_softmax
from gm_assistant.narration.model.label_set import LabelSet
from gm_assistant.narration.pipeline.notes import Floats, Stretch, notes_on

BUCKETS = 2**15


class Lexical:
    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self._weights, self._scale = saved["weights"], float(saved["scale"])
            self.labels = LabelSet(saved["labels"].tolist())

    def chances(self, doc: Doc, words: Stretch) -> Floats:
        found = features(doc, words)
        scores = self._weights[found].sum(axis=0, dtype=np.float32) * np.float32(self._scale / len(found) ** 0.5)
        chances: Floats = np.exp(log_softmax(scores))
        return chances


def features(doc: Doc, words: Stretch) -> list[int]:
    """The buckets for the clauses that hold some words, with a little of what comes before them."""
    notes = notes_on(doc)
    first, last = notes.clause_at(words.start), notes.clause_at(words.end - 1)
    tokens = doc[first.start : last.end]
    lemmas = [token.lemma_ for token in tokens]
    person = first.who.person.name
    found = [
        f"subject {person} {first.quoted} {first.supposed} {first.start == 0}",
        f"subject {person} {notes.cast.speaker is None}",
        *(f"scene {cue}" for cue in notes.cast.scene),
        f"state {first.quoted} {first.supposed}",
        *(f"verb {token.lower_[-2:]} {person}" for token in doc[first.verb_at : first.verb_at + 1]),
        *(f"word {lemma}" for lemma in lemmas),
        *(f"by {person in ('OTHER', 'UNSTATED')} {first.quoted} {lemma}" for lemma in lemmas),
        *(f"pair {left} {right}" for left, right in pairwise(["^", *lemmas, "$"])),
        *(f"before {token.lemma_}" for token in doc[max(first.start - 8, 0) : first.start]),
        *(f"after {token.lemma_}" for token in doc[last.end : last.end + 6]),
        *(f"hit {hit.move} {hit.live}" for hit in notes.hits if hit.overlaps(Stretch(first.start, last.end))),
    ]
    return sorted({*map(_bucket, found), *(bucket for lemma in lemmas for bucket in _letter_runs(lemma))})


def _bucket(feature: str) -> int:
    return crc32(feature.encode()) % BUCKETS


@lru_cache(maxsize=20_000)
def _letter_runs(lemma: str) -> tuple[int, ...]:
    padded = f"<{lemma[:20]}>"
    return tuple(_bucket(padded[at : at + 4]) for at in range(len(padded) - 3)) if len(lemma) > 3 else ()
