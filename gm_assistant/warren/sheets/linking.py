"""Entries as a pedigree: working out which rabbit each name in a cell means."""

import re
from collections.abc import Container, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import pairwise

import networkx as nx

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex
from gm_assistant.text import MAX_NAME, fold
from gm_assistant.warren import dates, details
from gm_assistant.warren import gedcom_terms as terms
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.pedigree import Family, Link, Pedigree, Person
from gm_assistant.warren.sheets import cells
from gm_assistant.warren.sheets.columns import HEADINGS
from gm_assistant.warren.sheets.entries import Entries, Entry, listed_in
from gm_assistant.warren.sheets.lives import Life

_ROLES: dict[str, Sex | None] = {"mother": "doe", "father": "buck", "parents": None}
_TIES = ("sibling", "best-friend", "friend", "rival", "foster-parent")
_DOUBT = re.compile(r"\?| or |^(?:maybe|probably|possibly|perhaps) ", re.IGNORECASE)
_MOST_NAMESAKES = 30


class Sheet(Pedigree):
    """People go by their entry's number. Those who have no row of their own come after."""

    def __init__(self, read: Entries, warren: Warren, predators: Container[str]) -> None:
        super().__init__()
        self._warren = warren
        self.left_out, self.as_notes = read.left_out, list(read.as_notes)
        self._entries = {str(number): entry for number, entry in enumerate(read.entries)}
        self.is_our_own = any(entry.exact for entry in read.entries)
        day_first = cells.day_comes_first(
            cell for entry in read.entries for cell in (*entry.all("born"), *entry.all("died"))
        )
        self._lives = {
            key: Life(entry, day_first, predators, partial(self._report, key)) for key, entry in self._entries.items()
        }
        self.people = {key: life.person for key, life in self._lives.items()}
        self._by_id: dict[str, list[str]] = {}
        self._by_name: dict[str, list[str]] = {}
        self._by_alias: dict[str, list[str]] = {}
        for key, entry in self._entries.items():
            self._by_id.setdefault(entry.one("id").casefold(), []).append(key)
            self._by_name.setdefault(fold(self.people[key].name), []).append(key)
            for alias in self.people[key].aliases:
                self._by_alias.setdefault(fold(alias), []).append(key)
        self._descent: nx.DiGraph[str] = nx.DiGraph()
        self._descent.add_nodes_from(self.people)
        self._link_parents()
        self._link_mates()
        for key, entry in self._entries.items():
            self._link_others(key, entry)
        self._recognise()

    @property
    def rowless(self) -> list[str]:
        """The new rabbits who are named only as somebody's kin."""
        return [
            person.name for key, person in self.people.items() if key not in self._entries and key not in self.known
        ]

    def _report(self, key: str, cause: str) -> None:
        self.left_out[cause].append(self._entries[key].place)

    def _set_aside(self, key: str, column: str, words: str, cause: str) -> None:
        self._report(key, f"{cause}, kept as notes")
        self._lives[key].note(f"{HEADINGS.get(column, column.capitalize())}: {words}")

    def _listed(self, words: str) -> list[str]:
        return (
            self._by_id.get(words.casefold()) or self._by_name.get(fold(words)) or self._by_alias.get(fold(words), [])
        )

    def _names(self, key: str, column: str) -> Iterator[str]:
        """Each that the column gives for this entry. A name is split into several only if it is no rabbit's."""
        for cell in self._entries[key].all(column):
            for part in [cell] if self._listed(cell) and ";" not in cell else map(str.strip, cell.split(";")):
                whole = self._listed(part) or self._warren.named(part) or cells.is_unknown(part)
                for name in [part] if whole else listed_in(part):
                    exact = self._entries[key].exact and name.casefold() in self._by_id
                    if not (name and (exact or (fold(name) and self._listed(name)) or not cells.is_unknown(name))):
                        continue
                    if _DOUBT.search(name) and not exact:
                        self._set_aside(key, column, name, "kin who are in doubt")
                    elif name.lower() in (*cells.NO, "yes") and not self._listed(name):
                        continue
                    else:
                        yield name

    def _candidates(self, key: str, column: str, name: str) -> list[str]:
        """A rabbit who has no row is added, once."""
        named = cells.named_in(name)
        found = [one for one in self._listed(name) or self._listed(named.name) if one != key]
        if not found and (not re.search(r"[^\W\d]", named.name) or len(named.name) > MAX_NAME):
            self._set_aside(key, column, name, "kin who are given by neither a name nor a known ID")
        elif not found:
            found = [new := f"+{len(self.people)}"]
            self.people[new] = Person(named.name, named.sex, dead=bool(cells.DEAD.match(named.status)))
            self._by_name.setdefault(fold(named.name), []).append(new)
            self._descent.add_node(new)
        return found

    def _the_one(self, key: str, column: str, name: str, found: Sequence[str]) -> str | None:
        if len(found) > 1:
            self._set_aside(
                key, column, name, "kin who could be one of several namesakes (an ID column tells them apart)"
            )
        return found[0] if len(found) == 1 else None

    def _link_parents(self) -> None:
        """Plain links come first, since they may rule a namesake out."""
        wanted = [
            (key, column, name, self._candidates(key, column, name))
            for key in self._entries
            for column in _ROLES
            for name in self._names(key, column)
        ]
        couples: dict[tuple[str, ...], str] = {}
        for is_last in (False, True):
            waiting = []
            for key, column, name, found in sorted(wanted, key=lambda each: len(each[3]) > 1):
                couple = (column, fold(name), *(fold(self._entries[key].one(role)) for role in _ROLES))
                possible = self._possible_parents(key, _ROLES[column], found) if len(found) > 1 else found
                if is_last and couples.get(couple) in possible:
                    possible = [couples[couple]]
                if len(possible) > 1 and not is_last:
                    waiting.append((key, column, name, possible))
                elif parent := self._the_one(key, column, name, possible or found):
                    couples[couple] = parent
                    self._add_parent(key, column, parent)
            wanted = waiting
        for key in self._entries:
            for name in self._names(key, "kits"):
                found = self._candidates(key, "kits", name)
                own = [kit for kit in found if self._descent.has_edge(key, kit)]
                if kit := self._the_one(key, "kits", name, own[:1] or found):
                    self._descent.add_edge(key, kit)
        for kit in self.people:
            if parents := sorted(self._descent.predecessors(kit)):
                self.families.setdefault(" ".join(parents), Family(dict.fromkeys(parents))).kits[kit] = Link()

    def _add_parent(self, kit: str, column: str, parent: str) -> None:
        person, role = self.people[parent], _ROLES[column]
        if role and person.sex not in (role, None):
            self._set_aside(kit, column, person.name, f"{column}s who are {person.sex}s")
        else:
            person.sex = person.sex or role
            self._descent.add_edge(parent, kit)

    def _possible_parents(self, kit: str, sex: Sex | None, found: list[str]) -> list[str]:
        if len(found) > _MOST_NAMESAKES:
            return found
        born, below = self._span(kit, details.BORN), nx.descendants(self._descent, kit)
        own = [fold(self._entries[kit].one(role)) for role in _ROLES]

        def is_possible(one: str) -> bool:
            its_birth, its_death = self._span(one, details.BORN), self._span(one, details.DEATH_DATE)
            too_young = born and its_birth and its_birth[0] >= born[0]
            too_late = born and its_death and its_death[1].year + 1 < born[0].year
            sibling = one in self._entries and [fold(self._entries[one].one(role)) for role in _ROLES] == own
            return not (too_young or too_late or sibling or one in below) and (
                not sex or self.people[one].sex in (sex, None)
            )

        possible = list(filter(is_possible, found))
        mated = [
            one
            for one in possible
            if one in self._entries and {*map(fold, listed_in(self._entries[one].one("mates")))} & {*own}
        ]
        return mated or possible

    def _span(self, key: str, topic: str) -> tuple[date, date] | None:
        return dates.span(dict(self.people[key].notes).get(topic, ""))

    def _link_mates(self) -> None:
        """In an order that keeps each rabbit's latest mate last."""
        order: nx.DiGraph[tuple[bool, str, str]] = nx.DiGraph()
        for key in self._entries:
            pairs = []
            for column in ("former mates", "mates"):
                for name in self._names(key, column):
                    found = self._candidates(key, column, name)
                    near = [one for one in found[:_MOST_NAMESAKES] if set(self._descent[one]) & set(self._descent[key])]
                    sex = self.people[key].sex
                    apart = [one for one in found if not sex or self.people[one].sex != sex]
                    if mate := self._the_one(key, column, name, near or apart or found):
                        pairs.append((column == "mates", min(key, mate), max(key, mate)))
            order.add_nodes_from(pairs)
            order.add_edges_from(pairwise(pairs))
        ordered = nx.topological_sort(order) if nx.is_directed_acyclic_graph(order) else order
        for current, one, other in sorted(ordered, key=lambda pair: pair[0]):
            self.families[f"{one} {other} {current}"] = Family(
                {one: None, other: None}, married=True, parted=not current
            )

    def _link_others(self, key: str, entry: Entry) -> None:
        life = self._lives[key]
        told = [(kind, name) for kind in (*_TIES, "littermates") for name in self._names(key, kind)]
        for tie in (each for cell in entry.all("ties") for each in cell.split("; ")):
            kind, _, name = tie.partition(": ")
            if kind in (*terms.TIES, *terms.FORMER_TIES) and name:
                told.append((kind, name))
            else:
                self._set_aside(key, "ties", tie, "ties of no known kind")
        if life.killer and (self._listed(life.killer) or self._warren.named(life.killer)):
            told.append((terms.KILLER, life.killer))
        elif life.killer:
            cause = life.cause(life.killer)
            if cause.startswith(("the ", "a ", "an ")) or life.killer.islower():
                life.person.cause = life.person.cause or cause
            else:
                told.append((terms.KILLER, life.killer))
        for kind, name in told:
            if other := self._the_one(key, kind, name, self._candidates(key, kind, name)):
                life.person.relations.append((other, terms.LITTERMATE if kind == "littermates" else kind))

    def _recognise(self) -> None:
        """A name that the campaign has already is that rabbit, unless the sex or the parents differ."""
        taken: set[RabbitId] = set()
        for key, person in self.people.items():
            namesakes = [one for one in self._warren.named(person.name)[:_MOST_NAMESAKES] if one not in taken]
            fits = {one: fit for one in namesakes if (fit := self._fit(key, one)) is not None}
            best = [one for one, fit in fits.items() if fit == max(fits.values())]
            if len(best) == 1 or (best and len(self._by_name[fold(person.name)]) > 1):
                self.known[key] = best[0]
                taken.add(best[0])

    def _fit(self, key: str, rabbit: RabbitId) -> int | None:
        """How well the records agree with the entry. None if they cannot be one rabbit."""
        warren, sex = self._warren, self.people[key].sex
        given = {fold(self.people[one].name): self.people[one].sex for one in self._descent.predecessors(key)}
        held = {fold(warren.name(one)): warren.rabbit(one).sex for one in warren.parents(rabbit)}
        sexes = [each for each in (given | held).values() if each]
        forebears = {fold(warren.name(kit)) for kit in warren.children(rabbit)} & set(given)
        if len({sex, warren.rabbit(rabbit).sex} - {None}) > 1 or len(given | held) > 2 or len(set(sexes)) < len(sexes):
            return None
        kits = {fold(self.people[kit].name) for kit in self._descent[key]}
        shared = kits.intersection(fold(warren.name(kit)) for kit in warren.children(rabbit))
        return None if forebears - set(held) else 2 * (given == held) + len(given.keys() & held.keys()) + len(shared)
