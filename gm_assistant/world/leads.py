"""What there is to do next in an adventure, best first."""

from dataclasses import dataclass

from gm_assistant.content.adventure import MEANS, WITH_YOU, Source, Way, named_in
from gm_assistant.world.scene import Scene
from gm_assistant.world.tale import SEEN, Tale


@dataclass(frozen=True)
class Lead:
    """With neither a way nor a source, it is enough to get there."""

    place: str
    way: Way | None = None
    source: Source | None = None


def is_still_possible(tale: Tale, way: Way) -> bool:
    others = {truth.id for truth in tale.adventure.truths} - tale.marks
    lost = (need for need in way.needs if need.startswith("not ") or others.issuperset(named_in(need)))
    return not tale.is_spent(way) and tale.holds(lost)


def _gives(way: Way) -> set[str]:
    return {way.id, *way.sets, *way.clues}


def wanted_for(tale: Tale, ways: list[Way]) -> set[str]:
    """The marks that would bring these ways nearer, and those that would bring them."""
    wanted, needs = set[str](), [need for way in ways for need in way.needs]
    while needs:
        need = needs.pop()
        fresh = set() if need.startswith("not ") or tale.holds([need]) else set(named_in(need)) - tale.marks - wanted
        wanted |= fresh
        for clue in filter(None, map(tale.adventure.clue, fresh)):
            things = (thing for thing in tale.adventure.things if any(thing.name == one.of for one in clue.sources))
            needs += (*clue.when, *(need for one in clue.sources for need in one.when))
            needs += (need for thing in things for need in thing.when)
        needs += (need for way in tale.beat.ways if fresh & _gives(way) for need in way.needs)
    return wanted


def source_leads(scene: Scene, tale: Tale, wanted: set[str] | None = None) -> list[Lead]:
    """The nearest first, and of those the easiest. By default, for every clue."""
    here = scene.stage.place_name
    routes = scene.setting.routes_from(here)
    sources = (source for clue, source in tale.sources if wanted is None or clue.id in wanted)
    found = (Lead(here if (place := tale.where_is(one)) == WITH_YOU else place, source=one) for one in sources)

    def effort(lead: Lead) -> tuple[int, int]:
        return len(routes.get(lead.place, "far")), MEANS.index(lead.source.means) if lead.source else 0

    return sorted(found, key=effort)


def leads(scene: Scene, tale: Tale) -> list[Lead]:
    """Empty only where the adventure has come to a dead end."""
    here, beat = scene.stage.place_name, tale.beat
    open_ones = [Lead(tale.place_of(way), way) for way in tale.open_ways if way.do or way.at]
    open_ones.sort(key=lambda lead: (lead.place != here, not (lead.way and lead.way.do)))
    if f"{SEEN}{beat.id}" not in tale.marks:
        return [Lead(tale.place(beat.at)), *open_ones]
    wanted = wanted_for(tale, [way for way in beat.ways if way.to and is_still_possible(tale, way)])
    onward = [lead for lead in open_ones if lead.way and lead.way.to]
    steps = [lead for lead in open_ones if lead.way and not lead.way.to]
    useful = [*(lead for lead in steps if lead.way and wanted & _gives(lead.way)), *source_leads(scene, tale, wanted)]
    useful.sort(key=lambda lead: lead.place != here)
    return [*onward, *useful, *(lead for lead in steps if lead not in useful)] or source_leads(scene, tale)
