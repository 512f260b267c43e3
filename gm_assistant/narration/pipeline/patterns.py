"""Matching the phrasings in intents/moves.yaml, and moves that are called by name."""

from collections.abc import Iterator
from typing import Any

from spacy.language import Language
from spacy.matcher import Matcher
from spacy.tokens import Doc

from gm_assistant.narration.labels import CHARACTER_MOVES, NONE, OPEN_TO_ALL
from gm_assistant.narration.lexicon import intents, stem, stems, words
from gm_assistant.narration.pipeline.mentions import NPC, PC
from gm_assistant.narration.pipeline.notes import Clause, Hit, Notes, Person, Ruling, Stretch, notes_on
from gm_assistant.text import fold

_WITHOUT_A_DOER = frozenset({"time-goes-by", "best-friend", "littermate"})
_NOUN_MARKERS = frozenset({"the", "a", "an", "my", "some", "no", "of", "that", "this", "for", "need"})
_BEFORE_A_NAME = frozenset({"my", "her", "the", "a", "an", "for", "on", "to", "move", "character", "up", "of"})
_AFTER_A_NAME = frozenset({"move", "on", "to", "with", "here", "now", "as", "for", "at", "against", "again", "please"})
_HELPERS = frozenset(
    {"am", "is", "will", "'ll", "'s", "m", "'d", "would", "like", "going", "to", "want", "wants", "just"}
)


@Language.factory("warren_patterns")
class Patterns:
    def __init__(self, nlp: Language, name: str) -> None:
        self._matcher = Matcher(nlp.vocab, validate=False)
        for move, grades in intents("moves").items():
            for grade, phrasings in grades.items():
                self._matcher.add(f"{move} {grade}", [p for phrasing in phrasings for p in _compile(phrasing)])

    def __call__(self, doc: Doc) -> Doc:
        notes = notes_on(doc)
        matches = []
        for key, start, end in self._matcher(doc) if len(doc) else ():
            move, grade = doc.vocab.strings[key].split()
            if not any(token.is_punct and token.text != "-" for token in doc[start:end]):
                matches.append(Hit(start, end, move, grade == "sure", _is_live(doc, notes, start, move)))
        for hit in sorted(matches, key=lambda hit: (hit.start - hit.end, not hit.sure)):
            if not any(hit.overlaps(longer) for longer in notes.hits):
                notes.hits.append(hit)
        notes.hits.sort(key=lambda hit: hit.start)
        notes.rulings.extend(_called_by_name(doc, notes))
        notes.rulings.extend(_beyond_doubt(doc, notes))
        return doc


def _compile(phrasing: str) -> list[list[dict[str, Any]]]:
    """Matcher patterns, one for each first word: the Matcher rejects a plain word far faster than a set."""
    first, *rest = phrasing.split()
    tail: list[dict[str, Any]] = []
    for slot in rest:
        if slot == "*":
            tail += [{"OP": "?"}] * 3
        else:
            tail.append({"LEMMA": {"IN": _options(slot)}, **({"OP": "?"} if slot.endswith("?") else {})})
    return [[{"LEMMA": option}, *tail] for option in _options(first)]


def _options(slot: str) -> list[str]:
    options = slot.removesuffix("?").split("|")
    options += ["her"] if "my" in options else []
    lists = intents("lexicon")["lists"]
    return sorted({stem(word) for option in options for word in (lists[option[1:]] if option[0] == "$" else [option])})


def _is_live(doc: Doc, notes: Notes, start: int, move: str) -> bool:
    clause = notes.clause_at(start)
    if move == NONE:
        return True
    if clause.supposed or is_denied(doc, clause, start):
        return False
    if move in _WITHOUT_A_DOER:
        return True
    if clause.quoted:
        return move == "speak-plainly"
    between = doc[min(clause.verb_at, start) : start]
    someone_else = any(token.lemma_ in (PC, NPC, "him", "them", "you", "it", "the") for token in between)
    a_noun = start > clause.start and doc[start - 1].lemma_ in _NOUN_MARKERS
    return clause.who.person is not Person.OTHER and not someone_else and not a_noun


def is_denied(doc: Doc, clause: Clause, before: int) -> bool:
    """Whether the words of a clause, up to a token, negate what follows or make it a thought."""
    norms = [token.norm_ for token in doc[clause.start : before]]
    doubts = words("unreal") - ({"would"} if {"like", "love"} & set(norms) else set())
    return not (words("negations") | words("refusals") | doubts).isdisjoint(norms)


def _beyond_doubt(doc: Doc, notes: Notes) -> Iterator[Ruling]:
    """A stat said alone, and a line that is nothing but a rabbit and a sure pattern: "I look around"."""
    for clause in notes.clauses[1:]:
        said = [token.norm_ for token in doc[clause.start : clause.end] if not token.is_punct]
        if said and said[-1] in words("stats") and {"with", "plus", "using"}.issuperset(said[:-1]):
            yield Ruling(clause.start, clause.end, NONE, clause.who, "names a stat")
    if len(notes.clauses) == 1 and len(notes.hits) == 1:
        clause, hit = notes.clauses[0], notes.hits[0]
        rest = {token.lower_ for token in doc[hit.end :]} - {".", "!"}
        alone = hit.start == clause.verb_at and rest <= words("afterthoughts")
        one_doer = len(clause.who.names) == (clause.who.person is Person.NAMED) and "," not in doc.text
        if alone and one_doer and hit.sure and hit.live and clause.who.person in (Person.SPEAKER, Person.NAMED):
            yield Ruling(hit.start, hit.end, hit.move, clause.who, f'pattern "{doc[hit.start : hit.end]}"')


def _called_by_name(doc: Doc, notes: Notes) -> Iterator[Ruling]:
    names = {slug: slug.replace("-", " ") for slug in (*OPEN_TO_ALL, *CHARACTER_MOVES)}
    names |= {move.slug: fold(move.name) for move in notes.cast.innovations}
    spoken = [token for token in doc if token.text != "-"]
    lemmas = [stem(token.lower_) for token in spoken]
    for slug, name in names.items():
        wanted = [stem(word) for word in name.split()]
        for at in range(len(lemmas) - len(wanted) + 1) if wanted and wanted[0] in lemmas else ():
            if lemmas[at : at + len(wanted)] == wanted:
                ruling = _call(doc, notes, Stretch(spoken[at].i, spoken[at + len(wanted) - 1].i + 1), slug)
                if ruling:
                    yield ruling


def _call(doc: Doc, notes: Notes, name: Stretch, slug: str) -> Ruling | None:
    """A ruling, if these words name a move as something done now: "I use Seer", "I take Seer", "I Dig"."""
    clause = notes.clause_at(name.start)
    verb = name.start - 1
    while verb >= clause.verb_at and doc[verb].lemma_ in {stem(word) for word in _BEFORE_A_NAME}:
        verb -= 1
    if clause.quoted or clause.who.person is Person.OTHER:
        return None
    if clause.supposed or is_denied(doc, clause, name.start):
        put_off = slug in CHARACTER_MOVES and verb >= 0 and doc[verb].lemma_ in stems("calling") | stems("claiming")
        return Ruling(verb, name.end, NONE, clause.who, "named, but not done now") if put_off else None
    if clause.who.person is Person.YOU and notes.cast.speaker and len(notes.cast.pcs) > 1:
        return None
    if doc[-1].text == "?" and any(earlier.supposed for earlier in notes.clauses if earlier.end <= clause.start):
        return None
    rest = [token for token in doc[name.end : notes.clause_at(name.end - 1).end] if not token.is_punct]
    capital = doc[name.start].is_title and name.start > 0
    stands_alone = not rest or rest[0].norm_ in _AFTER_A_NAME
    lemma = doc[verb].lemma_ if verb >= clause.verb_at else ""
    is_new = slug not in OPEN_TO_ALL and slug not in CHARACTER_MOVES
    distinct = capital or is_new or slug in CHARACTER_MOVES or name.end - name.start > 1
    directly = all(token.norm_ in _HELPERS for token in doc[clause.verb_at : max(verb, clause.verb_at)])
    if lemma in stems("claiming") and slug in CHARACTER_MOVES and stands_alone and directly:
        return Ruling(verb, name.end, "advance", clause.who, "takes a Character move by name")
    if lemma in stems("calling") and stands_alone and directly:
        if distinct or lemma in ("use", "roll"):
            return Ruling(verb, name.end, slug, clause.who, "called by name")
        return None
    lead = [token.norm_ for token in doc[clause.verb_at : name.start]]
    as_verb = _HELPERS.issuperset(lead) and not (lead and lead[-1] in ("am", "is", "'s", "m") and not is_new)
    whole_line = all(token.is_punct or name.start <= token.i < name.end for token in doc)
    has_subject = clause.who.person is not Person.UNSTATED and name.start >= clause.verb_at
    bare = not rest and len(notes.clauses) == 1 and slug in words("verb_names") | {"advance"}
    if whole_line or (as_verb and has_subject and (bare or is_new or (capital and doc[name.start].lemma_ != PC))):
        return Ruling(name.start, name.end, slug, clause.who, "called by name")
    return None
