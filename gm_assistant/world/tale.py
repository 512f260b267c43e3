"""The adventure in hand: how it stands, read against what is written. Nothing here changes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from gm_assistant.content import adventure as a
from gm_assistant.content.adventure import Adventure, Beat, Clue, Passage, Prop, Source, Way
from gm_assistant.content.filling import blanks_in, filled, without_mention
from gm_assistant.content.library import Library
from gm_assistant.content.schema import WrittenThing
from gm_assistant.rules.base import RabbitId
from gm_assistant.world.quest import Member, Quest, Saga
from gm_assistant.world.scene import Scene
from gm_assistant.world.stage import Stage, StageEvent

SEEN = "seen:"  # before a beat whose place has been reached, or a thing that has been looked at
EARLY = "early:"  # before a way that was taken before its beat
BROUGHT = "threat:"  # before the name of one that the adventure has brought on
_LATELY = 4  # marks
_FORMS = {
    "doe": ("she", "her", "her", "herself", "doe"),
    "buck": ("he", "him", "his", "himself", "buck"),
    "animal": ("it", "it", "its", "itself", "creature"),
    None: ("they", "them", "their", "themselves", "rabbit"),
}


class QuestSet(StageEvent, frozen=True):
    quest: Quest | None

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, quest=self.quest)


class SagaSet(StageEvent, frozen=True):
    saga: Saga

    def fold(self, stage: Stage) -> Stage:
        return replace(stage, saga=self.saga)


@dataclass(frozen=True)
class Tale:
    adventure: Adventure
    quest: Quest
    warren: str = "the warren"
    gentle: bool = False
    banned: tuple[str, ...] = ()
    trouble: int = 0

    @property
    def home(self) -> str:
        return self.quest.home

    @cached_property
    def marks(self) -> frozenset[str]:
        return frozenset({self.quest.truth, *self.quest.marks, *(f"trouble-{n + 1}" for n in range(self.trouble))})

    @property
    def beat(self) -> Beat:
        return self.adventure.beat(self.quest.beat) or self.adventure.beats[0]

    @property
    def ending(self) -> a.Ending | None:
        """Once it is over."""
        return next((one for one in self.adventure.endings if one.id in self.marks), None)

    def holds(self, conditions: Iterable[str]) -> bool:
        return a.hold(conditions, self.marks)

    def is_fresh(self, conditions: Iterable[str]) -> bool:
        """Whether any of them has only just come to hold."""
        return any(need in self.quest.marks[-_LATELY:] or need == self.quest.beat for need in conditions)

    def place(self, name: str) -> str:
        return self.home if name == a.HOME else name

    def member(self, key: str) -> Member:
        """One whom the file has gained since the adventure began is nobody, and nowhere."""
        who = self.adventure.who(key, self.quest.truth)
        return next((one for one in self.quest.cast if one.id == who), Member(who, "somebody", a.GONE))

    def is_out_of_place(self, member: Member, place: str) -> bool:
        """They are abroad, and the story never takes them from home, so that what it gives them to say may not suit."""
        written = self.adventure.character(member.id)
        moved = any(self.member(key).id == member.id for one in self.adventure.outcomes for key in one.cast)
        return bool(written and written.starts_at == a.HOME and place != self.home and not moved)

    def member_who_is(self, rabbit: RabbitId | None = None, animal: str = "") -> Member | None:
        cast = self.quest.cast
        return next(
            (one for one in cast if (rabbit and one.rabbit == rabbit) or (animal and one.animal == animal)), None
        )

    @cached_property
    def _blanks(self) -> dict[str, str]:
        blanks = {"home": self.warren}
        for key, one in (("hero", self.quest.hero), *((each.id, self.member(each.id)) for each in self.adventure.cast)):
            forms = _FORMS[one.sex or ("animal" if one.animal else None)]
            blanks |= {key: one.name, **{f"{key}.{form}": word for form, word in zip(a.FORMS, forms, strict=True)}}
        return blanks

    def parts(self, passage: Passage | None) -> list[str]:
        """Those that are told, with their blanks unfilled."""
        held = (part for part in a.parts_of(passage) if self.holds(part.when))
        if self.gentle:
            return [part.gentle or part.text for part in held if part.gentle or not part.harsh]
        return [part.text for part in held]

    def filled(self, text: str) -> str:
        return without_mention(filled(text, self._blanks), self.banned)

    def text(self, passage: Passage | None) -> str:
        return " ".join(filter(None, map(self.filled, self.parts(passage))))

    def phrase(self, text: str) -> str:
        """Part of a sentence, which a blank at its start does not capitalise."""
        return filled(f"- {text}", self._blanks)[2:]

    def named_in(self, *texts: str) -> list[Member]:
        keys = dict.fromkeys(blank for text in texts for blank in blanks_in(text))
        return [self.member(key) for key in keys if self.adventure.character(key)]

    @cached_property
    def props(self) -> list[Prop]:
        """Those that are anywhere just now."""
        return [prop for prop in self.adventure.things if self.holds(prop.when)]

    def prop(self, name: str, place: str = "") -> Prop | None:
        alike = (prop for prop in reversed(self.props) if prop.name == name)
        return next((prop for prop in alike if place in ("", self.place(prop.at))), None)

    @cached_property
    def things(self) -> dict[str, list[WrittenThing]]:
        """By place."""
        things: dict[str, list[WrittenThing]] = {}
        for prop in self.props:
            thing = WrittenThing(name=prop.name, also=prop.also, kind=prop.kind, properties=prop.properties)
            lines = {verb: self.text(getattr(prop, verb)) or None for verb in a.THING_LINES}
            lines["search"] = lines["search"] or lines["look"]
            things.setdefault(self.place(prop.at), []).append(replace(thing, **lines))
        return things

    @property
    def known(self) -> list[Clue]:
        return [clue for mark in self.quest.marks if (clue := self.adventure.clue(mark))]

    def where_is(self, source: Source) -> str:
        """A place, or WITH_YOU; or GONE, if it is not to be had."""
        if source.means in ("ask", "press"):
            return self.member(source.of).place
        if source.means in ("look", "search"):
            return self.place(prop.at) if (prop := self.prop(source.of)) else a.GONE
        return a.GONE if source.means == "arrive" and self._needs_one_left_at_home(source) else self.place(source.of)

    def _needs_one_left_at_home(self, source: Source) -> bool:
        """Whether it tells of somebody who was to have come on the journey, and has not."""
        due = {key for way in self.beat.ways for key, place in way.cast.items() if place == a.WITH_YOU}
        return any(one.id in due and one.place == self.home for one in self.named_in(*self.parts(source.text)))

    @cached_property
    def _outworn(self) -> set[str]:
        """The clues that came with a beat, only to open its ways, now that it is past."""
        adventure, past = (
            self.adventure,
            [one for one in self.adventure.beats if one.id in self.marks and one is not self.beat],
        )

        def named(conditions: Iterable[Iterable[str]]) -> set[str]:
            return {name for each in conditions for condition in each for name in a.named_in(condition)}

        later = named(way.needs for beat, way in adventure.ways if all(beat is not one for one in past))
        later |= named(when for clue in adventure.clues for when in (clue.when, *(one.when for one in clue.sources)))
        spent = {(beat.id, name) for beat in past for name in named(way.needs for way in beat.ways) - later}
        return {clue.id for clue in adventure.clues if any((one, clue.id) in spent for one in clue.when)}

    @cached_property
    def sources(self) -> list[tuple[Clue, Source]]:
        """Those that have something new to give."""
        unfound = (clue for clue in self.adventure.clues if clue.id not in self.marks and self.holds(clue.when))
        every = ((clue, source) for clue in unfound for source in clue.sources if self.holds(source.when))
        timely = (each for each in every if each[1].means in ("look", "search") or each[0].id not in self._outworn)
        return [(clue, source) for clue, source in timely if self.where_is(source) != a.GONE]

    def held_by(self, member: Member, *means: str) -> list[tuple[Clue, Source]]:
        return [each for each in self.sources if each[1].means in means and self.member(each[1].of).id == member.id]

    def answers(self, member: Member | None, *, local: bool) -> list[tuple[int, a.Answer]]:
        """Those that they could give, by number. What was known from the start is known only to one who is `local`."""
        endings = {one.id for one in self.adventure.endings} & self.marks

        def stands(one: a.Answer) -> bool:
            lasting = one.clue in self.marks or any(endings.intersection(a.named_in(need)) for need in one.when)
            return self.holds(one.when) and (lasting or not endings)

        theirs = (
            self.member(one.by) == member if one.by else local or one.when or one.clue for one in self.adventure.answers
        )
        return [
            (n, one)
            for n, (one, own) in enumerate(zip(self.adventure.answers, theirs, strict=True))
            if own and stands(one)
        ]

    @cached_property
    def subjects(self) -> list[a.Subject]:
        """Those that have come up."""
        return [one for one in self.adventure.every_subject if self.holds(one.when)]

    @property
    def matter(self) -> a.Subject | None:
        """The subject that is the whole affair, which is the first of `subjects`."""
        return next((one for one in self.adventure.subjects[:1] if self.holds(one.when)), None)

    def _is_timely(self, subject: a.Subject, stance: a.Stance) -> bool:
        """A bare `after` is for an adventure that was won. An answer to a charge outlasts it."""
        if ending := self.ending:
            return bool(stance.when or ending.result == "won") if stance.after else subject.sort == "blame"
        return not stance.after

    def stance(self, subject: a.Subject, member: Member | None) -> list[a.Part]:
        """What they now have to say of it, or with no `member`, what anyone knows. The last that holds is meant."""
        key = id(subject), member.id if member else a.ANYONE
        if key not in self._stances:
            self._stances[key] = self._stance(subject, member)
        return self._stances[key]

    @cached_property
    def _stances(self) -> dict[tuple[int, str], list[a.Part]]:
        """Those that have been worked out. A subject lasts as long as this does."""
        return {}

    def _stance(self, subject: a.Subject, member: Member | None) -> list[a.Part]:
        for one in reversed(subject.stances):
            theirs = one.by != a.ANYONE and self.member(one.by).id == member.id if member else one.by == a.ANYONE
            if theirs and self._is_timely(subject, one) and self.holds(one.when):
                return [part for part in one.lines if self.text(part)]
        return []

    def lines_on(self, subject: a.Subject, member: Member | None) -> list[a.Part]:
        """Their own, and then what anyone knows. Afterwards, what they make of it all will do for any subject."""
        own = self.stance(subject, member) if member else []
        of_themselves = own and member and subject.who == member.id
        lines = [*own, *([] if of_themselves else self.stance(subject, None))]
        in_general = member and self.ending and not (lines or subject.sort or subject.who)
        return self.stance(self.matter, member) if in_general and self.matter else lines

    def given_by(self, name: str, *means: str) -> list[tuple[Clue, Source]]:
        """Of a thing or a place."""
        return [each for each in self.sources if each[1].means in means and self.place(each[1].of) == name]

    def place_of(self, way: Way) -> str:
        """One that is done with somebody is done where they are."""
        theirs = (one.place for one in map(self.member, way.folk) if one.place not in (a.WITH_YOU, a.GONE))
        return self.place(way.at or next(theirs, self.beat.at))

    def is_spent(self, way: Way) -> bool:
        return not way.to and way.id in self.marks

    def is_open(self, way: Way) -> bool:
        about = all(self.member(one).place != a.GONE for one in way.folk)
        return about and self.holds(way.needs) and not self.is_spent(way)

    @property
    def open_ways(self) -> list[Way]:
        return [way for way in self.beat.ways if self.is_open(way)]

    def way(self, key: str) -> Way | None:
        return next((way for way in (*self.beat.ways, *self.ways_out_of_turn) if way.id == key), None)

    @cached_property
    def ways_out_of_turn(self) -> list[Way]:
        """What an earlier beat left undone, and errands that a later one will ask for, whose reason is known.

        They lead nowhere yet. One that is done early is marked, so that its beat need not ask.
        """
        found = []
        for beat, way in self.adventure.ways:
            if beat is self.beat or beat.ask or not (way.do and way.things) or way.go or not self.holds(way.needs):
                continue
            here = replace(way, at=way.at or beat.at)
            if beat.id in self.marks and not way.to:
                found.append(here)
            elif beat.id not in self.marks and way.to and way.needs and way.at not in (None, beat.at):
                early = (way.id, f"{EARLY}{way.id}")
                miss = replace(way.miss, to=None, sets=early) if way.miss and way.miss.to else way.miss
                found.append(replace(here, to=None, sets=(*way.sets, *early), miss=miss))
        return found

    @cached_property
    def _reached(self) -> frozenset[str]:
        """The places that the story has led to, and those that its clues and its present task name."""
        beats = [beat for beat in self.adventure.beats if beat.id in self.marks]
        told = " ".join(self.text(clue.fact) for clue in self.known)
        named = (place for place in (*(one.place for one in self.quest.cast), *self.things) if place in told)
        ahead = (self.place_of(way) for way in self.open_ways)
        return frozenset({self.home, *(self.place(beat.at) for beat in beats), *named, *ahead})

    def is_known_of(self, place: str) -> bool:
        """Whether to be taken to somebody or something there would give nothing away."""
        return place in self._reached

    def is_awaited_at(self, place: str) -> bool:
        """Whether the story goes on there."""
        return place in (self.place(self.beat.at), *(self.place_of(way) for way in self.open_ways))

    def is_due_at(self, place: str) -> bool:
        """Whether the beat is there, and has not begun."""
        return self.place(self.beat.at) == place and f"{SEEN}{self.beat.id}" not in self.marks

    def has_a_scene_at(self, place: str) -> bool:
        """One that is still to be told."""
        return bool(self.beat.scene) and self.is_due_at(place)

    def has_business_at(self, place: str) -> bool:
        return self.is_awaited_at(place) or (
            place != self.home and any(self.where_is(s) == place for _, s in self.sources)
        )


@lru_cache(maxsize=8)
def _tale(
    library: Library, quest: Quest, setting: str, warren: str, gentle: bool, banned: tuple[str, ...], trouble: int
) -> Tale | None:
    adventure = library.adventures.adventure(quest.title, setting, quest.swaps)
    return Tale(adventure, quest, warren or "the warren", gentle, banned, trouble) if adventure else None


def tale_of(scene: Scene) -> Tale | None:
    """None if there is no adventure, or its file has gone."""
    return _read(scene, scene.stage.quest)


def tale_told(scene: Scene) -> Tale | None:
    """The adventure that this chapter has finished."""
    errand = scene.stage.errand
    return _read(scene, errand.told if errand else None)


def _read(scene: Scene, quest: Quest | None) -> Tale | None:
    if quest is None:
        return None
    stage, setting = scene.stage, scene.setting.name
    step = course.step if (course := stage.saga.course_in(setting)) else 0
    return _tale(scene.library, quest, setting, stage.home.name, scene.gentle, stage.banned, step)


def things_of_the_story(scene: Scene, place: str) -> list[WrittenThing]:
    """The signs of the long trouble there, and what the adventure has put there."""
    course, tale = scene.stage.saga.course_in(scene.setting.name), tale_of(scene)
    lasting = course and (not course.over or course.step == course.steps)
    trouble = scene.library.troubles.get(course.setting) if course and lasting else None
    signs = (step.signs.get(place) for step in trouble.steps[: course.step]) if trouble and course else ()
    return [*filter(None, signs), *(tale.things.get(place, ()) if tale else ())]
