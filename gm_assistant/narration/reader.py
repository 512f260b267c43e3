"""The reader: a spaCy pipeline that hears the moves in a line, and the kind of each clause."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import cast as as_type

import msgspec
import spacy
from spacy.tokens import Doc

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.model.blend import PATTERNS_ALONE, Blend
from gm_assistant.narration.model.lexical import Lexical
from gm_assistant.narration.model.meanings import Meanings
from gm_assistant.narration.pipeline import (
    clauses,  # noqa: F401 - importing them registers their components
    patterns,  # noqa: F401 - importing them registers their components
)
from gm_assistant.narration.pipeline.innovations import innovation_rulings
from gm_assistant.narration.pipeline.judging import judge
from gm_assistant.narration.pipeline.mentions import find_names
from gm_assistant.narration.pipeline.notes import Floats, Notes, Person, Ruling, Stretch, notes_on
from gm_assistant.narration.pipeline.passages import note_the_speakers
from gm_assistant.narration.pipeline.proposing import Evidence
from gm_assistant.narration.pipeline.taught import lesson_rulings, phrasing
from gm_assistant.narration.readings import Cast, Extent, PlayerRabbit, Reading
from gm_assistant.narration.weights import ADAPTER, BLENDS, LEXICAL, MEANINGS, WEIGHTS
from gm_assistant.text import MAX_LINE, clean, straighten

_TERSE = 6  # tokens
_ANY_NPC = "Bryony"
_LONG_RUN_OF_MARKS = re.compile(r"[^\w\s]{12,}")  # spaCy peels them off one by one, in quadratic time


class Reader:
    """Reads on patterns and lexical weights at once, and with the encoder after `load_encoder`.

    `weights` is a folder of trained weights, or None for patterns alone.
    """

    def __init__(self, weights: Path | None = WEIGHTS) -> None:
        self.nlp = spacy.blank("en")
        for component in ("warren_names", "warren_clauses", "warren_patterns"):
            self.nlp.add_pipe(component)
        self._evidence = as_type(Evidence, self.nlp.add_pipe("warren_evidence"))
        self._weights = weights
        self._phrasing = lru_cache(maxsize=5_000)(self._phrasing_of)
        self._meaning = lru_cache(maxsize=2_000)(self._meaning_of)
        self.meanings = Meanings((weights or WEIGHTS) / MEANINGS, self._meaning_of_example)
        self.blends = {"patterns": PATTERNS_ALONE}
        if weights:
            self._evidence.lexical = Lexical(weights / LEXICAL)
            self.blends |= msgspec.json.decode((weights / BLENDS).read_bytes(), type=dict[str, Blend])

    def load_encoder(
        self,
        progress: Callable[[str], None] | None = None,
        downloading: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """Add the encoder, downloading it the first time. This blocks, and another thread may read meanwhile."""
        if self._evidence.tagger or not self._weights:
            return
        from gm_assistant.narration.model.encoder import Encoder
        from gm_assistant.narration.model.preparing import prepare
        from gm_assistant.narration.model.tagging import Tagger

        adapter = self._weights / ADAPTER
        self._evidence.tagger = Tagger(Encoder(prepare(adapter, progress or (lambda step: None), downloading)), adapter)

    @property
    def has_encoder(self) -> bool:
        return self._evidence.tagger is not None

    def read(self, text: str, cast: Cast) -> Reading:
        doc = self.annotate(text, cast)
        reading = self.decide(doc)
        if notes_on(doc).states is None:
            return reading
        return replace(reading, likest=partial(self._likest, doc), fits=partial(self._fits, doc))

    def annotate(self, text: str, cast: Cast) -> Doc:
        """The line as the pipeline leaves it. `notes_on(doc)` has what each component found."""
        doc = self.nlp(self._doc(text, cast))
        notes = notes_on(doc)
        names = Cast(tuple(PlayerRabbit(pc.name) for pc in cast.pcs), cast.npcs)
        note_the_speakers(doc)
        compare = partial(self._similarities, doc) if notes.states is not None else None
        rulings = lesson_rulings(doc, lambda phrase: self._phrasing(phrase, names)) if len(doc) else []
        for ruling in (*notes.rulings, *self._by_pattern_alone(notes), *innovation_rulings(doc, compare)):
            if not any(ruling.overlaps(earlier) for earlier in rulings):
                rulings.append(ruling)
        notes.rulings = rulings
        return doc

    def decide(self, doc: Doc) -> Reading:
        sources = {source for proposal in notes_on(doc).proposals for source in proposal.evidence}
        best = next((source for source in ("encoder", "lexical") if source in sources), "patterns")
        return judge(doc, self.blends[best])

    def _by_pattern_alone(self, notes: Notes) -> Iterator[Ruling]:
        """A move that is newer than the weights and, without the encoder, the verb of a short "I dash for it"."""
        lexical = self._evidence.lexical
        terse = notes.states is None and len(notes.clauses) == 1 and notes.clauses[0].end <= _TERSE
        for hit in notes.hits if lexical else ():
            who = notes.clause_at(hit.start).who
            plain = terse and hit.sure and hit.start == 1 and who.person is Person.SPEAKER
            if lexical and hit.live and (plain or hit.move not in lexical.labels.names):
                yield Ruling(hit.start, hit.end, hit.move, who, "pattern", 1.0 if hit.sure else 0.5)

    def _similarities(self, doc: Doc, words: Stretch, sentences: Sequence[str]) -> list[float]:
        assert self._evidence.tagger
        meaning = self._evidence.tagger.meaning(doc, words)
        return [float(meaning @ self._meaning(sentence)) for sentence in sentences]

    def _meaning_at(self, doc: Doc, words: Extent) -> Floats:
        assert self._evidence.tagger
        length = len(notes_on(doc).as_typed)  # `doc.text` is joined up afresh each time
        span = doc.char_span(words.start, min(words.end, length), alignment_mode="expand") or doc[:]
        return self._evidence.tagger.meaning(doc, Stretch(span.start, span.end))

    def _fits(self, doc: Doc, words: Extent, groups: tuple[tuple[str, ...], ...]) -> list[float]:
        cosines: list[float] = self.meanings.sorter(groups).fits(self._meaning_at(doc, words)).tolist()
        return cosines

    def _likest(self, doc: Doc, words: Extent, examples: tuple[str, ...]) -> tuple[int, float]:
        cosines = self.meanings.likenesses(self._meaning_at(doc, words), examples)
        return int(cosines.argmax()), float(cosines.max())

    def _meaning_of_example(self, example: str) -> Floats:
        assert self._evidence.tagger
        doc = self.nlp(self._doc(example.replace("{npc}", _ANY_NPC), Cast(npcs=(_ANY_NPC,), speaker="I")))
        return self._evidence.tagger.meaning(doc, Stretch(0, len(doc)))

    def _meaning_of(self, deed: str) -> Floats:
        """Of what follows its "I"."""
        assert self._evidence.tagger
        doc = self.nlp(self._doc(deed, Cast(speaker="I")))
        return self._evidence.tagger.meaning(doc, Stretch(min(1, len(doc) - 1), len(doc)))

    def _doc(self, text: str, cast: Cast) -> Doc:
        if len(text) > MAX_LINE:
            raise GmAssistantError(f"That line has {len(text):,} characters; the most I can read is {MAX_LINE:,}.")
        as_typed = clean(text)
        doc = self.nlp.make_doc(_LONG_RUN_OF_MARKS.sub(lambda run: run[0][-1].rjust(len(run[0])), straighten(as_typed)))
        doc.user_data["notes"] = Notes(cast, as_typed)
        return doc

    def _phrasing_of(self, phrase: str, names: Cast) -> tuple[str, ...]:
        return phrasing(find_names(self._doc(phrase, names))[:])
