"""Folds events into the warren's tables, and takes them back. It trusts them: `objections` judges new ones."""

from collections.abc import Iterable, Sequence

import networkx as nx
from msgspec.structs import replace

from gm_assistant.rules import lineage
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Bond, Conceived, Rabbit, Sex, WarrenEvent
from gm_assistant.text import fold
from gm_assistant.warren import events
from gm_assistant.warren.events import TieKind
from gm_assistant.warren.journal import Journal
from gm_assistant.warren.records import Life, Litter, Note, Tie

OTHER_SEX: dict[Sex, Sex] = {"doe": "buck", "buck": "doe"}
_OLD_TOPICS = {"birth date": "born"}


class Ledger:
    """Littermates and told full siblings always have the same parents, and two parents always differ in sex."""

    def __init__(self) -> None:
        self.pedigree: nx.DiGraph[RabbitId] = nx.DiGraph()
        """An edge runs from each parent to each kit. Read it; change it only through events."""
        self.chapter = 1
        self._journal = Journal()
        self._remove_edge = self.pedigree.remove_edge
        self._rabbits: dict[RabbitId, Rabbit] = {}
        self._lives: dict[RabbitId, Life] = {}
        self._named: dict[str, tuple[RabbitId, ...]] = {}
        self._aliases: dict[RabbitId, tuple[str, ...]] = {}
        self._aliased: dict[str, tuple[RabbitId, ...]] = {}
        self._name_lengths: dict[str, int] = {}
        self._kits: dict[RabbitId, None] = {}
        self._litters: dict[str, Litter] = {}
        self._litter_of: dict[RabbitId, str] = {}
        self._lost_litters: dict[RabbitId, list[str]] = {}
        self._ties: dict[RabbitId, tuple[Tie, ...]] = {}
        self._loosely_tied: dict[RabbitId, None] = {}
        self._victims: dict[RabbitId, list[RabbitId]] = {}
        self._bonds: dict[RabbitId, Bond] = {}
        self._lasting: dict[RabbitId, list[RabbitId]] = {}
        self._pregnancies: dict[RabbitId, Conceived] = {}
        self._notes: dict[RabbitId, list[Note]] = {}
        self._noted: dict[str, list[RabbitId]] = {}

    def mark(self) -> int:
        return len(self._journal)

    def rewind(self, mark: int) -> None:
        """Takes back everything applied since the mark."""
        self._journal.rewind(mark)

    def apply(self, event: WarrenEvent) -> None:
        match event:
            case lineage.RabbitAdded():
                self._add(event)
            case lineage.LitterBorn():
                self._bear(event)
            case lineage.Died(rabbit, cause, killer):
                died = self._lives[rabbit].died or self.chapter
                self._change(rabbit, alive=False)
                self._live(rabbit, died=died, cause=cause, killer=killer)
                if killer:
                    self._journal.extend(self._victims, killer, rabbit)
            case events.ParentSet(rabbit, parent):
                self._share_parents(self.brood(rabbit), [parent])
            case lineage.Mated(rabbit, mate):
                self._tie(rabbit, mate, "mate")
            case lineage.Bonded():
                self._bond(event)
            case lineage.Noted(rabbit, topic, text):
                topic = _OLD_TOPICS.get(topic, topic)
                self._journal.extend(self._noted, topic, rabbit)
                self._journal.extend(self._notes, rabbit, Note(topic, text))
            case lineage.SexSet(rabbit, sex):
                self._set_sex(rabbit, sex)
            case lineage.Conceived(doe):
                self._journal.put(self._pregnancies, doe, event)
            case lineage.PlayedSet(rabbit, played):
                self._change(rabbit, played=played)
            case lineage.LittermatesFound(litter, rabbits):
                self._gather(litter, rabbits)
            case lineage.Renamed(rabbit, name):
                self._unindex(self._named, rabbit, self._rabbits[rabbit].name)
                self._drop_alias(rabbit, name)
                self._change(rabbit, name=name)
                self._index(self._named, rabbit, name)
            case lineage.ChapterBegan(number):
                self._journal.on_rewind(self.__setattr__, "chapter", self.chapter)
                self.chapter = number
                for kit in list(self._kits):
                    self._set_kit(kit, False)
            case _:
                self._apply_told(event)

    def _apply_told(self, event: WarrenEvent) -> None:
        match event:
            case events.ParentUnset(rabbit, parent):
                for kit in self.brood(rabbit):
                    self._unlink(parent, kit)
            case events.LitterUnset(rabbit):
                self._leave_litter(rabbit)
            case events.TieMade(rabbit, other, kind):
                self._tie(rabbit, other, kind)
                if kind == "sibling":
                    self._share_parents(self.brood(rabbit))
                for one in (rabbit, other) if kind in events.LOOSE_SIBLINGS else ():
                    self._journal.put(self._loosely_tied, one, None)
            case events.LitterNumbered(rabbit, number):
                litter = self._litters[self._litter_of[rabbit]]
                self._journal.put(self._litters, litter.id, replace(litter, number=number))
            case events.TieEnded(rabbit, other, kind, mistaken):
                self._untie(rabbit, other, kind, mistaken)
                self._untie(other, rabbit, events.CONVERSE.get(kind, kind), mistaken)
            case events.JoinedWarren(rabbit, origin):
                self._change(rabbit, outsider=False)
                if self._lives[rabbit].departed is None:
                    self._live(rabbit, arrived=True, origin=origin or self._lives[rabbit].origin)
                self._live(rabbit, departed=None)
            case events.LeftWarren(rabbit):
                self._change(rabbit, outsider=True)
                self._live(rabbit, departed=self.chapter)
            case events.DeathUnset(rabbit):
                self._change(rabbit, alive=True)
                self._live(rabbit, died=None, cause="", killer=None)
            case events.KitSet(rabbit, kit):
                self._set_kit(rabbit, kit)
            case events.MilestoneDated(rabbit, milestone, chapter):
                self._live(rabbit, **{milestone: chapter})
            case events.RabbitRemoved(rabbit):
                self._remove(rabbit)
            case events.AliasAdded(rabbit, alias):
                self._add_alias(rabbit, alias)
            case events.AliasRemoved(rabbit, alias):
                self._drop_alias(rabbit, alias)
            case events.RabbitsMerged(rabbit, into):
                self._merge(rabbit, into)
            case _:
                raise TypeError(f"The warren cannot fold {type(event).__name__}")

    def by_age(self, rabbits: Iterable[RabbitId]) -> list[RabbitId]:
        """Oldest record first."""
        return sorted(rabbits, key=lambda rabbit: self._lives[rabbit].order)

    def brood(self, *rabbits: RabbitId) -> list[RabbitId]:
        """The rabbits, and all who must share their parents: littermates and told full siblings."""
        found = list(dict.fromkeys(rabbits))
        for rabbit in found:
            litter = self._litter_of.get(rabbit)
            kin = [tie.other for tie in self._ties.get(rabbit, ()) if tie.kind == "sibling"]
            for other in (*self._litters[litter].kits, *kin) if litter else kin:
                if other not in found:
                    found.append(other)
        return found

    def co_parents(self, rabbit: RabbitId) -> list[RabbitId]:
        """Everyone with whom the rabbit has had a kit."""
        parents = (parent for kit in self.pedigree.successors(rabbit) for parent in self.pedigree.predecessors(kit))
        return self.by_age(set(parents) - {rabbit})

    def _change(self, rabbit: RabbitId, **changes: object) -> None:
        self._journal.put(self._rabbits, rabbit, replace(self._rabbits[rabbit], **changes))

    def _live(self, rabbit: RabbitId, **changes: object) -> None:
        self._journal.put(self._lives, rabbit, replace(self._lives[rabbit], **changes))

    def _add(self, event: lineage.RabbitAdded) -> None:
        rabbit = event.rabbit
        record = Rabbit(rabbit, event.name, event.sex, kit=event.kit, outsider=event.outsider, unsexed=event.unsexed)
        self._journal.put(self._rabbits, rabbit, record)
        self._journal.put(self._lives, rabbit, Life(len(self._lives), self.chapter))
        self.pedigree.add_node(rabbit)
        self._journal.on_rewind(nx.DiGraph.remove_node, self.pedigree, rabbit)
        self._index(self._named, rabbit, event.name)
        if event.kit:
            self._journal.put(self._kits, rabbit, None)

    def _index(self, index: dict[str, tuple[RabbitId, ...]], rabbit: RabbitId, name: str) -> None:
        key = fold(name)
        namesakes = index.get(key)
        self._journal.put(index, key, (*self.by_age((*namesakes, rabbit)),) if namesakes else (rabbit,))
        first, *rest = key.split(" ")
        if len(rest) >= self._name_lengths.get(first, 1):
            self._journal.put(self._name_lengths, first, len(rest) + 1)

    def _unindex(self, index: dict[str, tuple[RabbitId, ...]], rabbit: RabbitId, name: str) -> None:
        self._journal.put(index, fold(name), tuple(other for other in index[fold(name)] if other != rabbit))

    def _add_alias(self, rabbit: RabbitId, alias: str) -> None:
        aliases = self._aliases.get(rabbit, ())
        if fold(alias) not in map(fold, (self._rabbits[rabbit].name, *aliases)):
            self._journal.put(self._aliases, rabbit, (*aliases, alias))
            self._index(self._aliased, rabbit, alias)

    def _drop_alias(self, rabbit: RabbitId, alias: str) -> None:
        if rabbit in self._aliased.get(fold(alias), ()):
            kept = tuple(other for other in self._aliases[rabbit] if fold(other) != fold(alias))
            self._journal.put(self._aliases, rabbit, kept)
            self._unindex(self._aliased, rabbit, alias)

    def _merge(self, rabbit: RabbitId, into: RabbitId) -> None:
        raise NotImplementedError

    def _set_kit(self, rabbit: RabbitId, kit: bool) -> None:
        self._change(rabbit, kit=kit)
        if kit:
            self._journal.put(self._kits, rabbit, None)
        else:
            self._journal.drop(self._kits, rabbit)

    def _sex_follows(self, rabbit: RabbitId) -> bool:
        """Whether it is to be taken from that of its kits' other parent."""
        return not (self._rabbits[rabbit].sex or self._rabbits[rabbit].unsexed)

    def _set_sex(self, rabbit: RabbitId, sex: Sex) -> None:
        waiting = [(rabbit, sex)]
        for one, its_sex in waiting:
            if self._rabbits[one].sex != its_sex:
                self._change(one, sex=its_sex)
                waiting += [(mate, OTHER_SEX[its_sex]) for mate in self.co_parents(one) if self._sex_follows(mate)]

    def _unlink(self, parent: RabbitId, kit: RabbitId) -> None:
        if self.pedigree.has_edge(parent, kit):
            self.pedigree.remove_edge(parent, kit)
            self._journal.on_rewind(self.pedigree.add_edge, parent, kit)

    def _share_parents(self, brood: Sequence[RabbitId], parents: Iterable[RabbitId] = ()) -> None:
        pedigree = self.pedigree
        shared = list(dict.fromkeys([*parents, *(parent for kit in brood for parent in pedigree.predecessors(kit))]))
        for kit in brood:
            for parent in shared:
                if not pedigree.has_edge(parent, kit):
                    pedigree.add_edge(parent, kit)
                    self._journal.on_rewind(self._remove_edge, parent, kit)
        for parent, mate in zip(shared, reversed(shared), strict=True):
            if (sex := self._rabbits[parent].sex) and self._sex_follows(mate):
                self._set_sex(mate, OTHER_SEX[sex])

    def _bear(self, event: lineage.LitterBorn) -> None:
        roles: tuple[tuple[RabbitId | None, Sex], ...] = ((event.mother, "doe"), (event.father, "buck"))
        parents = tuple(parent for parent, _ in roles if parent)
        for parent, sex in roles:
            if parent and not self._rabbits[parent].sex:
                self._set_sex(parent, sex)
            if parent and not event.kits:
                self._journal.extend(self._lost_litters, parent, event.litter)
        if event.mother:
            self._journal.drop(self._pregnancies, event.mother)
        litter = Litter(event.litter, (), self.chapter, event.lost, () if event.kits else parents, born=True)
        self._journal.put(self._litters, event.litter, litter)
        self._gather(event.litter, event.kits, parents)

    def _gather(self, new_litter: str, rabbits: Sequence[RabbitId], parents: Iterable[RabbitId] = ()) -> None:
        known = dict.fromkeys(self._litter_of[rabbit] for rabbit in rabbits if rabbit in self._litter_of)
        litters = [self._litters[litter] for litter in (*known, new_litter) if litter in self._litters]
        kits = tuple(dict.fromkeys([*(kit for litter in litters for kit in litter.kits), *rabbits]))
        kept = litters[0] if litters else Litter(new_litter, (), self.chapter)
        for merged in litters[1:]:
            self._journal.drop(self._litters, merged.id)
        self._journal.put(self._litters, kept.id, replace(kept, kits=kits, lost=sum(each.lost for each in litters)))
        for kit in kits:
            self._journal.put(self._litter_of, kit, kept.id)
        self._share_parents(self.brood(*kits) if any(kit in self._ties for kit in kits) else kits, parents)

    def _leave_litter(self, rabbit: RabbitId) -> None:
        if rabbit not in self._litter_of:
            return
        litter = self._litters[self._litter_of[rabbit]]
        self._journal.drop(self._litter_of, rabbit)
        if kits := tuple(kit for kit in litter.kits if kit != rabbit):
            self._journal.put(self._litters, litter.id, replace(litter, kits=kits))
        else:
            self._journal.drop(self._litters, litter.id)
        for kit in litter.kits:
            bond = self._bonds.get(kit)
            if bond and bond.kind == "littermate" and rabbit in (kit, bond.other):
                self._journal.drop(self._bonds, kit)

    def _bond(self, event: lineage.Bonded) -> None:
        self._journal.put(self._bonds, event.rabbit, Bond(event.other, event.kind))
        if event.lasting and event.other not in self._lasting.get(event.rabbit, ()):
            self._journal.extend(self._lasting, event.rabbit, event.other)
        if event.kind != "littermate":
            self._tie(event.rabbit, event.other, event.kind, mutual=event.kind == "mate")

    def _tie(self, rabbit: RabbitId, other: RabbitId, kind: TieKind, mutual: bool = True) -> None:
        """The tie becomes each rabbit's latest. It keeps its first chapter if it was already in force."""
        converse = events.CONVERSE.get(kind, kind)
        for one, two, its, own in ((rabbit, other, kind, True), (other, rabbit, converse, mutual)):
            ties = self._ties.get(one, ())
            held = next((tie for tie in ties if (tie.other, tie.kind, tie.ended) == (two, its, None)), None)
            if own or not held:
                latest = Tie(two, its, held.chapter if held else self.chapter, own=own)
                self._journal.put(self._ties, one, (*(tie for tie in ties if tie is not held), latest))

    def _untie(self, rabbit: RabbitId, other: RabbitId, kind: TieKind, mistaken: bool) -> None:
        ties = []
        for tie in self._ties.get(rabbit, ()):
            if (tie.other, tie.kind) != (other, kind):
                ties.append(tie)
            elif not mistaken:
                ties.append(replace(tie, ended=tie.ended or self.chapter))
        self._journal.put(self._ties, rabbit, tuple(ties))
        if (bond := self._bonds.get(rabbit)) and (bond.other, bond.kind) == (other, kind):
            self._journal.drop(self._bonds, rabbit)

    def _remove(self, rabbit: RabbitId) -> None:
        """Its record stays, out of every index, so that an old turn can still name it."""
        self._leave_litter(rabbit)
        for tie in self._ties.get(rabbit, ()):
            self._untie(tie.other, rabbit, events.CONVERSE.get(tie.kind, tie.kind), mistaken=True)
        for parent, kit in [*self.pedigree.in_edges(rabbit), *self.pedigree.out_edges(rabbit)]:
            self._unlink(parent, kit)
        self._unindex(self._named, rabbit, self._rabbits[rabbit].name)
        for alias in self._aliases.get(rabbit, ()):
            self._unindex(self._aliased, rabbit, alias)
        self._journal.drop(self._pregnancies, rabbit)
        self.pedigree.remove_node(rabbit)
        self._journal.on_rewind(nx.DiGraph.add_node, self.pedigree, rabbit)
