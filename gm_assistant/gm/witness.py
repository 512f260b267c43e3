"""Noticing deeds in what an input came to, whoever the GM is. What is on record already is left alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from gm_assistant.content.filling import touches_on
from gm_assistant.gm import deeds
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.acts import Input
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.lineage import Bonded, Died, LitterBorn, Mated, Noted, RabbitAdded
from gm_assistant.rules.play import Play
from gm_assistant.rules.sheet_events import HeldSet, PresumedDeadSet, Scarred
from gm_assistant.rules.table import Table
from gm_assistant.rules.table_events import ChapterClosed, Chose, Joined, MoveInnovated, Retired, Rolled
from gm_assistant.text import listing
from gm_assistant.world import folk
from gm_assistant.world.deeds import DeedKind
from gm_assistant.world.events import (
    Arrived,
    ChapterOpened,
    DeedDone,
    FaceSet,
    PanicPlayedOut,
    ThreadSet,
    ThreatGone,
    ThreatMoved,
)
from gm_assistant.world.notebook import SecretRevealed
from gm_assistant.world.prep import SUBJECTS, Entry
from gm_assistant.world.prep_events import PrepKept
from gm_assistant.world.stage import LAST_STEP, Menace, Stage, Thread

_E = TypeVar("_E")
_MOST_NAMED = 4
_MOST_TOLD_AT_ONCE = 40  # events; more than that is a batch of records, and no part of the story
_LONGEST_QUOTED = 160
_LATELY = 4  # turns


@dataclass
class Witness:
    """`table` and `stage` are as the input found them."""

    play: Play
    given: Input
    table: Table
    stage: Stage
    events: Sequence[Event]

    def note_deeds(self) -> None:
        by_hand = isinstance(self.given, Event)
        if not (self.table.sheets or self.table.vacancies) or (by_hand and len(self.play.events) > _MOST_TOLD_AT_ONCE):
            return
        for event in self.events:
            self._notice(event)
        self._deaths()
        self._company()

    def _notice(self, event: Event) -> None:
        play = self.play
        match event:
            case ChapterOpened():
                self.table = replace(self.table, chapter=play.table.chapter)
            case ThreatGone() if (
                play.has_human_gm and self._all(ChapterClosed) and (threat := self._threat(event.name))
            ):
                self._tell("turn", "cliffhanger", self._party(), threat)
            case Arrived(spot) if play.has_human_gm and self.stage.place and spot.name not in self.stage.country:
                self._tell("meeting", "arrived", self._party(), words=spot.name)
            case PrepKept(entry) if (
                not entry.secret and entry.sort not in SUBJECTS and len(entry.text) <= _LONGEST_QUOTED
            ):
                self._prep_told(entry)
            case ThreatGone(announced=True) if (threat := self._threat(event.name)) and not self._has_claimed_a_life():
                self._threat_gone(threat)
            case Rolled(rabbit, "bolt" | "sneak", band="strong") if play.has_human_gm and event.is_fresh:
                if (threat := self.stage.threat) and threat.pressing:  # it stays until the GM says otherwise
                    self._tell("escape", f"escape.{event.move}", [rabbit], threat)
            case HeldSet(rabbit, False) if any(e.move == "struggle" for e in self._all(Rolled)) or self._is_answering():
                if holder := next((threat for threat in self.stage.threats if rabbit in threat.holds), None):
                    self._tell("escape", "freed", [rabbit], holder)
            case Scarred(rabbit, move) if not self._all(PresumedDeadSet):
                self._scar(rabbit, move)
            case PanicPlayedOut(rabbit, way) if self.stage.threat:
                self._tell("panic", f"panic.{way}", [rabbit], self.stage.threat)
            case PresumedDeadSet(rabbit, dead):
                self._tell("feat", "presumed-dead" if dead else "returned", [rabbit])
            case MoveInnovated(move, "") if me := self._doer():
                self._tell("feat", "innovated", [me], words=move.trigger)
            case Retired(rabbit) if play.kin.rabbit(rabbit).alive:
                self._tell("retirement", "retired", [rabbit], self.stage.threat)
            case Joined(rabbit) if self.table.vacancies:
                self._tell("heir", "heir", [rabbit])
            case LitterBorn():
                self._litter(event)
            case Mated(one, other) | Bonded(one, other, "mate") if {one, other} & set(self.table.sheets):
                self._once("courtship", "mates", one, other)
            case Bonded(one, other, "best-friend") if one in self.table.sheets:
                self._once("friend", "best-friend", one, other)
            case Noted(other, "want met") if me := self._doer():
                self._once("friend", "wish", me, other)
            case Noted(other, "favour") if (me := self._doer()) and folk.regard(play.kin, other) >= folk.FOND:
                self._once("friend", "friend", me, other)
            case ThreadSet(thread, is_open) if not isinstance(self.given, Event):
                self._thread(thread, is_open)
            case SecretRevealed(text=text) if len(text) <= _LONGEST_QUOTED:
                self._tell("discovery", "secret", self._party(), words=text.rstrip(". "))

    def _prep_told(self, entry: Entry) -> None:
        """A secret that comes out is news, and so is a new holder of a post."""
        old, subject = self.stage.prep.numbered(entry.number), self.stage.prep.numbered(entry.about)
        if old and old.secret:
            self._tell("discovery", "secret", self._party(), words=entry.text.rstrip(". "))
        elif not old and subject and subject.rabbit and entry.facets.get("rise"):
            self._tell("feat", "promoted", [subject.rabbit], words=entry.facets["rise"])

    def _all(self, kind: type[_E]) -> list[_E]:
        return [event for event in self.events if isinstance(event, kind)]

    def _is_answering(self) -> bool:
        """A Struggle that is settled by a choice has no roll in the same turn."""
        return getattr(self.given, "key", "") == "struggle"

    def _threat(self, name: str) -> Menace | None:
        return next((threat for threat in self.stage.seen if threat.name == name), None)

    def _has_claimed_a_life(self) -> bool:
        """A threat that leaves as a player's rabbit dies has not been escaped."""
        return any(isinstance(event, Died) and self._was_played(event.rabbit) for event in self.play.events)

    def _party(self) -> list[RabbitId]:
        return [sheet.rabbit for sheet in self.table.present]

    def _doer(self) -> RabbitId | None:
        acting = (getattr(self.given, "actor", None), *(e.rabbit for e in self._all(Rolled)), self.table.me)
        return next((one for one in (*acting, *self._party()) if one in self.table.sheets), None)

    def _is_told(self, kind: DeedKind, rabbits: Sequence[RabbitId], *, lately: bool = False) -> bool:
        since = self.play.moment.position - _LATELY if lately else 0
        names = [self.play.name(one) for one in rabbits]
        alike = (deed for deed in Voice(self.play).stage.deeds if deed.kind == kind and deed.turn >= since)
        return any(set(rabbits) <= set(deed.rabbits) or all(name in deed.text for name in names) for deed in alike)

    def _tell(
        self,
        kind: DeedKind,
        table: str,
        rabbits: Sequence[RabbitId],
        threat: Menace | None = None,
        others: Sequence[RabbitId] = (),
        words: str = "",
    ) -> None:
        """The line is from `deed.TABLE`, or from `deed.TABLE.threat` if there is one, and a threat for it."""
        voice, place = Voice(self.play), self.stage.place_name
        table = (
            f"deed.{table}.threat" if threat and voice.library.has_table(f"deed.{table}.threat") else f"deed.{table}"
        )
        entry = voice.entry_called(threat.entry) if threat else None
        blanks = {"you": self._names(rabbits), "npc": self._names(others), "words": words}
        lines = voice.library.table(table)
        earlier = sum(isinstance(event, DeedDone) for event in self.play.events) % len(lines)
        text = voice.in_turn([*lines[earlier:], *lines[:earlier]], threat, place=f"at {place}" * bool(place), **blanks)
        if text and rabbits:
            deed = deeds.deed_of(voice, kind, text.replace(" ,", ",").replace(" .", "."), [*rabbits, *others])
            topics = (*(one for one in deed.topics if not one.startswith("#")), *(entry.topics if entry else ()))
            harsh, foe = deed.harsh or bool(entry and entry.harsh), threat.name if threat else ""
            deeds.keep(
                voice, replace(deed, chapter=self.table.chapter, place=place, topics=topics, foe=foe, harsh=harsh)
            )

    def _names(self, rabbits: Sequence[RabbitId]) -> str:
        names = list(map(self.play.name, rabbits))
        return listing(names if len(names) <= _MOST_NAMED + 1 else [*names[:_MOST_NAMED], "others"])

    def _once(self, kind: DeedKind, table: str, rabbit: RabbitId, other: RabbitId) -> None:
        if not self._is_told(kind, [rabbit, other]):
            self._tell(kind, table, [rabbit], others=[other])

    def _was_escaped(self, threat: Menace) -> bool:
        here = (threat.name, self.stage.place_name, self.table.chapter)
        return any(d.kind == "escape" and (d.foe, d.place, d.chapter) == here for d in self.stage.deeds[-_LATELY:])

    def _threat_gone(self, threat: Menace) -> None:
        hits: list[Rolled | Chose] = [*(e for e in self._all(Rolled) if e.band != "miss"), *self._all(Chose)]
        moves = [hit.move for hit in hits if Voice(self.play).library.has_table(f"deed.escape.{hit.move}")]
        rabbits = list(dict.fromkeys(hit.rabbit for hit in hits)) or self._party()
        narrow = threat.pressing or threat.has_struck or threat.step > 1
        if any(moved.threat.name == threat.name and moved.threat.step == LAST_STEP for moved in self._all(ThreatMoved)):
            self._tell("brush", "bested", [e.rabbit for e in self._all(Rolled)[:1]] or rabbits, threat)
        elif threat.kind in ("weather", "sickness"):
            self._tell("escape" if narrow else "brush", "weathered", self._party(), threat)
        elif hits or (narrow and not self._was_escaped(threat)):
            how = f"escape.{moves[-1]}" if moves else "escape" if hits else "spared"
            self._tell("escape" if narrow and hits else "brush", how, rabbits, threat)

    def _scar(self, rabbit: RabbitId, move: str) -> None:
        """What gave it may have gone while the player chose."""
        voice, since = Voice(self.play), self.play.moment.position - _LATELY
        foes = (deed.foe for deed in reversed(voice.stage.deeds) if deed.foe and deed.turn >= since)
        gone = next((Menace(foe, foe, "predator") for foe in foes), None)
        table = f"deed.since.{move}"
        since_then = voice.aside(table if voice.library.has_table(table) else "deed.since")
        self._tell("scar", "scar", [rabbit], self.stage.threat or gone, words=since_then)

    def _is_of_the_story(self, rabbit: RabbitId) -> bool:
        """One who is first heard of as dead, or as a parent, is history."""
        kin, events = self.play.kin, self.play.events
        if any(isinstance(event, RabbitAdded) and event.rabbit == rabbit for event in events):
            return False
        return kin.has_a_story(rabbit) or any(kin.close_kinship(rabbit, one) for one in self.table.sheets)

    def _litter(self, litter: LitterBorn) -> None:
        parents = [parent for parent in (litter.mother, litter.father) if parent]
        newborn = all(self.play.kin.rabbit(kit).kit for kit in litter.kits)
        if (
            newborn
            and any(map(self._is_of_the_story, parents))
            and not self._is_told("birth", parents[:1], lately=True)
        ):
            self._tell("birth", "litter" if litter.kits else "litter.lost", parents, others=litter.kits)

    def _deaths(self) -> None:
        """One who dies in the face of a threat is remembered for that, whatever else is on record."""
        bravely = [one.rabbit for one in self._all(Died) if self.stage.threat and self._was_played(one.rabbit)]
        recorded = {one for done in self._all(DeedDone) for one in done.deed.dead}.difference(bravely)
        deaths = [one for one in self._all(Died) if one.rabbit not in recorded and self._is_of_the_story(one.rabbit)]
        for cause, killer in dict.fromkeys((one.cause, one.killer) for one in deaths):
            dead = [one.rabbit for one in deaths if (one.cause, one.killer) == (cause, killer)]
            if self.table.gentle:
                self._tell("death", "gone", dead)
            elif killer:
                self._tell("death", "killed", dead, words=self.play.name(killer))
            elif cause and not (self.stage.threat and dead == bravely and cause == f"the {self.stage.threat.name}"):
                killed = Voice(self.play).entry_called(cause.rpartition(" ")[2])
                named = cause.startswith(("the ", "a ", "an "))
                self._tell(
                    "death", "killed" if killed and named else "taken" if named else "died.of", dead, words=cause
                )
            else:
                self._tell("death", "died", dead, self.stage.threat if bravely else None)

    def _was_played(self, rabbit: RabbitId) -> bool:
        """It has only just retired."""
        parting = (deed for deed in self.stage.deeds[-2:] if deed.kind == "retirement")
        return rabbit in self.table.sheets or any(rabbit in deed.rabbits for deed in parting)

    def _thread(self, thread: Thread, is_open: bool) -> None:
        me, other = self._doer(), [one for one in [thread.rabbit] if one and one in self.play.kin]
        if me is None or me in other or is_open == any(old.text == thread.text for old in self.stage.threads):
            return
        pledge = thread.text.partition(" promised ")[2].rstrip(".")
        if not is_open:
            if other and thread.kind in ("promise", "debt", "search") and self.play.kin.rabbit(other[0]).alive:
                self._tell("kept", f"kept.{thread.kind}", [me], others=other)
        elif thread.kind == "promise" and other:
            plain = pledge and '"' not in thread.text and not touches_on(pledge, ("you", "your", "yourself", "their"))
            self._tell("promise", "promised.what" if plain else "promised", [me], others=other, words=pledge)

    def _company(self) -> None:
        stage, me = Voice(self.play).stage, self._doer()
        if me is None:
            return
        cast = {one.rabbit for one in stage.quest.cast} if stage.quest else set()  # whom the adventure tells of itself
        for other in (one for one in stage.talk.along if one not in self.stage.talk.along and one not in cast):
            if not self._is_told("set-out", [other], lately=True):
                self._tell("meeting", "joined", [me], others=[other])
        new = {added.rabbit for added in self._all(RabbitAdded)}
        for other in dict.fromkeys(face.rabbit for face in self._all(FaceSet) if face.rabbit in new):
            if other and not stage.at_home and other not in stage.talk.along:
                self._once("meeting", "met", me, other)
