"""Which line on an adventure's subjects best answers a sentence, if any does."""

from collections.abc import Iterator
from typing import NamedTuple

from gm_assistant.content.adventure import Subject
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech.asked import Saying, covered, names_of, telling, types_given
from gm_assistant.narration.speech.subjects import (
    By,
    Meant,
    guessed,
    is_in,
    is_theirs,
    lately,
    mention,
    named_by,
    naming,
)
from gm_assistant.world.quest import STANCE, Member
from gm_assistant.world.tale import Tale

# What is added, for a line, to how surely its subject is meant.
_ALL_TERMS, _THEIR_OWN, _OF_THE_TYPE, _ANOTHER_NAMED = 0.7, 0.35, 0.15, 0.25
_FRESH = 0.25  # for a subject that has only just come up
_MOST_TERMS = 0.5  # a share
_TOO_MANY = 2  # terms that a line lacks
_OF_THE_ASKING = frozenset({"long", "often", "last", "time"})  # as in "how long" and "last time"
_FACTS, _PLANS = ("who", "count", "time"), ("proposal", "supposing")  # of what is sought


class Found(NamedTuple):
    subject: Subject
    cues: list[str]  # of its lines, best first
    own: bool  # the best is in the hearer's own words
    named: bool  # the sentence itself names it
    stale: bool  # it has just been said
    share: float  # of the other terms of the question, which that line has
    rest: frozenset[str]  # those terms


class _Candidate(NamedTuple):
    score: float
    subject: int
    at: int  # among the lines on that
    by: By
    text: str
    own: bool
    rest: frozenset[str]
    unmet: frozenset[str]

    @property
    def share(self) -> float:
        return 1 - len(self.unmet) / len(self.rest) if self.rest else 0.0


def _candidates(tale: Tale, member: Member | None, said: Saying, meant: Meant, *, local: bool) -> Iterator[_Candidate]:
    """Each line that they could say. What anyone knows is no answer to a question about themselves."""
    terms = telling(said.words) - names_of(tale) - _OF_THE_ASKING
    for n, subject in enumerate(tale.subjects):
        by, own = meant.get(n, By.NOTHING), len(tale.stance(subject, member)) if member else 0
        hearsay = local and not (member and (said.is_of_them or (own and said.frame.subject == "you")))
        rest = terms - telling(" ".join(subject.about)) - {*naming(tale, subject)}
        for at, part in enumerate(tale.lines_on(subject, member)[: None if hearsay and by else own]):
            text = tale.text(part)
            line = _Candidate(by, n, at, by, text, at < own, rest, rest - covered(part.text))
            others = any(k != n and mention(tale, tale.subjects[k], text) for k in meant)
            bonus = _THEIR_OWN * line.own + _ANOTHER_NAMED * others + _OF_THE_TYPE * (said.sought in types_given(text))
            bonus += _FRESH * (bool(by) and tale.is_fresh(subject.when))
            if by or not subject.sort:
                yield line._replace(score=round(by + _ALL_TERMS * line.share + bonus, 3))


def _is_near(one: _Candidate, said: Saying, nouns: frozenset[str], *, spoken: bool) -> bool:
    """On a subject that is only guessed at, or not at all, a line must be near to the question itself."""
    shared = one.rest & telling(one.text)
    if not one.by:
        return one.share >= _MOST_TERMS and (len(shared) > 1 or bool(said.sought != "whether" and shared & nouns))
    if one.share >= _MOST_TERMS and (shared or one.by != By.A_MENTION):
        return True
    if one.by == By.A_MENTION or (spoken and not one.own):
        return False
    if one.by == By.THE_REST_OF_THE_LINE:
        return len(one.unmet) <= 2 * one.own
    return not one.unmet & nouns and (one.by == By.LIKENESS or len(one.unmet) <= one.own)


def _will_do(tale: Tale, member: Member | None, said: Saying, best: _Candidate) -> bool:
    """A stance is no answer to a plan, or to a question that wants a fact or a yes, if it lacks its terms."""
    unmet, theirs = len(best.unmet), is_theirs(tale, tale.subjects[best.subject], member)
    if said.sought in _PLANS:
        return unmet < _TOO_MANY
    if theirs or best.by == By.A_CHARGE:
        return True
    if tale.ending:
        return unmet <= (bool(member) or said.sought == "whether") + best.own
    if (member and not best.own and unmet >= _TOO_MANY) or (said.sought == "whether" and unmet > _TOO_MANY):
        return False
    return unmet < _TOO_MANY or said.sought not in _FACTS or said.sought in types_given(best.text)


def stance_for(
    line: Line, tale: Tale, member: Member | None, said: Saying, *, local: bool, like: str = ""
) -> Found | None:
    """With no `member`, or for one who is `local`, it may be what anyone knows. `like` has questions like this one."""
    named, nouns = (
        named_by(line, tale, member, said),
        telling(said.words) & line.context.scene.library.nouns.known.keys(),
    )
    unnamed = said.asking and not tale.ending and max(named.values(), default=0) < By.A_NAME
    meant = {**(guessed(line, tale, member, said, like) if unnamed else {}), **named}
    every = _candidates(tale, member, said, meant, local=local)
    lines = [one for one in every if one.subject in named or _is_near(one, said, frozenset(nouns), spoken=bool(member))]
    if any(one.own and one.subject in named for one in lines):
        lines = [one for one in lines if one.by]
    told = " ".join(reply for _, reply in lately(line))
    lines.sort(key=lambda one: (-one.score, -one.subject, one.at))
    if lines and (first := lines[0].subject) not in named:
        onward = (one for one in lines if one.subject == first or By.NOTHING < one.by <= By.THE_MATTER)
        lines = [one for one in onward if not is_in(one.text, told)] or lines
    if not lines or not _will_do(tale, member, said, best := lines[0]):
        return None
    lines = [one for one in lines if one.subject == best.subject]
    stale = all(is_in(one.text, told) for one in lines if one.own == best.own)
    cues = [f"{STANCE}{one.subject}.{one.at}" for one in lines]
    return Found(tale.subjects[best.subject], cues, best.own, best.subject in named, stale, best.share, best.rest)
