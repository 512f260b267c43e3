"""Cutting a line into clauses, and finding the subject of each by rule."""

from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.lexicon import words
from gm_assistant.narration.pipeline.mentions import NPC, PC
from gm_assistant.narration.pipeline.notes import Clause, Notes, Person, Who, notes_on

_SENTENCE_ENDS = frozenset(".!?;")
_PAUSES = frozenset({",", ":", "—", "--", "(", ")", "…"})
_FIRST_PERSON = frozenset({"i", "we", "me", "us", "let", "lets"})
_EVERYONE = frozenset({"everyone", "everybody", "all", "y'all", "each"})
_PRONOUNS = {"you": Person.YOU, "she": Person.SHE, "he": Person.HE, "they": Person.THEY}
_BEFORE_A_SUBJECT = frozenset(
    {"do", "did", "can", "could", "should", "would", "will", "shall", "am", "have", "that", "wish"}
)
_COUNTS = frozenset({"two", "three", "four", "five", "both", "guys", "lot"})
_LOOKBACK = 40  # tokens


@Language.component("warren_clauses")
def find_clauses(doc: Doc) -> Doc:
    notes = notes_on(doc)
    who = Who(Person.UNSTATED)
    for sentence in _sentences(doc):
        supposed = False
        for span, quoted in sentence:
            stated, verb_at = _subject(span, notes)
            if stated and not quoted:
                who = _follow_pronoun(stated, who)
            norms = {token.norm_ for token in span}
            conditional = bool(norms & words("conditions")) and not _follows_even(span)
            elsewhen = bool(norms & words("other_times")) or _is_question(span, sentence[-1][0][-1])
            leads_on = conditional or (elsewhen and not stated and span.start == sentence[0][0].start)
            supposed = (supposed and "but" not in norms) or (leads_on and not quoted)
            notes.clauses.append(Clause(span.start, span.end, who, verb_at, quoted, supposed or elsewhen))
    return doc


def _sentences(doc: Doc) -> Iterator[list[tuple[Span, bool]]]:
    """Each sentence as its clauses, with whether each is quoted speech. A quotation is one clause."""
    sentence: list[tuple[Span, bool]] = []
    start, quoted = 0, False
    throws = list(throws_in(doc.text))  # each is a clause of its own
    edges = {edge for thrown in throws for edge in (thrown.start, thrown.end + 1)}
    inside = {at for thrown in throws for at in range(thrown.start + 1, thrown.end)}
    for token in doc:
        if token.text == '"':
            end = token.i + quoted
            if end > start:
                sentence.append((doc[start:end], quoted))
            start, quoted = end, not quoted
        elif quoted:
            continue
        elif token.text[0] in _SENTENCE_ENDS:
            yield [*sentence, (doc[start : token.i + 1], False)]
            sentence, start = [], token.i + 1
        elif token.idx in inside:
            continue
        elif token.i > start and (
            token.idx in edges or _opens_clause(token, doc[max(start, token.i - _LOOKBACK) : token.i])
        ):
            sentence.append((doc[start : token.i], False))
            start = token.i
    if start < len(doc):
        sentence.append((doc[start:], quoted))
    yield sentence


def _opens_clause(token: Token, so_far: Span) -> bool:
    if all(_is_lead_in(word) for word in so_far):
        return False
    before = so_far[-1]
    only_subjects = all(_is_lead_in(word) or word.lemma_ in (PC, NPC) or word.lower_ in ("i", "me") for word in so_far)
    after = token.doc[token.i + 1 : token.i + 2]
    if only_subjects and any(word.lemma_ in (PC, NPC) or word.norm_ in ("i", "and") for word in after):
        return False
    if token.norm_ in words("joiners") or token.text in _PAUSES:
        return True
    if token.norm_ == "as":
        return any(word.lemma_ in (PC, NPC) or word.norm_ in ("i", "the", *_PRONOUNS) for word in after)
    return token.norm_ == "i" and not only_subjects and len(so_far) > 2 and before.norm_ not in _BEFORE_A_SUBJECT


def _is_lead_in(token: Token) -> bool:
    if token.norm_ == "both" and token.doc[token.i + 1 : token.i + 2].text.lower() == "of":
        return False
    return token.is_punct or token.norm_ in words("lead_ins") or token.norm_ in words("joiners") or token.norm_ == "as"


def _subject(span: Span, notes: Notes) -> tuple[Who | None, int]:
    """The subject that a clause states, if any, and where the rest of the clause begins."""
    doc = span.doc
    at = next((token.i for token in span if not _is_lead_in(token)), span.end)
    if at == span.end:
        return None, at
    first = doc[at]
    opening = [token.norm_ for token in doc[at : min(at + 4, span.end)]]
    if _means_everyone(opening):
        filler = _EVERYONE | _COUNTS | {"of", "the", "us", "them", "we", *_PRONOUNS}
        person = Person.ALL if {"both", "two"}.isdisjoint(opening) else Person.BOTH
        return Who(person), next((token.i for token in doc[at : span.end] if token.norm_ not in filler), span.end)
    if first.norm_ in _PRONOUNS and first.lemma_ != PC:
        return Who(_PRONOUNS[first.norm_]), at + 1
    if first.lemma_ in (PC, NPC) or first.norm_ in _FIRST_PERSON:
        return _named_subject(doc[at : span.end], notes)
    if first.norm_ in words("determiners") or first.norm_ in ("it", "there", "something", "someone", "nobody"):
        return Who(Person.OTHER), at + 1
    stranger = first.is_title and len(opening) > 1 and doc[at + 1].lemma_ != doc[at + 1].norm_
    return (Who(Person.OTHER), at + 1) if stranger and opening[1].endswith(("s", "ed")) else (None, at)


def _means_everyone(opening: list[str]) -> bool:
    if opening[0] in ("everyone", "everybody", "y'all"):
        return True
    if opening[0] in ("you", "they") or opening[:2] in (["we", "both"], ["we", "all"]):
        return len(opening) > 1 and opening[1] in _EVERYONE | _COUNTS
    counted = opening[0] in _EVERYONE or not _COUNTS.isdisjoint(opening[:2])
    return (counted and not {"you", "them", "us"}.isdisjoint(opening)) or (
        opening[0] == "all" and not _COUNTS.isdisjoint(opening[:2]) and not "".join(opening[2:3]).endswith("s")
    )


def _named_subject(span: Span, notes: Notes) -> tuple[Who, int]:
    parts = (",", "and", "&", "both", "all", *_FIRST_PERSON)
    end = next((token.i for token in span if token.lemma_ not in (PC, NPC) and token.lower_ not in parts), span.end)
    names = tuple(dict.fromkeys(m.name for m in notes.mentions if m.is_pc and span.start <= m.at < end))
    if any(token.norm_ in _FIRST_PERSON for token in span.doc[span.start : end]):
        return Who(Person.SPEAKER, names), end
    return Who(Person.NAMED, names) if names else Who(Person.OTHER), end


def _follow_pronoun(stated: Who, previous: Who) -> Who:
    """In "the fox turns and he runs", the one who runs is the fox."""
    if stated.person in (Person.HE, Person.SHE, Person.THEY) and previous.person in (Person.NAMED, Person.ALL):
        return previous
    return previous if stated.person is Person.HE and previous.person is Person.OTHER else stated


def _follows_even(span: Span) -> bool:
    return span.start > 0 and span.doc[span.start - 1].norm_ in ("even", "see", "as", "check")


def _is_question(span: Span, last: Token) -> bool:
    """Whether a clause asks something other than "can I…?", which at a table means doing it."""
    opening = next(
        (token.norm_ for token in span if token.norm_ in ("can", "could", "may") or not _is_lead_in(token)), ""
    )
    asking = (
        "should",
        "shall",
        "do",
        "does",
        "did",
        "is",
        "are",
        "would",
        "will",
        "what",
        "how",
        "why",
        "who",
        "where",
    )
    return opening in asking and (last.text == "?" or opening not in ("is", "are", "do", "will", "did"))
