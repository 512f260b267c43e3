"""From the encoder's vectors to notes: each clause's kind and slots, and who makes a move on whom."""

from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
from safetensors import safe_open
from spacy.tokens import Doc

from gm_assistant.narration.labels import INDEX, LABELS, NONE
from gm_assistant.narration.model.base_model import POINTER_WIDTH, UNNAMED_ACTORS, UNNAMED_TARGETS
from gm_assistant.narration.model.blend import log_softmax
from gm_assistant.narration.model.encoder import Encoder
from gm_assistant.narration.model.label_set import LabelSet
from gm_assistant.narration.model.pieces import places
from gm_assistant.narration.model.segments import roles, segments
from gm_assistant.narration.pipeline.mentions import NPC, PC
from gm_assistant.narration.pipeline.notes import (
    Clause,
    Floats,
    Notes,
    Person,
    Proposal,
    Stretch,
    Tagged,
    Who,
    notes_on,
)

_WORTH_A_LOOK = 0.4  # a token's chance of being part of some move
_STRAY = 0.8  # less than one sure token
_SWITCH_COST = 5.0  # in log-probability, for one run of tokens to hold two moves
_SWITCH_COST_AT_A_CLAUSE = 1.5
_NEW_SUBJECT = 2.0
_FIRST_PERSON = frozenset({"i", "me", "my", "we", "us", "our"})
_PRONOUNS = {"you": Person.YOU, "your": Person.YOU, "she": Person.SHE, "he": Person.HE, "they": Person.THEY}


class Tagger:
    def __init__(self, encoder: Encoder, adapter: Path) -> None:
        self._encoder = encoder
        with safe_open(adapter, "numpy") as saved:
            heads = [name for name in saved.keys() if not name.startswith("adapters")]  # noqa: SIM118 - it is no dict
            self._heads = {name: saved.get_tensor(name).astype(np.float32) for name in heads}
            self.labels = LabelSet(saved.metadata()["labels"].split())
            self._slots = saved.metadata()["slots"].split()

    def tag(self, doc: Doc) -> bool:
        """Notes the line's kinds, slots and likely moves, from one pass of the encoder, if that can read it."""
        notes = notes_on(doc)
        notes.states = states = self._encoder.states(doc)
        if states is None:
            return False
        chances = np.exp(log_softmax(self._head("tags", states)))
        notes.tagged = [
            Tagged(words.start, words.end, self.labels.likely(chances[words.start : words.end].mean(axis=0)))
            for words in segments(chances, self._head("openings", states)[:, 0])
        ]
        notes.roles = roles(self._head("slots", states), self._slots)
        notes.proposals = self._moves(doc, states, self.labels.move_scores(chances))
        return True

    def meaning(self, doc: Doc, words: Stretch) -> Floats:
        """A unit vector for words of a tagged line. The nearer two meanings, the larger their product."""
        notes = notes_on(doc)
        assert notes.states is not None
        if (span := (words.start, words.end)) not in notes.meanings:
            meaning = self._head("meaning", notes.states[words.start : words.end].mean(axis=0))
            notes.meanings[span] = meaning / np.linalg.norm(meaning)
        return notes.meanings[span]

    def _moves(self, doc: Doc, states: Floats, scores: Floats) -> list[Proposal]:
        notes = notes_on(doc)
        moving = 1 - np.exp(scores[:, INDEX[NONE]])
        stretches = [part for run in _runs(moving, doc) for part in _split(run, scores, notes)]
        masses = [float(moving[words.start : words.end].sum()) for words in stretches]
        main = _likeliest(stretches[masses.index(max(masses))], scores)
        mentions = states[[mention.at for mention in notes.mentions]]
        keys = {head: self._head(f"{head}.key", mentions) for head in ("actor", "target")}
        proposals = []
        for words, mass in zip(stretches, masses, strict=True):
            if mass < min(_STRAY, max(masses)) and _likeliest(words, scores) == main:
                continue  # a stray word that echoes the main move
            weights = moving[words.start : words.end] ** 2 + 1e-9
            evidence = {
                "encoder": np.average(scores[words.start : words.end], axis=0, weights=weights).astype(np.float32),
                "size": _for_none(np.log1p(mass)),
                "lesser": _for_none(mass < max(masses)),
            }
            summary = states[words.start : words.end].mean(axis=0)
            actor, target = (self._point(head, summary, key, words, notes) for head, key in keys.items())
            proposals.append(
                Proposal(words.start, words.end, _who(*actor, words, doc), _whom(*target, notes), evidence)
            )
        return proposals

    def _head(self, name: str, states: Floats) -> Floats:
        # Not by BLAS, whose threads would go on spinning on the cores that the encoder needs.
        result: Floats = np.einsum("...w,ow->...o", states, self._heads[f"{name}.weight"]) + self._heads[f"{name}.bias"]
        return result

    def _point(
        self, head: str, summary: Floats, keys: Floats, words: Stretch, notes: Notes
    ) -> tuple[list[float], dict[str, float]]:
        """A score for each unnamed choice, and for each name the best score of its mentions."""
        scores = keys @ self._head(f"{head}.query", summary) / POINTER_WIDTH**0.5
        scores += self._head(f"{head}.place", summary)[places(words, notes)]
        named: dict[str, float] = {}
        for mention, score in zip(notes.mentions, scores.tolist(), strict=True):
            if mention.is_pc or head == "target":
                named[mention.name] = max(score, named.get(mention.name, score))
        return self._head(f"{head}.unnamed", summary).tolist(), named


def _likeliest(words: Stretch, scores: Floats) -> int:
    return int(scores[words.start : words.end, 1:].sum(axis=0).argmax())


def _for_none(value: float) -> Floats:
    scores = np.zeros(len(LABELS), np.float32)
    scores[INDEX[NONE]] = value
    return scores


def _runs(moving: Floats, doc: Doc) -> list[Stretch]:
    """The runs of tokens that may be moves. Where there is none, the likeliest run, so that it is weighed too."""
    enough = moving >= min(_WORTH_A_LOOK, 0.6 * moving.max())
    groups = (list(group) for inside, group in groupby(range(len(moving)), enough.__getitem__) if inside)
    runs = [Stretch(group[0], group[-1] + 1) for group in groups]
    wordy = [run for run in runs if any(not token.is_punct for token in doc[run.start : run.end])] or runs
    return wordy if moving.max() >= _WORTH_A_LOOK else [max(runs, key=lambda run: moving[run.start : run.end].sum())]


def _split(run: Stretch, scores: Floats, notes: Notes) -> list[Stretch]:
    """Cut a run where another rabbit takes over, or where two moves explain it much better than one."""
    inside = scores[run.start : run.end]
    totals = np.cumsum(np.logaddexp(inside[:, 1:], inside[:, :1] - 2), axis=0)
    gains = totals[:-1].max(axis=1) + (totals[-1] - totals[:-1]).max(axis=1) - totals[-1].max() - _SWITCH_COST
    for before, clause in pairwise(notes.clauses):
        if run.start < clause.start < run.end:
            gains[clause.start - run.start - 1] += _SWITCH_COST - _SWITCH_COST_AT_A_CLAUSE
            if clause.who != before.who and {clause.who.person, before.who.person} <= {Person.NAMED, Person.SPEAKER}:
                gains[clause.start - run.start - 1] += _NEW_SUBJECT
    if not len(gains) or gains.max() < 0:
        return [run]
    cut = run.start + 1 + int(gains.argmax())
    return [*_split(Stretch(run.start, cut), scores, notes), *_split(Stretch(cut, run.end), scores, notes)]


def _who(unnamed: list[float], named: dict[str, float], words: Stretch, doc: Doc) -> Who:
    clause = notes_on(doc).clause_at(words.start)
    if _plainly_stated(clause, words, doc):
        return clause.who
    speaker, everyone, pronoun = (unnamed[UNNAMED_ACTORS.index(choice)] for choice in ("I", "ALL", "?"))
    best = max((*unnamed, *named.values()))
    names = tuple(name for name, score in named.items() if score > 0 or score == best)
    if best in (everyone, pronoun) and clause.who.person in (Person.ALL, Person.BOTH, Person.THEY):
        return clause.who
    if speaker >= min(best, 0) and clause.quoted and clause.who.person is Person.NAMED:
        return clause.who  # untagged speech is that of whoever has just been told of
    if best == everyone:
        return Who(Person.ALL)
    if best == pronoun:
        nearby = [*reversed(doc[: words.start]), *doc[words.start :]]
        return Who(next((_PRONOUNS[token.norm_] for token in nearby if token.norm_ in _PRONOUNS), Person.YOU))
    alongside = speaker > 0 and (not names or any(token.norm_ in _FIRST_PERSON for token in doc))
    return Who(Person.SPEAKER if alongside or speaker == best else Person.NAMED, names)


def _plainly_stated(clause: Clause, words: Stretch, doc: Doc) -> bool:
    """Whether the words follow straight on from names or "I", so that no model is needed to say who acts."""
    if clause.who.person in (Person.ALL, Person.BOTH) and not clause.quoted and words.start <= clause.verb_at + 2:
        return True
    subject = [token.norm_ if token.lemma_ != PC else PC for token in doc[clause.start : clause.verb_at]]
    if (
        clause.quoted
        or not subject
        or subject[-1] not in (PC, "i", "both")
        or not 0 <= words.start - clause.verb_at <= 2
    ):
        return False
    if any(token.lemma_ in (PC, NPC, "him", "her", "me", "them", "'s") for token in doc[clause.verb_at : words.start]):
        return False
    several = len(clause.who.names) + (clause.who.person is Person.SPEAKER) > 1
    return clause.who.person in (Person.NAMED, Person.SPEAKER) and (not several or "and" in subject[1:])


def _whom(unnamed: list[float], named: dict[str, float], notes: Notes) -> str | None:
    speaker = unnamed[UNNAMED_TARGETS.index("I")]
    best = max((*unnamed, *named.values()))
    return notes.cast.speaker if best == speaker else next((name for name in named if named[name] == best), None)
