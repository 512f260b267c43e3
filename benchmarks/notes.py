"""Importing family notes, and typing them a line at a time, in CPU time: python -m benchmarks.notes"""

import resource
import statistics
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.years import p95, run
from gm_assistant.game.game import Game
from gm_assistant.narration.notes.training.frames import ClashError, Draft, load_rules

WORDS = (1_000, 5_000, 20_000)
TYPED = 300
RULES = load_rules(Path(__file__).parent.parent / "corpora" / "family")


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    """Of this process and those that it runs, so that a busy machine changes it little."""

    def used() -> float:
        return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))

    began = used()
    action(*arguments)
    return (used() - began) * 1000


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


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Game.open(folder / "typed.warren", new=True, mode="family") as game:
            times = [milliseconds(game.say, line) for line in sentences(TYPED * 30)[:TYPED]]
        print(f"a typed line: median {statistics.median(times):.0f} ms, p95 {p95(times):.0f} ms")
        for words in WORDS:
            source, campaign = folder / f"{words}.md", folder / f"{words}.warren"
            source.write_text("\n\n".join(sentences(words)), encoding="utf-8")
            taken = milliseconds(run, sys.executable, "-m", "gm_assistant", "import", campaign, source, "--new")
            print(f"import {words:,} words: {taken / 1000:.1f} s")
    print(f"baseline, importing spaCy: {milliseconds(run, sys.executable, '-c', 'import spacy') / 1000:.1f} s")


if __name__ == "__main__":
    main()
