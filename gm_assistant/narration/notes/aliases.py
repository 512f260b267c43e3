"""The other names that a sentence gives to rabbits."""

from collections.abc import Iterator

from gm_assistant.narration.notes.evidence import Evidence
from gm_assistant.narration.notes.labels import LIKELY
from gm_assistant.narration.notes.nicknames import adopted_names, nicknames
from gm_assistant.narration.notes.pronouns import pronoun_sex
from gm_assistant.narration.notes.sentences import names_kin
from gm_assistant.narration.notes.thread import UNRECORDED, Fact, Who

_CLOSE = 5  # words
_APART = ("mate", "litter", "sib", "kill", "parent")  # a name with one of these ties is a rabbit's own


class Aliases(Evidence):
    def _aliases(self) -> Iterator[Fact]:
        links, words = self.links, self._sentence.words
        starts = {self._scores.mentions[at].start: at for at in self._names}
        yield from (Fact("same", links.who[at], (UNRECORDED + short,)) for at, short in links.glosses.items())
        for start, who in (self._hinted(starts) | self._adopted()).items():
            other = links.who[starts.get(start, 0)] or (UNRECORDED + words[start][0].upper() + words[start][1:],)
            yield from [Fact("same", (who,), other)] * (other != (who,))
        for one, name, chance in self._pairs("same"):
            start = self._scores.mentions[name].start
            summoned = self._sentence.word(start - 1).startswith("call") and self._scores.mentions[one].end == start - 1
            meant = one in self._names or not one or self._dubs(one, name)
            if name in self._names and one != name and meant and not summoned:
                owners = (owner for owner in self._who(one, "same") if (owner,) != links.who[name])
                yield from (Fact("same", (owner,), links.who[name], chance=chance) for owner in owners)

    def _hinted(self, starts: dict[int, int]) -> dict[int, Who]:
        """By place, those that the model has no need to see: "we call him Hlao", and "Cort" beside Cortado."""
        links, sentence, warren = self.links, self._sentence, self._keeper.warren
        names = {links.who[at][0]: links.spelling(at) for at in self._names if at not in links.glosses}
        recent = {one: warren.name(one) for one in self._thread.recent[:4] if one in warren}
        short = nicknames(sentence, recent | names).items()
        sexed = {start for start, at in starts.items() if links.told_sex(at) and not pronoun_sex(links.word(at - 1))}
        found = {start: who for start, who in short if start not in sexed}
        for start, at in starts.items():
            if sentence.word(start - 2).startswith("call") and pronoun_sex(links.word(at - 1)):
                found |= {start: links.who[at - 1][0]} if self._dubs(at - 1, at) else {}
        free = (start for start in found if start not in starts or not self._has_ties(starts[start]))
        return {} if self._thread.expecting else {start: found[start] for start in free}

    def _has_ties(self, at: int) -> bool:
        return any(max(table[at].max(), table[:, at].max()) > LIKELY for table in map(self._scores.link, _APART))

    def _adopted(self) -> dict[int, Who]:
        """By place, those that the rabbit just before, or else the first of the sentence, is said to go by."""
        found: dict[int, Who] = {}
        for start in adopted_names(self._sentence):
            before = zip(self.links.who, self._scores.mentions, strict=True)
            owners = [(who, one.start) for who, one in before if len(who) == 1 and one.start < start]
            close = [who for who, place in owners if start - place < _CLOSE]
            found |= {start: (close[-1:] or [owners[0][0]])[0][0]} if owners else {}
        return found

    def _dubs(self, pronoun: int, name: int) -> bool:
        """As in "we call him Hlao", of a rabbit who has a name already."""
        scores, who = self._scores, self.links.who
        newborn = self._thread.expecting or self._thread.paired or self._is_born(name)
        close = scores.mentions[name].start - scores.mentions[pronoun].end < 3
        topical = {*self._thread.said, *(who[at][0] for at in self._names)}.issuperset(who[pronoun])
        kin = names_kin([self.links.spelling(name)])  # "he calls her Mother"
        return (
            close
            and topical
            and not kin
            and len(who[pronoun]) == 1
            and not (newborn or self._keeper.known(who[name][0]))
        )
