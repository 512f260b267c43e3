"""`gm-assistant check`: what is wrong with some content files."""

from argparse import Namespace
from pathlib import Path

from gm_assistant.content.adventure_check import faults_in
from gm_assistant.content.adventure_shelf import retold
from gm_assistant.content.library import Library, checked_text, library
from gm_assistant.content.parsing import parse
from gm_assistant.errors import GmAssistantError
from gm_assistant.text import clean, counted


def _report(path: Path) -> tuple[list[str], str]:
    """Its faults, and what it holds."""
    text = checked_text(path)
    adventure, faults = parse(text, path).adventure, []
    if adventure is None:
        return [], "It holds no adventure."
    content = Library({**library().files, f"added/{path.name}": text})
    for setting in adventure.settings:
        telling = retold(text, str(path), setting)
        own = [fault for fault in faults_in(telling, content) if fault not in faults] if telling else []
        faults += own if setting == adventure.setting else [f"as retold in {setting}, {fault}" for fault in own]
    parts = {"truth": adventure.truths, "clue": adventure.clues, "beat": adventure.beats, "ending": adventure.endings}
    counts = [counted(len(ones), kind) for kind, ones in {**parts, "way": list(adventure.ways)}.items()]
    return [f"{path}: {fault}" for fault in faults], f"{adventure.title} has {', '.join(counts)}."


def run(args: Namespace) -> None:
    count = 0
    for path in args.files:
        try:
            faults, summary = _report(path)
        except GmAssistantError as mistake:
            faults, summary = [str(mistake)], ""
        count += len(faults)
        print("\n".join(map(clean, faults or [f"{path} is sound. {summary}"])))
    if count:
        raise GmAssistantError(f"{counted(count, 'fault')} found.")
