"""The warren: every rabbit, and how they are tied."""

import re
from collections.abc import Iterable, Sequence

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Bond, Conceived, Rabbit, WarrenEvent
from gm_assistant.text import fold, straighten
from gm_assistant.warren import merging
from gm_assistant.warren.events import LOOSE_SIBLINGS, TieKind
from gm_assistant.warren.ledger import Ledger
from gm_assistant.warren.objections import objection
from gm_assistant.warren.records import Life, Litter, Note, Tie
from gm_assistant.warren.terms import blood_term

_POSSESSIVE = re.compile(r"'s\b", re.IGNORECASE)


class Warren(Ledger):
    """Implements `Kin`. Lists of rabbits come oldest record first, unless they say otherwise."""

    def __contains__(self, rabbit: RabbitId) -> bool:
        return rabbit in self.pedigree

    def rabbit(self, rabbit: RabbitId) -> Rabbit:
        return self._rabbits[rabbit]

    def name(self, rabbit: RabbitId) -> str:
        return self._rabbits[rabbit].name

    def life(self, rabbit: RabbitId) -> Life:
        return self._lives[rabbit]

    def everyone(self) -> list[RabbitId]:
        return [rabbit for rabbit in self._rabbits if rabbit in self.pedigree]

    def living(self) -> list[RabbitId]:
        return [rabbit for rabbit, record in self._rabbits.items() if record.alive and rabbit in self.pedigree]

    def young(self) -> list[RabbitId]:
        """Those who are still kits."""
        return [kit for kit in self._kits if kit in self]

    def victims(self, killer: RabbitId) -> list[RabbitId]:
        blamed = dict.fromkeys(self._victims.get(killer, ()))
        return [one for one in blamed if self._lives[one].killer == killer and one in self]

    def named(self, name: str) -> Sequence[RabbitId]:
        """Those whose own name it is, or else those whose alias it is."""
        key = fold(name)
        return self._named.get(key) or self._aliased.get(key, ())

    def aliases(self, rabbit: RabbitId) -> Sequence[str]:
        return self._aliases.get(rabbit, ())

    def all_names(self, rabbit: RabbitId) -> list[str]:
        return [self.name(rabbit), *self.aliases(rabbit)]

    def names(self) -> list[str]:
        """Every name and alias in use, folded."""
        aliases = (alias for alias, rabbits in self._aliased.items() if rabbits and not self._named.get(alias))
        return [*(name for name, rabbits in self._named.items() if rabbits), *aliases]

    def longest_name(self, first_word: str) -> int:
        """No name that starts with this folded word has more words."""
        return self._name_lengths.get(first_word, 1)

    def names_in(self, text: str) -> list[RabbitId]:
        """Everyone whose name occurs in the text, in its order. "Old Moss" does not also name Moss."""
        found: list[RabbitId] = []
        words = fold(_POSSESSIVE.sub(" ", straighten(text))).split()
        whole = fold(text).split()
        spellings = (whole, words) if len(whole) == len(words) and whole != words else (words,)
        start = 0
        while start < len(words):
            taken = 1
            for spelling in spellings:
                for length in range(self.longest_name(spelling[start]), 0, -1):
                    key = " ".join(spelling[start : start + length])
                    rabbits = self._named.get(key) or self._aliased.get(key)
                    if rabbits and length >= taken:
                        found += rabbits
                        taken = length
                        break
            start += taken
        return list(dict.fromkeys(found))

    def parents(self, rabbit: RabbitId) -> list[RabbitId]:
        """The mother first. A parent whose sex is unknown is neither `mother` nor `father`."""
        return sorted(self.by_age(self.pedigree.predecessors(rabbit)), key=lambda one: self._rabbits[one].sex != "doe")

    def mother(self, rabbit: RabbitId) -> RabbitId | None:
        return next((one for one in self.pedigree.predecessors(rabbit) if self._rabbits[one].sex == "doe"), None)

    def father(self, rabbit: RabbitId) -> RabbitId | None:
        return next((one for one in self.pedigree.predecessors(rabbit) if self._rabbits[one].sex == "buck"), None)

    def children(self, rabbit: RabbitId) -> list[RabbitId]:
        return self.by_age(self.pedigree.successors(rabbit))

    def ancestors(self, *rabbits: RabbitId) -> set[RabbitId]:
        return self._reach(rabbits, upward=True)

    def descendants(self, *rabbits: RabbitId) -> set[RabbitId]:
        return self._reach(rabbits, upward=False)

    def _reach(self, rabbits: Iterable[RabbitId], upward: bool) -> set[RabbitId]:
        step = self.pedigree.predecessors if upward else self.pedigree.successors
        found: set[RabbitId] = set()
        while rabbits := set().union(*map(step, rabbits)) - found:
            found |= rabbits
        return found

    def litter(self, rabbit: RabbitId) -> Litter | None:
        """The litter that the rabbit was born in, if known."""
        return self._litters[self._litter_of[rabbit]] if rabbit in self._litter_of else None

    def litters(self, parent: RabbitId | None = None) -> list[Litter]:
        """One parent's litters, or all, earliest first. Kits not known to be of any litter are left out."""
        if parent is None:
            ids: Iterable[str] = self._litters
        else:
            ids = {self._litter_of[kit] for kit in self.pedigree.successors(parent) if kit in self._litter_of}
            ids = [*ids, *self._lost_litters.get(parent, ())]
        litters = sorted((self._litters[litter] for litter in ids), key=self._birth_order)
        if parent:
            for litter in sorted((each for each in litters if each.number), key=lambda each: each.number):
                litters.remove(litter)
                litters.insert(litter.number - 1, litter)
        return litters

    def _birth_order(self, litter: Litter) -> tuple[int, int, str]:
        lives = [self._lives[kit] for kit in litter.kits]
        chapter = min((life.entered for life in lives), default=litter.chapter)
        return chapter, max((life.order for life in lives), default=-1), litter.id

    def generations(self, rabbits: Iterable[RabbitId]) -> dict[RabbitId, int]:
        """The rabbits and their ancestors, parents before kits, each with the length of its longest line upward."""
        found: dict[RabbitId, int] = {}
        waiting = list(rabbits)
        while waiting:
            rabbit, depth = waiting[-1], 0
            for parent in self.pedigree.predecessors(rabbit):
                if parent not in found:
                    waiting.append(parent)
                    break
                if found[parent] >= depth:
                    depth = found[parent] + 1
            else:
                found[waiting.pop()] = depth
        return found

    def littermates(self, rabbit: RabbitId) -> list[RabbitId]:
        litter = self.litter(rabbit)
        return [kit for kit in litter.kits if kit != rabbit] if litter else []

    def siblings(self, rabbit: RabbitId) -> list[RabbitId]:
        """Full and half."""
        return self.by_age(self.sibling_set(rabbit))

    def sibling_set(self, rabbit: RabbitId) -> set[RabbitId]:
        by_parent: set[RabbitId] = set().union(*map(self.pedigree.successors, self.pedigree.predecessors(rabbit)))
        return (by_parent or set(self.brood(rabbit))).union(self.loose_siblings(rabbit)) - {rabbit}

    def loose_siblings(self, rabbit: RabbitId) -> list[RabbitId]:
        """Those told to share a parent with it, though perhaps only one."""
        return [tie.other for tie in self.ties(rabbit) if tie.kind in LOOSE_SIBLINGS and tie.ended is None]

    def with_loose_siblings(self) -> list[RabbitId]:
        return [rabbit for rabbit in self._loosely_tied if rabbit in self]

    def full_siblings(self, rabbit: RabbitId, other: RabbitId) -> bool:
        """Two unknown fathers are never taken for one buck, outside a litter."""
        parents = set(self.pedigree.predecessors(rabbit))
        return (len(parents) == 2 and parents == set(self.pedigree.predecessors(other))) or other in self.brood(rabbit)

    def half_siblings(self, rabbit: RabbitId, other: RabbitId) -> bool | None:
        """Of two siblings. None if they were told to be full or half, and nothing since has shown which."""
        if self.full_siblings(rabbit, other):
            return False
        if other not in self.tied(rabbit, "full-or-half-sibling") or other in self.tied(rabbit, "half-sibling"):
            return True
        parents = [*self.parents(rabbit), *self.parents(other)]
        sexes = [sex for parent in parents if (sex := self._rabbits[parent].sex)]
        could_be_one_couple = len(set(parents)) == len(parents) <= 2 and len(set(sexes)) == len(sexes)
        return None if could_be_one_couple else True

    def ties(self, rabbit: RabbitId) -> Sequence[Tie]:
        """Past and present, the latest last."""
        return self._ties.get(rabbit, ())

    def tied(self, rabbit: RabbitId, kind: TieKind) -> list[RabbitId]:
        """Ties of this kind that have not been ended, the latest last."""
        return [tie.other for tie in self.ties(rabbit) if tie.kind == kind and tie.ended is None]

    def mates(self, rabbit: RabbitId) -> list[RabbitId]:
        """Everyone that it has ever mated with, or had a kit with."""
        told = (tie.other for tie in self.ties(rabbit) if tie.kind == "mate")
        return self.by_age({*told, *self.co_parents(rabbit)})

    def bond(self, rabbit: RabbitId) -> Bond | None:
        return self._bonds.get(rabbit)

    def lasting_mates(self, rabbit: RabbitId) -> list[RabbitId]:
        return [mate for mate in self._lasting.get(rabbit, ()) if mate in self]

    def close_kinship(self, rabbit: RabbitId, other: RabbitId) -> str | None:
        sex = self._rabbits[rabbit].sex
        if generations := self.generations_above(rabbit, other):
            return blood_term(0, generations, sex)
        if generations := self.generations_above(other, rabbit):
            return blood_term(generations, 0, sex)
        if rabbit in self.littermates(other):
            return "littermate"
        if rabbit in self.siblings(other):
            return blood_term(1, 1, sex, half=bool(self.half_siblings(rabbit, other)))
        return None

    def generations_above(self, ancestor: RabbitId, rabbit: RabbitId) -> int:
        if not self.pedigree.out_degree(ancestor):
            return 0
        seen, level, generations = {rabbit}, {rabbit}, 0
        while level and ancestor not in level:
            level = {parent for one in level for parent in self.pedigree.predecessors(one)} - seen
            seen |= level
            generations += 1
        return generations if level else 0

    def living_kin(self, rabbit: RabbitId) -> list[RabbitId]:
        kits = self.children(rabbit)
        grandkits = (grandkit for kit in kits for grandkit in self.children(kit))
        kin = dict.fromkeys([*kits, *self.siblings(rabbit), *grandkits, *self.parents(rabbit)])
        return [one for one in kin if self._rabbits[one].alive]

    def dear_to(self, rabbit: RabbitId) -> set[RabbitId]:
        tied = {*(tie.other for tie in self.ties(rabbit)), *self.mates(rabbit)}
        return tied | self.ancestors(rabbit) | self.descendants(rabbit) | self.sibling_set(rabbit)

    def has_a_story(self, rabbit: RabbitId) -> bool:
        born_here = rabbit in self._litter_of or self.pedigree.in_degree(rabbit)
        return not born_here or bool(self._notes.get(rabbit)) or self._lives[rabbit].arrived

    def pregnancies(self) -> list[Conceived]:
        return [self._pregnancies[doe] for doe in self.by_age(self._pregnancies) if self._rabbits[doe].alive]

    def all_notes(self, rabbit: RabbitId) -> Sequence[Note]:
        return tuple(self._notes.get(rabbit, ()))

    def notes(self, rabbit: RabbitId, topic: str) -> list[str]:
        return [note.text for note in self.all_notes(rabbit) if note.topic == topic]

    def noted(self, topic: str) -> list[RabbitId]:
        return [rabbit for rabbit in dict.fromkeys(self._noted.get(topic, ())) if rabbit in self]

    def objection(self, event: WarrenEvent) -> str | None:
        return objection(self, event)

    def _merge(self, rabbit: RabbitId, into: RabbitId) -> None:
        for event in merging.steps(self, rabbit, into):
            self.apply(event)
