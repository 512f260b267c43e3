"""The GM's own material, in the GM's own words."""

from collections.abc import Iterator
from typing import Literal

from gm_assistant.rules.base import RabbitId, Value
from gm_assistant.rules.lineage import Sex

MAX_ENTRIES = 5_000
OUR_WARREN = "the warren"  # until it has a name

# A "fact" was told in passing, and is not brought up unasked. A "next" is a note for next time.
Sort = Literal["rabbit", "animal", "place", "warren", "thing", "custom", "question", "clue", "next", "note", "fact"]
SUBJECTS: tuple[Sort, ...] = ("rabbit", "animal", "place", "warren", "thing")
TRAITS = ("manner", "want", "fear")  # those that our tables can fill


class Entry(Value, frozen=True):
    """A subject, whose `text` is its name; or something said, which may be `about` the subject of that number."""

    sort: Sort
    text: str
    number: int = 0  # none until it is kept
    about: int = 0
    secret: bool = False
    facets: dict[str, str] = {}  # the part that tells each of role, looks, manner, want, fear and a rise in rank
    terms: tuple[str, ...] = ()  # the roots of its words, by which a question finds it
    animal: str = ""  # as the GM put it: "vixen"
    threat: str = ""  # the threat whose lines that animal has: "fox"
    untitled: str = ""  # the "Yarrow" of "Dame Yarrow"
    sex: Sex | None = None
    rabbit: RabbitId | None = None
    chapter: int = 0

    @property
    def in_passing(self) -> bool:
        return self.sort == "fact" and not self.about


class Jotting(Value, frozen=True):
    """What some words add. `outdated` are older entries as they should now read: with no text, they go."""

    subject: Entry | None = None
    notes: tuple[Entry, ...] = ()
    outdated: tuple[Entry, ...] = ()

    @property
    def has_secrets(self) -> bool:
        return any(entry.secret for entry in (self.subject, *self.notes) if entry)


class Prep(Value, frozen=True):
    """Each tuple has what was touched last at its end."""

    subjects: tuple[Entry, ...] = ()
    notes: tuple[Entry, ...] = ()
    count: int = 0  # the highest number given out

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.subjects + self.notes

    def numbered(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)

    def called(self, name: str) -> Entry | None:
        wanted = name.casefold()
        return next((subject for subject in self.subjects if subject.text.casefold() == wanted), None)

    def place_name(self, name: str) -> str:
        """As the GM spelt it, if it is one of theirs."""
        bare = name.casefold().removeprefix("the ")
        own = (one.text for one in self.shown("place") if one.text.casefold().removeprefix("the ") == bare)
        return next(own, name)

    def of_rabbit(self, rabbit: RabbitId) -> Entry | None:
        return next((subject for subject in self.subjects if subject.rabbit == rabbit), None)

    def told_of(self, subject: Entry, *, secret: bool = False) -> list[Entry]:
        told = (note for note in self.notes if note.about == subject.number and note.secret == secret)
        return sorted(told, key=lambda note: note.number)

    def shown(self, *sorts: Sort) -> list[Entry]:
        """Those of these sorts that are no secret, and are not told of a subject."""
        found = (entry for entry in self.entries if entry.sort in sorts and not (entry.secret or entry.about))
        return sorted(found, key=lambda entry: entry.number)

    def facet(self, subject: Entry | None, facet: str) -> str:
        """The GM's last word on it."""
        told = self.told_of(subject) if subject else []
        return next((note.facets[facet] for note in reversed(told) if note.facets.get(facet)), "")

    def beasts(self) -> Iterator[Entry]:
        """The animals that have names of their own, latest first."""
        return (one for one in reversed(self.subjects) if one.animal and one.text != f"the {one.animal}")

    def title_for(self, animal: str, threat: str) -> str:
        """The name that a threat of this sort goes by."""
        named = [one for one in self.beasts() if not one.secret and (one.animal == animal or one.threat == threat)]
        # A weasel has the stoat's lines, but is not the stoat. A vixen is the fox.
        same = [one for one in named if one.animal == animal] or [
            one for one in named if {one.animal, animal} <= {threat, *_OTHER_WORDS.get(threat, ())}
        ]
        return same[0].text if same else ""


_OTHER_WORDS = {
    "fox": ("vixen",),
    "owl": ("barn owl", "tawny owl"),
    "cat": ("tomcat", "tom cat"),
    "dog": ("hound", "terrier", "lurcher", "collie", "sheepdog", "spaniel", "labrador", "greyhound", "whippet"),
    "badger": ("brock",),
}
