"""How well each of an adventure's written answers and clues fits a sentence.

Its topic must be the same, and it must be of the type that is sought: a place for a "where", a number for a "how many".
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gm_assistant.content.adventure import Answer, Reply
from gm_assistant.content.filling import blanks_in
from gm_assistant.narration import gazetteer
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import stem
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import (
    ANY_TYPE,
    Saying,
    covered,
    named,
    names_of,
    telling,
    type_of,
    types_given,
)
from gm_assistant.narration.speech.forms import frame_of
from gm_assistant.text import fold
from gm_assistant.world.quest import ABOUT, ANSWER, STANCE, Member
from gm_assistant.world.remarks import Frame
from gm_assistant.world.tale import Tale

# A score is a cosine, with these added.
_SAME_TYPE, _OTHER_TYPE, _OTHER_MOOD = 0.07, -0.16, -0.2
_ALL_TERMS, _OTHER_NAME, _OTHER_SUBJECT, _THEIR_OWN = 0.4, -0.14, -0.07, 0.03
_UNTOLD = 0.4  # for a clue that they would tell, when they are asked about its topic at large
_TIMELY = 0.07
_UNASKED, _HEARSAY = -0.07, -0.1
_NO_TERMS = 0.3  # the share of its terms that is counted, for a question that has none
_IN_HAND, _NOT_IN_HAND = 0.06, -0.08  # for a clue, by whether they have it to give
_BY_WORDS_ALONE = 0.5  # in place of a cosine, with no encoder, if all terms are shared
_BY_KEYWORDS, _FOR_EACH_MORE = 0.65, 0.03
_ENOUGH = 2  # of a fit by keywords


@lru_cache(maxsize=1_024)
def _frames(examples: tuple[str, ...]) -> list[Frame]:
    return [frame_of(one.replace("{npc}", "he")) for one in examples]


def _by_type(said: Saying, frames: list[Frame], nearest: Frame) -> float:
    """A "when" is not a "where", and "how long was it?" is not "how long will it be?"."""
    frame, score = said.frame, 0.0
    if said.sought in {type_of(one.seeks) for one in frames}:
        score = _SAME_TYPE
    elif frame.seeks not in ANY_TYPE:
        score = _OTHER_TYPE * (1 if said.sought == "what" else 2)
    elif said.sought == "whether":
        score = _OTHER_TYPE / 2
    return score + _OTHER_TYPE * (frame.seeks == "span" and (frame.tense == "past") != (nearest.tense == "past"))


def _by_mood(said: Saying, answer: Answer) -> float:
    other = not any(said.asking == one.endswith("?") for one in answer.examples)
    unasked = not said.asking or said.frame.seeks == "proposal"
    return _OTHER_MOOD * other * (1 if said.asking else 3) + _UNASKED * unasked


def _by_person(said: Saying, answer: Answer, frames: list[Frame], nearest: Frame) -> float:
    """Whether both are of the hearer, or of the player."""
    score = _OTHER_TYPE * (parties.has("my_doing", said.words) and not any(one.subject == "me" for one in frames))
    if said.is_personal and nearest.subject != "you":
        return score + _OTHER_SUBJECT * (1 if answer.by or answer.clue else 3)
    return score + _OTHER_SUBJECT * (
        nearest.subject == "you" and said.frame.subject != "you" and said.frame.seeks != "about"
    )


@dataclass(frozen=True)
class Question:
    """One sentence, as it is put to one of the cast, or with no `member` to anybody else."""

    line: Line
    tale: Tale
    member: Member | None
    said: Saying
    local: bool

    @cached_property
    def answers(self) -> dict[str, Answer]:
        """Those that they could give, by cue, with any lines on a subject that are written as answers too."""
        tale, member = self.tale, self.member
        answers = {f"{ANSWER}{n}": one for n, one in tale.answers(member, local=self.local)}
        for n, subject in enumerate(tale.subjects):
            own = len(tale.stance(subject, member)) if member else 0
            for at, part in enumerate(tale.lines_on(subject, member)):
                if isinstance(part, Reply) and part.like and (at < own or self.local):
                    by = member.id if member and at < own else None
                    answers[f"{STANCE}{n}.{at}"] = Answer(part.like, part, by=by, when=subject.when)
        return answers

    @cached_property
    def _covered(self) -> dict[str, frozenset[str]]:
        """The terms of each answer."""
        tale = self.tale

        def terms(answer: Answer) -> frozenset[str]:
            clue = tale.adventure.clue(answer.clue or "")
            told = " ".join((*tale.parts(clue.fact if clue else answer.text), *(clue.about if clue else ())))
            return covered(answer.like) | telling(told)

        return {cue: terms(one) for cue, one in self.answers.items()}

    @cached_property
    def _terms(self) -> dict[str, float]:
        """One that many answers have tells little of which is meant."""
        terms = telling(self.said.words) - names_of(self.tale)
        counts = Counter(term for one in self._covered.values() for term in terms & one)
        return {term: max(1, counts[term]) ** -0.5 for term in terms}

    @cached_property
    def _named(self) -> set[str]:
        return named(self.tale, self.said.words)

    def _by_terms(self, own: frozenset[str]) -> float:
        terms, nouns = self._terms, self.line.context.scene.library.nouns.known
        shared = sum(terms[term] for term in own.intersection(terms)) / sum(terms.values()) if terms else _NO_TERMS
        return _ALL_TERMS * (shared - 0.5) + _OTHER_NAME * any(term in nouns and term not in own for term in terms)

    def _by_names(self, answer: Answer, nearest: str) -> float:
        tale, names = self.tale, self._named
        of = {tale.member(key).id for key in blanks_in(answer.like)}
        spoken_of = of | {one.id for one in tale.named_in(*tale.parts(answer.text))}
        unnamed = "{npc}" in nearest and not (names & of or parties.sex_in(self.said.words))
        return _OTHER_NAME * (bool(names - spoken_of) + unnamed + bool(names and of and not names & of))

    def _timeliness(self, answer: Answer) -> float:
        """What has just come up is likelier meant than what was known at home from the start."""
        quest = self.tale.quest
        if self.tale.is_fresh(answer.when):
            return _TIMELY
        from_the_start = not (answer.by or answer.clue) and all(need.startswith("not ") for need in answer.when)
        return -2 * _TIMELY * (from_the_start and self.line.context.stage.place_name != quest.home)

    def _likeness(self, cue: str, answer: Answer) -> float:
        said, examples = self.said, answer.examples
        if likest := self.line.reading.likest:
            at, score = likest(said.extent, examples)
        else:
            at = max(range(len(examples)), key=lambda k: len(covered(examples[k]).intersection(self._terms)))
            score = _BY_WORDS_ALONE * bool(self._terms)
        frames = _frames(examples)
        grammar = _by_type(said, frames, frames[at]) + _by_mood(said, answer)
        grammar += _by_person(said, answer, frames, frames[at])
        words = self._by_terms(self._covered[cue]) + self._by_names(answer, examples[at])
        return score + grammar + words + _THEIR_OWN * bool(answer.by) + self._timeliness(answer)

    def _is_of_the_type(self, about: Iterable[str], text: str) -> bool:
        sought = self.said.sought
        if self.said.frame.seeks in ANY_TYPE or sought == "what":
            return True
        offered = {type_of(frame_of(f"{word} is it?").seeks) for word in about if parties.has("open", word)}
        offered |= types_given(f"{text} {' '.join(about)}")
        offered |= {"place"} if gazetteer.place_in(self.line.context.scene, text) else set()
        return sought in offered or (sought == "who" and bool(named(self.tale, text)))

    def _by_keywords(self, about: Iterable[str], text: str) -> float:
        """Two for each telling word that a clue is written to be about, and one for any other that it shares."""
        said = self.said
        words, terms = frozenset(map(stem, fold(said.words).split())), telling(said.words)
        asked = [phrase for phrase in about if words.issuperset(map(stem, fold(phrase).split()))]
        met = terms & {*terms_of(f"{text} {' '.join(asked)}")}
        fit = sum(bool(terms_of(one)) for one in asked) + len(met)
        bare = said.frame.subject == "you" and not terms
        fit += sum(parties.has("open", one) for one in asked) * (_ENOUGH if bare else 1)
        enough = fit >= (1 if said.frame.seeks == "about" else _ENOUGH) and 2 * len(met) > len(terms) - bool(asked)
        enough = enough or (
            len(asked) >= _ENOUGH and len(terms) <= 1 and any(parties.has("open", one) for one in asked)
        )
        fitting = enough and self._is_of_the_type(about, text)
        return _BY_KEYWORDS + _FOR_EACH_MORE * min(fit - _ENOUGH, 4) if fitting else 0.0

    def scored(self) -> Iterator[tuple[float, str]]:
        """The cue of each answer and clue that they might give."""
        tale, member, said, known = self.tale, self.member, self.said, self.tale.known
        held = {clue.id: one for clue, one in tale.held_by(member, "press", "ask")} if member else {}
        for cue, answer in self.answers.items():
            clue = tale.adventure.clue(answer.clue or "")
            if clue is None:
                of_them = (
                    member and member.animal and not answer.by and member.animal in answer.like + tale.text(answer.text)
                )
                far_off = not (self.local or answer.by)
                yield (self._likeness(cue, answer) + _HEARSAY * far_off) * (not of_them), cue
                continue
            theirs = any(tale.member(one.of) == member for one in clue.sources if one.means in ("ask", "press"))
            if self.local or theirs or clue not in known:
                score = self._likeness(cue, answer) + (_IN_HAND if clue.id in held else _NOT_IN_HAND)
                yield score + _OTHER_TYPE * (said.is_personal and not theirs), f"{ABOUT}{clue.id}"
        for clue in tale.adventure.clues if said.asking else ():
            if source := held.get(clue.id):
                fit = self._by_keywords(clue.about, tale.text(source.text))
                fresh = _UNTOLD if said.frame.seeks == "about" else _FOR_EACH_MORE
                yield fit + fresh * bool(fit and source.ask), f"{ABOUT}{clue.id}"
            elif clue in known and self.local and said.frame.subject != "you":
                yield self._by_keywords(clue.about, " ".join(tale.parts(clue.fact))), f"{ABOUT}{clue.id}"
