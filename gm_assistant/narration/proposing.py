"""Proposing stretches of a line that may be moves, and gathering the evidence on each."""

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from gm_assistant.narration.labels import INDEX, LABELS, NONE
from gm_assistant.narration.notes import Floats, Notes, Proposal, Stretch, notes_on


@Language.component("warren_evidence")
def gather_evidence(doc: Doc) -> Doc:
    notes = notes_on(doc)
    if not notes.proposals:
        notes.proposals = [Proposal(clause.start, clause.end, clause.who) for clause in notes.clauses]
    for proposal in notes.proposals:
        proposal.evidence.update(_pattern_evidence(proposal, notes))
    return doc


def _pattern_evidence(words: Stretch, notes: Notes) -> dict[str, Floats]:
    evidence = {source: np.zeros(len(LABELS), np.float32) for source in ("sure", "likely", "denied", "quiet")}
    evidence["quiet"][INDEX[NONE]] = 1
    for hit in notes.hits:
        if hit.overlaps(words):
            evidence["denied" if not hit.live else "sure" if hit.sure else "likely"][INDEX[hit.move]] = 1
    return evidence
