"""The things at a place: those that the content has, as play has left them, and those that play has added."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from gm_assistant.content.nouns import PLAIN
from gm_assistant.content.schema import Handled, WrittenThing
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Stage, StageEvent
from gm_assistant.world.tale import things_of_the_story
from gm_assistant.world.things import CARRIED, GONE, NAMED, SIGN, Thing

MAX_THINGS = 100
_MOST_LISTED = 12


class ThingSet(StageEvent, frozen=True):
    thing: Thing

    def fold(self, stage: Stage) -> Stage:
        """With no more room, what was only named is forgotten first, and what is carried last."""
        things = [thing for thing in stage.things if thing.key != self.thing.key]
        if len(things) >= MAX_THINGS:
            things.remove(
                min(things, key=lambda thing: (bool(thing.holder), bool({*thing.marks} - {NAMED} or thing.note)))
            )
        return replace(stage, things=(*things, self.thing))


def _shelf(scene: Scene, place: str) -> str:
    return f"{scene.setting.name}/{place}".lower()


def new_thing(scene: Scene, name: str, kind: str = "", place: str = "") -> Thing:
    """By default it is here, and of the kind that its name has."""
    place = place or scene.stage.place_name
    return Thing(f"{_shelf(scene, place)}/{name}", name, kind or scene.library.nouns.kind_of(name) or PLAIN, place)


def written_at(scene: Scene, place: str) -> list[WrittenThing]:
    """A place that has nothing written for it has what it `has`. Every place has its refuge."""
    written = dict(scene.library.things.get(_shelf(scene, place), {}))
    if entry := scene.setting.place(place):
        written = written or {name: WrittenThing(name=name) for name in entry.has}
        refuge = entry.refuge.removeprefix("the ").removeprefix("a ").removeprefix("an ")
        own = written.get(refuge, WrittenThing(name=refuge))
        written[refuge] = replace(own, properties=(*own.properties, "cover"), also=(*own.also, "refuge"))
    story = {thing.name: thing for thing in things_of_the_story(scene, place)}
    taken = {name for thing in story.values() for name in thing.also}  # "the doorstep" must be the one with the clue
    own_things = {name: thing for name, thing in written.items() if name not in taken or "refuge" in thing.also}
    return [*story.values(), *(thing for name, thing in own_things.items() if name not in story)]


def entry_of(scene: Scene, thing: Thing) -> WrittenThing | None:
    shelf = thing.key.removesuffix(f"/{thing.name}").removeprefix(_shelf(scene, ""))
    places = (place.name for place in scene.setting.places if place.name.lower() == shelf)
    return next((entry for place in places for entry in written_at(scene, place) if entry.name == thing.name), None)


def entries_of(scene: Scene, things: Iterable[Thing]) -> Iterator[tuple[Thing, WrittenThing | None]]:
    """As `entry_of` for each, but reading this place only once."""
    shelf = _shelf(scene, scene.stage.place_name)
    written = written_at(scene, scene.stage.place_name) if scene.place else []
    here = {f"{shelf}/{entry.name}": entry for entry in reversed(written)}
    return ((thing, here.get(thing.key) or entry_of(scene, thing)) for thing in things)


def sources(scene: Scene, thing: Thing) -> list[Handled]:
    """Where its lines come from, most particular first."""
    entry = entry_of(scene, thing)
    return [*([entry] if entry else []), *scene.library.nouns.lineage(thing.kind)]


def properties(scene: Scene, thing: Thing) -> set[str]:
    """Its own and its kind's. A mouthful of anything can be carried."""
    entry, nouns = entry_of(scene, thing), scene.library.nouns
    found: set[str] = {*(entry.properties if entry else ()), *nouns.lineage(thing.kind)[0].properties}
    return found | ({"portable"} if thing.holder or CARRIED in thing.marks else set())


def is_welcome(scene: Scene, thing: Thing) -> bool:
    cause = scene.entry_called(thing.cause) if thing.cause else None
    topics = [
        *(topic for source in sources(scene, thing)[:2] for topic in source.topics),
        *(cause.topics if cause else ()),
    ]
    return scene.welcome(topics) and scene.may_mention(thing.name)


def things_at(scene: Scene, place: str) -> list[Thing]:
    """Those in plain sight. What is hidden is among them once it has been found."""
    kept = {thing.key: thing for thing in scene.stage.things}
    tags = scene.surroundings(scene.setting.place(place))
    shown = (e for e in written_at(scene, place) if not e.hidden and all(tags & {*need.split("|")} for need in e.fits))
    written = (new_thing(scene, entry.name, entry.kind or "", place) for entry in shown)
    things = {thing.key: thing for thing in written} | kept
    lying = (thing for thing in things.values() if thing.place == place and GONE not in thing.marks)
    return [thing for thing in lying if not scene.stage.banned or is_welcome(scene, thing)]


def things_here(scene: Scene) -> list[Thing]:
    """With any that an NPC here is carrying."""
    borne = (thing for thing in scene.stage.things if thing.holder and thing.holder in scene.company)
    return [*things_at(scene, scene.stage.place_name), *borne] if scene.stage.place else []


def hidden_here(scene: Scene) -> list[tuple[Thing, str]]:
    """Each thing not yet found, with the name of what hides it."""
    found = {thing.key for thing in scene.stage.things}
    entries = (entry for entry in written_at(scene, scene.stage.place_name) if entry.hidden)
    hidden = ((new_thing(scene, entry.name, entry.kind or ""), entry.hidden or "") for entry in entries)
    return [(thing, within) for thing, within in hidden if thing.key not in found and is_welcome(scene, thing)]


def carried_by(scene: Scene, rabbit: RabbitId | None) -> Thing | None:
    return next((thing for thing in scene.stage.things if rabbit and thing.holder == rabbit), None)


def thing_called(scene: Scene, name: str, rabbit: RabbitId | None = None) -> Thing | None:
    """By its exact name: the one that this rabbit carries, or else the one that is here, a sign before any other."""
    lying = sorted(things_here(scene), key=lambda thing: SIGN not in thing.marks) if name else []
    return next((thing for thing in (carried_by(scene, rabbit), *lying) if thing and thing.name == name), None)


def in_view(scene: Scene) -> list[Thing]:
    """Those worth listing: no stale signs, and no skies or smells that a player has happened to name."""

    def is_notable(thing: Thing) -> bool:
        if SIGN in thing.marks:
            return scene.on_stage(thing.cause) is not None or entry_of(scene, thing) is not None
        return NAMED not in thing.marks or "vague" not in properties(scene, thing)

    foremost = {thing.name for thing in things_of_the_story(scene, scene.stage.place_name)}
    notable = {thing.name: thing for thing in things_here(scene) if is_notable(thing)}
    return sorted(notable.values(), key=lambda thing: thing.name not in foremost)[:_MOST_LISTED]


def shelter(scene: Scene) -> Thing | None:
    """The thing that the rabbits are inside."""
    return None if scene.stage.aloft else thing_called(scene, scene.stage.nook)


def having(scene: Scene, wanted: str, rabbit: RabbitId | None = None) -> Thing | None:
    """The first harmless thing in reach with that property. The refuge comes before others."""
    refuge = scene.stage.place.refuge.partition(" ")[2] if scene.stage.place else ""
    reach = (
        *sorted(things_here(scene), key=lambda thing: thing.name != refuge),
        *filter(None, [carried_by(scene, rabbit)]),
    )
    return next((thing for thing in reach if properties(scene, thing) & {wanted, "dangerous"} == {wanted}), None)
