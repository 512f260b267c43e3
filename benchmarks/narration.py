"""The reader's accuracy, speed and memory on the development split, beside patterns alone."""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.corpus import Line, read_corpus
from gm_assistant.narration.training.scoring import Verdict, evaluate, figures
from gm_assistant.narration.training.staging import cast_for, with_names

DEV = Path(__file__).parents[1] / "corpora" / "dev"


def milliseconds(reader: Reader, text: str, line: Line) -> float:
    started = perf_counter()
    reader.read(with_names(text), cast_for(line))
    return 1000 * (perf_counter() - started)


def report(name: str, reader: Reader, lines: list[Line]) -> list[Verdict]:
    verdicts = evaluate(reader, lines)
    times = [milliseconds(reader, line.text, line) for line in lines]
    paragraph = " ".join(" ".join(line.text for line in lines if line.batch == "long").split()[:300])
    long_time = median(milliseconds(reader, paragraph, lines[0]) for _ in range(5))
    print(f"{name}\n  {figures(verdicts)}")
    p95 = quantiles(times, n=20)[-1]
    print(f"  a line: median {median(times):.1f} ms, p95 {p95:.1f} ms; 300 words: {long_time:.0f} ms")
    return verdicts


def main() -> None:
    lines = read_corpus(DEV)
    print(f"{len(lines)} lines")
    report("patterns alone", Reader(None), lines)
    reader = Reader()
    report("patterns and lexical weights", reader, lines)
    reader.load_encoder(print)
    by_kind = defaultdict(list)
    for verdict in report("with the encoder", reader, lines):
        by_kind[verdict.line.batch].append(verdict)
    for kind, verdicts in by_kind.items():
        print(f"  {kind:12}{len(verdicts):4} lines {figures(verdicts)}")
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory: {peak / (10**6 if sys.platform == 'darwin' else 10**3):.0f} MB")


if __name__ == "__main__":
    main()
