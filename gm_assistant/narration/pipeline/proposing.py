"""Proposing stretches of a line that may be moves, and gathering the evidence on each."""

from typing import TYPE_CHECKING

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.labels import INDEX, LABELS, NONE
from gm_assistant.narration.model.lexical import Lexical
from gm_assistant.narration.pipeline.notes import Floats, Notes, Proposal, Stretch, Tagged, notes_on

if TYPE_CHECKING:
    from gm_assistant.narration.model.tagging import Tagger

_MOST_CLAUSES = 600
_LEXICAL_SHARE = 0.25


@Language.factory("warren_evidence")
class Evidence:
    """Proposes what the tagger finds or, until there is one, every clause."""

    def __init__(self, nlp: Language, name: str) -> None:
        self.lexical: Lexical | None = None
        self.tagger: Tagger | None = None

    def __call__(self, doc: Doc) -> Doc:
        notes = notes_on(doc)
        tagger, lexical = self.tagger, self.lexical
        tagged = tagger is not None and len(doc) > 0 and tagger.tag(doc)
        if not tagged:
            if len(notes.clauses) > _MOST_CLAUSES:
                raise GmAssistantError(
                    f"That line has {len(notes.clauses):,} clauses; the most I can read is {_MOST_CLAUSES}."
                )
            notes.proposals = [Proposal(clause.start, clause.end, clause.who) for clause in notes.clauses]
        elif lexical:
            notes.tagged = [_steadied(words, doc, lexical) for words in notes.tagged]
        for proposal in notes.proposals:
            proposal.evidence.update(_pattern_evidence(proposal, notes))
            chances = lexical.chances(doc, proposal) if lexical else None
            if lexical and chances is not None:
                proposal.evidence["lexical"] = lexical.labels.move_scores(chances)
            if not tagged:
                likely = lexical.labels.likely(chances) if lexical and chances is not None else {NONE: 1.0}
                notes.tagged.append(Tagged(proposal.start, proposal.end, likely))
        return doc


def _steadied(words: Tagged, doc: Doc, lexical: Lexical) -> Tagged:
    """The lexical model reads whole clauses, so it has a say only on words that are most of theirs."""
    notes = notes_on(doc)
    if 3 * (words.end - words.start) < 2 * (notes.clause_at(words.end - 1).end - notes.clause_at(words.start).start):
        return words
    mixed = {label: chance * (1 - _LEXICAL_SHARE) for label, chance in words.chances.items()}
    for label, chance in lexical.labels.likely(lexical.chances(doc, words)).items():
        mixed[label] = mixed.get(label, 0) + chance * _LEXICAL_SHARE
    return Tagged(words.start, words.end, dict(sorted(mixed.items(), key=lambda each: -each[1])))


def _pattern_evidence(words: Stretch, notes: Notes) -> dict[str, Floats]:
    evidence = {source: np.zeros(len(LABELS), np.float32) for source in ("sure", "likely", "denied", "quiet")}
    evidence["quiet"][INDEX[NONE]] = 1
    for hit in notes.hits:
        if hit.overlaps(words):
            evidence["denied" if not hit.live else "sure" if hit.sure else "likely"][INDEX[hit.move]] = 1
    return evidence
