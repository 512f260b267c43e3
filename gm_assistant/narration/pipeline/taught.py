"""Hearing the phrasings that a campaign has taught the reader."""

from collections import defaultdict
from collections.abc import Callable

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA
from spacy.tokens import Doc, Span

from gm_assistant.narration.labels import NONE
from gm_assistant.narration.lexicon import words
from gm_assistant.narration.pipeline.mentions import NPC, PC
from gm_assistant.narration.pipeline.notes import Person, Ruling, Who, notes_on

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
    holding = defaultdict(set)
    for at, (_, said) in enumerate(phrased):
        for word in said:
            holding[word].add(at)
    rulings: list[Ruling] = []
    for lesson in reversed(notes.cast.lessons):
        taught = phrasing_of(lesson.phrase)
        for at in sorted({at for word in taught[:2] for at in holding[word]}):
            run, said = phrased[at]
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
    telling = (
        words("negations") | words("refusals") | words("conditions") | words("unreal") | words("other_times") | {NPC}
    )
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
