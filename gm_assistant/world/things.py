"""One thing in the world."""

from gm_assistant.rules.base import RabbitId, Value

# Marks.
GONE = "gone"
CARRIED = "carried"  # at some time
NAMED = "named"  # into being, by a player
SIGN = "sign"  # of a threat
HINTED = "hinted"  # at, as worth a look
READ = "read"  # its cause is known


class Thing(Value, frozen=True):
    """It lies at a `place`, or is in the mouth of its `holder`."""

    key: str  # "setting/place/name" for where it was first found, which is where any lines written for it are
    name: str  # with no article
    kind: str
    place: str = ""
    holder: RabbitId | None = None
    marks: tuple[str, ...] = ()  # what has been done to it, such as "gnawed"
    note: str = ""  # what was said of it when it was named
    cause: str = ""  # what made a sign or a trail. Players do not know this until it is marked "read"
    leads: str = ""  # the place that a trail goes to
    left: str = ""  # how a deed left it, as a sentence

    @property
    def the(self) -> str:
        return f"the {self.name}"


class Named(Value, frozen=True):
    """A thing that a line names, whether or not it exists yet."""

    name: str
    kind: str
    said: str  # the line's own name for it, which may be of a part: "tuft of wool"
    absent: bool = False  # it could not be here
    part_of: str = ""  # the thing whose description names it
    told: str = ""  # the sentence that names it, if that is an adventure's

    @classmethod
    def of(cls, thing: Thing) -> "Named":
        return cls(thing.name, thing.kind, thing.name)
