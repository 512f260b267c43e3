"""Carrying format 1's events over: it knew a card only by its place in a deck, and kept no record of other chance."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import msgspec
from sqlite_utils import Database

from gm_assistant.content.library import Library, library
from gm_assistant.content.schema import Wording, as_line

Saved = dict[str, Any]

_CONTENT = Path(__file__).with_name("format_1_content.zip")
_TURNS_AT_A_TIME = 2_000
# Turns that were undone or replaced come last, so that those which stand see their decks in order.
_IN_ORDER = """
    SELECT id FROM turns LEFT JOIN story ON story.position = turns.position AND story.turn = id
    WHERE turns.changed ORDER BY story.turn IS NULL, turns.position
"""


def released_content() -> dict[str, str]:
    """The built-in files that format 1's campaigns were played with."""
    with ZipFile(_CONTENT) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def content_played_with() -> Library:
    """Of the user's own files, today's are all that can be known."""
    return Library(released_content() | library().added_files)


def _ids(wordings: Sequence[Wording]) -> list[str]:
    return [as_line(wording).key for wording in wordings]


def _decks(content: Library) -> Iterator[tuple[str, list[str]]]:
    """Each deck's ids, in the order by which format 1 numbered its cards."""
    yield "moves", [card.line.key for card in content.moves]
    yield "threats", [threat.name for threat in content.threats.values()]
    yield "what-now", ["face", "end", "way"]
    yield from ((name, _ids(lines)) for name, lines in content.tables.items())
    for setting in content.settings.values():
        yield f"{setting.name}.wants", [want.line.key for want in (*setting.wants, *content.wants)]
        yield from ((f"{place.name}.looks", _ids(place.looks)) for place in setting.places)
    for threat in content.threats.values():
        parts = {str(sense): signs for sense, signs in threat.signs.items()}
        parts |= {part: getattr(threat, part) for part in ("omens", "seizes", "demands", "leaves")}
        parts |= {f"step {n}": step for n, step in enumerate(threat.steps, 1) if isinstance(step, tuple)}
        yield from ((f"{threat.name}.{part}", _ids(lines)) for part, lines in parts.items())


def _chance_behind(event: Saved) -> tuple[str, list[str]] | None:
    """What would have this event come out the same way again. An outcome that nothing asks for does no harm."""
    match event:
        case {"type": "rabbit_added", "sex": outcome} | {"type": "panic_played_out", "way": outcome}:
            return "", [outcome]
        case {"type": "time_set", "time": outcome, "announced": False} | {"type": "face_set", "rabbit": outcome}:
            return "", [outcome]
        case {"type": "arrived", "place": {"name": outcome}}:
            return "astray", [outcome]
        case {"type": "errand_set", "errand": {"goal": outcome}} if "phase" not in event["errand"]:
            return "goal", [outcome]
        case {"type": "litter_born", "mother": mother, "father": father}:
            return "parents", [mother, father]
    return None


class _Converter:
    def __init__(self, content: Library) -> None:
        self._decks: dict[str, list[list[str]]] = defaultdict(list)
        for name, ids in _decks(content):
            self._decks[name].append(ids)
        self._spent: dict[str, int] = {}

    def events(self, inputs: str, saved: str) -> str:
        converted = []
        said = {msgspec.json.encode(given) for given in msgspec.json.decode(inputs)}
        for event in msgspec.json.decode(saved):
            if event["type"] == "card_drawn":
                converted += self._card(event, saved)
                continue
            if (chance := _chance_behind(event)) and msgspec.json.encode(event) not in said:
                converted.append({"type": "chanced", "what": chance[0], "outcome": chance[1]})
            converted.append(event)
        return msgspec.json.encode(converted).decode()

    def _card(self, drawn: Saved, turn: str) -> list[Saved]:
        """Nothing, for a card from a file that has gone."""
        name, (bits, number) = drawn["name"], drawn["deck"]
        spent = int(bits, 16)
        returned, self._spent[name] = self._spent.get(name, 0) & ~spent, spent
        decks = [ids for ids in self._decks.get(name, ()) if number < len(ids)]
        if not decks:
            return []
        # Places in two settings may share a name. The turn has the id of the line that it told.
        ids = next((ids for ids in decks if f'"#{ids[number]}"' in turn), decks[0])
        back = {"returned": sorted(card for place, card in enumerate(ids) if returned >> place & 1)} if returned else {}
        return [{"type": "card_drawn", "name": name, "card": ids[number], **back}]


def convert_events(db: Database, content: Library) -> None:
    converter, ids = _Converter(content), [turn for (turn,) in db.execute(_IN_ORDER)]
    batch = "SELECT turns.id, inputs, events FROM json_each(?) AS wanted CROSS JOIN turns ON turns.id = wanted.value"
    for start in range(0, len(ids), _TURNS_AT_A_TIME):
        rows = db.execute(batch, [msgspec.json.encode(ids[start : start + _TURNS_AT_A_TIME]).decode()]).fetchall()
        changed = [(new, turn) for turn, inputs, old in rows if (new := converter.events(inputs, old)) != old]
        db.conn.executemany("UPDATE turns SET events = ? WHERE id = ?", changed)
