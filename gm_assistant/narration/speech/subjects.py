"""Which of an adventure's subjects is spoken of, and which line on it suits best.

It is found by its own words, or else by a pronoun or a bare "why?", which go back to what was last said.
"""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gm_assistant.content.adventure import Subject
from gm_assistant.narration.inquiries import SEXED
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
_BY_LIKENESS = 0.62
_AT_A_LOSS = 0.05  # for what they say of their own part, when they are asked for more than they have
_IN_THE_REPLY = 0.4  # of the weight of a subject that the last reply only mentioned
_AS_NOUNS = {"does": "does", "ground": "ground", "leaves": "leaf"}  # which would be stemmed as verbs
_LATELY = 3  # turns
# What is added for a line on it.
_ALL_TERMS, _THEIR_OWN, _OF_THE_TYPE, _ANOTHER_NAMED = 0.7, 0.35, 0.15, 0.25
_HAVING = (" you have", " you have any", " you get any")  # before what is the hearer's, and not another's
_EXACT, _TOO_MANY_UNMET = ("who", "count", "time"), 2  # such a question wants a fact, and the line lacks its terms
_MOST_TERMS = 0.5  # the share that finds a line by itself, when no subject is named


class Found(NamedTuple):
    subject: Subject
    cues: list[str]  # of its lines, best first
    own: bool  # the best is in the hearer's own words
    named: bool  # the words themselves name it
    stale: bool  # it has just been said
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
    return f" {' '.join(_AS_NOUNS.get(word) or stem(word) for word in words)} "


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
        elsewhere = says("this_business", said.words) or parties.sex_in(said.words)
        probing = said.is_personal and said.frame.seeks == "why" and not elsewhere
        return _THEMSELVES * (probing or says("of_yourself", said.words))
    if subject is tale.subjects[0] and says("the_whole_matter", said.words):
        return _BY_NAME
    owning = (*_HAVING, *[" your"] * (not tale.stance(subject, member) or not member))
    if subject.who and any(f"{own}{_stems(one)}" in _stems(said.words) for one in subject.about for own in owning):
        return 0.0
    return mention(tale, subject, said.words)


def _lately(line: Line) -> list[tuple[str, str]]:
    """The last few lines, each with its reply, latest first."""
    turns = islice(line.context.past(), _LATELY)
    return [(one.line, " ".join(event.text for event in one.events if isinstance(event, Told))) for one in turns]


def _is_in(text: str, told: str) -> bool:
    """An attribution may part the first sentence from the rest."""
    return fold(re.split(r"[.!?] ", text)[-1]) in fold(told)


def _could_be(tale: Tale, subject: Subject, member: Member | None, sex: str | None) -> bool:
    """One who is not of the cast, as a man or a dead mate is not, may be of either sex."""
    if not (sex and subject.who):
        return True
    return not _is_theirs(tale, subject, member) and tale.member(subject.who).sex in (sex, None)


def _touched_on(
    tale: Tale, member: Member | None, asked: str, told: str, *, sex: str | None = None
) -> dict[int, float]:
    """The subjects of an exchange. With a `sex`, those that a "he" or a "she" could stand for."""
    found = {}
    for n, one in enumerate(tale.subjects):
        least = _BY_A_WORD if _is_theirs(tale, one, member) else _BY_NAME
        in_asked, in_told = (
            weight * (weight >= least) for weight in (mention(tale, one, each) for each in (asked, told))
        )
        answered = told and any(_is_in(tale.text(part), told) for part in tale.lines_on(one, member))
        found[n] = (
            0.0
            if one.sort or not _could_be(tale, one, member, sex)
            else 1.0
            if answered
            else max(in_asked, in_told * (1 if sex and one.who else _IN_THE_REPLY))
        )
    people = {n: weight for n, weight in found.items() if weight and sex and tale.subjects[n].who}
    return {n: _AS_BEFORE * weight for n, weight in (people or found).items() if weight}


def _as_before(line: Line, tale: Tale, member: Member | None, said: Saying) -> dict[int, float]:
    """The subjects of this line so far, or else those of the last turns."""
    sex = next((SEXED[word] for word in fold(said.words).split() if word in SEXED), None)
    if just_now := _touched_on(tale, member, line.text[: said.extent.start], "", sex=sex):
        return just_now
    pronoun = says("going_back", said.words)
    if not (pronoun or said.is_of_their_past or says("asking_on", said.words)):
        return {}
    turns = _lately(line)[: _LATELY if pronoun else 1]
    return next(filter(None, (_touched_on(tale, member, *turn, sex=sex) for turn in turns)), {})


def _lines(
    line: Line, tale: Tale, member: Member | None, said: Saying, meant: dict[int, float], *, local: bool
) -> Iterator[_Candidate]:
    """Each that they could say."""
    terms, nouns = telling(said.words) - names_of(tale), line.context.scene.library.nouns.known
    for n, subject in enumerate(tale.subjects):
        own = len(tale.stance(subject, member)) if member else 0
        rest = terms - telling(" ".join(subject.about)) - {*_naming(tale, subject)}
        for at, part in enumerate(tale.lines_on(subject, member)):
            if at >= own and (not local or (member and said.is_of_them)):
                break
            share = len(rest & covered(part.text)) / len(rest) if rest else 0.0
            shared = rest & telling(part.text)
            by_itself = (
                at < own
                and share >= _MOST_TERMS
                and (len(shared) > 1 or (said.sought != "whether" and not shared.isdisjoint(nouns)))
            )
            if n not in meant and (subject.sort or not by_itself):
                continue
            others = any(k != n and mention(tale, tale.subjects[k], tale.text(part)) for k in meant)
            score = meant.get(n, 0.0) + _ALL_TERMS * share + _THEIR_OWN * (at < own) + _ANOTHER_NAMED * others
            score += _OF_THE_TYPE * (said.sought in types_given(part.text))
            yield _Candidate(score, n, at, tale.text(part), at < own, share, rest)


def _follows_on(line: _Candidate, meant: dict[int, float], nouns: Container[str]) -> bool:
    """A subject that is only guessed at needs a line that is not far from the question."""
    weight, unmet = meant.get(line.subject, 0.0), len(line.rest) * (1 - line.share)
    sure = 0 < weight <= _AT_A_LOSS or weight >= _AS_BEFORE * _BY_NAME
    likely = line.own and weight == _BY_LIKENESS
    strange = any(term in nouns for term in line.rest - covered(line.text))
    fitting = line.share >= _MOST_TERMS and (sure or line.rest & telling(line.text))
    return bool(fitting) or (not strange and ((sure and unmet <= line.own) or likely))


def _guessed(line: Line, tale: Tale, member: Member | None, said: Saying, like: str) -> dict[int, float]:
    """For a question that names no subject. The first subject is the matter at large."""
    recent = _as_before(line, tale, member, said)
    by_likeness = dict.fromkeys(_touched_on(tale, member, like, "") if member else (), _BY_LIKENESS)
    in_hand = _touched_on(tale, member, tale.text(tale.beat.task), "") if says("this_business", said.words) else {}
    at_a_loss = member and ((said.is_of_their_past and recent) or (not recent and says("going_back", said.words)))
    own_part = {n: _AT_A_LOSS / 2 for n, one in enumerate(tale.subjects) if one.sort == "blame" and recent}
    return {**({**own_part, 0: _AT_A_LOSS} if at_a_loss else {}), **recent, **in_hand, **by_likeness}


def stance_for(
    line: Line, tale: Tale, member: Member | None, said: Saying, *, local: bool, like: str = ""
) -> Found | None:
    """With no `member`, or for one who is `local`, it may be what anyone knows. `like` has questions like this one."""
    each = ((n, _spoken_of(tale, one, member, said)) for n, one in enumerate(tale.subjects))
    named = {n: weight for n, weight in each if weight}
    unnamed = said.asking and not tale.ending and max(named.values(), default=0) < _BY_NAME
    meant = {**(_guessed(line, tale, member, said, like) if unnamed else {}), **named}
    lines = sorted(
        _lines(line, tale, member, said, meant, local=local),
        key=lambda one: (-round(one.score, 3), -one.subject, one.at),
    )
    told = " ".join(reply for _, reply in _lately(line))
    lines = [
        one for one in lines if one.subject in named or _follows_on(one, meant, line.context.scene.library.nouns.known)
    ]
    lines = [one for one in lines if one.subject in named or not _is_in(one.text, told)] or lines
    if not lines:
        return None
    best = lines[0]
    exact = (
        said.sought in _EXACT
        and said.sought not in types_given(best.text)
        and len(best.rest) * (1 - best.share) >= _TOO_MANY_UNMET
    )
    if tale.ending and len(best.rest) * (1 - best.share) > (member is not None) + best.own:
        return None
    if exact and not _is_theirs(tale, tale.subjects[best.subject], member):
        return None
    cues = [f"{STANCE}{one.subject}.{one.at}" for one in lines if one.subject == best.subject]
    stale = all(_is_in(one.text, told) for one in lines if one.subject == best.subject and one.own == best.own)
    return Found(tale.subjects[best.subject], cues, best.own, best.subject in named, stale, best.share, best.rest)
