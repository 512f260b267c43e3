"""Which of an adventure's subjects is spoken of, and which line on it suits best.

It is found by its own words, or else by a pronoun or a bare "why?", which go back to what was last said.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gm_assistant.content.adventure import Subject
from gm_assistant.narration.inquiries import spoken_of
from gm_assistant.narration.lexicon import stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import Saying, covered, is_a_charge, names_of, telling, types_given
from gm_assistant.narration.ways import roots, says
from gm_assistant.text import fold
from gm_assistant.world.events import Told
from gm_assistant.world.quest import STANCE, Member
from gm_assistant.world.tale import Tale

# How surely a subject is meant.
_BLAMED, _BY_A_PHRASE, _BY_A_WORD, _FELT, _BY_NAME, _THEMSELVES, _AS_BEFORE = 1.6, 1.2, 1.0, 0.9, 0.8, 0.65, 0.6
# What is added for a line on it.
_ALL_TERMS, _THEIR_OWN, _OF_THE_TYPE, _ANOTHER_NAMED = 0.7, 0.35, 0.15, 0.25
_OWNING = (" your", " you have", " you have any", " you get any")  # before what is the hearer's, and not another's
_EXACT, _TOO_MANY_UNMET = ("who", "count", "time"), 2  # such a question wants a fact, and the line lacks its terms
_MOST_TERMS = 0.6  # the share that finds a line by itself, when no subject is named


class Found(NamedTuple):
    subject: Subject
    cues: list[str]  # of its lines, best first
    own: bool  # the best is in the hearer's own words
    named: bool  # the words themselves name it
    share: float  # of the other terms of the question, which that line has
    rest: frozenset[str]  # those terms


class _Candidate(NamedTuple):
    score: float
    subject: int
    at: int  # among the lines on that
    text: str
    own: bool
    share: float
    rest: frozenset[str]


@lru_cache(maxsize=4_096)
def _stems(text: str) -> str:
    words = fold(re.sub(r"['’]s\b", "", text)).split()
    return f" {' '.join(word if word in ('does', 'left', 'ground') else stem(word) for word in words)} "


def _naming(tale: Tale, subject: Subject) -> list[str]:
    """The name and the role of the one that it is about."""
    if not subject.who:
        return []
    written = tale.adventure.character(subject.who)
    return [*roots(tale.member(subject.who).name)[-1:], *["chief"] * bool(written and written.role == "chief")]


def mention(tale: Tale, subject: Subject, words: str) -> float:
    """How surely the words name it."""
    said = _stems(words)
    phrases = [_stems(one) for one in subject.about if _stems(one) in said]
    if phrases:
        return _BY_A_PHRASE if any(" " in one.strip() for one in phrases) else _BY_A_WORD
    return _BY_NAME * any(f" {name} " in said for name in _naming(tale, subject))


def _is_theirs(tale: Tale, subject: Subject, member: Member | None) -> bool:
    return bool(member and subject.who and tale.member(subject.who).id == member.id)


def _spoken_of(tale: Tale, subject: Subject, member: Member | None, said: Saying) -> float:
    if subject.sort == "blame":
        doing = said.is_personal and said.frame.seeks in ("whether", "tag", "denial", "why", "")
        return _BLAMED * bool(member and (is_a_charge(said.words) or (doing and mention(tale, subject, said.words))))
    if subject.sort == "feelings":
        return _FELT * bool(member and says("feeling", said.words))
    if _is_theirs(tale, subject, member):
        if mention(tale, subject, said.words) >= _BY_A_WORD:
            return _BY_A_WORD if said.frame.subject in ("you", "yours") else _FELT
        probing = says("of_yourself", said.words) or (said.is_personal and said.frame.seeks == "why")
        return _THEMSELVES * probing
    if subject is tale.subjects[0] and says("the_whole_matter", said.words):
        return _BY_NAME
    if subject.who and any(
        f"{owning}{_stems(one)}" in _stems(said.words) for one in subject.about for owning in _OWNING
    ):
        return 0.0
    return mention(tale, subject, said.words)


def _last_told(line: Line) -> tuple[str, str]:
    """The last line, and its reply."""
    for earlier in islice(line.context.past(), 1):
        return earlier.line, " ".join(event.text for event in earlier.events if isinstance(event, Told))
    return "", ""


def _is_in(text: str, told: str) -> bool:
    """An attribution may part the first sentence from the rest."""
    return fold(re.split(r"[.!?] ", text)[-1]) in fold(told)


def _as_before(line: Line, tale: Tale, member: Member | None, said: Saying) -> dict[int, float]:
    """Whoever a "he" or a "she" stands for, or else the subjects of the last line and its reply."""
    context = line.context
    other = tale.member_who_is(spoken_of(context, said.words, but=member.rabbit if member else None))
    subjects = [(n, one) for n, one in enumerate(tale.subjects) if not one.sort]
    if other and (theirs := {n: _BY_NAME for n, one in subjects if _is_theirs(tale, one, other)}):
        return theirs
    if telling(said.words) - names_of(tale) and not parties.has("a_pronoun", said.words):
        return {}
    found, (asked, told) = {}, _last_told(line)
    for n, one in subjects:
        if parties.sex_in(said.words) and not one.who:
            continue
        if any(_is_in(tale.text(part), told) for part in tale.lines_on(one, member)):
            found[n] = _AS_BEFORE
        elif not _is_theirs(tale, one, member):
            found[n] = _AS_BEFORE * max(0.8 * mention(tale, one, asked), 0.4 * mention(tale, one, told))
    return {n: weight for n, weight in found.items() if weight}


def _lines(
    line: Line, tale: Tale, member: Member | None, said: Saying, meant: dict[int, float], *, local: bool
) -> Iterator[_Candidate]:
    """Each that they could say."""
    terms, nouns = telling(said.words) - names_of(tale), line.context.scene.library.nouns.known
    for n, subject in enumerate(tale.subjects):
        own = len(tale.stance(subject, member)) if member else 0
        rest = terms - telling(" ".join(subject.about)) - {*_naming(tale, subject)}
        for at, part in enumerate(tale.lines_on(subject, member)):
            if at >= own and (
                not local or (member and not own and (said.is_personal or said.frame.subject == "yours"))
            ):
                break
            share = len(rest & covered(part.text)) / len(rest) if rest else 0.0
            shared = rest & telling(part.text)
            by_itself = at < own and share >= _MOST_TERMS and (len(shared) > 1 or not shared.isdisjoint(nouns))
            if n not in meant and (subject.sort or not by_itself):
                continue
            others = any(k != n and mention(tale, tale.subjects[k], tale.text(part)) for k in meant)
            score = meant.get(n, 0.0) + _ALL_TERMS * share + _THEIR_OWN * (at < own) + _ANOTHER_NAMED * others
            score += _OF_THE_TYPE * (said.sought in types_given(part.text))
            yield _Candidate(score, n, at, tale.text(part), at < own, share, rest)


def stance_for(line: Line, tale: Tale, member: Member | None, said: Saying, *, local: bool) -> Found | None:
    """With no `member`, or for one who is `local`, it may be what anyone knows."""
    each = ((n, _spoken_of(tale, one, member, said)) for n, one in enumerate(tale.subjects))
    named = {n: weight for n, weight in each if weight}
    implied = _as_before(line, tale, member, said) if said.asking and max(named.values(), default=0) < _BY_NAME else {}
    meant = {**implied, **named}
    lines = sorted(
        _lines(line, tale, member, said, meant, local=local),
        key=lambda one: (-round(one.score, 3), -one.subject, one.at),
    )
    told = _last_told(line)[1]
    lines = [one for one in lines if one.subject in named or not _is_in(one.text, told)]
    if not lines:
        return None
    best = lines[0]
    exact = said.sought in _EXACT and len(best.rest) * (1 - best.share) >= _TOO_MANY_UNMET
    if exact and not _is_theirs(tale, tale.subjects[best.subject], member):
        return None
    cues = [f"{STANCE}{one.subject}.{one.at}" for one in lines if one.subject == best.subject]
    return Found(tale.subjects[best.subject], cues, best.own, best.subject in named, best.share, best.rest)
