"""Recording a pedigree in a warren. Its events are judged like any others, so a contradiction is left out."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, product

import networkx as nx

from gm_assistant.rules import lineage
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex, WarrenEvent
from gm_assistant.text import MAX_NAME
from gm_assistant.warren import dates, details, events
from gm_assistant.warren import gedcom_terms as terms
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.pedigree import Pedigree, Person

# Past these, the warren's indexes would need more time and memory than an import should take.
MAX_SIBLINGS = 100
MAX_NAMESAKES = 1000
MAX_TIES = 500
MAX_ALIASES = 50

_NUMBERED = f"names given a number, being shared by more than {MAX_NAMESAKES:,}"
_LOST_LITTER = re.compile(r"(.+): ([0-9]{1,4})")
_UNFIT = "facts that are repeated, or that do not fit the rabbit"
_CROWDED = f"litters or sibling ties of more than {MAX_SIBLINGS}"


class Import:
    """`offer` records an event in the warren, or returns why it cannot. `run` does the work."""

    def __init__(
        self, pedigree: Pedigree, warren: Warren, mint: Callable[[], str], offer: Callable[[WarrenEvent], str | None]
    ) -> None:
        self._pedigree, self._warren, self._mint, self._offer = pedigree, warren, mint, offer
        self._ids: dict[str, RabbitId] = {xref: pedigree.known.get(xref) or mint() for xref in pedigree.people}
        self._old = set(pedigree.known.values())
        self.faults: Counter[str] = pedigree.faults.copy()
        self.contradictions: dict[str, None] = {}
        self.litters = 0
        self.unnamed = 0
        new = (person for xref, person in pedigree.people.items() if xref not in pedigree.known)
        self.namesakes = sum(bool(person.name and warren.named(person.name)) for person in new)

    def run(self) -> None:
        parents = self._blood_parents()
        births = self._rabbits(), self._litters(parents), self._descent(parents), self._lost_litters()
        for stage in (*births, self._couples(), self._fostering(), self._former_ties(), self._ties(), self._lives()):
            for event in (event for event in stage if not self._is_recorded(event)):
                if excess := self._excess(event):
                    self.faults[excess] += 1
                elif objection := self._offer(event):
                    self.contradictions[objection] = None

    def _is_recorded(self, event: WarrenEvent) -> bool:
        """Of a rabbit who was here before. Bringing in the same rows again changes nothing."""
        warren = self._warren
        if getattr(event, "rabbit", None) not in self._old:
            return False
        match event:
            case lineage.Noted(rabbit, topic, text) if topic in details.DETAILS:
                return text in details.detail(warren, rabbit, topic).splitlines()
            case lineage.Noted(rabbit, topic, text):
                return text in warren.notes(rabbit, topic)
            case lineage.Died(rabbit, cause, killer):
                life = warren.life(rabbit)
                return bool(life.died) and cause in ("", life.cause) and killer in (None, life.killer)
            case lineage.Mated(rabbit, other):
                return any((tie.other, tie.kind) == (other, "mate") for tie in warren.ties(rabbit))
            case events.TieEnded(rabbit, other, kind):
                return other not in warren.tied(rabbit, kind)
            case lineage.Bonded(rabbit, other, "best-friend"):
                return other in warren.tied(rabbit, "best-friend")
            case events.JoinedWarren(rabbit, origin):
                return warren.life(rabbit).arrived and origin in ("", warren.life(rabbit).origin)
            case events.LeftWarren(rabbit):
                return warren.life(rabbit).departed is not None
            case events.AliasAdded(rabbit, alias):
                return alias in warren.all_names(rabbit)
        return False

    def _excess(self, event: WarrenEvent) -> str | None:
        match event:
            case lineage.Mated(one, other) | lineage.Bonded(one, other) | events.TieMade(one, other):
                if max(len(self._warren.ties(one)), len(self._warren.ties(other))) >= MAX_TIES:
                    return f"ties past one rabbit's first {MAX_TIES}"
        return None

    def _blood_parents(self) -> dict[str, list[str]]:
        parents: dict[str, list[str]] = {xref: [] for xref in self._ids}
        for family in self._pedigree.families.values():
            for kit, link in family.kits.items():
                sides = {parent: role or self._pedigree.people[parent].sex for parent, role in family.parents.items()}
                by_blood = [parent for parent, side in sides.items() if link.by_blood(side)]
                why = (
                    "parents that the file says are disproven"
                    if link.disproven
                    else "recorded apart from blood, as adoptive, foster or step parents"
                )
                self.faults[why] += len(sides) - len(by_blood) if sides else not link.by_blood()
                parents[kit] += by_blood
        return parents

    def _rabbits(self) -> Iterator[WarrenEvent]:
        # Our own files put a parent of unknown sex under HUSB or WIFE for want of any other tag.
        families = () if self._pedigree.is_our_own else self._pedigree.families.values()
        roles: dict[str, set[Sex]] = {}
        for parent, role in (pair for family in families for pair in family.parents.items()):
            roles.setdefault(parent, set()).update([role] if role else [])
        for xref, person in self._pedigree.people.items():
            standing = person.standings
            if known := self._pedigree.known.get(xref):
                yield from (
                    [lineage.SexSet(known, person.sex)] if person.sex and not self._warren.rabbit(known).sex else []
                )
                continue
            may_follow_role = standing.isdisjoint((terms.SEX_UNKNOWN, terms.UNSEXED)) and len(roles.get(xref, ())) == 1
            yield lineage.RabbitAdded(
                self._ids[xref],
                self._name(person),
                person.sex or (min(roles[xref]) if may_follow_role else None),
                kit="kit" in standing,
                outsider="outsider" in standing and "newcomer" not in standing,
                unsexed=terms.UNSEXED in standing,
            )

    def _name(self, person: Person) -> str:
        if not person.name:
            self.unnamed += 1
            return f"Unnamed {self.unnamed}"
        if len(self._warren.named(person.name)) < MAX_NAMESAKES:
            return person.name
        self.faults[_NUMBERED] += 1
        number = f" {self.faults[_NUMBERED]}"
        return person.name[: MAX_NAME - len(number)].rstrip() + number

    def _litters(self, parents: dict[str, list[str]]) -> Iterator[WarrenEvent]:
        """Kits with the same parents are littermates if the file says so, or if one mother bore them on one day."""
        people = self._pedigree.people
        litters: dict[tuple[str, frozenset[str]], list[str]] = {}
        for xref, person in people.items():
            born = dict(person.notes).get(terms.LIFE_EVENTS["BIRT"]["DATE"], "")
            day = None if self._pedigree.is_our_own else dates.exact_day(born)
            has_mother = any(self._warren.rabbit(self._ids[parent]).sex == "doe" for parent in parents[xref])
            if label := _fact(person, terms.LITTER) or (str(day) if day and has_mother else ""):
                litters.setdefault((label, frozenset(parents[xref])), []).append(xref)
        for kits in litters.values():
            first = people[kits[0]]
            ids = tuple(self._ids[kit] for kit in kits)
            if len(kits) > MAX_SIBLINGS:
                self.faults[_CROWDED] += 1
            elif litter := next(filter(None, map(self._warren.litter, ids)), None):
                yield from [] if set(ids) <= set(litter.kits) else [lineage.LittermatesFound(litter.id, ids)]
            elif len(kits) > 1 or _fact(first, terms.LITTER):
                self.litters += 1
                yield lineage.LitterBorn(self._mint(), ids, lost=_number(first, terms.KITS_LOST))
                if number := _number(first, terms.LITTER_NUMBER):
                    yield events.LitterNumbered(ids[0], number)

    def _descent(self, parents: dict[str, list[str]]) -> Iterator[WarrenEvent]:
        """Elders first, so that the check for a loop of ancestry has no descendants to search."""
        upward: nx.DiGraph[str] = nx.DiGraph((kit, parent) for kit, its in parents.items() for parent in its)
        for kit in nx.dfs_postorder_nodes(upward):
            for parent in parents[kit]:
                if not self._warren.pedigree.has_edge(self._ids[parent], self._ids[kit]):
                    yield events.ParentSet(self._ids[kit], self._ids[parent])

    def _lost_litters(self) -> Iterator[WarrenEvent]:
        bearers: dict[tuple[str, int], dict[Sex | None, RabbitId]] = {}
        for xref, person in (each for each in self._pedigree.people.items() if each[0] not in self._pedigree.known):
            sex = self._warren.rabbit(self._ids[xref]).sex
            for found in map(_LOST_LITTER.fullmatch, person.facts.get(terms.LITTER_LOST, ())):
                if found and sex and sex not in (litter := bearers.setdefault((found[1], int(found[2])), {})):
                    litter[sex] = self._ids[xref]
                else:
                    self.faults[_UNFIT] += 1
        for (_, lost), litter in bearers.items():
            self.litters += 1
            yield lineage.LitterBorn(self._mint(), (), litter.get("doe"), litter.get("buck"), lost)

    def _couples(self) -> Iterator[WarrenEvent]:
        for family in self._pedigree.families.values():
            couple = [self._ids[parent] for parent in family.parents]
            kits = [self._ids[kit] for kit, link in family.kits.items() if link.by_blood()]
            if len(couple) == 2 and (family.married or not kits or len(kits) < len(family.kits)):
                yield lineage.Mated(couple[0], couple[1])
                if family.parted:
                    yield events.TieEnded(couple[0], couple[1], "mate")
            elif len(couple) != 2 and (family.married or (couple and not family.kits)):
                self.faults["marriages that are not of two known rabbits"] += 1
            if not couple:
                yield from self._siblings(kits)

    def _fostering(self) -> Iterator[WarrenEvent]:
        for family in self._pedigree.families.values():
            for (kit, link), (parent, role) in product(family.kits.items(), family.parents.items()):
                side = role or self._pedigree.people[parent].sex
                if not (link.disproven or link.by_blood(side)):
                    is_step = side in link.step or link.pedigree.startswith("step")
                    yield events.TieMade(
                        self._ids[kit], self._ids[parent], "step-parent" if is_step else "foster-parent"
                    )

    def _relations(self) -> Iterator[tuple[RabbitId, RabbitId, str]]:
        for xref, person in self._pedigree.people.items():
            yield from ((self._ids[xref], self._ids[other], relation) for other, relation in person.relations)

    def _former_ties(self) -> Iterator[WarrenEvent]:
        """Before those in force, which may be the same ties renewed."""
        for rabbit, other, relation in self._relations():
            kind = terms.FORMER_TIES.get(relation)
            if kind in events.SIBLING_TIES:
                self.faults[_UNFIT] += 1
            elif kind and not any((tie.other, tie.kind) == (other, kind) for tie in self._warren.ties(rabbit)):
                yield events.TieMade(rabbit, other, kind)
                yield events.TieEnded(rabbit, other, kind)

    def _ties(self) -> Iterator[WarrenEvent]:
        for rabbit, other, relation in self._relations():
            kind = next((kind for kind in terms.TIES if kind == relation), None)
            if kind == "sibling":
                yield from self._siblings([rabbit, other])
            elif relation == terms.LITTERMATE and other not in self._warren.littermates(rabbit):
                if len(self._warren.brood(rabbit, other)) > MAX_SIBLINGS:
                    self.faults[_CROWDED] += 1
                else:
                    yield lineage.LittermatesFound(self._mint(), (rabbit, other))
            elif kind == "best-friend":
                yield lineage.Bonded(rabbit, other, kind)
            elif kind and other not in self._warren.tied(rabbit, kind):
                yield events.TieMade(rabbit, other, kind)

    def _siblings(self, rabbits: list[RabbitId]) -> Iterator[WarrenEvent]:
        """Full siblings come to share their parents, so only those with the same parents are recorded as such."""
        warren = self._warren
        if len(rabbits) > MAX_SIBLINGS or len(warren.brood(*rabbits)) > MAX_SIBLINGS:
            self.faults[_CROWDED] += 1
            return
        by_parents: dict[frozenset[RabbitId], list[RabbitId]] = {}
        for rabbit in rabbits:
            by_parents.setdefault(frozenset(warren.parents(rabbit)), []).append(rabbit)
        for first, *others in by_parents.values():
            yield from (events.TieMade(first, one, "sibling") for one in others if not warren.full_siblings(first, one))
        for some, others in combinations(by_parents.values(), 2):
            for one, other in product(some, others):
                if other not in warren.sibling_set(one):
                    yield events.TieMade(one, other, "full-or-half-sibling")

    def _lives(self) -> Iterator[WarrenEvent]:
        for xref, person in self._pedigree.people.items():
            rabbit, standing = self._ids[xref], person.standings
            self.faults[_UNFIT] += _unfit_facts(xref, person)
            if "newcomer" in standing or _fact(person, terms.ORIGIN):
                yield events.JoinedWarren(rabbit, _fact(person, terms.ORIGIN))
            if "left" in standing:
                yield events.LeftWarren(rabbit)
            if person.dead:
                killers = (other for other, relation in person.relations if relation == terms.KILLER and other != xref)
                yield lineage.Died(rabbit, person.cause, self._ids.get(next(killers, "")))
            yield from (events.AliasAdded(rabbit, alias) for alias in person.aliases[:MAX_ALIASES])
            self.faults[f"other names past one rabbit's first {MAX_ALIASES}"] += len(person.aliases[MAX_ALIASES:])
            topics = terms.NOTED_FACTS | terms.DETAIL_FACTS
            noted = [(topic, text) for kind, topic in topics.items() for text in person.facts.get(kind, ())]
            yield from (lineage.Noted(rabbit, topic, text) for topic, text in (*person.notes, *noted))


def _fact(person: Person, kind: str) -> str:
    return person.facts.get(kind, [""])[0]


def _number(person: Person, kind: str) -> int:
    return int(digits) if re.fullmatch(r"[0-9]{1,4}", digits := _fact(person, kind)) else 0


def _unfit_facts(xref: str, person: Person) -> int:
    """How many of them nothing else will record."""
    counts = (terms.LITTER_NUMBER, terms.KITS_LOST)
    repeated = sum(len(set(person.facts.get(kind, [""]))) - 1 for kind in (terms.LITTER, terms.ORIGIN, *counts))
    has_litter = bool(_fact(person, terms.LITTER))
    uncounted = sum(kind in person.facts and not (has_litter and _number(person, kind)) for kind in counts)
    killers = {other for other, relation in person.relations if relation == terms.KILLER}
    return repeated + uncounted + len(killers) - (person.dead and bool(killers - {xref}))
