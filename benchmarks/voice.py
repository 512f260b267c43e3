"""How well spoken lines are heard, beside faster-whisper's defaults on the same model, told the language.

Needs the voice and speech extras. Run as `python -m benchmarks.voice`.
"""

import argparse
import random
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.voice_clips import VOICES, spoken
from benchmarks.voice_noises import NOISES, in_noise, without_speech
from gm_assistant.game.listeners import Listeners
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.readings import Cast, PlayerRabbit
from gm_assistant.terminal.voice_parts import spoken_commands
from gm_assistant.text import fold
from gm_assistant.voice.audio import Audio
from gm_assistant.voice.models import model_folder
from gm_assistant.voice.recogniser import Recogniser

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
SPELLED = {str(number): word for number, word in enumerate(NUMBERS.split())}
WHOLE_WARREN, SMALL_CAST, BASELINE = "told the whole warren", "told a cast of twelve", "faster-whisper's defaults"

Hear = Callable[[Audio, str], str | None]  # the line that was said only chooses the cast


@dataclass(frozen=True)
class Trial:
    said: str
    noisy: bool
    heard: str
    seconds: float
    cpu_seconds: float


def read_lines(name: str) -> list[str]:
    text = (Path(__file__).parent / "voice_lines" / f"{name}.txt").read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def words(line: str) -> list[str]:
    return [SPELLED.get(word, word) for word in fold(re.sub("^/", "slash ", line)).split()]


class Scorer:
    def __init__(self, scene: list[str], others: list[str]) -> None:
        self._scene, self._others = scene, others
        self._name = re.compile(rf"\b(?:{'|'.join(sorted(scene + others, key=len, reverse=True))})\b")
        self._cast = Cast(tuple(map(PlayerRabbit, scene[:-1])), (scene[-1], *others), speaker=scene[0])
        self._reader = Listeners(lambda step: print(step, file=sys.stderr)).reader

    def small_cast(self, line: str) -> list[str]:
        """Twelve names in no order, among them any that the line has, as in a campaign with few rabbits."""
        chance = random.Random(line)
        names = list(dict.fromkeys([*self._name.findall(line), *self._scene, *chance.sample(self._others, 12)]))
        return chance.sample(names[:12], 12)

    def moves(self, line: str) -> list[tuple[str, str | None]]:
        """The moves that play would roll or offer first, each with its rabbit."""
        if not line or re.match("/|slash ", line, re.IGNORECASE):
            return []
        reading = self._reader.read(take_dice(line)[0], self._cast)
        return [(heard.move, heard.actor) for heard in reading.moves] if reading.decision != "none" else []

    def tally(self, trial: Trial) -> dict[str, tuple[int, int]]:
        """For each figure, this trial's share of it: so many out of so many."""
        said, heard = (Counter(self._name.findall(line)) for line in (trial.said, trial.heard))
        near = Counter({name: count for name, count in said.items() if name in self._scene})
        meant, made = self.moves(trial.said), self.moves(trial.heard)
        same = [move for move, _ in meant] == [move for move, _ in made]
        dice = [take_dice(line)[1] for line in (trial.said, trial.heard)]
        thrown = [[throw.dice for throw in throws] for throws in dice]
        return {
            "word errors": (Levenshtein.distance(words(trial.said), words(trial.heard)), len(words(trial.said))),
            "names right": ((said & heard).total(), said.total()),
            "  of rabbits in the scene": ((near & heard).total(), near.total()),
            "  of the rest of the warren": (((said - near) & heard).total(), (said - near).total()),
            "lines with a name not said": (bool(heard - said), 1),
            "same move as typed": (same, 1),
            "  among lines with a move": (same and bool(meant), bool(meant)),
            "  and the same rabbit": (meant == made, 1),
            "same dice as typed": (bool(dice[0]) and thrown[0] == thrown[1], bool(dice[0])),
        }

    def report(self, title: str, trials: list[Trial]) -> None:
        tallies = [(trial.noisy, self.tally(trial)) for trial in trials]
        print(f"\n{title:30}{'clean':>18}{'in noise':>18}{'all':>18}")
        for figure in tallies[0][1]:
            cells = []
            for conditions in ([False], [True], [False, True]):
                count, total = np.sum([tally[figure] for noisy, tally in tallies if noisy in conditions], axis=0)
                cells.append(f"{count / max(total, 1):.1%} of {total}".rjust(18))
            print(f"{figure:30}{''.join(cells)}")
        seconds = [trial.seconds for trial in trials]
        print(
            f"seconds a line: mean {statistics.mean(seconds):.3f}, median {statistics.median(seconds):.3f}, "
            f"mean CPU {statistics.mean(trial.cpu_seconds for trial in trials):.3f}"
        )


def run_trial(hear: Hear, line: str, noisy: bool, audio: Audio) -> Trial:
    started, cpu_started = time.perf_counter(), time.process_time()
    heard = hear(audio, line) or ""
    return Trial(line, noisy, heard, time.perf_counter() - started, time.process_time() - cpu_started)


def baseline(folder: Path, threads: int) -> Hear:
    from faster_whisper import WhisperModel  # after gm_assistant, which turns telemetry off

    whisper = WhisperModel(str(folder), cpu_threads=threads)
    return lambda audio, line: "".join(part.text for part in whisper.transcribe(audio, language="en")[0]).strip()


def take_turns(systems: dict[str, Hear], clips: list[tuple[str, bool, Audio]]) -> dict[str, list[Trial]]:
    """The systems take turns at each clip, so that a busy moment slows them all."""
    spoken_commands()
    for hear in systems.values():
        hear(clips[0][2], clips[0][0])
    rounds = [[run_trial(hear, *clip) for hear in systems.values()] for clip in clips]
    return dict(zip(systems, map(list, zip(*rounds, strict=True)), strict=True))


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", choices=["reported", "tuning"], default="reported")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use only every Nth line")
    parser.add_argument("--model", help="a size or a folder")
    parser.add_argument("--threads", type=int, default=0, help="for both recognisers (default: the library's choice)")
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--misses", action="store_true", help="list the lines that were misheard")
    return parser.parse_args()


def main() -> None:
    args = options()
    first, *lines = read_lines(args.lines)
    scene, others = first.split(", "), [name for row in read_lines("warren") for name in row.split(", ")]
    folder = model_folder(args.model, print)
    recogniser = Recogniser(folder, args.threads)
    scorer = Scorer(scene, others)
    systems: dict[str, Hear] = {
        WHOLE_WARREN: lambda audio, line: recogniser.hear_recording(audio, scene + others, spoken_commands),
        SMALL_CAST: lambda audio, line: recogniser.hear_recording(audio, scorer.small_cast(line), spoken_commands),
    }
    if not args.no_baseline:
        systems[BASELINE] = baseline(folder, args.threads)

    rng = np.random.default_rng(0)
    clips = []
    for index, line in list(enumerate(lines))[:: args.every]:
        clips.append((line, False, spoken(line, VOICES[index % len(VOICES)])))
        clips.append((line, True, in_noise(spoken(line, VOICES[(index + 1) % len(VOICES)]), rng)))
    trials = take_turns(systems, clips)

    print(f"{len(clips)} clips of {len(clips) // 2} lines, {len(VOICES)} voices, {len(scene + others)} names")
    for title, results in trials.items():
        scorer.report(title, results)
    if not args.no_baseline:
        print()
        for title, clock in product((WHOLE_WARREN, SMALL_CAST), ("seconds", "cpu_seconds")):
            ours, theirs = (sum(getattr(trial, clock) for trial in trials[system]) for system in (title, BASELINE))
            print(f"{title}: {theirs / ours:.2f} times as fast, in {clock}")
    noises = [systems[WHOLE_WARREN](without_speech(kind, rng), "") or "" for kind in NOISES for _ in range(10)]
    moves = sum(bool(scorer.moves(heard)) for heard in noises)
    print(f"\n{len(noises)} clips without speech: words from {sum(map(bool, noises))}, a move from {moves}")
    for trial in trials[WHOLE_WARREN] if args.misses else ():
        if words(trial.said) != words(trial.heard):
            print(f"{'noisy' if trial.noisy else 'clean'}  {trial.said}  ->  {trial.heard}")


if __name__ == "__main__":
    main()
