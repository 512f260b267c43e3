"""The parents and litters that a sentence tells of, with those that it leaves to the thread."""

from collections.abc import Iterator

import networkx as nx

from gm_assistant.narration.family.sentences import listed
from gm_assistant.narration.notes.evidence import WORTH_ASKING, Evidence
from gm_assistant.narration.notes.labels import JOINERS, LIKELY
from gm_assistant.narration.notes.linking import FRESH, OF_A_BIRTH
from gm_assistant.narration.notes.thread import Fact, Group, Who
from gm_assistant.narration.notes.weighing import SURE

_OF_THE_GROWN = ("parent", "mate", "kill", "sib", "half", "best")
_NO_FATHER = (
    *("unknown", "who", "whom", "mystery", "stranger", "idea", "dunno", "secret", "father", "dad", "sire"),
    *("else", "not", "n't", "before", "by", "another", "affair", "fling"),
)
_OF_OFFSPRING = (
    *OF_A_BIRTH,
    *("litters", "born", "by", "with", "had", "issue", "offspring", "progeny", "young", "kids", "child", "children"),
    *("son", "sons", "daughter", "daughters", "father", "mother", "sire", "dam", "of"),
)


class Births(Evidence):
    def _christened(self) -> list[Who]:
        """The kits whose birth was told before, and whose names come now."""
        scores, who = self._scores, self.links.who
        named = [at for at in self._names if self._is_introduced(at)]
        if not self._thread.expecting:
            return []
        if all(word.lower() in JOINERS or not word.isalpha() for word in self._unmentioned()):
            named = self._names
        for at in self._names if not named else ():
            born = max(scores.link("litter")[at].max(), scores.link("parent")[:, at].max()) > LIKELY
            grown = max(scores.trait("joined", at), *(scores.link(label)[at].max() for label in _OF_THE_GROWN)) > LIKELY
            parents = {
                one
                for other, chance in enumerate(scores.link("parent")[:, at])
                if chance > LIKELY
                for one in who[other]
            }
            if self._keeper.known(who[at][0]) or grown or len({*parents, *self._thread.expecting}) > 2:
                if not named:
                    break
            elif born or self.links.told_sex(at):
                named.append(at)
        return [who[at][0] for at in named if who[at][0] not in self._thread.expecting]

    def _births(self) -> Iterator[Fact]:
        """Littermates are judged together, so that one weak score does not split a litter."""
        chances: dict[Who, dict[Who, float]] = {}
        litters: nx.Graph[Who] = nx.Graph()
        for one, other, chance in sorted(self._parent_pairs(), key=lambda pair: not pair[0]):
            for kit in self._who(other, "parent"):
                told = chances.setdefault(kit, {})
                sure = [parent for parent in told if told[parent] > LIKELY]
                for parent in set(self.links.who[one] if one else self._other_parents(sure)) - {kit}:
                    told[parent] = max(chance, told.get(parent, 0))
        for one, other, chance in self._pairs("litter"):
            if chance > LIKELY:
                nx.add_path(litters, dict.fromkeys([*self._who(one, "litter"), *self._who(other, "litter")]))
        if named := self._christened():
            nx.add_path(litters, [*named, *(self._thread.kits if not self._thread.since_kits else ())])
            chances |= {kit: chances.get(kit, {}) | dict.fromkeys(self._thread.expecting, 1.0) for kit in named}
            yield from (Fact(self._thread.expected_sex, (kit,)) for kit in named if self._thread.expected_sex)
        order = list(dict.fromkeys([*(one for who in self.links.who for one in who), *chances, *litters]))
        litters.add_nodes_from(chances)
        groups = [sorted(group, key=order.index) for group in nx.connected_components(litters)]
        for kits in sorted(groups, key=lambda kits: order.index(kits[0])):
            yield from self._birth(tuple(kits), [chances[kit] for kit in kits if chances.get(kit)], order)

    def _parent_pairs(self) -> Iterator[tuple[int, int, float]]:
        """Kits named with no word of their parents belong to those just spoken of, if they are clearly kits."""
        thread = self._thread
        topical = thread.expecting or (thread.kits and not thread.since_kits) or self._sentence.has(*_OF_OFFSPRING)
        yield from (pair for pair in self._pairs("parent") if (pair[0] or topical) and not self._is_styled(*pair[:2]))
        for one, other, chance in self._pairs("naming") if thread.since_couple <= FRESH else ():
            born = self._sentence.has(*OF_A_BIRTH) or self._scores.link("litter")[other].max() > LIKELY
            if not one and thread.couple and born:
                yield one, other, chance

    def _is_styled(self, parent: int, kit: int) -> bool:
        """ "Mother Ivy died" gives Ivy no kit."""
        mention, word = self._scores.mentions[parent], self._sentence.word
        following = word(mention.end + (word(mention.end) == ","))
        goes_on = following.isalpha() and following not in (*listed("kin_titles"), "and", "dad", "mum", "sire", "dam")
        return not kit and goes_on and word(mention.start - 1) in listed("kin_titles")

    def _other_parents(self, named: list[Who]) -> Group:
        """Those who go unsaid, as far as the parents who are `named` leave room for them."""
        unsaid = self._unsaid("parent", first=True)
        if not named or set(named) <= set(unsaid):
            return unsaid
        sexes = {
            self._keeper.sex(named[0]) or self.links.told_sex(at)
            for at in self._names
            if self.links.who[at][0] in named
        }
        subject = self._thread.subject
        return subject if len(named) == len(subject) == 1 and self._keeper.sex(subject[0]) not in sexes else ()

    def _birth(self, kits: Group, chances: list[dict[Who, float]], order: list[Who]) -> Iterator[Fact]:
        told = sorted({parent for each in chances for parent in each} - set(kits))
        mean = {parent: sum(each.get(parent, WORTH_ASKING / 2) for each in chances) / len(chances) for parent in told}
        best = sorted(told, key=lambda parent: -mean[parent])[:2]
        sure = tuple(sorted((one for one in best if mean[one] >= SURE), key=[*order, *told].index))
        if len(kits) > 1 or sure:
            chance = min((mean[one] for one in sure), default=1)
            yield Fact("litter" if len(kits) > 1 else "parent", self._with_mate(sure, kits), kits, chance=chance)
        yield from (Fact("parent", (one,), kits, chance=mean[one]) for one in best if WORTH_ASKING < mean[one] < SURE)

    def _with_mate(self, parents: Group, kits: Group) -> Group:
        """A doe's litter is her mate's, as is a kit born just after a mating, unless the words leave room for doubt."""
        couples = [(*fact.first, *fact.second) for fact in self._thread.facts if fact.label == "mate"]
        couples += [(*self.links.who[a], *self.links.who[b]) for a, b, chance in self._pairs("mate") if chance > LIKELY]
        theirs = [couple for couple in couples if len(parents) == 1 and parents[0] in couple and len(couple) == 2]
        born = self._sentence.has(*OF_A_BIRTH) or self._christened()
        doe = self._keeper.known(parents[0]) if len(parents) == 1 else None
        if not theirs and doe and len(kits) > 1 and self._keeper.sex(doe) != "buck":
            warren = self._keeper.warren
            theirs = [(doe, mate) for mate in warren.tied(doe, "mate") if warren.rabbit(mate).alive]
        if len(theirs) != 1 or not born or self._sentence.has(*_NO_FATHER) or any(map(self._keeper.known, kits)):
            return parents
        self.assumed = kits
        return theirs[0]
