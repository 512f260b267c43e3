"""Running the cached encoder with onnxruntime."""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from spacy.tokens import Doc

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.model.base_model import GAIN, TOKENIZER, WIDTH
from gm_assistant.narration.model.pieces import load_tokenizer, to_pieces
from gm_assistant.narration.model.preparing import GRAPH
from gm_assistant.narration.pipeline.notes import Floats, notes_on

_WINDOW = 200
_MOST_PIECES = 2_700  # 10,000 characters of prose come to about 2,400
_MOST_THREADS = 4


class Encoder:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        asked = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(asked) if asked.isdecimal() else min(_MOST_THREADS, os.cpu_count() or 1)
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.log_severity_level = 4
        try:
            self._tokenizer = load_tokenizer(str(folder / TOKENIZER))
            self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has an error class of its own
            raise GmAssistantError(f"The narration model in {folder} is damaged. Delete that folder.") from error

    def states(self, doc: Doc) -> Floats | None:
        """One vector for each token, read in its context. None for a line so dense that it would take seconds."""
        notes = notes_on(doc)
        pieces = to_pieces(doc, self._tokenizer)
        if len(pieces.ids) > _MOST_PIECES:
            return None
        sentences = [pieces.spans[token.i][1] for token in doc if token.text in (".", "!", "?")]
        clauses = [pieces.spans[clause.start][0] for clause in notes.clauses]
        states = np.zeros((len(pieces.ids), WIDTH), np.float32)
        for start, end in _windows(len(pieces.ids), [sentences, clauses]):
            window = self._run([*pieces.opening, *pieces.ids[start:end], *pieces.closing])
            states[start:end] = window[len(pieces.opening) : -1]
        return np.array([states[start:end].sum(axis=0) * (GAIN / max(end - start, 1)) for start, end in pieces.spans])

    def _run(self, ids: list[int]) -> Floats:
        states: Floats = self._session.run(None, {"ids": np.array([ids], np.int64)})[0][0]
        return states


def _windows(length: int, breaks: list[list[int]]) -> Iterator[tuple[int, int]]:
    """Stretches of pieces that fit the encoder, ending at the best kind of break that keeps them half full."""
    start = 0
    while start < length:
        end = min(start + _WINDOW, length)
        if end < length:
            fitting = ([at for at in kind if start + _WINDOW // 2 < at <= end] for kind in breaks)
            end = next((max(places) for places in fitting if places), end)
        yield start, end
        start = end
