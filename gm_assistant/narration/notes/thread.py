"""Facts as the notes give them, and what is kept in mind from one sentence to the next."""

from collections.abc import Callable, Iterable

from msgspec.structs import fields, replace

from gm_assistant.rules.base import Value

Who = str
"""A rabbit's id, or a name after `UNRECORDED`."""
Group = tuple[Who, ...]
Recast = Callable[[Iterable[Who]], tuple[Who, ...]]

UNRECORDED = "?"
DOUBT = "doubt"  # the key of the question in which doubts wait


class Fact(Value, frozen=True):
    """A label of `labels.py`, said of `first`, or of `first` towards `second`. A "litter" has its parents first."""

    label: str
    first: tuple[Who, ...]
    second: tuple[Who, ...] = ()
    text: str = ""
    chance: float = 1

    @property
    def rabbits(self) -> tuple[Who, ...]:
        return (*self.first, *self.second)

    def recast(self, recast: Recast) -> "Fact":
        return replace(self, first=recast(self.first), second=recast(self.second))

    def swapped(self, old: Who, new: Who) -> "Fact":
        return self.recast(lambda rabbits: tuple(new if one == old else one for one in rabbits))


class Doubt(Value, frozen=True):
    """A fact that waits to be accepted. It clashes with the records for `reason`, or takes `typed` to be `meant`."""

    fact: Fact
    words: str
    reason: str = ""
    typed: str = ""
    meant: Who = ""


class Thread(Value, frozen=True):
    subject: tuple[Who, ...] = ()
    said: tuple[Who, ...] = ()  # in the last sentence that spoke of anyone
    recent: tuple[Who, ...] = ()  # latest first
    couple: tuple[Who, ...] = ()
    couples: tuple[Who, ...] = ()  # two by two, from the last sentence that paired more than one
    kits: tuple[Who, ...] = ()
    newest: tuple[Who, ...] = ()  # first recorded by the last sentence that had facts
    paired: tuple[Who, ...] = ()  # whose mate has not been named yet
    since_couple: int = 0  # sentences about others
    since_kits: int = 0
    expecting: tuple[Who, ...] = ()  # the parents of kits who have not been named yet
    expected_sex: str = ""
    assumed: tuple[Who, ...] = ()  # kits whose father was taken to be their mother's mate
    unsure_sex: tuple[Who, ...] = ()  # known only from a pronoun, or faintly
    places: tuple[str, ...] = ()  # folded names that are not rabbits'
    facts: tuple[Fact, ...] = ()  # of the last sentence that had any
    narrator: tuple[Who, ...] = ()  # the rabbit who is writing
    broken: bool = False  # the subject is a guess, or a name that was not heard as a rabbit's has come since
    unheard: bool = False  # the last sentence had a capitalised word that may be a rabbit whom the model missed
    bynames: tuple[Fact, ...] = ()  # words that are nicknames, if they turn out to be used as names
    suspected: tuple[Fact, ...] = ()  # a mating that was too faintly told to record, and that kits would bear out
    lately: tuple[Fact, ...] = ()  # the last few matings and deaths, latest first
    entry: tuple[Who, ...] = ()  # the rabbit under whose heading this is
    mending: int = 0  # sentences to come that are part of a correction

    def afresh(self, *entry: Who) -> "Thread":
        """Under a new heading."""
        kept = {name: getattr(self, name) for name in ("places", "narrator", "bynames", "unsure_sex")}
        return Thread(entry, entry, entry, entry=entry, **kept)

    def recast(self, recast: Recast) -> "Thread":
        def whole(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
            return tuple(new for old in facts if len((new := old.recast(recast)).rabbits) == len(old.rabbits))

        groups = {name: recast(getattr(self, name)) for name in _GROUPS}
        return replace(
            self,
            facts=whole(self.facts),
            lately=whole(self.lately),
            bynames=whole(self.bynames),
            suspected=whole(self.suspected),
            **groups,
        )


_GROUPS = [field.name for field in fields(Thread) if field.type == tuple[Who, ...] and field.name != "places"]
NO_THREAD = Thread()
