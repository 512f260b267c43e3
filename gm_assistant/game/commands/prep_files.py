"""Prep that comes from a file."""

from pathlib import Path

from charset_normalizer import from_bytes

from gm_assistant.game.handlers.prep import keep
from gm_assistant.game.turn import Turn
from gm_assistant.narration.prep.markdown import jottings_in
from gm_assistant.rules.play import Refused
from gm_assistant.text import clean
from gm_assistant.views import prep as views

MAX_BYTES = 300_000
_SUFFIXES = (".md", ".markdown", ".txt")


def text_of(path: Path) -> str:
    name = clean(path.name)[:100]
    if path.suffix.lower() not in _SUFFIXES:
        raise Refused(f"I read notes from .md and .txt files. Save {name} as one of those.")
    try:
        if not path.is_file():
            raise Refused(f"There is no file {clean(str(path))[:200]}.")
        if path.stat().st_size > MAX_BYTES:
            raise Refused(f"{name} is over the limit of {MAX_BYTES:,} bytes. Split it, and read each part.")
        decoded = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    except OSError as error:
        raise Refused(f"Cannot read {name}: {str(error.strerror).lower()}.") from error
    if decoded is None or "\0" in str(decoded):
        raise Refused(f"{name} is not text. Save it as UTF-8.")
    return str(decoded)


def read_notes(turn: Turn, text: str) -> None:
    """As one step, which /undo takes back."""
    told = jottings_in(turn.context(), text)
    if not told:
        raise Refused("That file has no notes in it.")
    kept = keep(turn, told)
    turn.kind, turn.reply.private = "import", False  # the line names only the file
    turn.tell(f"Kept: {views.tally(kept)}." if kept else "All of that is kept already.")
    turn.tell("\n".join(views.names_by_sort(kept, turn.world.kin)))
    turn.reply.answer = {"kept": len(kept)}
    turn.tell("/prep shows it, and /undo takes it all back." if kept else "")
