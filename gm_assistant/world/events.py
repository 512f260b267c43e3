"""What the GM does. `topics` are what /x would keep out of the game."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from gm_assistant.content.schema import Time
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.decks import after_drawing
from gm_assistant.world.deeds import Deed, with_deed
from gm_assistant.world.home import Home
from gm_assistant.world.stage import Errand, Fact, Menace, Site, Spot, Stage, StageEvent, Thread
from gm_assistant.world.talk import Talk

MAX_THREATS = 4
_MAX_ENDS = 4
_MAX_FACTS = 300
_MAX_THREADS = 12
_MAX_KITS = 6
_MAX_OTHERS = 5
_MAX_SITES = 40
_MAX_PATHS = 6
_MAX_DECKS = 140
_MAX_LATELY = 40
_MAX_BANS = 200

_Kept = TypeVar("_Kept")


def latest_of(kept: Mapping[str, _Kept], key: str, value: _Kept, limit: int) -> dict[str, _Kept]:
    others = [(other, old) for other, old in kept.items() if other != key]
    return dict([*others, (key, value)][-limit:])


def _with_site(stage: Stage, name: str, site: Site) -> Stage:
    """A full map forgets its newest place, so that the old ones stay joined up."""
    known = stage.country if name in stage.country else dict(list(stage.country.items())[: _MAX_SITES - 1])
    return replace(stage, country={**known, name: site})


class GmMove(StageEvent, frozen=True):
    """The answer to a miss."""

    text: str
    rabbits: tuple[RabbitId, ...] = ()
    topics: tuple[str, ...] = ()
    effect: str = ""

    def fold(self, stage: Stage) -> Stage:
        marks = (topic for topic in self.topics if topic.startswith("#"))
        lately = (*stage.lately, *marks)[-_MAX_LATELY:]
        return replace(stage, misses=stage.misses + 1, lately=lately, last_effect=self.effect)


class Told(StageEvent, frozen=True):
    """Narration that is no GM move. Unless it is `apart`, it runs on from any narration before it."""

    text: str
    topics: tuple[str, ...] = ()
    apart: bool = False


class HandedBack(StageEvent, frozen=True):
    """After a GM move, it is the players' turn."""


class PanicPlayedOut(StageEvent, frozen=True):
    rabbit: RabbitId
    way: str
    text: str
    topics: tuple[str, ...] = ()


class SettingChosen(StageEvent, frozen=True):
    setting: str

    def fold(self, stage: Stage) -> Stage:
        facts = tuple(fact for fact in stage.facts if fact.declared and fact.lasting)
        threads = tuple(replace(thread, lead="") for thread in stage.threads)
        kept = Stage(self.setting, kits=stage.kits, home=stage.home, deeds=stage.deeds, decks=stage.decks)
        return replace(kept, prep=stage.prep, facts=facts, threads=threads, banned=stage.banned, saga=stage.saga)


class Arrived(StageEvent, frozen=True):
    """`way` is the places passed through, starting with the one that the path leads from."""

    place: Spot
    way: tuple[str, ...] = ()
    heading: str = ""
    on_foot: bool = False

    def fold(self, stage: Stage) -> Stage:
        names = (*self.way, self.place.name)
        for before, name in zip(("", *names), names, strict=False):
            site = stage.country.get(name, Site())
            site = replace(site, trodden=True) if self.on_foot and before else site
            joined = before in ("", name, *site.paths) or name in stage.country.get(before, Site()).paths
            stage = _with_site(stage, name, site if joined else replace(site, paths=(*site.paths, before)[:_MAX_PATHS]))
        heading = "" if self.heading == self.place.name else self.heading
        came_from = next((name for name in reversed(self.way) if name != self.place.name), stage.came_from)
        return replace(SceneCleared().fold(stage), place=self.place, heading=heading, came_from=came_from)


class SceneCleared(StageEvent, frozen=True):
    def fold(self, stage: Stage) -> Stage:
        lasting = tuple(fact for fact in stage.facts if fact.place or fact.lasting)
        face, *others = stage.talk.along or (None,)
        stage = replace(stage, talk=stage.talk.onward(), face=face, others=tuple(filter(None, others)))
        return replace(stage, nook="", aloft=False, stranger=False, cut_off=False, misses=0, facts=lasting)


class TimeSet(StageEvent, frozen=True):
    time: Time
    announced: bool = True

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, time=self.time)


class ThreatMoved(StageEvent, frozen=True):
    threat: Menace
    announced: bool = True

    def fold(self, stage: Stage) -> Stage:
        others = (threat for threat in stage.threats if threat.name != self.threat.name)
        if self.threat.is_animal and self.threat.distance not in ("lurking", "far") and not stage.threat:
            stage = replace(stage, talk=replace(stage.talk, listener=""))
        stage = replace(stage, threats=(*others, self.threat)[-MAX_THREATS:])
        site = stage.country.get(stage.place_name)
        met = site and self.threat.distance != "lurking" and self.threat.kind != "weather"
        return _with_site(stage, stage.place_name, replace(site, haunt=self.threat.name)) if site and met else stage


class ThreatGone(StageEvent, frozen=True):
    name: str
    announced: bool = True
    title: str = ""

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, threats=tuple(threat for threat in stage.threats if threat.name != self.name))


class RefugeLost(StageEvent, frozen=True):
    def fold(self, stage: Stage) -> Stage:
        return replace(stage, cut_off=True)


class NookSet(StageEvent, frozen=True):
    nook: str = ""
    aloft: bool = False

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, nook=self.nook, aloft=self.aloft)


class Dug(StageEvent, frozen=True):
    place: str

    def fold(self, stage: Stage) -> Stage:
        site = stage.country.get(self.place, Site())
        return replace(_with_site(stage, self.place, replace(site, dug=site.dug + 1)), cut_off=False)


class FaceSet(StageEvent, frozen=True):
    """Whoever had the floor stays in the scene. With neither a rabbit nor a stranger, they leave it."""

    rabbit: RabbitId | None = None
    stranger: bool = False

    def fold(self, stage: Stage) -> Stage:
        kits = tuple(kit for kit in stage.kits if kit != self.rabbit)
        staying = (stage.face, *stage.others) if self.rabbit or self.stranger else stage.others
        others = tuple(other for other in staying if other and other != self.rabbit)[:_MAX_OTHERS]
        return replace(stage, face=self.rabbit, others=others, stranger=self.stranger, kits=kits)


class TalkSet(StageEvent, frozen=True):
    talk: Talk

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, talk=self.talk)


class KitsNoticed(StageEvent, frozen=True):
    kits: tuple[RabbitId, ...]

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, kits=(*stage.kits, *self.kits)[-_MAX_KITS:])


class ErrandSet(StageEvent, frozen=True):
    errand: Errand | None

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, errand=self.errand)


class HomeSet(StageEvent, frozen=True):
    home: Home

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, home=self.home)


class DeedDone(StageEvent, frozen=True):
    deed: Deed

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, deeds=with_deed(stage.deeds, self.deed))


class ChapterOpened(StageEvent, frozen=True):
    """The GM has had the last word on the chapter that was closed, and turns to the next."""


class ChapterTitled(StageEvent, frozen=True):
    """The chapter in play has this name. Of several, the one under which most was done stands."""

    title: str
    topics: tuple[str, ...] = ()


class LooseEndSet(StageEvent, frozen=True):
    end: str
    open: bool = True

    def fold(self, stage: Stage) -> Stage:
        others = tuple(end for end in stage.ends if end != self.end)
        return replace(stage, ends=(*others, self.end)[-_MAX_ENDS:] if self.open else others)


class VisionSet(StageEvent, frozen=True):
    vision: str

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, vision=self.vision)


class FactSet(StageEvent, frozen=True):
    fact: Fact

    def fold(self, stage: Stage) -> Stage:
        """If there is no more room, what the GM made up is forgotten before what the player said."""
        new = self.fact
        facts = [fact for fact in stage.facts if fact.key != new.key or fact.place != new.place]
        if len(facts) >= _MAX_FACTS:
            del facts[next((n for n, fact in enumerate(facts[: _MAX_FACTS * 3 // 4]) if not fact.declared), 0)]
        return replace(stage, facts=(*facts, new))


class ThreadSet(StageEvent, frozen=True):
    """A thread is known by its text."""

    thread: Thread
    open: bool = True

    def fold(self, stage: Stage) -> Stage:
        others = tuple(thread for thread in stage.threads if thread.text != self.thread.text)
        return replace(stage, threads=(*others, self.thread)[-_MAX_THREADS:] if self.open else others)


class OracleAnswered(StageEvent, frozen=True):
    question: str
    odds: str
    yes: bool
    text: str
    topics: tuple[str, ...] = ()


class CardDrawn(StageEvent, frozen=True):
    """From the deck of that name, once the spent cards that are `returned` have been shuffled back in."""

    name: str
    card: str
    returned: tuple[str, ...] = ()

    def fold(self, stage: Stage) -> Stage:
        deck = after_drawing(stage.decks.get(self.name, ()), self.card, self.returned)
        return replace(stage, decks=latest_of(stage.decks, self.name, deck, _MAX_DECKS))


class TopicsBanned(StageEvent, frozen=True):
    topics: tuple[str, ...]

    def fold(self, stage: Stage) -> Stage:
        """If there is no more room, single lines are forgotten before whole topics."""
        banned = sorted(dict.fromkeys((*stage.banned, *self.topics)), key=lambda topic: not topic.startswith("#"))
        return replace(stage, banned=tuple(banned[-_MAX_BANS:]))
