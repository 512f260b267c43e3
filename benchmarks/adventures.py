"""A seeded bot plays every adventure by each of its ways and truths, in plain words, and checks what it is told.

python -m benchmarks.adventures [TITLE...] [--retold] [--chapters 10]
python -m benchmarks.adventures [TITLE...] --unknowing 6
python -m benchmarks.adventures --show TITLE [--truth ID] [--way ID] [--setting NAME] [--seed 1] [--dice]
"""

import argparse
import json
import re
import statistics
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks.solo import out_of_place, told_of_here
from gm_assistant.content.adventure import Adventure, Way, parts_of
from gm_assistant.content.adventure_paths import Paths, Step
from gm_assistant.content.library import library
from gm_assistant.game.game import Game
from gm_assistant.game.listeners import Listeners
from gm_assistant.game.reply import Reply
from gm_assistant.gm.adventures import pointers
from gm_assistant.gm.play import GmPlay
from gm_assistant.gm.voice import Voice
from gm_assistant.rules.play import Moment
from gm_assistant.text import fold
from gm_assistant.world.leads import Lead, leads, source_leads, wanted_for
from gm_assistant.world.tale import SEEN, Tale, tale_of

HERO = "/new Sorrel doe strong=+1 swift=+2 steady=0 shrewd=-1 move=gilded-cage"
MOST_TURNS = 160
# What a player might want, for each pattern that a goal of their own is fitted to.
GOALS = {
    "A Search": "find my sister",
    "A Return": "bring Linden home",
    "A Goal": "bring home a whole cabbage",
    "A Cause": "become chief",
    "A Foe": "drive off the stoat",
    "A Founding": "dig a new warren",
    "A Journey": "see the sea",
}
_TOTALS = {"hit": (6, 6), "miss": (1, 1)}
LOOK = "/look"
_CHANCE_OF_HASTE = 0.5  # that a way on is taken while there is still something to look into
_SHORTEST_SECRET = 6  # words


@dataclass
class Tally:
    faults: list[str] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    taken: set[tuple[str, str, str]] = field(default_factory=set)  # title, truth, way
    sentences: list[str] = field(default_factory=list)


class Bot:
    """It types what a player could, and reads the GM's notes only to decide what, and to judge the replies."""

    def __init__(self, game: Game, tally: Tally, *, show: bool = False, chance: Random | None = None) -> None:
        self.game, self.tally, self.show, self.chance = game, tally, show, chance
        self.world, self.turns, self.last, self.marks = game.engine.world, 0, None, set()

    @property
    def voice(self) -> Voice:
        return Voice(GmPlay(self.world, Moment(self.game.engine.next_id, 0)))

    @property
    def tale(self) -> Tale | None:
        return tale_of(self.voice)

    def fault(self, text: str) -> None:
        tale = self.last
        self.tally.faults.append(f"{tale.quest.title} ({tale.quest.truth}, {tale.beat.id}): {text}" if tale else text)

    def say(self, line: str) -> Reply:
        self.last, tags = self.tale or self.last, self.voice.surroundings()
        reply = self.game.say(line)
        self.turns += 1
        if self.show:
            print(f"> {line}\n{reply.text}")
        if not reply.text or re.search(r"[{}]", reply.text):
            self.fault(f"{line!r} gave {reply.text!r}")
        told = " ".join(event["text"] for event in reply.events if event["type"] in ("told", "gm_move"))
        self.tally.sentences += (one for one in map(fold, re.split(r"(?<=[.!?])\"? ", told)) if len(one.split()) > 3)
        narrated = re.sub(r'"[^"]*"', "", told_of_here(reply))
        for tag in out_of_place(narrated, tags & self.voice.surroundings() - {"under", "indoors"}):
            self.fault(f"out of place ({tag}): {narrated}")
        for record in self.game.engine.timeline.past():
            self.marks |= {m for e in record.events if getattr(e, "quest", None) for m in e.quest.marks}
            break
        self.check_secrets(f"{reply.text} {json.dumps([reply.events, reply.answer], ensure_ascii=False)}", repr(line))
        return reply

    def check_secrets(self, shown: str, where: str) -> None:
        if (tale := self.tale) is None:
            return
        adventure, shown = tale.adventure, f" {fold(shown)} "
        secrets = [adventure.about, *(truth.text for truth in adventure.truths)]
        earned = [part.text for clue in tale.known for one in clue.sources for part in parts_of(one.text)]
        for clue in (clue for clue in adventure.clues if clue.id not in tale.marks):
            secrets += (
                part.text for passage in (clue.fact, *(one.text for one in clue.sources)) for part in parts_of(passage)
            )
        for beat in (one for one in (*adventure.beats, *adventure.endings) if one.id not in tale.marks):
            secrets += (part.text for part in parts_of(beat.text))
        for secret in (fold(tale.filled(text)) for text in secrets if text not in earned):
            if len(secret.split()) >= _SHORTEST_SECRET and secret in shown:
                self.fault(f"{where} shows too soon: {secret}")
        for member in tale.quest.cast:
            if not (member.rabbit or member.animal) and f" {fold(member.name)} " in shown:
                self.fault(f"{where} names {member.id}, who has not been met")

    def check_exports(self, folder: Path) -> None:
        for kind in ("md", "html", "jsonl", "ged"):
            path = folder / f"export.{kind}"
            self.game.say(f"/export {path}")
            self.check_secrets(path.read_text("utf-8"), f"the .{kind} export")
            path.unlink()

    def _dice(self, how: str, move: str | None) -> str:
        if self.chance:
            return ""
        (sheet,) = self.world.table.sheets.values()
        stat = self.world.book.moves[move].stat if move else None
        faces = _TOTALS.get(how) or (4, 4 - (sheet.stats[stat] if stat else 0))
        return f", rolled {faces[0]} and {faces[1]}"

    def _interruption(self) -> str:
        """What must be seen to before the story can go on."""
        table, stage = self.world.table, self.world.stage
        question = next((one for one in table.questions if one.key not in ("adventure", "attention")), None)
        if question:
            numbers = [n for n, one in enumerate(question.options, 1) if one.key != "astray"][: question.picks]
            numbers = [len(question.options)] if question.key in ("scar", "keen") else numbers
            return (
                " ".join(map(str, numbers)) if question.kind == "choice" else "" if question.default else "never mind"
            )
        if not table.sheets:
            return HERO
        return f"I struggle{self._dice('hit', None)}" if stage and self.voice.anyone_held else ""

    def settle(self) -> None:
        for _ in range(12):
            waiting = any(one.key not in ("adventure", "attention") for one in self.world.table.questions)
            if not ((line := self._interruption()) or waiting):
                return
            self.say(line)

    def follow(self, lead: Lead, how: str = "hit") -> None:
        tale, stage = self.tale, self.world.stage
        away = lead.place != stage.place_name
        if away and stage.threat:
            self.say(f"I run for it{self._dice('hit', None)}")
        else:
            rolled = not away and (
                (lead.way and lead.way.move) or (lead.source and lead.source.means in ("press", "notice", "search"))
            )
            dice = self._dice(how, lead.way.move if lead.way else None) if rolled else ""
            searching = lead.source and lead.source.means == "search" and not away
            line = pointers.command(self.voice, tale, lead)
            self.say(line if searching else f"I {line}{dice}")
            if searching and self.world.table.awaits_dice:
                self.say("6 6")
        self.settle()

    def _in_beat(self, beat: str) -> bool:
        return self.tale is not None and self.tale.beat.id == beat and self.turns < MOST_TURNS

    def gather(self, wanted: set[str] | None = None, *, only_here: bool = False) -> None:
        beat, tried = self.tale.beat.id, Counter()
        while self._in_beat(beat):
            here = self.world.stage.place_name
            found = [one for one in source_leads(self.voice, self.tale, wanted) if one.place == here or not only_here]
            if not (found := [one for one in found if tried[one.place, one.source.means, one.source.of] < 4]):
                return
            lead, known = found[0], len(self.tale.known)
            self.follow(lead)
            if lead.place == here and self._in_beat(beat) and len(self.tale.known) == known:
                tried[lead.place, lead.source.means, lead.source.of] += 1
                if tried[lead.place, lead.source.means, lead.source.of] == 4 and not self.chance:
                    self.fault(f"`{lead.source.means}: {lead.source.of}` gave nothing")

    def take(self, way: Way, how: str = "hit") -> bool:
        """Gathers what it needs, goes to its place, and tries it."""
        beat = self.tale.beat.id
        while self._in_beat(beat) and not self.tale.is_open(way):
            before = self.tale.marks
            self.gather(wanted_for(self.tale, [way]))
            if self._in_beat(beat) and self.tale.marks == before:
                return False
        while self._in_beat(beat) and self.tale.place_of(way) != self.world.stage.place_name and (way.do or way.at):
            self.follow(Lead(self.tale.place_of(way)))
        if self._in_beat(beat) and way.do:
            before = self.tale.marks
            self.follow(Lead(self.world.stage.place_name, way), how)
            if self._in_beat(beat) and self.tale.marks == before and not self.chance:
                self.fault(f"way {way.id} was not taken by {way.do!r}")
        return way.id in self.marks

    def walk(self, route: list[Step]) -> None:
        """Clues are gathered as ways come to need them, so that a `late` beat is not dawdled in."""
        for number, step in enumerate(route):
            if (tale := self.tale) is None:
                return
            if step.how == "gather":
                later = [way for _, way in tale.adventure.ways if any(way.id == one.way for one in route[number:])]
                self.gather(wanted_for(tale, later[:1] if tale.beat.late else later))
            elif step.how == "late":
                while self._in_beat(tale.beat.id) and self.tale.quest.ticks < tale.beat.late.after:
                    self.say(f"I wait until {'dawn' if self.world.stage.time == 'dusk' else 'dusk'}")
                    self.settle()
                    if self.world.stage.threat and self.world.stage.threat.pressing:
                        self.follow(Lead("anywhere else"))
            elif way := tale.way(step.way):
                self.take(way, step.how)

    def finish(self) -> None:
        """As a curious player would, who looks into whatever is at hand and then takes the GM's pointers."""
        while (tale := self.tale) and self.turns < MOST_TURNS:
            if f"{SEEN}{tale.beat.id}" in tale.marks and not tale.beat.ask and not self.world.stage.threat:
                self.gather(only_here=True)
            if self._in_beat(tale.beat.id):
                found = leads(self.voice, self.tale)
                if not found:
                    break
                open_here = [one for one in found if one.way and one.way.do and one.place == found[0].place]
                self.follow(self.chance.choice(open_here) if self.chance and open_here else found[0])
        if self.tale:
            self.fault("dead end")
            self.say("/adventure abandon")

    def start(self, title: str, truth: str = "") -> str:
        """Returns its opening. The truth is drawn, so it starts again until it is the one that is wanted."""
        show, self.show = self.show, False
        if (heading := library().adventures.adventure(title)).faces:
            self.next_chapter()
        if title == "A Return":  # it needs somebody who lives outside
            far = max(
                (routes := self.voice.setting.routes_from(self.voice.setting.home.name)),
                key=lambda one: len(routes[one]),
            )
            for line in ("/adventure abandon", f"/place {far}", "A stranger called Linden is here", "/place home"):
                self.game.say(line)
        for _ in range(60):
            reply = self.game.say(f"/goal {GOALS[title]}" if title in GOALS else f"/adventure {title}")
            if self.tale and self.tale.quest.title == heading.title and truth in ("", self.tale.quest.truth):
                break
            self.game.say("/undo")
        self.show, self.turns, self.marks = show, 0, set()
        print(*[reply.text] * show, end="\n" * show)
        self.settle()
        return reply.text

    def next_chapter(self) -> None:
        chapter = self.world.table.chapter
        self.say("/chapter end")
        for _ in range(12):
            if self.world.table.chapter == chapter:
                self.say("1" if self.world.table.question.kind == "choice" else "")
        self.turns = 0
        self.settle()


class Newcomer(Bot):
    """It does not know the answers. It tries what the story has named, in any order, and follows only pointers that
    it has been shown. It makes no small talk, and is never misheard."""

    heard = latest = ""

    def say(self, line: str) -> Reply:
        reply = super().say(line)
        self.latest = fold(reply.text)
        self.heard += "" if line == LOOK else f" {self.latest} "
        return reply

    def _curiosities(self, scene: dict) -> list[str]:
        things = [name for name in scene["things"] if fold(name) in self.heard]
        called_for = [one.name for one in self.tale.quest.cast if one.is_at(scene["place"])]
        folk = [name for name in called_for if fold(name) in self.heard]
        return [*(f"look at the {name}" for name in things), *(f"ask {name} about it" for name in folk)]

    def _shown(self) -> list[Lead]:
        found = leads(self.voice, self.tale)
        named = (one for one in found if one.way and one.way.do and fold(self.tale.phrase(one.way.do)) in self.latest)
        away = (one for one in found[:1] if one.place != self.world.stage.place_name and fold(one.place) in self.latest)
        return [*named] or [*away]

    def finish(self) -> None:
        scenes, tried, offered, beat = {}, set(), [], None
        while (tale := self.tale) and self.turns < MOST_TURNS:
            stage, chance = self.world.stage, self.chance
            offered = self._shown() or offered * (beat == tale.beat.id)
            offered = [one for one in offered if one.place != stage.place_name or (one.way and tale.is_open(one.way))]
            beat, where = tale.beat.id, (stage.place_name, tale.beat.id)
            free = tale.has_business_at(stage.place_name) and not (stage.threat or tale.beat.ask)
            if stage.threat and pointers.is_harried(self.voice, tale):
                self.follow(Lead("anywhere else"))
                continue
            if free and where not in scenes:
                first = all(place != stage.place_name for place, _ in scenes)
                scenes[where] = (self.say(LOOK) if first else self.game.say(LOOK)).answer
                continue
            left = [line for line in (self._curiosities(scenes[where]) if free else ()) if line not in tried]
            if left and not (offered and chance.random() < _CHANCE_OF_HASTE):
                tried.add(line := chance.choice(left))
                self.say(f"I {line}")
                self.settle()
            elif offered:
                self.follow(chance.choice(offered))
            else:
                self.say("what now?")
                offered = leads(self.voice, self.tale)[:1] if self.tale else []
                if offered and offered[0].source:
                    self.follow(offered.pop())
        if self.tale:
            self.fault("dead end")
        while not (self.tale or self.world.stage.at_home) and self.turns < MOST_TURNS:
            self.follow(Lead(self.voice.setting.home.name))


def _campaign(folder: Path, setting: str, seed: int, listeners: Listeners) -> Game:
    game = Game.open(folder / "bot.warren", new=True, mode="solo", seed=seed, listeners=listeners)
    game.say(f"/setting {setting}")
    game.say(HERO)
    return game


def play(
    adventure: Adventure, truth: str, way: str, listeners: Listeners, tally: Tally, *, seed=1, show=False, dice=False
) -> None:
    """To the end, by that way if one is named."""
    with tempfile.TemporaryDirectory() as name, _campaign(Path(name), adventure.setting, seed, listeners) as game:
        bot = Bot(game, tally, show=show, chance=Random(seed) if dice else None)
        bot.start(adventure.title, truth)
        adventure, truth = bot.tale.adventure, bot.tale.quest.truth
        if way:
            bot.walk(Paths(adventure, truth).route_to(way) or [])
            if way not in bot.marks:
                bot.fault(f"way {way} was not reached")
        else:
            bot.gather(only_here=True)
        bot.check_exports(Path(name))
        bot.finish()
        tally.turns.append(bot.turns)
        tally.taken |= {(adventure.title, truth, mark) for mark in bot.marks}


def play_unknowing(adventure: Adventure, listeners: Listeners, tally: Tally, *, seed=1, show=False) -> None:
    """With real dice, from the opening until it is home again."""
    with tempfile.TemporaryDirectory() as name, _campaign(Path(name), adventure.setting, seed, listeners) as game:
        bot = Newcomer(game, tally, show=show, chance=Random(seed))
        bot.heard = fold(bot.start(adventure.title))
        bot.finish()
        tally.turns.append(bot.turns)


def play_every_way(adventure: Adventure, listeners: Listeners, tally: Tally) -> None:
    for truth in adventure.truths:
        paths = Paths(adventure, truth.id)
        for _, way in reversed(list(adventure.ways)):
            if (adventure.title, truth.id, way.id) not in tally.taken and paths.route_to(way.id):
                play(adventure, truth.id, way.id, listeners, tally)


def play_chapters(setting: str, chapters: int, listeners: Listeners, tally: Tally, *, seed=1, show=False) -> list[str]:
    """With real dice. Returns what each chapter was about."""
    aims = []
    with tempfile.TemporaryDirectory() as name, _campaign(Path(name), setting, seed, listeners) as game:
        bot = Bot(game, tally, show=show, chance=Random(seed))
        for _ in range(chapters):
            aims.append(bot.tale.quest.title if bot.tale else bot.world.stage.errand.aim)
            bot.finish()
            tally.turns.append(bot.turns)
            bot.next_chapter()
    return aims


def _as_told_in(setting: str, title: str) -> Adventure:
    adventure = library().adventures.adventure(title, setting)
    return replace(adventure, setting=setting) if title in GOALS else adventure


def _repeated(sentences: list[str]) -> float:
    return 1 - len(set(sentences)) / len(sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("titles", nargs="*", help="the adventures to play by every way (default: all)")
    parser.add_argument("--retold", action="store_true", help="in each setting that they suit")
    parser.add_argument("--chapters", type=int, help="instead, play a campaign of this length in each setting")
    parser.add_argument("--unknowing", type=int, metavar="PLAYS", help="instead, play without knowing the answers")
    parser.add_argument("--show", metavar="TITLE", help="instead, print one play of it")
    parser.add_argument("--dice", action="store_true", help="throw real dice, where every roll would be a hit")
    parser.add_argument("--seed", type=int, default=1)
    for option in ("--truth", "--way", "--setting"):
        parser.add_argument(option, default="")
    options, listeners, shelf, faults = parser.parse_args(), Listeners(print), library().adventures, []
    settings = [options.setting] if options.setting else [setting.name for setting in library().settings.values()]
    if unknown := [title for title in (*options.titles, options.show) if title and not shelf.adventure(title)]:
        parser.error(f"there is no sound adventure called {unknown[0]}")
    if options.chapters:
        for setting in settings:
            aims = play_chapters(setting, options.chapters, listeners, tally := Tally(), seed=options.seed)
            print(f"{setting}: {len(aims) - len(set(aims))} of {len(aims)} chapters came twice: {'; '.join(aims)}")
            print(
                f"  {_repeated(tally.sentences):.1%} of {len(tally.sentences):,} sentences repeat; turns {tally.turns}"
            )
            faults += tally.faults
    elif options.show:
        setting = settings[0] if options.show in GOALS else options.setting
        adventure, manner = _as_told_in(setting, options.show), {"seed": options.seed, "dice": options.dice}
        if options.unknowing:
            play_unknowing(adventure, listeners, tally := Tally(), seed=options.seed, show=True)
        else:
            play(adventure, options.truth, options.way, listeners, tally := Tally(), show=True, **manner)
        print(f"\n{tally.turns[0]} turns")
        faults += tally.faults
    else:
        for heading in map(shelf.adventure, options.titles) if options.titles else shelf.headings:
            suited = settings if heading.title in GOALS else heading.settings
            for setting in (one for one in suited[: None if options.retold else 1] if one in settings):
                adventure, tally = _as_told_in(setting, heading.title), Tally()
                if options.unknowing:
                    for seed in range(options.seed, options.seed + options.unknowing):
                        play_unknowing(adventure, listeners, tally, seed=seed)
                else:
                    play_every_way(adventure, listeners, tally)
                print(
                    f"{heading.title}, {setting}: {len(tally.turns)} plays, {len(set(tally.faults))} faults, ", end=""
                )
                turns = tally.turns
                print(f"median {statistics.median(turns):.0f} turns, from {min(turns)} to {max(turns)}", flush=True)
                faults += tally.faults
    print(*dict.fromkeys(faults), f"faults: {len(set(faults))}", sep="\n")


if __name__ == "__main__":
    main()
