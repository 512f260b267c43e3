"""The reader: a spaCy pipeline that hears moves in a line."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import spacy
from spacy.tokens import Doc

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration import clauses, mentions, patterns, proposing  # noqa: F401 - they register components
from gm_assistant.narration.blend import PATTERNS_ALONE
from gm_assistant.narration.judging import judge
from gm_assistant.narration.notes import Notes, notes_on
from gm_assistant.narration.readings import Cast, Reading
from gm_assistant.narration.taught import innovation_rulings, lesson_rulings, phrasing, word_overlap
from gm_assistant.text import MAX_LINE, clean, straighten


class Reader:
    def __init__(self) -> None:
        self.nlp = spacy.blank("en")
        for component in ("warren_names", "warren_clauses", "warren_patterns", "warren_evidence"):
            self.nlp.add_pipe(component)
        self._phrasing = lru_cache(maxsize=5_000)(self._phrasing_of)

    def load_encoder(self, progress: Callable[[str], None] | None = None) -> None:
        """Add the encoder to the pipeline."""

    def read(self, text: str, cast: Cast) -> Reading:
        doc = self.nlp(self._doc(text, cast))
        if not len(doc):
            return Reading("none")
        notes = notes_on(doc)
        names = Cast(tuple(type(pc)(pc.name) for pc in cast.pcs), cast.npcs)
        rulings = lesson_rulings(doc, lambda phrase: self._phrasing(phrase, names))
        for ruling in (*notes.rulings, *innovation_rulings(doc, None)):
            if not any(ruling.overlaps(earlier) for earlier in rulings):
                rulings.append(ruling)
        notes.rulings = rulings
        return judge(doc, PATTERNS_ALONE)

    def similarities(self, text: str, candidates: Sequence[str]) -> list[float]:
        """How close each candidate is to the text in meaning, from 0 to 1."""
        return word_overlap(text, candidates)

    def _doc(self, text: str, cast: Cast) -> Doc:
        if len(text) > MAX_LINE:
            raise GmAssistantError(f"That line has {len(text):,} characters; the most I can read is {MAX_LINE:,}.")
        doc = self.nlp.make_doc(straighten(clean(text)))
        doc.user_data["notes"] = Notes(cast)
        return doc

    def _phrasing_of(self, phrase: str, names: Cast) -> tuple[str, ...]:
        return phrasing(mentions.find_names(self._doc(phrase, names))[:])
