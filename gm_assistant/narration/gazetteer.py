"""Finding the places, threats, animals and hours that words name. Every name comes from content."""

import re
from functools import lru_cache

from gm_assistant.content.library import library
from gm_assistant.content.schema import TIMES, Place, Time
from gm_assistant.narration.lexicon import intents, phrase_finder, phrasing, stem, words
from gm_assistant.narration.names import closest_name
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Menace

says = phrase_finder("scene")


def hour_in(text: str) -> Time | None:
    """The last that is named, unless it is only "day": "the day wears on to dusk"."""
    found = ((hit.end(), hour) for hour in TIMES for hit in phrasing("scene", "hours", hour).finditer(fold(text)))
    return max(found, key=lambda each: (each[1] != "day", each[0]), default=(0, None))[1]


def bare(phrase: str) -> str:
    """A noun with its adjectives: "the old gate by the lane" gives "old gate"."""
    said = [word for word in fold(phrase).split() if word not in words("hesitations")]
    while len(said) > 1 and said[0] in {*words("determiners"), "her", "in", "into", "inside", "to", "onto", "on"}:
        del said[0]
    return " ".join([*said[:1], phrasing("scene", "phrases", "trailing").sub("", " ".join(said[1:]))]).strip()


@lru_cache(maxsize=4_096)
def _roots(text: str) -> str:
    return f" {' '.join(map(stem, fold(text).split()))} "


def place_in(scene: Scene, text: str, *, elsewhere: bool = False) -> Place | None:
    """The place that the words name. "The hedge" is no other place if there is a hedge here."""
    said = f" {phrasing('things', 'phrases', 'no_place').sub('', fold(text))} "
    here, places = scene.place, scene.setting.places
    local = {*here.has, *fold(here.refuge).split()} if here else set()
    names = [(fold(place.name).removeprefix("the "), place) for place in places]
    names += [(fold(name), place) for place in places for name in place.also if place == here or name not in local]
    names += [
        (name, scene.setting.home) for name in ("home", "homeward", "homewards", fold(scene.stage.home.name)) if name
    ]
    nearby = scene.setting.neighbours(scene.stage.place_name)
    found = [
        (len(name), place == here, place in nearby, name in place.name, place)
        for name, place in names
        if f" {name} " in said and not (elsewhere and place == here)
    ]
    return max(found, key=lambda match: match[:4])[4] if found else None


def neighbour_in(scene: Scene, *texts: str) -> str:
    """The other place that the first of them to name one names, if it is next to this."""
    place = next(filter(None, (place_in(scene, text, elsewhere=True) for text in texts)), None)
    return place.name if place and place in scene.setting.neighbours(scene.stage.place_name) else ""


def places_in(scene: Scene, text: str) -> tuple[str, ...]:
    """One from each part of a list."""
    named = (place_in(scene, part) for part in re.split(r",| or | instead of | than ", text))
    return tuple(dict.fromkeys(place.name for place in named if place))


def place_meant(scene: Scene, text: str) -> Place | None:
    """As `place_in`, for words that are surely a destination: they may be misspelt, or be something that it has."""
    places, noun = scene.setting.places, bare(text)
    if named := place_in(scene, noun) or place_in(scene, text):
        return named
    if is_local(scene, noun):
        return None
    names = {name: place for place in reversed(places) for name in (place.name, *place.also)}
    nearby = scene.setting.neighbours(scene.stage.place_name)
    having = [
        place for place in nearby if f" {stem(noun.rpartition(' ')[2])} " in _roots(" ".join((*place.has, place.name)))
    ]
    return names.get(closest_name(noun, names) or "") or (having[0] if len(having) == 1 else None)


def place_misspelt(scene: Scene, noun: str) -> Place | None:
    """Only a name of several words is so unlike any other noun that a slip can be mended."""
    if " " not in noun:
        return None
    places = {bare(one.name): one for one in scene.setting.places if " " in bare(one.name)}
    return places.get(closest_name(noun, places) or "")


def _is_misspelling(place: Place, noun: str) -> bool:
    return noun not in common_words() and " " not in noun and closest_name(noun, [bare(place.name)]) is not None


def is_called(place: Place, noun: str) -> bool:
    return noun in {bare(name) for name in (place.name, *place.also)} or _is_misspelling(place, noun)


def is_local(scene: Scene, noun: str) -> bool:
    here = scene.place
    return here is not None and f" {stem(noun.rpartition(' ')[2])} " in _roots(" ".join((*here.has, here.refuge)))


def ground_of(text: str) -> tuple[str, ...]:
    """The tags of a place that no setting describes, going by its last word. Empty if it does not sound like one."""
    head = fold(text).rpartition(" ")[2]
    tags = [tag for tag, names in intents("scene")["ground"].items() if head in names or stem(head) in names]
    return tuple(tags if not tags or {"under", "indoors", "cover", "open"} & set(tags) else ["open", *tags])


def _longest(text: str, names: list[str]) -> str:
    said = _roots(text)
    return max(
        (name for name in names if _roots(name) in said),
        key=lambda name: (fold(name) in fold(text), len(name)),
        default="",
    )


def threat_here(scene: Scene, text: str) -> Menace | None:
    """One that has shown itself, by any of its names."""
    names = ((threat, [threat.name, threat.entry, *scene.entry(threat).also]) for threat in scene.stage.seen)
    return next((threat for threat, own in names if _longest(text, own)), None)


def threat_in(scene: Scene, text: str) -> str:
    """The name of one that is here, or of any that content describes."""
    if here := threat_here(scene, text):
        return here.name
    return _longest(text, [name for entry in library().threats.values() for name in (entry.name, *entry.also)])


def animal_in(text: str) -> str:
    animals = library().animals
    return next((word for word in _roots(text).split() if word in animals), "") or _longest(
        text, [name for name in animals if " " in name]
    )


def shares_a_thing(text: str, description: str) -> bool:
    things = [{root for root in _roots(each).split() if len(root) > 2} for each in (text, description)]
    return bool(things[0] & things[1] - set(map(stem, intents("scene")["idle"])))
