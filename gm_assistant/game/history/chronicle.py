"""Reading the log from its start for an export, one turn at a time, with what must stay out taken out."""

from collections.abc import Iterator

import msgspec

from gm_assistant.campaign.log import UNSEEN, Entry, Log
from gm_assistant.game.history import codec
from gm_assistant.game.state import State, World
from gm_assistant.rules.base import Event
from gm_assistant.rules.table_events import Retired
from gm_assistant.views.chronicle_passages import Telling
from gm_assistant.views.public import public_events
from gm_assistant.world.notebook import SecretKept, SecretRevealed
from gm_assistant.world.prep_events import is_secret


def _events(entry: Entry, log: Log) -> list[Event]:
    try:
        return codec.decode_events(entry.events)
    except msgspec.DecodeError as error:
        raise log.file.damaged() from error


def tellings(log: Log, *, secrets: bool = False) -> Iterator[Telling]:
    state = State()
    for entry in log.story():
        before, events, retired = state, _events(entry, log), []
        for event in events:
            if isinstance(event, Retired):
                retired.append(state.table.sheets[event.rabbit])
            state = state.after(event)
        shown = [event for event in events if secrets or not (isinstance(event, SecretKept) or is_secret(event))]
        if entry.kind != "withdrawn" and (shown or entry.line != UNSEEN):
            revealed = [event.text for event in events if isinstance(event, SecretRevealed)]
            yield Telling(entry, shown, before.table, before.stage.place_name, state.table, retired, revealed)


def events_of_kinds(log: Log, kinds: tuple[type[Event], ...]) -> Iterator[Event]:
    """Quickly: only the turns that have some are read."""
    tags = [f'"{kind.__struct_config__.tag}"' for kind in kinds]
    for entry in log.story():
        if any(tag in entry.events for tag in tags):
            yield from (event for event in _events(entry, log) if isinstance(event, kinds))


def log_lines(log: Log, world: World, *, secrets: bool) -> Iterator[str]:
    for telling in tellings(log, secrets=secrets):
        entry, unseen = telling.entry, telling.entry.line == UNSEEN
        turn = {
            "turn": entry.position,
            "saved_at": entry.saved_at,
            "chapter": telling.table.chapter,
            "scene": telling.table.scene,
            "kind": entry.kind,
            "line": None if unseen else entry.line,
            "reply": None if unseen and not secrets else entry.reply,
            "events": public_events(telling.events, world.kin, secrets=secrets),
        }
        yield f"{msgspec.json.encode(turn).decode()}\n"
