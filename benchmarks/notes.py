"""Importing family notes of several lengths, and typing them a line at a time: python -m benchmarks.notes"""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from gm_assistant.game.game import Game
from gm_assistant.narration.notes.training.frames import ClashError, Draft, load_rules

WORDS = (1_000, 5_000, 20_000)
TYPED = 300
RULES = load_rules(Path(__file__).parent.parent / "corpora" / "family")


def sentences(words: int) -> list[str]:
    """The rabbits are drawn from a few hundred names, so many facts clash, which is the slow case."""
    chance, written = Random(words), []
    while words > 0:
        with suppress(ClashError):
            draft = Draft(RULES, chance)
            draft.write("written")
            written.append(" ".join(draft.text.split()))
            words -= len(draft.text.split())
    return written


def seconds(*arguments: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, times = Path(name), []
        with Game.open(folder / "typed.warren", new=True, mode="family") as game:
            for line in sentences(TYPED * 30)[:TYPED]:
                began = time.perf_counter()
                game.say(line)
                times.append(1000 * (time.perf_counter() - began))
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"a typed line: median {median:.0f} ms, p95 {slow:.0f} ms")
        for words in WORDS:
            source, campaign = folder / f"{words}.md", folder / f"{words}.warren"
            source.write_text("\n\n".join(sentences(words)), encoding="utf-8")
            print(f"import {words:,} words: {seconds('-m', 'gm_assistant', 'import', campaign, source, '--new'):.1f} s")
    print(f"baseline, importing spaCy: {seconds('-c', 'import spacy'):.1f} s")


if __name__ == "__main__":
    main()
