"""What one sentence's scores say of whom, and how surely."""

import re
from collections.abc import Iterator

import numpy as np

from gm_assistant.narration.notes.keeping import Keeper
from gm_assistant.narration.notes.labels import DETAILS, LIKELY, LINKS, MUTUAL
from gm_assistant.narration.notes.linking import FRESH, Links
from gm_assistant.narration.notes.model import Scores
from gm_assistant.narration.notes.sentences import Sentence
from gm_assistant.narration.notes.thread import Group, Thread, Who

WORTH_ASKING, FIRMLY = 0.35, 0.9
PLAIN_TRAITS = ("dead", "alive", "joined", "left", "only", "rabbit")
_MORE_OF_THEM = ("other", "others", "rest", "another", "second", "third", "also", "too", "plus", "same")
# All that stands beside a name when the teller only turns to that rabbit.
_TURNING = re.compile(r"(?:(?:ok|okay|so|now|next|then|right|and|on|to|as|for|back|anyway|um|uh|oh|well|up|is) ?)+")


def _unknown(sentence: Sentence) -> Iterator[int]:
    return (place for place, key in enumerate(sentence.known) if not key and sentence.words[place].isalpha())


class Evidence:
    def __init__(self, sentence: Sentence, scores: Scores, thread: Thread, keeper: Keeper) -> None:
        turning = any(sentence.known) and _TURNING.fullmatch(" ".join(map(sentence.word, _unknown(sentence))))
        self.links = Links(sentence, scores.without_the_unsaid() if turning else scores, thread, keeper)
        self._sentence, self._scores, self._thread, self._keeper = sentence, self.links.scores, thread, keeper
        self._names = [at for at, each in enumerate(scores.mentions) if each.kind == "name" and self.links.who[at]]
        self._told = {
            label for label, best in zip(LINKS, self._scores.links.max((0, 1)), strict=True) if best > WORTH_ASKING
        }
        self.assumed: Group = ()
        self._unsexed = {one for who in self.links.who for one in who if not keeper.sex(one)}
        self._strangers = {one for who in self.links.who for one in who if not keeper.known(one)}
        self.faintly_sexed: list[Who] = []  # the least sure first

    def _unsaid(self, label: str, first: bool) -> Group:
        """Whom a sentence means without a word for them, as in "Ash is the father" or "Died in the flood"."""
        thread = self._thread
        if label in ("parent", "litter") and first:
            couple = self.links.couple()
            shared = thread.since_couple <= FRESH and not {*thread.subject, *thread.said}.isdisjoint(couple)
            subject = thread.subject if len(thread.subject) <= 2 else ()
            newborn = thread.since_kits <= FRESH and set(subject) <= set(thread.kits) and not thread.entry
            if newborn and self._sentence.has(*_MORE_OF_THEM):
                subject = thread.couple
            return thread.expecting or (couple if shared and couple == thread.couple else subject)
        if label in ("parent", "notparent", "litter"):
            if thread.expecting:
                return ()
            about_them = not thread.since_kits or set(thread.said) <= {*thread.kits, *thread.couple}
            return thread.kits if thread.kits and about_them else thread.subject
        if label in ("doe", "buck") and not thread.since_kits and thread.kits:
            return tuple(kit for kit in thread.kits if not self._keeper.sex(kit)) or thread.subject
        return () if label in ("instead", "like") else thread.subject

    def _who(self, at: int, label: str, first: bool = False) -> Group:
        if not at and label in ("doe", "buck", *PLAIN_TRAITS, *DETAILS) and any(self.links.who):
            return ()
        return self.links.who[at] if at else self._unsaid(label, first)

    def _capped(self, chance: float, *mentions: int) -> float:
        """No fact is surer than that its words are rabbits at all, and which."""
        guessed = [LIKELY for at in mentions if at in self.links.guessed]
        chance = chance**2 if 0 in mentions else chance  # there is less to go on when nobody is named
        return round(min([float(chance), *guessed, *(self._scores.mentions[at].chance for at in mentions)]), 2)

    def _pairs(self, label: str) -> Iterator[tuple[int, int, float]]:
        if label not in self._told:
            return
        table = self._scores.link(label)
        table = np.triu((table + table.T) / 2) if label in MUTUAL else table
        table = table * (table >= table.T) if label == "kill" else table
        for one, other in np.argwhere(table > WORTH_ASKING).tolist():
            yield one, other, self._capped(table[one, other], one, other)

    def _is_born(self, at: int) -> bool:
        return any(self._scores.link(label)[:, at].max() > LIKELY for label in ("parent", "naming"))

    def _is_introduced(self, at: int) -> bool:
        """As in "They are Pip and Rue" or "She is called Pip", which name nobody else."""
        called = self._sentence.word(self._scores.mentions[at].start - 1) in ("called", "named")
        alone = sum(map(bool, self.links.who)) == 1
        return bool(self._scores.link("naming")[0, at] > LIKELY) or (called and alone)

    def _unmentioned(self) -> list[str]:
        taken = {place for mention in self._scores.mentions for place in range(mention.start, mention.end)}
        return [word for place, word in enumerate(self._sentence.words) if place not in taken]
