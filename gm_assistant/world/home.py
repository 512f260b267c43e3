"""The home warren as a community. Its residents are in the family tree."""

from typing import Literal

from msgspec.structs import replace

from gm_assistant.rules.base import Value

Season = Literal["spring", "summer", "autumn", "winter"]
MOST_FORTUNE = 4


class Home(Value, frozen=True):
    name: str = ""
    customs: tuple[str, ...] = ()
    season: Season = "spring"
    food: int = 2
    safety: int = 2
    crowding: int = 2

    def fortunes_changed(self, food: int = 0, safety: int = 0, crowding: int = 0) -> "Home":
        def moved(level: int, by: int) -> int:
            return max(0, min(MOST_FORTUNE, level + by))

        return replace(
            self,
            food=moved(self.food, food),
            safety=moved(self.safety, safety),
            crowding=moved(self.crowding, crowding),
        )
