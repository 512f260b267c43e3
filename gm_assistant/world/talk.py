"""How the talk in a scene stands, and who goes on with the players to the next."""

from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.lineage import Sex


class Talk(Value, frozen=True):
    creatures: tuple[str, ...] = ()  # the birds and beasts who are here, latest first
    listener: str = ""  # the one of them who was last spoken to, unless a rabbit has been since
    parley: bool = False  # the threat was last spoken to
    looks: str = ""  # of the stranger: "lame old doe"
    sex: Sex | None = None  # likewise
    kit: bool = False  # likewise
    unnamed: RabbitId | None = None  # met here, under a name that the player did not choose
    matter: str = ""  # of the last answer, for "why?"
    place: str = ""  # that the last answer was about, for "is it dangerous?"
    parent: str = ""  # "mother", if one whom the records do not have was last spoken to
    along: tuple[RabbitId, ...] = ()  # the NPCs who go where the players go, latest first
    tagging_along: tuple[str, ...] = ()  # the creatures who do
    names: dict[str, str] = {}  # those that the player has given to creatures

    def onward(self) -> "Talk":
        """As it stands when the next scene begins."""
        return Talk(self.tagging_along, along=self.along, tagging_along=self.tagging_along, names=self.names)
