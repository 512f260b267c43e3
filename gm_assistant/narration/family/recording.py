"""Turns single facts into events, applying each so that the next can build on it."""

from collections.abc import Callable, Sequence

from gm_assistant.narration.family.nodes import RefusedError
from gm_assistant.rules import lineage
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import Sex, WarrenEvent
from gm_assistant.warren import events
from gm_assistant.warren.events import Milestone, TieKind
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.relatives import partners

_TO_CORRECT = ' To correct that, start with "actually".'


class Recorder:
    """A fact that contradicts the records is refused, unless the teller is `correcting` them."""

    def __init__(self, warren: Warren, mint: Callable[[], str]) -> None:
        self.warren = warren
        self._mint = mint
        self.events: list[WarrenEvent] = []
        self.added: set[RabbitId] = set()
        self.matings: list[set[RabbitId]] = []
        self.correcting = False

    def record(self, event: WarrenEvent) -> None:
        if reason := self.warren.objection(event):
            raise RefusedError(reason)
        self.warren.apply(event)
        self.events.append(event)

    def _contradict(self, fact: str) -> None:
        if not self.correcting:
            raise RefusedError(f"{fact}.{_TO_CORRECT}")

    def add(self, name: str) -> RabbitId:
        rabbit = self._mint()
        self.record(lineage.RabbitAdded(rabbit, name))
        self.added.add(rabbit)
        return rabbit

    def rename(self, rabbit: RabbitId, name: str) -> None:
        if name != self.warren.name(rabbit):
            self.record(lineage.Renamed(rabbit, name))

    def sex(self, rabbit: RabbitId, sex: Sex | None) -> None:
        known = self.warren.rabbit(rabbit).sex
        if sex and sex != known:
            event = lineage.SexSet(rabbit, sex)
            if known and not self.warren.objection(event):
                self._contradict(f"{self.warren.name(rabbit)} is a {known}")
            self.record(event)

    def parents(self, kits: Sequence[RabbitId], parents: Sequence[RabbitId]) -> None:
        warren = self.warren
        for kit in kits if self.correcting else ():
            for known in warren.parents(kit):
                sex = warren.rabbit(known).sex
                displaced = len(parents) > 1 or (sex and sex == warren.rabbit(parents[0]).sex)
                if known not in parents and displaced:
                    self.not_parent([kit, *kits], known)
        for parent in parents:
            for kit in kits:
                if parent not in warren.parents(kit):
                    self._parent(kit, parent)

    def _parent(self, kit: RabbitId, parent: RabbitId) -> None:
        event = events.ParentSet(kit, parent)
        if (reason := self.warren.objection(event)) and "a second" in reason:
            raise RefusedError(reason + _TO_CORRECT)
        self.record(event)

    def not_parent(self, kits: Sequence[RabbitId], parent: RabbitId) -> None:
        """A litter loses its father together, but a kit with another mother must be from another litter."""
        warren = self.warren
        for kit in kits:
            if parent not in warren.parents(kit):
                continue
            if warren.rabbit(parent).sex != "buck" and not set(warren.brood(kit)) <= set(kits):
                self.not_littermate(kit)
                for sibling in warren.tied(kit, "sibling"):
                    self.record(events.TieEnded(kit, sibling, "sibling", mistaken=True))
            self.record(events.ParentUnset(kit, parent))

    def unknown_parent(self, kits: Sequence[RabbitId], sex: Sex | None) -> None:
        for kit in kits:
            for parent in self.warren.parents(kit):
                if sex in (None, self.warren.rabbit(parent).sex):
                    self._contradict(f"{self.warren.name(parent)} is recorded as {self.warren.name(kit)}'s parent")
                    self.not_parent(kits, parent)

    def litter(self, kits: Sequence[RabbitId], parents: Sequence[RabbitId] = ()) -> None:
        warren = self.warren
        sexes = {warren.rabbit(parent).sex: parent for parent in parents}
        fresh = not any(warren.litter(kit) or warren.parents(kit) for kit in kits)
        if fresh and parents and None not in sexes and len(sexes) == len(parents):
            self.record(lineage.LitterBorn(self._mint(), tuple(kits), sexes.get("doe"), sexes.get("buck")))
            return
        if parents:
            self.parents(kits, parents)
        known = warren.litter(kits[0])
        if not (known and set(kits) <= set(known.kits)):
            self._merge(kits)

    def _merge(self, kits: Sequence[RabbitId]) -> None:
        litters = {litter.id: litter for kit in kits if (litter := self.warren.litter(kit)) and len(litter.kits) > 1}
        if len(litters) > 1:
            first, second = (next(kit for kit in kits if kit in each.kits) for each in list(litters.values())[:2])
            event = lineage.LittermatesFound("", tuple(kits))
            if all(each.born for each in litters.values()) and not self.warren.objection(event):
                self._contradict(f"{self.warren.name(first)} and {self.warren.name(second)} are from different litters")
                self.not_littermate(first)
        self.record(lineage.LittermatesFound(self._mint(), tuple(kits)))

    def not_littermate(self, rabbit: RabbitId) -> None:
        if self.warren.littermates(rabbit):
            self.record(events.LitterUnset(rabbit))

    def siblings(self, rabbit: RabbitId, other: RabbitId, half: bool | None) -> None:
        """Plain "sister" is taken as full, unless the records already make them siblings."""
        warren = self.warren
        known = other in warren.siblings(rabbit)
        if not known or (half is not None and half != warren.half_siblings(rabbit, other)):
            self.record(events.TieMade(rabbit, other, "half-sibling" if half else "sibling"))

    def tie(self, rabbit: RabbitId, other: RabbitId, kind: TieKind) -> None:
        """`other` is the mate, best friend, friend or rival of `rabbit`."""
        warren = self.warren
        if kind != "mate" and kind != "best-friend":
            if other not in warren.tied(rabbit, kind):
                self.record(events.TieMade(rabbit, other, kind))
            return
        if kind == "mate" and {rabbit, other} not in self.matings:
            self.matings.append({rabbit, other})
        latest = partners(warren, rabbit, kind)[-1:]
        if self.correcting and latest and latest != [other]:
            self.untie(rabbit, latest[0], kind, mistaken=True)
        if kind == "mate" and other not in warren.tied(rabbit, kind):
            self.record(lineage.Mated(rabbit, other))
        for one, two in ((rabbit, other), (other, rabbit))[: 1 + (kind == "mate")]:
            if warren.bond(one) != lineage.Bond(two, kind):
                self.record(lineage.Bonded(one, two, kind))

    def untie(self, rabbit: RabbitId, other: RabbitId, kind: TieKind, mistaken: bool) -> None:
        """A tie that has ended must first have been."""
        ties = [tie for tie in self.warren.ties(rabbit) if (tie.other, tie.kind) == (other, kind)]
        if not ties and not mistaken:
            self.record(events.TieMade(rabbit, other, kind))
        if (ties and mistaken) or other in self.warren.tied(rabbit, kind):
            self.record(events.TieEnded(rabbit, other, kind, mistaken))

    def death(self, rabbit: RabbitId, cause: str = "", killer: RabbitId | None = None) -> None:
        life = self.warren.life(rabbit)
        if life.died and (not (cause or killer) or (cause, killer) == (life.cause, life.killer)):
            return
        if life.killer or life.cause:
            by = self.warren.name(life.killer) if life.killer else life.cause
            self._contradict(f"{self.warren.name(rabbit)}'s death is already put down to {by}")
        self.record(lineage.Died(rabbit, cause, killer))

    def life(self, rabbit: RabbitId) -> None:
        if not self.warren.rabbit(rabbit).alive:
            self._contradict(f"{self.warren.name(rabbit)} is recorded as dead")
            self.record(events.DeathUnset(rabbit))

    def note(self, rabbit: RabbitId, topic: str, text: str) -> None:
        if text not in self.warren.notes(rabbit, topic):
            self.record(lineage.Noted(rabbit, topic, text))

    def date(self, rabbit: RabbitId, milestone: Milestone, chapter: int | None) -> None:
        """Whoever did something in a chapter, or had a kit who did, was there by then."""
        if chapter is None:
            return
        if getattr(self.warren.life(rabbit), milestone) != chapter:
            self.record(events.MilestoneDated(rabbit, milestone, chapter))
        for one in self.warren.by_age({rabbit} | self.warren.ancestors(rabbit)):
            if self.warren.life(one).entered > chapter:
                self.record(events.MilestoneDated(one, "entered", chapter))
