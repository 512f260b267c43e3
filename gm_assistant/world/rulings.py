"""A deed that has no written answer, as the GM needs it."""

from msgspec import json
from msgspec.structs import replace

from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.world.remarks import Party
from gm_assistant.world.things import Named

AT_LARGE = "at-large"  # the cue of attention that is paid to nothing in particular
# Families of deed, as in intents/deeds.yaml.
BEYOND = ("fire", "letters", "wings", "hands")  # any rabbit
BODILY = ("tend", "fond", "play", "sign", "still", "step")  # which need no thing
SHIFTING = ("fetch", "place", "throw", "fell", "break", "give")


class Ruling(Value, frozen=True):
    """All of its words are as the GM would say them."""

    family: str
    told: str  # the deed, as a sentence
    thing: Named | None = None  # by the player's name for it
    where: str = ""  # "under the loose stone"
    inside: bool = False  # the rabbit goes in or under the thing
    means: Named | None = None  # what it is done with
    touches: tuple[str, ...] = ()  # the things already here that it names, or names a part of
    alters: str = ""  # the one of those that it is done to
    whom: Party = Party()
    aim: str = ""  # the sort of its purpose
    aim_words: str = ""
    lacking: str = ""  # a thing that it needs, which could not be here
    scheme: str = ""  # the saying that it is an instance of
    at_the_threat: bool = False
    quick: bool = False  # there is time for it with a hunter close

    @property
    def is_a_test(self) -> bool:
        return self.aim in ("beneath", "depth", "fit", "firm", "flow", "learn", "feel", "speed", "sound")

    @property
    def uncovers(self) -> bool:
        """Whether it would bring to light what a thing hides."""
        return (
            self.inside
            or self.aim in ("beneath", "depth", "learn")
            or self.family
            in (
                "fell",
                "open",
                "break",
                "push",
                "lug",
                "shake",
            )
        )

    def as_act(self, actor: RabbitId | None) -> Act:
        thing = self.thing.name if self.thing else ""
        return self.riding_on(Act("gm.rule", actor, thing=thing))

    def riding_on(self, move: Act) -> Act:
        """The move, with what a hit on it comes to."""
        return replace(move, answers={**move.answers, "ruling": (json.encode(self).decode(),)})

    @classmethod
    def of(cls, act: Act) -> "Ruling":
        return json.decode(act.answer("ruling"), type=cls)
