"""An evening's adventure as one page for the GM to print. It holds the secrets, and is not for the players."""

from collections.abc import Mapping
from dataclasses import dataclass

from jinja2 import Environment, StrictUndefined

from gm_assistant.content.adventure import GONE, HOME, WITH_YOU, Clue, Conditions, Outcome, Source, named_in
from gm_assistant.text import capitalised, listing
from gm_assistant.views.tree_svg import asset
from gm_assistant.world.evening import Evening

_FINDING = {
    "arrive": "At {}",
    "notice": "Pay Attention at {}",
    "look": "Look at the {}",
    "search": "Search the {}",
    "ask": "Ask {}",
    "press": "Speak Plainly to {}",
}


@dataclass(frozen=True)
class _Page:
    """What the template asks of the evening. Clues have the `numbers` that they have in the prep."""

    evening: Evening
    numbers: Mapping[str, int]

    @property
    def clues(self) -> list[Clue]:
        return [clue for clue in self.evening.adventure.clues if clue.id in self.numbers]

    def _names(self, keys: tuple[str, ...]) -> str:
        return listing(self.evening.player(key).name for key in keys)

    def mark(self, key: str) -> str:
        adventure = self.evening.adventure
        scenes = [beat.id for beat in adventure.beats]
        endings = [ending.id for ending in adventure.endings]
        if key in self.numbers:
            return f"clue {self.numbers[key]}"
        if key in scenes:
            return f"scene {chr(ord('A') + scenes.index(key))}"
        return f"ending {endings.index(key) + 1}" if key in endings else f"“{key.replace('-', ' ')}”"

    def when(self, conditions: Conditions) -> str:
        def worded(condition: str) -> str:
            lead = "before" if condition.startswith("not ") else f"after {condition.rpartition(' ')[0]}".strip()
            return f"{lead} {listing(map(self.mark, named_in(condition)), 'or')}"

        return capitalised(", ".join(map(worded, self.evening.still_to_hold(conditions) or ())))

    def can_be(self, conditions: Conditions) -> bool:
        return self.evening.still_to_hold(conditions) is not None

    def place(self, name: str) -> str:
        return self.evening.home if name == HOME else name

    def finding(self, source: Source) -> str:
        of = self.evening.player(source.of).name if source.means in ("ask", "press") else self.place(source.of)
        return _FINDING[source.means].format(of)

    def _moved(self, key: str, place: str) -> str:
        where = {GONE: "is gone", WITH_YOU: "comes along"}.get(place, f"is at {self.place(place)}")
        return f"{self.evening.player(key).name} {where}"

    def effects(self, outcome: Outcome) -> str:
        """In the book's terms, for the GM to make so."""
        evening, gentle = self.evening, self.evening.gentle
        gone = (*outcome.leaves, *(outcome.dies if gentle else ()))
        told = [
            *(self.mark(key) for key in outcome.clues if key in self.numbers),
            *(f"mark {self.mark(key)}" for key in outcome.sets),
            outcome.hour,
            outcome.go and f"they are at {self.place(outcome.go)}",
            outcome.threat and f"/threat {outcome.threat} near",
            outcome.calm and "all threats go",
            outcome.panic and f"{outcome.panic:+} Panic",
            outcome.scar and not gentle and "a scar",
            outcome.gives and f"they have the {outcome.gives}",
            *(self._moved(key, place) for key, place in outcome.cast.items()),
            outcome.favour and f"a favour with {self._names(outcome.favour)}",
            outcome.grudge and f"a grudge from {self._names(outcome.grudge)}",
            outcome.joins and f"the warren gains {self._names(outcome.joins)}",
            gone and f"the warren loses {self._names(gone)}",
            *(f"{evening.player(key).name} dies" for key in outcome.dies if not gentle),
            *(f"{evening.player(key).name} is {role}" for key, role in outcome.roles.items()),
            outcome.custom and f"a custom: {evening.worded(outcome.custom).rstrip('.')}",
            outcome.thread and f"left open: {evening.text(outcome.thread).rstrip('.')}",
            outcome.to and f"go to {self.mark(outcome.to)}",
        ]
        return capitalised("; ".join(each for each in told if isinstance(each, str) and each))


def evening_page(evening: Evening, numbers: Mapping[str, int]) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["opening"] = capitalised
    template = environment.from_string(asset("evening.html"))
    return template.render(page=_Page(evening, numbers), evening=evening, adventure=evening.adventure)
