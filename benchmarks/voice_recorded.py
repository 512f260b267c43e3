"""How well recorded voices are heard. Run as `python -m benchmarks.voice_recorded dice|words FOLDER`.

Clips of numbers are named `DIGIT_SPEAKER_TAKE.wav`. Any other clip has what it says beside it, in `NAME.txt`.
"""

import argparse
import random
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.voice import BASELINE, Hear, baseline, take_turns, words
from benchmarks.voice_noises import in_noise
from gm_assistant.terminal.voice_parts import spoken_commands
from gm_assistant.voice.audio import RATE, Audio
from gm_assistant.voice.dice_words import has_dice, numbers_in, other_words
from gm_assistant.voice.models import model_folder
from gm_assistant.voice.recogniser import Recogniser
from gm_assistant.voice.recordings import read_recording

CAST = [
    "Sorrel",
    "Wick",
    "Burr",
    "Flint",
    "Tamsin",
    "Fennick",
    "Larkspur",
    "Old Moss",
    "Pip",
    "Thorn",
    "Sedge",
    "Nettle",
]


def outcome(said: tuple[int, ...], line: str | None) -> str:
    """A lone number that could be one die is asked about, and so is anything that is not dice."""
    numbers = numbers_in(line) if line and (has_dice(line) or not other_words(line)) else ()
    plays = (len(numbers) == 2 and max(numbers) <= 6) or (len(numbers) == 1 and numbers[0] > 6)
    return "right" if numbers == said else "wrong" if plays else "asked again"


def dice(recogniser: Recogniser, args: argparse.Namespace) -> None:
    takes: dict[str, dict[int, list[Audio]]] = defaultdict(lambda: defaultdict(list))
    for path in sorted(args.folder.glob("[1-9]_*_*.wav")):
        digit, speaker, _ = path.stem.split("_", 2)
        takes[speaker][int(digit)].append(read_recording(path))
    chance, rng = random.Random(args.seed), np.random.default_rng(args.seed)

    def hear(said: tuple[int, ...], clips: list[Audio]) -> str:
        sound = np.concatenate([part for clip in clips for part in (np.zeros(int(args.pause * RATE)), clip)][1:])
        sound = np.pad(sound, int(args.margin * RATE)).astype(np.float32)
        sound = sound if args.noise is None else in_noise(sound, rng, args.noise)
        return outcome(said, recogniser.hear_recording(sound, CAST, spoken_commands, dice=True))

    for speaker, digits in takes.items():
        pairs = list(product([face for face in digits if face <= 6], repeat=2)) * args.rounds
        throws = Counter(hear(pair, [chance.choice(digits[face]) for face in pair]) for pair in pairs)
        alone = Counter(hear((number,), [clip]) for number in digits for clip in digits[number])
        print(f"{speaker}: {throws.total()} throws {dict(throws)}; {alone.total()} alone {dict(alone)}", flush=True)


def ordinary(recogniser: Recogniser, args: argparse.Namespace) -> None:
    def said(path: Path) -> str:
        return text.read_text("utf-8") if (text := path.with_suffix(".txt")).exists() else path.name.partition("_")[0]

    clips = [(said(path), False, read_recording(path)) for path in sorted(args.folder.glob("*.wav"))]
    systems: dict[str, Hear] = {
        "told twelve names": lambda audio, line: recogniser.hear_recording(audio, CAST, spoken_commands),
        BASELINE: baseline(model_folder(args.model, print), args.threads),
    }
    for title, trials in take_turns(systems, clips).items():
        errors = sum(Levenshtein.distance(words(trial.said), words(trial.heard)) for trial in trials)
        named = sum(any(name in trial.heard and name not in trial.said for name in CAST) for trial in trials)
        print(
            f"{title}: {errors} errors in {sum(len(words(trial.said)) for trial in trials)} words, a name not said in "
            f"{named} of {len(trials)} clips, {np.mean([trial.cpu_seconds for trial in trials]):.3f} CPU seconds a clip"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["dice", "words"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", help="a size or a folder")
    parser.add_argument("--threads", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=2, help="how often each speaker says each of the 36 throws")
    parser.add_argument("--pause", type=float, default=1 / 3, help="seconds between the dice")
    parser.add_argument("--margin", type=float, default=0, help="seconds before and after them, as at a microphone")
    parser.add_argument("--noise", type=float, metavar="DB", help="add pink noise this far below the words")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    {"dice": dice, "words": ordinary}[args.what](Recogniser(model_folder(args.model, print), args.threads), args)


if __name__ == "__main__":
    main()
