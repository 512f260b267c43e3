"""Format 1 knew a card only by its place in a deck, and kept no record of other chance."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gm_assistant.campaign.format_1.saved import Saved
from gm_assistant.content.library import Library
from gm_assistant.content.schema import Wording, as_line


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


class Chance:
    def __init__(self, content: Library) -> None:
        self._decks: dict[str, list[list[str]]] = defaultdict(list)
        for name, ids in _decks(content):
            self._decks[name].append(ids)
        self._spent: dict[str, int] = {}

    def recorded_in(self, events: list[Saved], inputs: list[Saved], turn: str) -> list[Saved]:
        converted = []
        for event in events:
            if event["type"] == "card_drawn":
                converted += self._card(event, turn)
                continue
            if (chance := _chance_behind(event)) and event not in inputs:
                converted.append({"type": "chanced", "what": chance[0], "outcome": chance[1]})
            converted.append(event)
        return converted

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
