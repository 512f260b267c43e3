"""Hearing innovated moves from their triggers, which no model was trained on."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from gm_assistant.narration.labels import FORBIDDEN, INDEX, NONE
from gm_assistant.narration.lexicon import stem, stems
from gm_assistant.narration.pipeline.notes import Clause, Notes, Person, Ruling, Stretch, notes_on
from gm_assistant.narration.pipeline.patterns import is_denied
from gm_assistant.text import fold

Similarities = Callable[[Stretch, Sequence[str]], list[float]]  # how close some words are to each of some sentences

_LITERAL = 0.6  # the share of a trigger's words
# Cosines. They measure the topic more than the deed, so a deed that is plainly something else is never compared.
_SURE, _WORTH_ASKING = 0.58, 0.48
_BONUS_IF_UNHEARD_OF, _PENALTY_IF_EVERYDAY = 0.13, 0.2
_PENALTY_IF_FORBIDDEN = 0.15  # to refuse a plan for ever takes more than a likeness of topic
_PENALTY_IF_UNLIKE = 0.06
_EVERYDAY = ("go", "look", "speak.", "handle.take", "handle.give", "handle.eat", "handle.drop")


def innovation_rulings(doc: Doc, similarities: Similarities | None) -> Iterator[Ruling]:
    """The words that repeat an innovated move's trigger or, given the encoder, paraphrase it."""
    notes = notes_on(doc)
    moves = notes.cast.innovations
    triggers = [_deed(move.trigger) for move in moves]
    deeds = [clause for clause in notes.clauses if moves and _is_a_deed(doc, clause)]

    def ruling(words: Stretch, scores: list[float], confidence: float) -> Ruling:
        move = moves[scores.index(max(scores))]
        who = notes.clause_at(words.start).who
        return Ruling(words.start, words.end, move.slug, who, f"like the trigger of {move.name}", confidence)

    for clause in deeds:
        said = doc[clause.verb_at : clause.end].text
        named = (" " in move.name.strip() and f" {fold(move.name)} " in f" {fold(said)} " for move in moves)
        scores = [max(_coverage(trigger, said), by_name) for trigger, by_name in zip(triggers, named, strict=True)]
        if max(scores) >= _LITERAL:
            yield ruling(clause, scores, 0.95)
    if not similarities or not deeds:
        return
    unheard_of: list[Stretch] = [
        proposal
        for proposal in notes.proposals
        if "encoder" in proposal.evidence and proposal.evidence["encoder"].argmax() == INDEX["innovate"]
    ]
    unexplained = [Stretch(c.verb_at, c.end) for c in reversed(deeds) if not _is_ordinary(doc, c, notes)]
    for words in unheard_of + unexplained:
        scores = similarities(words, [f"I {trigger}" for trigger in triggers])
        best = max(scores) + _BONUS_IF_UNHEARD_OF * (words in unheard_of)
        best -= _PENALTY_IF_EVERYDAY * _everyday(words, notes)
        closest = scores.index(max(scores))
        best -= _PENALTY_IF_FORBIDDEN * moves[closest].slug.startswith(FORBIDDEN)
        nothing_else = words in unheard_of or (len(deeds) <= 2 and not any(hit.live for hit in notes.hits))
        # Any one invention is a little like any other.
        borne_out = max(scores) >= _SURE or _content(triggers[closest]) & _content(doc[words.start : words.end].text)
        if best >= _SURE and borne_out:
            yield ruling(words, scores, 0.95)
        elif best >= _WORTH_ASKING + _PENALTY_IF_UNLIKE * (not borne_out) and nothing_else:
            yield ruling(words, scores, 0.5)


def _everyday(words: Stretch, notes: Notes) -> float:
    """The chance that they are only going, looking, speaking or carrying."""
    tagged = (one.chances.items() for one in notes.tagged if one.overlaps(words))
    return max((sum(p for label, p in chances if label.startswith(_EVERYDAY)) for chances in tagged), default=0)


def _is_a_deed(doc: Doc, clause: Clause) -> bool:
    real = not (clause.quoted or clause.supposed or is_denied(doc, clause, min(clause.verb_at + 3, clause.end)))
    return real and clause.who.person is not Person.OTHER and clause.verb_at < clause.end


def _is_ordinary(doc: Doc, clause: Clause, notes: Notes) -> bool:
    """Whether a clause has no subject, opens with an everyday verb, or fits the pattern of a printed move."""
    opening = (token.lemma_ for token in doc[clause.verb_at : clause.verb_at + 1])
    printed = any(hit.live and hit.move not in (NONE, "innovate") and hit.overlaps(clause) for hit in notes.hits)
    return clause.who.person is Person.UNSTATED or printed or not stems("everyday").isdisjoint(opening)


def _deed(trigger: str) -> str:
    """The deed alone: "When you float on a plank, roll+Shrewd" gives "float on a plank"."""
    deed = fold(trigger.partition(", roll")[0])
    for opening in ("whenever ", "when ", "you ", "i ", "a rabbit "):
        deed = deed.removeprefix(opening)
    return deed


@lru_cache(maxsize=2_000)
def _content(text: str) -> frozenset[str]:
    spoken = fold(text).split()
    return frozenset(map(stem, [word for word in spoken if word not in STOP_WORDS] or spoken))


def _coverage(trigger: str, said: str) -> float:
    """The share of a trigger's content words that were said. Its verb counts as much as all the rest."""
    verb = stem(trigger.partition(" ")[0])
    rest = _content(trigger) - {verb}
    heard = set(map(stem, fold(said).split()))
    return ((verb in heard) + (len(rest & heard) / len(rest) if rest else verb in heard)) / 2
