"""Rebuild the reader's weights from the corpora, or list the lines whose labels look wrong."""

import argparse
import sys
from functools import partial
from pathlib import Path
from random import Random

import msgspec
import torch
from safetensors.numpy import load_file

from gm_assistant.errors import GmAssistantError
from gm_assistant.narration.labels import SLOTS
from gm_assistant.narration.model.base_model import PARAMETERS
from gm_assistant.narration.model.preparing import base_file
from gm_assistant.narration.reader import Reader
from gm_assistant.narration.training.adapter import train_adapter
from gm_assistant.narration.training.calibration import Caution, calibrate
from gm_assistant.narration.training.corpus import Line, labels_of, read_corpus
from gm_assistant.narration.training.examples import batches
from gm_assistant.narration.training.linear import common_words, doubted_lines, train_lexical
from gm_assistant.narration.training.meanings import save_meanings
from gm_assistant.narration.training.scoring import evaluate, figures
from gm_assistant.narration.weights import ADAPTER, BLENDS, LEXICAL, WEIGHTS, WORDS

# The development split is easier than other writers' lines, so it is allowed fewer questions than play can bear.
_CAUTION = {"lexical": Caution(0.14, 0.4, 0.4), "encoder": Caution(0.04, 0.75, 0.45)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gm_assistant.narration.training", description=__doc__)
    parser.add_argument("--corpora", type=Path, default=Path("corpora"), help="a folder with train/ and dev/")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the weights that the reader uses")
    parser.add_argument("--passes", type=int, default=10, help="over the corpus; 0 keeps the adapter that is there")
    parser.add_argument("--start-from", type=Path, metavar="ADAPTER", help="go on training an adapter")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--check-labels", type=int, metavar="N", help="only list the N most doubtful lines")
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    train = read_corpus(args.corpora / "train")
    if args.check_labels:
        for chance, heard, line in doubted_lines(train, args.seed)[: args.check_labels]:
            print(f"{chance:.4f} {heard:16} {line.batch}: {line.source}")
        return
    dev = read_corpus(args.corpora / "dev")
    args.out.mkdir(parents=True, exist_ok=True)
    (args.out / WORDS).write_bytes(msgspec.json.encode(common_words(train)))
    if args.passes:
        torch.manual_seed(args.seed)
        random, labels = Random(args.seed), labels_of(train)
        passes = [partial(batches, train, labels, random)] * args.passes
        train_adapter(load_file(base_file(PARAMETERS)), passes, labels, SLOTS, args.out / ADAPTER, args.start_from)
    train_lexical(train, args.out / LEXICAL, args.seed)
    _calibrate(args.out, dev)
    save_meanings(args.out, afresh=True)


def _calibrate(out: Path, dev: list[Line]) -> None:
    (out / BLENDS).write_text("{}", "utf-8")  # the reader needs the file, and the old blends may not fit
    reader = Reader(out)
    for name, caution in _CAUTION.items():
        if name == "encoder":
            reader.load_encoder(print)
        reader.blends[name] = calibrate(reader, dev, caution)
        print(name, figures(evaluate(reader, dev)))
    (out / BLENDS).write_bytes(
        msgspec.json.format(msgspec.json.encode({n: reader.blends[n] for n in _CAUTION})) + b"\n"
    )


if __name__ == "__main__":
    try:
        main()
    except (GmAssistantError, OSError) as error:
        sys.exit(str(error))
