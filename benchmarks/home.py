"""A seeded bot lives at home for some chapters, and counts how often the GM repeats itself there.

python -m benchmarks.home [--chapters 10] [--campaigns 9] [--show]
"""

import argparse
import re
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path

from benchmarks.adventures import HERO, Bot, Tally
from gm_assistant.content.library import library
from gm_assistant.game.game import Game
from gm_assistant.game.listeners import Listeners
from gm_assistant.gm.voice import mark_of
from gm_assistant.text import fold
from gm_assistant.world.events import Told

_REPORTS = ("I tell them everything", "I warn them about the fox", "I say nothing", "I lie", "I tell the truth")
_STAYS = ("a few days pass", "I stay home for a week", "a day passes", "I spend three days foraging")
_COUNTED = ("died", "litter_born", "bonded", "tie_ended", "joined_warren", "left_warren")
_SHORTEST = 4  # words


class Resident(Bot):
    """It keeps only the sentences of passages that have a line of home's in them."""

    def __init__(self, game: Game, *, show: bool) -> None:
        super().__init__(game, Tally(), show=show)
        tables = (lines for name, lines in library().tables.items() if name.startswith(("home.", "lives.")))
        self.ours = {mark_of(line) for lines in tables for line in lines}
        self.sentences, self.events = [], Counter()

    def say(self, line: str) -> None:
        position = self.game.engine.next_id
        super().say(line)
        turn = next(self.game.engine.timeline.past())
        events = turn.events if turn.position == position else ()
        self.events.update(event.__struct_config__.tag for event in events)
        told = " ".join(one.text for one in events if isinstance(one, Told) and self.ours.intersection(one.topics))
        self.sentences += (one for one in map(fold, re.split(r'(?<=[.!?])"? ', told)) if len(one.split()) >= _SHORTEST)

    def live(self, chapters: int) -> None:
        setting = self.voice.setting
        for _, report, stay in zip(range(chapters), cycle(_REPORTS), cycle(_STAYS)):
            away = setting.neighbours(setting.home.name)[0].name
            for line in ("/adventure abandon", f"/place {away}", "/threat fox near", "/threat fox gone", "/scene home"):
                self.say(line)
            for line in (report, stay):
                self.say(line)
            if (loss := self.world.stage.home.loss) and loss.question:
                self.say(f"That the grass was sweeter in chapter {self.world.table.chapter}")
            self.next_chapter()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=10)
    parser.add_argument("--campaigns", type=int, default=9)
    parser.add_argument("--show", action="store_true")
    options, listeners, events = parser.parse_args(), Listeners(print), Counter()
    told, repeats, faults = 0, Counter(), []
    for seed, setting in zip(range(1, options.campaigns + 1), cycle(library().settings)):
        with (
            tempfile.TemporaryDirectory() as folder,
            Game.open(Path(folder, "bot.warren"), new=True, mode="solo", seed=seed, listeners=listeners) as game,
        ):
            game.say(f"/setting {setting}")
            game.say(HERO)
            bot = Resident(game, show=options.show)
            bot.live(options.chapters)
        told, faults = told + len(bot.sentences), faults + bot.tally.faults
        repeats += Counter(bot.sentences) - Counter(set(bot.sentences))
        events += bot.events
    print(f"{repeats.total() / told:.1%} of {told:,} sentences repeat one of the same campaign")
    print("a campaign:", ", ".join(f"{events[kind] / options.campaigns:.1f} {kind}" for kind in _COUNTED))
    print(*(f"  {count} {sentence}" for sentence, count in repeats.most_common(8)), *faults, sep="\n")


if __name__ == "__main__":
    main()
