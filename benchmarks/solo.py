"""A seeded bot plays solo chapters, and everything that the GM says is checked and counted.

python -m benchmarks.solo [--chapters 100] [--seed 1] [--gentle] [--show]
"""

import argparse
import os
import re
import statistics
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec

from benchmarks.years import p95
from gm_assistant.content.library import library
from gm_assistant.game.game import Game
from gm_assistant.game.listeners import Listeners
from gm_assistant.game.reply import Reply
from gm_assistant.gm.voice import fits
from gm_assistant.text import fold
from gm_assistant.world.decks import draw

TURNS_BEFORE_GIVING_UP = 60
TURNS_BEFORE_DEAD_END = 200
SCARS_BEFORE_RETIRING = 3
CHAPTERS_A_CAMPAIGN = 20
SOON = 20
_SENSES = ("sight", "hearing", "smell", "taste", "touch")
_QUESTIONS = (
    "what is the greatest danger here?",
    "what if I keep still?",
    "where can I flee to?",
    "what do they want?",
)
_ORACLE = ("is there a hole nearby?", "is it safe?", "is there anything to eat?", "has anyone passed this way?")
# Checked on the words themselves, so that a wrong tag is caught as well as a wrong draw.
_OUT_OF_PLACE = {
    "under": r"\b(owl|buzzard|fox|tractor|fog|blizzard|thunder|lark|stars|moon|sun|magpie|pheasant)\b",
    "indoors": r"\b(owl|buzzard|tractor|fog|blizzard|thunder|lark|stars|pheasant)\b",
    "green": r"\b(snow|blizzard|frozen)\b",
    "winter": r"\b(wasps|ants|lark|grasshoppers|thunder)\b",
    "day": r"\b(owl|moon|stars)\b",
    "night": r"\b(buzzard|lark|jay|magpie)\b",
}
UNGENTLE = re.compile(r"\b(blood\w*|kill\w*|die[sd]|dying|death|skull|gun|screams?|bites deep|teeth (close|meet))\b")


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    reply_lines: list[int] = field(default_factory=list)
    largest_stage: int = 0


def repeats(lines: list[str], window: int) -> int:
    return sum(line in lines[max(0, index - window) : index] for index, line in enumerate(lines))


def told_of_here(reply: Reply) -> str:
    """What is told as a chapter closes, or as time goes by, is of other hours and places until the next scene opens."""
    told, elsewhere = [], False
    for event in reply.events:
        elsewhere = event["type"] in ("chapter_closed", "time_passed") or (elsewhere and event["type"] != "arrived")
        told += [event["text"]] if event["type"] in ("gm_move", "told") and not elsewhere else []
    return " ".join(told)


def out_of_place(told: str, tags: set[str]) -> list[str]:
    return [tag for tag, words in _OUT_OF_PLACE.items() if tag in tags and re.search(words, told.lower())]


class Bot:
    def __init__(self, game: Game, chance: Random, tally: Tally, show: bool = False) -> None:
        self.game, self.chance, self.tally, self.show = game, chance, tally, show
        self.world = game.engine.world
        self.gm_moves: list[str] = []
        self.narration: list[str] = []

    def say(self, line: str) -> Reply:
        before, tags = self.world.state, self._tags()
        started = time.perf_counter()
        reply = self.game.say(line)
        self.tally.seconds.append(time.perf_counter() - started)
        if self.show:
            print(f"> {line}\n{reply.text}")
        self._count(reply)
        self.tally.faults += [f"{fault}: {line!r} gave {reply.text!r}" for fault in self._faults(reply, before, tags)]
        return reply

    def _tags(self) -> set[str]:
        stage = self.world.stage
        tags = {*library().setting(stage.setting).tags, *(stage.place.tags if stage.place else ()), stage.time or ""}
        return (
            tags
            | {"away"} - ({"away"} if "home" in tags else set())
            | ({"outdoors"} if tags & {"open", "cover"} else set())
        )

    def _count(self, reply: Reply) -> None:
        self.tally.reply_lines.append(len(reply.text.splitlines()))
        self.tally.largest_stage = max(self.tally.largest_stage, len(msgspec.json.encode(self.world.stage)))
        self.tally.counts.update(event["type"] for event in reply.events)
        self.gm_moves += [event["text"] for event in reply.events if event["type"] == "gm_move"]
        self.narration += [event["text"] for event in reply.events if event["type"] == "told"]

    def _faults(self, reply: Reply, before, tags_before: set[str]) -> list[str]:
        world, tags, faults = self.world, self._tags(), []
        rolled = [e for e in reply.events if e["type"] == "rolled"]
        misses = sum(roll["band"] == "miss" and roll["move"] != "struggle" for roll in rolled)
        kinds = [event["type"] for event in reply.events]
        if kinds.count("gm_move") != misses:
            faults.append("bare miss" if misses else "unearned GM move")
        if misses and kinds[-1] == "gm_move" and not reply.waiting and before.stage.threats == world.stage.threats:
            faults.append("a GM move changed nothing")
        if not reply.text or re.search(r"[{}]|(?<!\.)\.\.(?!\.)|  [a-z]", reply.text):
            faults.append("broken reply")
        told = " ".join(e["text"] for e in reply.events if e["type"] in ("gm_move", "told")).lower()
        here = told_of_here(reply).lower()
        for end in before.stage.ends:
            told, here = told.replace(end, ""), here.replace(end, "")
        misplaced = {*out_of_place(here, tags & tags_before), *out_of_place(told, tags & {"winter"})}
        faults += [f"out of place ({tag})" for tag in misplaced]
        entries = (library().threats[fold(threat.entry)] for threat in world.stage.threats if not threat.holds)
        faults += [f"{entry.name} out of place" for entry in entries if not fits(entry.fits, tags)]
        return faults + (["not gentle"] if world.table.gentle and UNGENTLE.search(told) else [])

    def _answer(self) -> str:
        question = self.world.table.question
        if question.kind == "choice" and question.key != "checklist":
            return " ".join(map(str, self.chance.sample(range(1, len(question.options) + 1), question.picks)))
        return "" if question.default else "never mind"

    def _move(self, *moves: str) -> str:
        (sheet,) = self.world.table.sheets.values()
        move = self.chance.choice([move for move in moves if move not in sheet.scars] or ["dig"])
        return (
            f"/{move} {self.chance.choice(_SENSES)}"
            if move == "pay-attention" and "dull" not in sheet.details
            else f"/{move}"
        )

    def next_line(self, weary: bool) -> str:
        """Roughly as a careful player would."""
        table, stage, chance = self.world.table, self.world.stage, self.chance
        if table.question:
            return self._answer()
        if not table.sheets:
            return "/new"
        (sheet,) = table.sheets.values()
        if len(sheet.scars) >= SCARS_BEFORE_RETIRING:
            return "/retire"
        if sheet.held:
            return "/struggle"
        if sheet.hold.get("pay-attention") and chance.random() < 0.8:
            return chance.choice(_QUESTIONS)
        if stage.threat and stage.threat.pressing:
            return self._move("bolt", "bolt", "bolt", "sneak", "dig", "speak-plainly")
        if sheet.panic > 1 and not stage.threat and not table.used_this_scene:
            return "/relax"
        if stage.errand and stage.errand.phase == "found" and stage.errand.goal == stage.place_name and not weary:
            return self._move("resist-panic", "sneak", "dig", "speak-plainly", "pay-attention")
        if stage.threat:
            return self._move("bolt", "sneak", "sneak", "pay-attention", "resist-panic")
        if (stage.face or stage.stranger) and chance.random() < 0.4:
            return self._move("speak-plainly")
        if chance.random() < 0.5:
            return chance.choice(
                [self._move("pay-attention", "sneak", "resist-panic", "dig"), "what now?", chance.choice(_ORACLE)]
            )
        return "I head home" if weary else "I press on"

    def play_chapter(self) -> None:
        chapter = self.world.table.chapter
        for turn in range(TURNS_BEFORE_DEAD_END):
            stage, table, weary = self.world.stage, self.world.table, turn > TURNS_BEFORE_GIVING_UP
            if table.chapter > chapter:
                self.tally.counts["chapters"] += 1
                return
            won = bool(stage.errand and stage.errand.phase == "home")
            lost = bool(stage.errand and stage.errand.phase == "lost")
            if stage.at_home and (won or lost or weary) and table.sheets and not (table.question or table.closing):
                self.tally.counts["home with it" if won else "home without it"] += 1
                self.say("/chapter end")
                self.say(self.chance.choice("112"))
            else:
                self.say(self.next_line(weary))
        self.tally.faults.append(f"dead end in chapter {chapter}")


def play_campaign(
    path: Path, seed: int, chapters: int, listeners: Listeners, tally: Tally, *, gentle=False, show=False
) -> Bot:
    settings = list(library().settings)
    with Game.open(path, new=True, mode="solo", seed=seed, listeners=listeners) as game:
        bot = Bot(game, Random(seed), tally, show)
        for line in (f"/setting {settings[seed % len(settings)]}", *["/gentle on"] * gentle):
            bot.say(line)
        for _ in range(chapters):
            bot.play_chapter()
    return bot


def play(chapters: int, seed: int, listeners: Listeners, **manner: bool) -> tuple[Tally, list[Bot]]:
    tally, bots = Tally(), []
    with tempfile.TemporaryDirectory() as folder:
        for number, start in enumerate(range(0, chapters, CHAPTERS_A_CAMPAIGN), seed):
            length = min(CHAPTERS_A_CAMPAIGN, chapters - start)
            bots.append(play_campaign(Path(folder) / f"{number}.warren", number, length, listeners, tally, **manner))
    return tally, bots


def _repetition(bots: list[Bot], kind: str, window: int) -> float:
    lines = [getattr(bot, kind) for bot in bots]
    return sum(repeats(each, window) for each in lines) / sum(map(len, lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chapters", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--gentle", action="store_true")
    parser.add_argument("--show", action="store_true", help="print the play")
    options, listeners = parser.parse_args(), Listeners(print)
    os.environ["GM_ASSISTANT_ADVENTURES"] = "none"  # they have a bot of their own
    started, content = time.perf_counter(), library()
    sizes = {kind: len(getattr(content, kind)) for kind in ("settings", "threats", "moves", "names", "wants", "tables")}
    print(f"content: {sizes}, all read in {(time.perf_counter() - started) * 1000:.0f} ms")
    listeners.load_model()
    tally, bots = play(options.chapters, options.seed, listeners, gentle=options.gentle, show=options.show)
    with (
        patch("gm_assistant.gm.voice.draw", lambda deck, *rest: draw((), *rest)),
        patch("gm_assistant.gm.voice.Voice.is_fresh", lambda voice, wording: True),
    ):
        _, forgetful = play(options.chapters, options.seed, listeners, gentle=options.gentle)

    counts, seconds = tally.counts, tally.seconds
    print(f"{counts['chapters']} chapters, {len(seconds):,} turns, {counts['gm_move']} GM moves")
    print(f"faults: {len(tally.faults)}", *tally.faults[:20], sep="\n  ")
    print(f"home with what was wanted: {counts['home with it']}; home without: {counts['home without it']}")
    for label, kind in (("panics", "panic_played_out"), ("scars", "scarred"), ("retirements", "retired")):
        print(f"{label} a chapter: {counts[kind] / options.chapters:.2f}")
    for label, kind, window in (
        (f"GM moves that repeat one of the last {SOON}", "gm_moves", SOON),
        ("GM moves that repeat any in the campaign", "gm_moves", len(seconds)),
        (f"narration that repeats one of the last {SOON} passages", "narration", SOON),
    ):
        ours, baseline = (_repetition(players, kind, window) for players in (bots, forgetful))
        print(f"{label}: {ours:.1%} (without decks: {baseline:.1%})")
    print(f"lines a reply: median {statistics.median(tally.reply_lines):.0f}, p95 {p95(tally.reply_lines):.0f}")
    print(f"a turn: median {statistics.median(seconds) * 1000:.1f} ms, p95 {p95(seconds) * 1000:.1f} ms")
    print(f"the GM's state at its largest: {tally.largest_stage:,} bytes")


if __name__ == "__main__":
    main()
