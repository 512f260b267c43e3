"""Which of the things that an adventure has written is an answer to what was said.

An answer or a clue wins if it really fits, and otherwise the hearer's stance on the subject does.
"""

from gm_assistant.content.adventure import Clue
from gm_assistant.narration.line import Line
from gm_assistant.narration.speech import parties
from gm_assistant.narration.speech.asked import (
    ANY_TYPE,
    covered,
    names_of,
    sayings_in,
    telling,
)
from gm_assistant.narration.speech.scoring import Question
from gm_assistant.narration.speech.stances import Found, stance_for
from gm_assistant.narration.speech.subjects import mention
from gm_assistant.text import fold
from gm_assistant.world.quest import ABOUT, FOUND, PRESSING, SAID_ALL, STANCE, Member
from gm_assistant.world.tale import Tale

TO_THE_POINT, SURELY = 0.59, 0.7  # the first is enough for a clue that is still to be found
_EXACTLY = 0.85  # for what anybody might say to be better than their own words
_NEARLY, _NEVER = 0.63, 2.0
_NAMED = 0.03  # added for a stance whose subject is named, and not guessed at
_NEAR, _NEAR_A_SECRET = 0.56, 0.5
_ENOUGH = 2  # terms shared
_MOST_ANSWERS = 2


class _Choice(Question):
    """Between what fits the sentence best and a stance on its subject."""

    def _to_beat(self, cue: str, found: Found) -> float:
        """The score at which an answer or a clue is better than the stance that was found by its subject."""
        said, answer = self.said, self.answers.get(cue)
        of_them = found.own and found.named and (said.is_of_them or said.frame.subject == "you")
        if found.stale and found.rest:
            return SURELY
        if answer and answer.by:
            return _EXACTLY if of_them and not telling(said.words) else SURELY
        if cue in self._held("ask"):
            return _EXACTLY if of_them and self.member and found.subject.who == self.member.id else SURELY
        if answer or cue.removeprefix(ABOUT) in self.tale.marks:  # anybody might say it
            if (not found.rest and said.frame.seeks in (*ANY_TYPE * found.own, "about", "view")) or of_them:
                return _NEVER
            covers = found.own and (found.share or said.sought in (*ANY_TYPE, "what"))
            return _EXACTLY if covers or not answer else SURELY
        if not found.own:  # what is still to be found is not passed over for common knowledge
            return TO_THE_POINT if found.rest else SURELY
        guarded = cue in self._held("press") and said.is_of_their_past and not (found.share or found.subject.sort)
        return TO_THE_POINT if guarded else _NEVER

    def _held(self, means: str) -> set[str]:
        return {f"{ABOUT}{clue.id}" for clue, _ in self.tale.held_by(self.member, means)} if self.member else set()

    def _nearest(self, scored: list[tuple[float, str]]) -> str:
        """The questions that it is most like, which may name the subject where it does not."""
        score, cue = max(scored, default=(0.0, ""))
        likes = (one.like for key, one in self.answers.items() if cue in (key, f"{ABOUT}{one.clue}"))
        return self.tale.filled(" ".join(likes)) if score >= _NEAR else ""

    def _seeks_a_view(self, found: Found) -> bool:
        """Of one whom it names, and who is one of the warren."""
        written = self.tale.adventure.character(found.subject.who or "")
        return bool(written and written.is_resident and found.named and not (found.rest or found.stale))

    def _is_better(self, clue: Clue, text: str, found: Found | None) -> bool:
        """Whether a clue that they would tell is no further from the question than their stance, if they have one."""
        said, whole = self.said, " ".join((text, self.tale.text(clue.fact), *clue.about))
        if found and (found.subject.sort or (found.own and self._seeks_a_view(found))):
            return False
        sought = telling(said.words) & telling(" ".join(clue.about))
        terms = found.rest if found else telling(said.words) - names_of(self.tale)
        share = len(terms & covered(whole)) / len(terms) if terms else 0.0
        if (
            found
            and (share < found.share or (found.named and said.is_of_them and not (share or sought)))
            and not found.stale
        ):
            return False
        on_it = found and mention(self.tale, found.subject, whole)
        if found and found.named:
            return bool(on_it or sought)
        opening = {"where", "when"}.intersection(fold(said.words).split(), clue.about)
        witnessed = said.frame.tense == "past" and said.sought == "whether" and not said.is_of_them
        of_them = found and parties.sex_in(said.words) and parties.sex_in(said.words) == parties.sex_in(text)
        return bool(on_it or of_them or witnessed or terms & telling(whole) or (opening and found))

    def _untold(self, found: Found | None) -> str:
        held = self.tale.held_by(self.member, "ask") if self.member and self.said.asking else []
        better = (clue for clue, source in held if self._is_better(clue, self.tale.text(source.text), found))
        return next((f"{ABOUT}{clue.id}" for clue in better), "")

    def _nearly_their_own(self, scored: list[tuple[float, str]], found: Found) -> str:
        """An answer of their own that nearly fits, where their stance has none of the question's terms."""
        own = (one for one in scored if one[1] in self.answers and self.answers[one[1]].by)
        score, cue = max(own, default=(0.0, ""))
        return cue * (score >= _NEARLY and bool(found.rest) and not (found.share or found.subject.sort))

    def _cues_of(self, found: Found, sought: str) -> list[str]:
        """With whether to say it again would be beside the point, and whether they are keeping the answer back."""
        unmet = found.rest and not (found.share or found.subject.sort)
        beside = self.member and self.said.asking and found.stale and unmet
        guarded = sought in self._held("press") or found.subject.sort == "blame"
        return [*found.cues, *[SAID_ALL] * bool(beside), *[PRESSING] * guarded]

    def best(self, *, stances: bool) -> tuple[float, list[str]]:
        tale, scored = self.tale, list(self.scored())
        unfound = {f"{ABOUT}{clue.id}" for clue in tale.adventure.clues if clue.id not in tale.marks}
        fitting = (one for one in scored if one[0] >= (TO_THE_POINT if one[1] in unfound else SURELY))
        score, cue = max(fitting, default=(0.0, ""))
        if not stances:
            return score, [cue]
        found = stance_for(self.line, tale, self.member, self.said, local=self.local, like=self._nearest(scored))
        if cue and (found is None or score >= self._to_beat(cue, found)):
            return score, [cue]
        if found and (own := self._nearly_their_own(scored, found)):
            return SURELY + _NAMED, [own]
        if untold := self._untold(found):
            return SURELY + 2 * _NAMED, [untold]
        if found is None or (found.stale and not found.named):
            return score, [cue]
        return SURELY + _NAMED * found.named, self._cues_of(found, cue)


def finding_in(line: Line, tale: Tale, member: Member | None) -> list[str]:
    """The cue of the clue that it brings word of, if that has been found."""
    said = sayings_in(line, member)
    terms = frozenset().union(*(telling(one.words) for one in said))
    about = any(one.frame.seeks == "about" or parties.has("of_a_topic", one.words) for one in said)

    def fit(clue: Clue) -> int:
        told = " ".join(map(tale.text, (clue.fact, *(one.text for one in clue.sources if tale.holds(one.when)))))
        return len(terms & telling(tale.text(clue.fact))) + (len(terms & telling(told)) >= _ENOUGH)

    best = max(reversed(tale.known), key=fit, default=None)
    return [f"{FOUND}{best.id}"] if best and fit(best) >= (1 if about else _ENOUGH) else []


def touches_a_secret(line: Line, tale: Tale) -> list[str]:
    """The cue of the clue that a yes or a no might give the lie to, if it is still to be found."""
    unfound = {f"{ABOUT}{clue.id}" for clue in tale.adventure.clues if clue not in tale.known}
    scored = (each for said in sayings_in(line) for each in Question(line, tale, None, said, True).scored())
    score, cue = max((each for each in scored if each[1] in unfound), default=(0.0, ""))
    return [cue] * (score >= _NEAR_A_SECRET)


def best_answers(
    line: Line,
    tale: Tale,
    member: Member | None,
    *,
    local: bool = True,
    least: float = TO_THE_POINT,
    stances: bool = True,
) -> list[str]:
    """The cues of the best answer to each thing that is said. One who is `local` knows what the warren knows."""
    each = (_Choice(line, tale, member, said, local).best(stances=stances) for said in sayings_in(line, member))
    found = [(score, cues) for score, cues in each if score >= least or cues[0].startswith(STANCE)]
    ranked = sorted(found, key=lambda one: -one[0])
    if ranked and ranked[0][1][0].startswith(STANCE):
        return ranked[0][1]
    written = [one for one in ranked if not one[1][0].startswith(STANCE)][:_MOST_ANSWERS]
    best = [one for one in written if one[0] >= SURELY] or written[:1]
    return list(dict.fromkeys(one[1][0] for one in found if one in best))
