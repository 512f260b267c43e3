"""Long campaigns, played through the real turn loop by a seeded player."""

import random
import zlib
from pathlib import Path

from gm_assistant import Game
from gm_assistant.game.history.codec import STATE_SHAPE
from gm_assistant.game.turn import Turn

ROLLS = ("bolt", "sneak", "pay-attention", "resist-panic", "dig", "speak-plainly")
STORY_WORDS = ("the", "under", "past", "hedge", "ditch", "clover", "rain", "moon", "crow", "barley", "frost", "lane")
TURNS_A_SCENE = 12
TURNS_A_CHAPTER = 150


def _journal(turn: Turn) -> None:
    turn.journalled = True


def next_line(game: Game, chance: random.Random, turn: int) -> str | None:
    """None stands for a line of story."""
    table = game.engine.world.table
    if question := table.question:
        if question.key == "checklist":
            return "2"
        if question.options and question.kind == "choice":
            return ", ".join(map(str, chance.sample(range(1, len(question.options) + 1), question.picks)))
        return "" if question.default else "/cancel"
    sheet = table.sheets.get(table.me or "")
    if sheet is None:
        return "/new a doe"
    if len(sheet.scars) > 1 or len(sheet.moves) > 5 or sheet.presumed_dead:
        return "/retire gone to the long grass"
    if sheet.held:
        return "/struggle"
    if turn >= table.chapter * TURNS_A_CHAPTER:
        return "/chapter end"
    if turn % TURNS_A_SCENE == 0:
        return "/scene"
    if chance.random() < 0.3:
        return None
    return f"/{chance.choice([move for move in (*ROLLS, 'relax') if move not in sheet.scars])}"


def generate(path: Path, turns: int) -> None:
    chance = random.Random(turns)
    with Game.open(path, new=True, mode="solo", seed=turns) as game:
        game.engine.timeline.log.db.execute("PRAGMA synchronous = OFF")
        tries = 0
        while game.engine.next_id <= turns:
            tries += 1
            if (line := next_line(game, chance, tries)) is None:
                game.take_turn(" ".join(chance.choices(STORY_WORDS, k=12)), _journal)
            else:
                game.say(line)


def campaign_of(turns: int, folder: Path) -> Path:
    """Generated once for each shape of the saved state, and kept in the folder."""
    path = folder / f"{turns}-{zlib.crc32(Path(__file__).read_bytes(), STATE_SHAPE):x}.warren"
    if not path.exists():
        unfinished = path.with_suffix(".partial")
        unfinished.unlink(missing_ok=True)
        generate(unfinished, turns)
        unfinished.rename(path)
    return path
