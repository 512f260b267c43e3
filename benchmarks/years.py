"""Start-up, turns and every feature, through each interface, on a new campaign and on years of play."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import pexpect

from benchmarks.campaigns import campaign_of
from gm_assistant import Game
from gm_assistant.game.listeners import Listeners

PROGRAM = [sys.executable, "-m", "gm_assistant"]
SET_UP = ("/cancel", "/scene", "/new Sorrel doe swift=+2 move=worrier", "/as Sorrel", "Sorrel is Vetchling's daughter")
NARRATION = (
    "I make a dash for the bramble patch, rolled 6 and 5",
    "I scrape a hollow under the gatepost, rolled 6 and 6",
    "The barley hisses in the wind and the light is going",
    "I lift my nose and test the air, rolled 5 and 6",
)
FEATURES = {
    "/sheet": ["/sheet Sorrel"],
    "rules question": ["how does Struggle work?"],
    "family question": ["Who are Sorrel's parents?"],
    "whole-warren question": ["Who has had the most kits?"],
    "/tree Sorrel": ["/tree Sorrel"],
    "/tree": ["/tree"],
    "/search": ["/search hedge"],
    "/map": ["/map"],
    "oracle": ["is there a gap in the wall?"],
    "what now?": ["what now?"],
    "a miss": ["/dig Sorrel, rolled 1 and 1"],
    "correction": ["/dig Sorrel, rolled 6 and 6", "the dice were 5 and 6"],
    "/scene": ["/scene"],
    "Time Goes By": ["/time-goes-by rolled 3 and 3"],
    "/chapter end": ["/chapter end"],
}
Figures = Iterator[tuple[str, float]]


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def median_of(times: int, action: Callable[..., object], *arguments: object) -> float:
    return statistics.median(milliseconds(action, *arguments) for _ in range(times))


def p95(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)


def through_the_repl(path: Path) -> Figures:
    def prompt() -> pexpect.spawn:
        environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1"}
        child = pexpect.spawn(PROGRAM[0], [*PROGRAM[1:], "play", str(path)], env=environment)
        child.delaybeforesend = child.delayafterread = None
        child.expect_exact(">")
        return child

    waits = []
    for _ in range(7):
        began = time.perf_counter()
        child = prompt()
        waits.append((time.perf_counter() - began) * 1000)
        child.close(force=True)
    yield "REPL: prompt", statistics.median(waits)
    child = prompt()
    time.sleep(6)  # as a player would, while the reader loads

    def turn() -> None:
        child.send(f"{NARRATION[0]}\r")
        child.expect_exact("Swift = ")
        child.expect_exact(">")

    yield "REPL: narrated turn, to the next prompt", median_of(20, turn)
    child.close(force=True)


def through_json(path: Path) -> Figures:
    began = time.perf_counter()
    with subprocess.Popen([*PROGRAM, "play", path, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:

        def say(line: str) -> None:
            bot.stdin.write(f"{line}\n".encode())
            bot.stdin.flush()
            json.loads(bot.stdout.readline())

        say(NARRATION[0])
        yield "--json: launch to first narrated reply", (time.perf_counter() - began) * 1000
        yield "--json: narrated turn, p95", p95([milliseconds(say, line) for line in NARRATION * 25])
        status = Path(f"/proc/{bot.pid}/status")
        if status.exists():
            yield "--json: peak memory (MB)", int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024


def through_subcommands(path: Path) -> Figures:
    yield "ask", median_of(3, run, *PROGRAM, "ask", path, "Who are Sorrel's parents?")
    for suffix in ("md", "html", "jsonl", "svg", "ged", "graphml"):
        yield f"export .{suffix}", milliseconds(run, *PROGRAM, "export", path, path.with_suffix(f".{suffix}"))
    yield "backup", milliseconds(run, *PROGRAM, "backup", path, path.with_suffix(".backup"))
    yield "list", milliseconds(run, *PROGRAM, "list")


def through_python(games: dict[int, Game]) -> dict[int, dict[str, float]]:
    """The campaigns take turns, so that a busy moment on the machine falls on all alike."""
    samples: dict[int, dict[str, list[float]]] = {size: defaultdict(list) for size in games}
    for lap in range(200):
        for size, game in games.items():
            times = samples[size]
            times["turn by command"].append(milliseconds(game.say, "/bolt Sorrel, rolled 6 and 6"))
            times["undo"].append(milliseconds(game.say, "/undo"))
            times["redo"].append(milliseconds(game.say, "/redo"))
            times["narrated turn"].append(milliseconds(game.say, NARRATION[lap % len(NARRATION)]))
            for feature, (*first, line) in FEATURES.items() if lap % 20 == 0 else ():
                changes = [game.say(earlier) for earlier in first]
                before = game.engine.next_id
                times[feature].append(milliseconds(game.say, line))
                for _ in range(len(changes) + (game.engine.next_id > before)):
                    game.say("/undo")
    figures: dict[int, dict[str, float]] = {size: {} for size in games}
    for size, times in samples.items():
        for name, taken in times.items():
            figures[size][f"Python: {name}"] = statistics.median(taken)
            if name in ("turn by command", "narrated turn"):
                figures[size][f"Python: {name}, p95"] = p95(taken)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, nargs="+", default=[0, 1_000, 10_000, 100_000])
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir()) / "gm-assistant-campaigns")
    args = parser.parse_args()
    args.keep.mkdir(exist_ok=True)
    listeners = Listeners(print)
    listeners.load_model()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GM_ASSISTANT_HOME"] = folder
        paths = {size: Path(shutil.copy(campaign_of(size, args.keep), folder)) for size in args.turns}
        games = {size: Game.open(path, seed=1, listeners=listeners) for size, path in paths.items()}
        for game in games.values():
            game.say("/retire she dies")
            for line in SET_UP:
                game.say(line)
        figures = through_python(games)
        for size, path in paths.items():
            figures[size]["rabbits in the warren"] = len(games[size].engine.world.kin.everyone())
            games[size].close()
            figures[size]["file (MB)"] = path.stat().st_size / 2**20
            for interface in (through_the_repl, through_json, through_subcommands):
                figures[size].update(interface(path))
    print(f'Baseline: python -c "import spacy" takes {median_of(7, run, sys.executable, "-c", "import spacy"):.0f} ms')
    print(f"\n| milliseconds | {' | '.join(f'{size:,} turns' for size in paths)} |\n|---|{'--:|' * len(paths)}")
    for name in figures[args.turns[0]]:
        cells = (f"{value:,.{int(value < 20)}f}" for value in (figures[size][name] for size in paths))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
