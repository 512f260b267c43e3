"""Whole narrated turns, read, resolved and saved, beside the same turn given as a command."""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from benchmarks.narration import DEV
from benchmarks.years import median_of, milliseconds, p95
from gm_assistant import Game
from gm_assistant.narration.training.corpus import read_corpus
from gm_assistant.narration.training.staging import cast_for, with_names
from gm_assistant.text import MAX_LINE

FILLINGS = {
    "quotes": '"Go," he said. ',
    "brackets": "([{",
    "questions": "Is it? ",
    "numbers": "3 and 4, ",
    "noise": "xq7 zkv ",
}


def utterances(path: Path | None) -> tuple[list[str], list[tuple[str | None, str]]]:
    """The players' rabbits, and each line with its speaker."""
    if path:
        cast, *rows = map(json.loads, path.read_text("utf-8").splitlines())
        return list(cast["pcs"]), [(row["speaker"], row["text"]) for row in rows]
    lines = read_corpus(DEV)
    return [pc.name for pc in cast_for(lines[0]).pcs], [(cast_for(x).speaker, with_names(x.text)) for x in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="?", type=Path, help="input for `classify` (default: the development split)")
    names, lines = utterances(parser.parse_args().lines)
    with tempfile.TemporaryDirectory() as folder, Game.open(Path(folder, "turns.warren"), new=True, seed=1) as game:
        for line in [*(step for name in names for step in (f"/new {name} doe", "1")), "The sun is up"]:
            game.say(line)
        narrated, commanded = [], []
        for speaker, text in lines:
            game.say(f"/as {speaker or 'gm'}")
            before = game.engine.world.state
            for line, times in ((text, narrated), (f"/bolt {names[0]}", commanded)):
                times.append(milliseconds(game.say, line))
                if game.engine.world.state is not before:
                    game.say("/undo")
        longest = " ".join(sorted((text for _, text in lines), key=len, reverse=True))
        paragraph = median_of(5, game.say, " ".join(longest.split()[:300]))
        fillings = {"prose": longest, **FILLINGS}
        full = {kind: median_of(3, game.say, (text * MAX_LINE)[:MAX_LINE]) for kind, text in fillings.items()}
    for name, times in (("narrated", narrated), ("by command", commanded)):
        print(f"{name}: median {statistics.median(times):.1f} ms, p95 {p95(times):.1f} ms, of {len(times)}")
    print(f"300 words: {paragraph:.0f} ms")
    print(f"{MAX_LINE:,} characters: {', '.join(f'{kind} {time:.0f} ms' for kind, time in full.items())}")


if __name__ == "__main__":
    main()
