"""The command line. Each subcommand is a module with `run(args)`, imported only when it is used."""

import argparse
import contextlib
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from gm_assistant.errors import GmAssistantError
from gm_assistant.paths import path_or_uri

_STOPPING = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gm-assistant",
        description="An unofficial game master's assistant for The Warren. Alone, it resumes your last campaign.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, module: str | None = None) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(module=module or name)
        return subparser

    play = command("play", "play a campaign")
    play.add_argument("file", nargs="?", type=path_or_uri, help="the campaign (default: the last one played)")
    play.add_argument("--new", action="store_true", help="start the campaign")
    play.add_argument("--mode", choices=["solo", "table", "family"], help="who the GM is, or family trees alone")
    play.add_argument("--seed", type=int, help="make dice and cards repeatable")
    play.add_argument("--voice", action="store_true", help="listen to the microphone")
    play.add_argument("--hands-free", action="store_true", help="listen all the time, not only after Ctrl-T")
    play.add_argument("--speak", action="store_true", help="read replies aloud")
    play.add_argument("--mic", help="the microphone: part of its name, or its number in /voice mics")
    play.add_argument("--json", action="store_true", help="write one JSON object for each line read")
    play.add_argument(
        "--write-anywhere", action="store_true", help="let piped lines write outside the campaign's folder, and force"
    )

    ask = command("ask", "answer one family question")
    ask.add_argument("file", type=path_or_uri, help="the campaign")
    ask.add_argument("question", nargs="+", help='such as "Who are Pip\'s parents?"')
    ask.add_argument("--json", action="store_true", help="print the answer as JSON")

    pedigree = command("import", "read rabbits into a campaign from a file", "import_file")
    pedigree.add_argument("file", type=path_or_uri, help="the campaign")
    pedigree.add_argument(
        "source", type=path_or_uri, help="a spreadsheet (.csv, .tsv, .xlsx), text (.txt, .md) or GEDCOM (.ged, .gdz)"
    )
    pedigree.add_argument("--encoding", help="the file's real encoding, such as windows-1252, if it names another")
    pedigree.add_argument("--new", action="store_true", help="start the campaign")

    prep = command("prep", "read a GM's notes into a campaign, or prep an evening from an adventure")
    prep.add_argument("file", type=path_or_uri, help="the campaign")
    prep.add_argument("notes", nargs="*", type=path_or_uri, help=".md or .txt files (default: prep an evening)")
    prep.add_argument("--adventure", nargs="?", const="", help="prep an evening too: a title or a shape (default: any)")
    prep.add_argument("--page", type=path_or_uri, help="the evening's .html page (default: beside the campaign)")
    prep.add_argument("--new", action="store_true", help="start the campaign")
    prep.add_argument("--seed", type=int, help="make the adventure, its names and its truth repeatable")

    export = command("export", "write a chronicle, a family tree or the log")
    export.add_argument("file", type=path_or_uri, help="the campaign")
    export.add_argument("out", type=path_or_uri, help="ends in .md, .html, .svg, .png, .csv, .ged, .graphml or .jsonl")
    export.add_argument("--story-only", action="store_true", help="leave dice and sheets out of the chronicle")
    export.add_argument("--title", default="", help="the chronicle's title (default: the campaign's file name)")
    export.add_argument("--secrets", action="store_true", help="put the GM's secrets in a .jsonl log")
    export.add_argument("--force", action="store_true", help="replace a file that is not an unedited export")

    command("list", "list your campaigns, the last one played first", "list_campaigns")

    backup = command("backup", "copy a campaign to a new file, even while it is in play")
    backup.add_argument("file", type=path_or_uri, help="the campaign")
    backup.add_argument(
        "out", nargs="?", type=path_or_uri, help="a new file, or a folder (default: backups, beside it)"
    )

    check = command("check", "name the mistakes in content files, and what is unreachable in an adventure")
    check.add_argument("files", nargs="+", type=path_or_uri, help="YAML files")

    command("classify", "hear the moves in JSON Lines on standard input")

    transcribe = command("transcribe", "write down audio files as voice play would hear them")
    transcribe.add_argument("audio", nargs="+", type=path_or_uri, help="audio files")
    transcribe.add_argument("--names", default="", help="rabbits' names, separated by commas")
    transcribe.add_argument("--expect", choices=["dice"], help="listen as play does when a roll is waiting")
    for listener in (play, transcribe):
        listener.add_argument("--model", help="the speech model: tiny, base (default), small, or a folder")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace", newline=None)
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("--") and words[0] != "--help"):
        words.insert(0, "play")
    args = build_parser().parse_args(words)
    try:
        importlib.import_module(f"gm_assistant.terminal.{args.module}").run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        return 1
    except (GmAssistantError, OSError) as error:
        print(f"gm-assistant: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _stop(number: int, frame: object) -> NoReturn:
    for each in _STOPPING:
        signal.signal(each, signal.SIG_IGN)  # a closing terminal may hang up twice
    raise SystemExit(128 + number)


def run_and_exit() -> NoReturn:
    # Models and warrens are millions of long-lived objects. Rescanning them slows loading, and stalls a reply.
    gc.set_threshold(50_000, 20, 100)
    # Python acts on a signal between SQLite's calls, so a closed terminal never leaves a turn half written.
    for number in _STOPPING:
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _stop)
    try:
        status = main()
    except SystemExit as stopped:
        status = stopped.code if isinstance(stopped.code, int) else 1
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    # Every file is closed by now. Python's own shutdown would abort if a model were still loading on another thread.
    os._exit(status)
