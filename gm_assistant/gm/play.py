"""A turn in progress, with the GM's part filled in."""

from collections.abc import Sequence
from dataclasses import replace

from gm_assistant.content.library import Library, library
from gm_assistant.gm import chapters, company, hits, legends, names, promises, threads, threats, wishes
from gm_assistant.gm.adventures import choosing, playing, ways
from gm_assistant.gm.home import hearth, noticing, passing
from gm_assistant.gm.lives import courtship, deaths, prospects
from gm_assistant.gm.voice import StagedWorld, Voice
from gm_assistant.gm.witness import Witness
from gm_assistant.rules.acts import Act, Input, Option
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.book import Terms
from gm_assistant.rules.debts import OVERDUE
from gm_assistant.rules.lineage import Died, LitterBorn
from gm_assistant.rules.play import Moment, Play
from gm_assistant.rules.table_events import ChapterClosed, Chose, Joined, Recorded, Retired, Rolled, SceneBegan
from gm_assistant.world import folk, residents
from gm_assistant.world.events import ChapterOpened, ErrandSet, GmMove, HandedBack, KitsNoticed, SceneCleared, VisionSet
from gm_assistant.world.home import ASKING
from gm_assistant.world.stage import Menace
from gm_assistant.world.tale import Tale, tale_of

_LONGEST_VISION = 120
_KITS_FOLLOWED = 2


class GmPlay(Play):
    world: StagedWorld

    def __init__(self, world: StagedWorld, moment: Moment, content: Library | None = None) -> None:
        """An old turn is given the `content` that it was played with."""
        super().__init__(world, moment)
        self._content = content
        self._tale: Tale | None = None  # the adventure, as it stood before the act in hand

    @property
    def library(self) -> Library:
        return self._content or library()

    def _take(self, given: Input) -> None:
        table, stage, begun = self.table, self.world.stage, len(self.events)
        self._tale = self._adventure()
        super()._take(given)
        if self.table.mode != "family":
            Witness(self, given, table, stage, self.events[begun:]).note_deeds()

    def _adventure(self) -> Tale | None:
        return tale_of(Voice(self)) if self.table.mode == "solo" else None

    def perform(self, act: Act) -> None:
        voice = Voice(self, [act.actor] if act.actor else [])
        if (tale := self._adventure()) is None:
            super().perform(act)
        elif not playing.answers_for(voice, tale, act):
            super().perform(ways.aimed(voice, tale, act))

    def _answer_a_hit(self, voice: Voice, act: Act, event: Rolled | Chose) -> None:
        tale = self._adventure()
        if event.move == "speak-plainly" and ways.settles(event) and not self.has_human_gm:
            promises.give_your_word(
                voice, act, demanded=isinstance(event, Chose), by_the_story=playing.demanders(voice, act)
            )
        if not (tale and playing.takes_the_hit(voice, tale, ways.aimed(voice, tale, act), event)):
            hits.keep_the_books(voice, act, event)
            if not self.has_human_gm and self.world.stage.place:
                hits.play_out(voice, act, event)

    def react(self, act: Act, events: Sequence[Event]) -> None:
        if self.table.mode == "family":
            return
        solo, begun = not self.has_human_gm, len(self.events) - len(events)
        threats.loosen_grips(Voice(self))
        if act.move == "retire.epitaph" and act.answer("epitaph") == "unsaid":
            legends.find_words_for(Voice(self), act.subject)
        for event in events:
            match event:
                case Rolled(band="miss"):
                    pass
                case Chose() if OVERDUE in act.cues and event.picks != ("astray",):
                    pass
                case Rolled() | Chose() if event.rabbit in self.table.sheets:
                    self._answer_a_hit(Voice(self, [event.rabbit]), act, event)
                case Recorded(move="relax") if solo and act.move != "gm.stay" and not self._has_rested_before(event):
                    hits.rest(Voice(self), act)
                case Recorded(move="seer"):
                    self.emit(VisionSet(event.text.partition(": ")[2][:_LONGEST_VISION]))
                case Retired():
                    legends.join_the_legends(Voice(self), event.rabbit)
                    threads.hand_down(Voice(self), event.rabbit)
                case Died() if act.move.startswith("retire") and solo and self.world.stage.home.founded:
                    noticing.farewell(Voice(self), event.rabbit)
                case LitterBorn() if event.kits:
                    self.emit(KitsNoticed(event.kits[:_KITS_FOLLOWED]))
                case SceneBegan() if self._is_between_generations(events):
                    choosing.make_way(Voice(self))
                    self._turn_the_season()
                    self.emit(ErrandSet(None))
                    hearth.change(Voice(self), between=True)
                case SceneBegan() if not act.move.startswith("gm."):
                    self._begin_scene(any(isinstance(other, ChapterClosed) for other in events), "placed" in act.cues)
        unopened = not self.world.stage.place or self.world.stage.home.between
        if solo and self.table.sheets and unopened and not self._is_making_a_rabbit():
            chapters.open_chapter(Voice(self))
        if solo:
            playing.follow(Voice(self), self._tale, act, self.events[begun:])
            self._tale = self._adventure()
            noticing.notice(Voice(self), act, self.events[begun:])
        naming = any(isinstance(event, LitterBorn) and event.kits for event in events)
        if solo and not (self.table.question or naming) and any(isinstance(event, GmMove) for event in events):
            self.emit(HandedBack())

    def _has_rested_before(self, relaxed: Recorded) -> bool:
        """Rabbits who rest in one turn pass the same hours."""
        return next(e for e in self.events if isinstance(e, Recorded) and e.move == "relax") is not relaxed

    def _is_making_a_rabbit(self) -> bool:
        return any(question.act.move in ("new", "new.move", "move.taken") for question in self.table.questions)

    def _is_between_generations(self, events: Sequence[Event]) -> bool:
        """Whether a solo chapter has closed with nobody in play."""
        closed = self.table.mode == "solo" and any(isinstance(event, ChapterClosed) for event in events)
        taken_up = any(isinstance(event, Joined) for event in events)
        return closed and self.world.stage.home.founded and (taken_up or not self.table.sheets)

    def _turn_the_season(self) -> None:
        voice = Voice(self)
        chapters.close_chapter(voice)
        self.emit(ChapterOpened())
        passing.between_chapters(voice)

    def _begin_scene(self, new_chapter: bool, placed: bool) -> None:
        """A scene that is `placed` has been given its place by hand."""
        voice = Voice(self)
        if placed or self.has_human_gm or not (self.world.stage.place and self.table.sheets):
            threats.see_all_off(voice)
            self.emit(SceneCleared())
        elif new_chapter:
            self._turn_the_season()
            chapters.open_chapter(voice)
        else:
            chapters.next_scene(voice)

    def terms(self, act: Act, terms: Terms) -> Terms:
        sweetener = wishes.sweetener(Voice(self), act)
        return super().terms(act, replace(terms, modifiers=(*terms.modifiers, *sweetener)))

    def fresh_names(self, count: int) -> list[str]:
        return names.fresh_names(self, count)

    def dangers(self, *, pressing: bool = False) -> list[str]:
        return [threat.name for threat in self.world.stage.seen if threat.pressing or not pressing]

    def kind_of(self, name: str) -> str | None:
        entry = Voice(self).entry_called(name)
        return entry.name if entry else None

    def whereabouts(self) -> str:
        return self.world.stage.place_name

    def is_elsewhere(self, site: str) -> bool:
        named = (p.name for p in Voice(self).setting.places if p.name.casefold() in (site, f"the {site}"))
        return any(self.whereabouts() not in ("", name) for name in named)

    def npcs_in_the_story(self) -> list[RabbitId]:
        return [npc for npc in (*Voice(self).company, company.ally(Voice(self))) if npc]

    def human_present(self) -> bool:
        return any(threat.kind == "human" for threat in self.world.stage.seen)

    def demand(self, act: Act) -> str:
        voice = Voice(self, [self.sheet(act).rabbit])
        if written := playing.demand(voice, act):
            return written
        party = hits.other_party(voice, act)
        if isinstance(party, Menace):
            demand = voice.say_of(party, "demands", voice.entry(party).demands)
            demand = demand or voice.word("{threat} wants {words}.", party, words=voice.say("beast-demands"))
        elif party:
            grudge = ", who has not forgotten," if folk.regard(self.kin, party) < 0 else ""
            demand = f"In return, {self.name(party)}{grudge} wants {voice.say('demands')}."
        elif act.subject:
            demand = f"The {act.subject} wants {voice.say('beast-demands')}."
        else:
            demand = f"They want {voice.say('demands')}."
        return f"GM, name their demand. Perhaps: {demand}" if self.has_human_gm else demand

    def wants_kits(self, rabbit: RabbitId, mate: RabbitId) -> bool:
        return self.table.mode == "solo" and self.is_npc(mate) and courtship.wants_kits(Voice(self), rabbit, mate)

    def ways_on(self) -> tuple[Option, ...]:
        return prospects.at_the_chapters_end(Voice(self)) if self.table.mode == "solo" else ()

    def heirs_of(self, rabbit: RabbitId) -> Sequence[RabbitId]:
        return list(dict.fromkeys([*residents.heirs(Voice(self), rabbit), *super().heirs_of(rabbit)]))

    def has_run_its_course(self) -> bool:
        stage = self.world.stage
        return stage.at_home and stage.errand is not None and not stage.errand.unfinished

    def can_skip_ahead(self) -> bool:
        return self.table.mode == "solo" and not self.table.sheets and self.world.stage.home.founded

    def consents(self, act: Act, rabbit: RabbitId) -> bool:
        """A command is taken at its word. So is anything at a table."""
        asking = ASKING in act.cues and self.table.mode == "solo" and self.is_npc(rabbit)
        return not asking or courtship.consents(Voice(self, [self.sheet(act).rabbit]), rabbit)

    def cause_of_death(self, rabbit: RabbitId, *, unseen: bool) -> str:
        return (deaths.natural_cause if unseen else deaths.cause_for)(Voice(self), rabbit)

    def vision_words(self, count: int) -> list[str]:
        return [Voice(self).say("vision-words") for _ in range(count)]

    def question_about_home(self) -> str:
        return Voice(self).say("home-questions")

    def human_lore(self) -> tuple[str, str]:
        return Voice(self).say("human-truths"), Voice(self).say("human-falsehoods")
