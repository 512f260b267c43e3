"""Works out who "he" or "she" is: by the model within a sentence, and else by the thread and the records."""

from collections.abc import Callable

import numpy as np
from spacy.lang.en.stop_words import STOP_WORDS

from gm_assistant.narration.notes.labels import HE, JOINERS, LIKELY, SEX_WORDS, SHE
from gm_assistant.narration.notes.naming import Naming
from gm_assistant.narration.notes.thread import Group, Who
from gm_assistant.warren.ledger import OTHER_SEX

_KIN = ("parent", "mate", "ex", "sib", "litter", "half", "kill", "best", "friend")
_AS_WELL = ("too", "also", "well", "then", "later", "himself", "herself", "wounds")
_FAINTLY, _SOMEWHAT, _CLEARLY, _SURELY = 0.2, 0.3, 0.7, 0.9


def pronoun_sex(word: str) -> str:
    return "buck" if word in HE else "doe" if word in SHE else ""


class Pronouns(Naming):
    unordered = False  # "she" and "him" are a couple, but nothing says which is which

    def _part(self, fits: Callable[[int, int], bool]) -> None:
        """The model says of a name whatever it says of its pronoun, which is wrong if it has the wrong name."""
        same, mentions = self._scores.link("same"), self._scores.mentions
        for pronoun, name in np.argwhere(same > _SOMEWHAT).tolist():
            if pronoun_sex(self.word(pronoun)) and mentions[name].kind == "name" and not fits(pronoun, name):
                self._scores = self._scores.parted(pronoun, name)

    def _one_rabbit(self, at: int, sex: str, earlier: list[int]) -> Group:
        same, here = self._scores.link("same")[at], [self.who[one] for one in earlier]
        echoed = [one for one in range(1, at) if pronoun_sex(self.word(one)) == sex and same[one] > LIKELY]
        if echoed and not self.who[echoed[-1]]:
            return ()
        if self.guessed.intersection(echoed):
            self.guessed.add(at)
        if at - 1 in earlier and at - 1 in self._linked(at, "mate") and self._is_turned_to(at - 1, sex):
            return self.who[at - 1]
        kits = (kit for kit in self._linked(at, "parent") if not self._is_junior(kit))
        others = self._rabbits([*kits, *self._linked(at, *_KIN[1:]), *self._linked(at, *_KIN, towards=True)])
        opposite = [one for one in earlier if pronoun_sex(self.word(one)) not in ("", sex)]
        theirs = self._rabbits(mate for one in opposite for mate in self._linked(one, "mate"))
        others = (*(one for one in others if one not in theirs), *self._rabbits(opposite))  # "she was his mate"
        fitting = [one for one in earlier if self._may_be(one, sex) and self.who[one][0] not in others]
        fitting = [one for one in fitting if not self._is_ruled_out(self.who[one][0], at)] or fitting
        fitting = [one for one in fitting if not (one == at - 1 and self._is_fronted(one))]
        fitting.sort(key=lambda other: -same[other])
        slain = [one for one in fitting if self._linked(one, "kill", towards=True)]
        if slain and self._scores.trait("dead", at) > LIKELY and not self._sentence.has(*_AS_WELL):
            return self.who[slain[0]]  # it only says again that he is dead
        done_to = self._is_object(at)
        doer = done_to and fitting[:1] == earlier[:1]  # who would be "himself"
        if fitting and same[fitting[0]] > (LIKELY if doer else _FAINTLY):
            return self._of_a_pair(at, fitting)
        if named := self._named_later(at, sex, others):
            return named
        near = self._rabbits(fitting)
        owners = [one for one in earlier if self._sentence.word(self._scores.mentions[one].end) == "'s"]
        owners = [one for one in owners if len(self.who[one]) == 1 and self._keeper.sex(self.who[one][0]) == sex]
        if owners and not done_to and self.word(at) in ("his", "her") and self._linked(at, "parent") and not near:
            return self.who[owners[-1]]  # "she is Ash's mate, and the mother of his son"
        partners = [one for who in here for one in self._mates(who) if one not in others]
        partners = [one for one in partners if one in self._thread.recent[:4] and self._keeper.sex(one) == sex]
        if partners and not near:
            return (partners[-1],)  # "Fern died, and he took it hard"
        if done_to and len(near) == 1 and any(here.count((one,)) > 1 for one in others):
            return near  # "Pip and Hazel fought, and Pip killed him"
        meant = self._he_or_she(at, sex, near, others)
        thread = self._thread
        mended = [one for fact in thread.facts for one in fact.rabbits if self._scores.trait("fix", 0) > LIKELY]
        distant = here and not set(meant) <= {*thread.subject, *thread.said, *thread.entry, *mended}
        overruled = any(same[one] > _SURELY and self._is_loosely_sexed(one) for one in earlier if one not in fitting)
        overruled |= self.word(at) in ("he", "she") and any(self._may_be(one, sex) for one in earlier[1:])
        risky = self._thread.broken or distant or overruled or (done_to and near and others)
        if meant and meant not in here and (risky or self._has_rivals(meant[0], sex, others)):
            self.guessed.add(at)
        return meant

    def _is_loosely_sexed(self, at: int) -> bool:
        return self._scores.mentions[at].kind == "name" and self.who[at][0] in self._thread.unsure_sex

    def _has_rivals(self, meant: Who, sex: str, others: Group) -> bool:
        """A rabbit of unknown sex, mentioned in passing, is only a guess if another would do."""
        thread = self._thread
        if self._seeming_sex(meant) or thread.subject == (meant,):
            return False
        if thread.unheard or thread.kits == (meant,):
            return thread.unheard
        words = {*map(str.lower, self._sentence.words), *self._sentence.following.lower().split()[:1]}
        if meant in thread.couple and words & HE and words & SHE:
            self.unordered |= not {"he", "she"} <= words  # "he ... she" follows the order of their names
            return False
        unsexed = [one for one in (*thread.subject, *thread.said) if not self._seeming_sex(one)]
        sexed = [one for one in thread.recent[:4] if self._keeper.sex(one) == sex and self._lives(one)]
        return bool({*unsexed, *sexed} - {meant, *others})

    def _is_turned_to(self, at: int, sex: str) -> bool:
        """In "then Ash his mate was Fern", Ash is no mate of another buck's."""
        mention, following = self._scores.mentions[at : at + 2]
        return mention.kind == "name" and following.start - mention.end < 2 and self._keeper.sex(self.who[at][0]) == sex

    def _is_fronted(self, at: int) -> bool:
        """Fern is not "she" in "With Fern, she had two kits"."""
        start = self._scores.mentions[at].start
        return start == 1 and self._sentence.word(0) in ("with", "by", "to")

    def _named_later(self, at: int, sex: str, others: Group) -> Group:
        """As in "she's a terror, Fern is". The model may show it only through another pronoun."""
        same, known = self._scores.link("same"), self._keeper.known
        later = (one for one in range(at + 1, len(same)) if self._may_be(one, sex) and known(self.who[one][0]))
        linked = (one for one in later if (same[at] * same[one]).max() > _CLEARLY or same[at, one] > _CLEARLY)
        return () if self._is_object(at) else tuple(one for one in self._rabbits(linked) if one not in others)[:1]

    def _of_a_pair(self, at: int, fitting: list[int]) -> Group:
        """In "Ash and Fern met, and she...", the words cannot say which is meant, though the records may."""
        mentions, best = self._scores.mentions, fitting[0]
        for other in fitting[1:]:
            first, second = (mentions[one] for one in sorted((best, other)))
            paired = second.start == first.end + 1 and self._sentence.word(first.end) in JOINERS[1:]
            if paired and first.kind == second.kind == "name" and not self._keeper.sex(self.who[best][0]):
                if self._keeper.sex(self.who[other][0]):
                    return self.who[other]
                self.guessed.add(at)
        return self.who[best]

    def _may_be(self, at: int, sex: str) -> bool:
        other = "doe" if sex == "buck" else "buck"
        if len(self.who[at]) != 1 or pronoun_sex(self.word(at)) == other:
            return False
        known, told = self._keeper.sex(self.who[at][0]), self._scores.trait(other, at) > LIKELY
        if (self._scores.trait("fix", 0) > LIKELY and not self._sentence.has("mate", "mates", "with")) or not known:
            return not told
        return known == sex or self.is_missexed(at, sex)

    def is_missexed(self, at: int, sex: str) -> bool:
        """A sex that was never firmly told gives way to a pronoun that can mean nobody else in the sentence."""
        same, names = self._scores.link("same")[at], [each for each in self._scores.mentions if each.kind == "name"]
        meant = any(pronoun_sex(self.word(other)) == sex and same[other] > _SURELY for other in range(1, len(same)))
        return meant and len(names) == 1 and self.who[at][0] in self._thread.unsure_sex

    def _is_object(self, at: int) -> bool:
        """ "Him", and the "her" of "bit her" but not of "her kits"."""
        following = self._sentence.word(self._scores.mentions[at].end)
        owns = following.isalpha() and following not in STOP_WORDS - {"own", "first", "two"}
        return self.word(at) == "him" or (self.word(at) == "her" and not owns)

    def _is_ruled_out(self, who: Who, at: int) -> bool:
        """Whether the records make it hard to believe of this rabbit what the sentence says of the pronoun."""
        warren, keeper, scores = self._warren, self._keeper, self._scores
        if not (rabbit := keeper.known(who)) or scores.trait("fix", 0) > LIKELY:
            return False
        parents, kits = warren.parents(rabbit), warren.children(rabbit)
        equals = self._rabbits(self._linked(at, "mate", "sib", "half", "litter"))
        if any(keeper.known(one) in (*parents, *kits) for one in equals):
            return True
        beside = (one for kit in self._linked(at, "parent") for one in self._linked(kit, "parent", towards=True))
        if any(keeper.known(one) in (*parents, *kits, *warren.littermates(rabbit)) for one in self._rabbits(beside)):
            return True
        for told in self._linked(at, "parent", towards=True):
            if len(self.who[told]) == 1 and keeper.known(parent := self.who[told][0]) not in parents:
                sex = keeper.sex(parent) or self.told_sex(told)
                if (
                    len(parents) == 2
                    or keeper.known(parent) in kits
                    or (sex and any(keeper.sex(one) == sex for one in parents))
                ):
                    return True
        return any(keeper.known(kit) in parents for kit in self._rabbits(self._linked(at, "parent")))

    def _lives(self, who: Who) -> bool:
        return not (rabbit := self._keeper.known(who)) or self._warren.rabbit(rabbit).alive

    def _mates(self, rabbits: Group) -> list[Who]:
        return [mate for who in rabbits if (one := self._keeper.known(who)) for mate in self._warren.tied(one, "mate")]

    def _seeming_sex(self, who: Who) -> str:
        """A buck's mate is likelier a doe."""
        theirs = map(self._keeper.sex, self._mates((who,)))
        return self._keeper.sex(who) or next((OTHER_SEX[sex] for sex in theirs if sex), "")

    def _he_or_she(self, at: int, sex: str, near: Group, others: Group) -> Group:
        """`near` are those of this sentence whom it could mean, and `others` those whom it cannot."""
        thread, sex_of = self._thread, self._seeming_sex
        if self._scores.trait("fix", 0) > LIKELY and self._scores.trait(sex, at) > LIKELY and len(thread.said) == 1:
            return thread.said
        victims = [fact.first for fact in thread.facts if fact.label == "dead" and sex_of(fact.first[0]) in (sex, "")]
        if self._scores.trait("fix", 0) > LIKELY and victims and self._linked(at, "kill", towards=True):
            return victims[0]  # it is the killer who was wrong
        told_of = [one for fact in thread.facts for one in (*fact.first, *fact.second)]
        said = sorted(thread.said, key=lambda one: one not in told_of)
        last = [one for one in (*thread.subject, *said) if one not in others]
        dying = [fact.first[0] for fact in thread.facts if fact.label == "dead"]
        if self._scores.trait("dead", at) > LIKELY and not self._sentence.has(*_AS_WELL):
            last.sort(key=lambda one: one not in dying)  # it may only say how
        elif len(self._thread.facts) > 1 and not self._sentence.has("left", "leaves", "had", "was"):
            last.sort(key=lambda one: one in dying)
        following = {self._sentence.word(self._scores.mentions[at].end + step) for step in (0, 1)}
        if following & {"name", "name's", "called", "named"} and (thread.expecting or thread.paired):
            return ()
        sexing = self._sentence.has(*SEX_WORDS)
        if sexing and len(thread.kits) == 1 and not thread.since_kits and not sex_of(thread.kits[0]):
            return thread.kits
        paired = not thread.since_couple and not set(self._rabbits(range(1, at))).isdisjoint(thread.couple)
        parenting = thread.since_couple < 2 and not thread.since_kits and bool(self._linked(at, "parent"))
        births = (fact for fact in thread.facts if fact.label in ("parent", "notparent", "litter"))
        as_a_kit = self._linked(at, "parent", towards=True) or "born" in following
        born = [kit for fact in births for kit in fact.second if as_a_kit]
        topic = [one for one in thread.entry if one not in others]
        in_passing = not any(sex_of(one) == sex for one in thread.subject if one not in thread.kits)
        pools = (
            () if self._is_object(at) else near,
            [one for one in thread.couple if paired and sex_of(one) == sex and one not in others],
            [one for one in topic if in_passing and sex_of(one) == sex],
            [one for one in thread.subject if one in born and sex_of(one) in (sex, "") and one not in others],
            [one for one in last if sex_of(one) == sex],
            [one for one in thread.couple if parenting and sex_of(one) == sex and one not in others],
            [one for one in last if not sex_of(one)],
            near,
            [one for one in thread.recent[:6] if sex_of(one) == sex and one not in others and self._lives(one)],
            [one for one in thread.recent[:3] if sex_of(one) == sex and one not in others],
        )
        likeliest = [one for pool in pools for one in pool]
        at_hand = (*near, *last, *thread.entry, *thread.couple * parenting)
        return tuple([one for one in likeliest if one in at_hand and not self._is_ruled_out(one, at)] or likeliest)[:1]
