"""What a campaign has taught the reader: lessons and innovated moves."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc, Span

from gm_assistant.narration.grammar import stem, words
from gm_assistant.narration.labels import NONE
from gm_assistant.narration.mentions import NPC, PC
from gm_assistant.narration.notes import Clause, Person, Ruling, Who, notes_on
from gm_assistant.narration.patterns import is_denied
from gm_assistant.text import fold

Similarities = Callable[[str, Sequence[str]], list[float]]

_DOERS = frozenset({PC, "i", "we", "you", "she", "he", "they"})
_FILLER = frozenset(
    {"the", "a", "an", "my", "her", "am", "is", "are", "'s", "m", "will", "just", "um", "uh", "ok", "okay"}
)
_NEAR_SAME = 90
_MOST_CLAUSES = 4


def phrasing(span: Span) -> tuple[str, ...]:
    """A phrase without what may change between two tellings: who does it, inflection, filler and punctuation."""
    kept = [token.lemma_ for token in span if not token.is_punct and token.lemma_ not in _FILLER]
    while len(kept) > 1 and (kept[0] in _DOERS or kept[0] in words("joiners") or kept[0] in words("lead_ins")):
        del kept[0]
    return tuple(kept)


def lesson_rulings(doc: Doc, phrasing_of: Callable[[str], tuple[str, ...]]) -> list[Ruling]:
    """The runs of clauses that repeat a lesson. The latest lesson wins."""
    notes = notes_on(doc)
    if not notes.cast.lessons:
        return []
    clauses = notes.clauses
    runs = [clauses, *(clauses[at : at + n] for n in range(_MOST_CLAUSES, 0, -1) for at in range(len(clauses) - n + 1))]
    phrased = [(run, phrasing(doc[run[0].start : run[-1].end])) for run in runs]
    rulings: list[Ruling] = []
    for lesson in reversed(notes.cast.lessons):
        taught = phrasing_of(lesson.phrase)
        for run, said in phrased:
            if not _near_same(said, taught) or (run is not clauses and (run[0].supposed or run[0].quoted)):
                continue
            who = next((c.who for c in run if c.who.person not in (Person.OTHER, Person.UNSTATED)), None)
            if who is None and run[0].who.person is Person.OTHER and run[0].verb_at <= run[0].start:
                continue
            reason = f'taught by "{lesson.phrase}"'
            ruling = Ruling(run[0].start, run[-1].end, lesson.move or NONE, who or Who(Person.UNSTATED), reason)
            if not any(ruling.overlaps(later) for later in rulings):
                rulings.append(ruling)
    return rulings


def _near_same(said: tuple[str, ...], taught: tuple[str, ...]) -> bool:
    """Equal but for a typo, or for a word or two added at the end of a phrase long enough to be distinctive."""
    if not said or not taught or said == taught:
        return bool(said) and said == taught
    telling = words("negations") | words("conditions") | words("unreal") | words("other_times") | {NPC}
    if telling.intersection(said) != telling.intersection(taught):
        return False
    if len(taught) >= 2 and said[: len(taught)] == taught:
        return len(said) - len(taught) <= len(taught) and words("joiners").isdisjoint(said[len(taught) :])
    if len(said) != len(taught):
        return len(taught) > 4 and fuzz.ratio(said, taught) >= _NEAR_SAME
    changed = [(ours, theirs) for ours, theirs in zip(said, taught, strict=True) if ours != theirs]
    if len(changed) > 1 or len(taught) < 3:
        return False
    return OSA.distance(*changed[0]) == 1 or (len(taught) > 3 and said[:-1] == taught[:-1])


def innovation_rulings(doc: Doc, meaning: Similarities | None) -> Iterator[Ruling]:
    """The clauses that repeat an innovated move's trigger or, given the encoder, paraphrase it."""
    notes = notes_on(doc)
    moves = notes.cast.innovations
    triggers = [_deed(move.trigger) for move in moves]
    for clause in notes.clauses if moves else ():
        if not _is_a_deed(doc, clause):
            continue
        said = doc[clause.verb_at : clause.end].text
        scores = [_coverage(trigger, said) for trigger in triggers]
        if meaning:
            alike = meaning(f"I {said}", [f"I {trigger}" for trigger in triggers])
            scores = [max(shared, close + 0.2 * shared + 0.1) for shared, close in zip(scores, alike, strict=True)]
        score, move = max(zip(scores, moves, strict=True), key=lambda pair: pair[0])
        if score >= 0.6:
            reason = f"like the trigger of {move.name}"
            yield Ruling(clause.start, clause.end, move.slug, clause.who, reason, min(1.0, score + 0.15))


def _is_a_deed(doc: Doc, clause: Clause) -> bool:
    real = not (clause.quoted or clause.supposed or is_denied(doc, clause, min(clause.verb_at + 3, clause.end)))
    return real and clause.who.person is not Person.OTHER and clause.verb_at < clause.end


def _deed(trigger: str) -> str:
    """ "When you float on a plank, roll+Shrewd" is "float on a plank"."""
    deed = fold(trigger.partition(", roll")[0])
    for opening in ("whenever ", "when ", "you ", "i ", "a rabbit "):
        deed = deed.removeprefix(opening)
    return deed


@lru_cache(maxsize=2_000)
def _content(text: str) -> frozenset[str]:
    spoken = fold(text).split()
    return frozenset(map(stem, [word for word in spoken if word not in STOP_WORDS] or spoken))


def _coverage(trigger: str, said: str) -> float:
    """The share of a trigger's content words that were said, counting its verb twice."""
    wanted, heard = _content(trigger), _content(said)
    verb = stem(trigger.partition(" ")[0])
    return (len(wanted & heard) + (verb in heard)) / (len(wanted) + (verb in wanted)) if wanted else 0.0


def word_overlap(text: str, candidates: Sequence[str]) -> list[float]:
    """Similarity without the encoder: the cosine between sets of content words."""
    said = _content(text)
    return [len(said & other) / (len(said) * len(other) or 1) ** 0.5 for other in map(_content, candidates)]
