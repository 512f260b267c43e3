"""What a line can mean. Every slot is resolved; `words` are only for storing and quoting."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gm_assistant.content.schema import Time
from gm_assistant.rules.acts import Act, Input, Option, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import Dice, Modifier
from gm_assistant.rules.lineage import Sex
from gm_assistant.world.deeds import Deed
from gm_assistant.world.inquiries import Inquiry
from gm_assistant.world.notebook import Taught
from gm_assistant.world.prep import Entry, Jotting
from gm_assistant.world.queries import Query
from gm_assistant.world.remarks import Party, Remark
from gm_assistant.world.rulings import Ruling
from gm_assistant.world.statements import Statement
from gm_assistant.world.things import Named

if TYPE_CHECKING:
    from gm_assistant.narration.family.reader import Outcome

Direction = Literal["ancestors", "descendants"]
Sort = Literal["chatter", "note", "move", "scene", "dice"]  # what a line may be taken for at a table
SORTS: dict[Sort, str] = {"chatter": "chatter", "note": "a note", "move": "a move", "scene": "scene", "dice": "dice"}
Effect = Literal["held", "freed", "apart", "rejoins", "scar", "panic-up", "panic-down"]


@dataclass(frozen=True)
class Intent:
    pass


@dataclass(frozen=True)
class Command(Intent):
    """A slash command, or plain words for one."""

    name: str
    arguments: str = ""


@dataclass(frozen=True)
class Explain(Intent):
    """A move, by its slug, or one of the game's terms. With `options`, it is those that are explained."""

    rule: str
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Secret(Intent):
    """With no text, no secret is kept after all."""

    text: str


@dataclass(frozen=True)
class Trouble(Intent):
    """The line was meant for the program, and cannot be used. The `reason` is for the player."""

    reason: str
    private: bool = False
    remind: bool = False
    kept: bool = False  # the line stays in the story, where a correction can reach it


@dataclass(frozen=True)
class MakeMove(Intent):
    """`in_passing` may answer what the move goes on to ask, and so may each of a command's `arguments`."""

    act: Act
    in_passing: str = ""
    arguments: tuple[str, ...] = ()
    problem: str = ""  # with its dice
    preface: str = ""  # the table that says why it is this move, where the GM chose it


@dataclass(frozen=True)
class Doubt(Intent):
    """It may be a move. Each of the question's options holds the acts that it comes to."""

    question: Question


@dataclass(frozen=True)
class Choose(Intent):
    question: Question
    picks: tuple[str, ...]
    cues: tuple[str, ...] = ()
    in_passing: str = ""
    arguments: tuple[str, ...] = ()
    whole: bool = False  # it has both picks of a secret question


@dataclass(frozen=True)
class Remind(Intent):
    """Nothing was said, so the open question is put again."""


@dataclass(frozen=True)
class Waive(Intent):
    """These rolls, which wait for their dice, are not made."""

    rolls: tuple[Question, ...]


@dataclass(frozen=True)
class Repeat(Intent):
    """What the GM last told is told again."""

    told: str


@dataclass(frozen=True)
class Throw(Intent):
    """Dice, or the `problem` with them. The arbiter gives them to a move, or to the `question` that waits for them."""

    dice: Dice | None = None
    told: tuple[Modifier, ...] = ()
    problem: str = ""
    owner: RabbitId | None = None
    question: Question | None = None
    lone_face: int = 0  # a bare number that may be only one of the dice


@dataclass(frozen=True)
class SpendHold(Intent):
    act: Act


@dataclass(frozen=True)
class Rewrite(Intent):
    """The turn at `position` had these inputs."""

    position: int
    inputs: tuple[Input, ...]
    lesson: Taught | None = None
    note: str = "Corrected."


@dataclass(frozen=True)
class Rethrow(Intent):
    """Earlier rolls, by their keys, had these dice. `edits` give them any modifiers that were told."""

    dice: tuple[tuple[str, Dice], ...]
    edits: tuple[Rewrite, ...] = ()


@dataclass(frozen=True)
class Again(Intent):
    """The last thing done is done once more. `understand` puts that in its place."""


@dataclass(frozen=True)
class Unsaid(Intent):
    """Words taken back in the same breath."""


@dataclass(frozen=True)
class Go(Intent):
    """To a place of the setting; or to another, which has a `ground`; or with no place, onward."""

    place: str = ""
    ground: tuple[str, ...] = ()
    hour: Time | None = None
    left: tuple[RabbitId, ...] = ()  # at a table, those who do not come
    through: bool = False  # it goes on past any stage where nothing happens


@dataclass(frozen=True)
class Wait(Intent):
    until: Time | None


@dataclass(frozen=True)
class Look(Intent):
    """At one of these, or else all round. `sought` is whether the thing is what the rabbits came for."""

    thing: Named | None = None
    threat: str = ""
    rabbit: RabbitId | None = None
    creature: str = ""
    told: str = ""  # what has been said of the part of them that is looked at
    stranger: bool = False
    place: str = ""
    actor: RabbitId | None = None
    searching: bool = False  # under, behind or inside it
    in_prose: bool = False  # a look all round that is part of the story, and wants no lists
    sought: bool = False


@dataclass(frozen=True)
class Handle(Intent):
    """The thing may go to `whom`, at the `threat` or into an `other` thing."""

    verb: str
    thing: Named | None
    actor: RabbitId | None = None
    whom: RabbitId | None = None
    other: str = ""
    threat: str = ""
    sought: bool = False
    firm: bool = field(default=False, compare=False)  # it plainly changes where the thing is, so it is no mere colour
    words: str = field(default="", compare=False)


@dataclass(frozen=True)
class Scheme(Intent):
    """One of the sayings of that set."""

    saying: str
    actor: RabbitId | None = None
    words: str = ""  # the deed, said back, where no saying tells it


@dataclass(frozen=True)
class Rule(Intent):
    """A deed that has no written answer."""

    ruling: Ruling
    actor: RabbitId | None = None


@dataclass(frozen=True)
class Pursue(Intent):
    """Something that is done about an adventure, and needs no roll."""

    act: Act


@dataclass(frozen=True)
class Speak(Intent):
    remark: Remark
    actor: RabbitId | None = None


@dataclass(frozen=True)
class Ask(Intent):
    """An open question. `about` is its sort, as in corpora/README.md, or "" for one about the world."""

    about: str
    place: str = ""
    threat: str = ""
    rabbit: RabbitId | None = None
    topic: str = ""
    inquiry: Inquiry | None = None
    holder: RabbitId | None = None  # who has Pay Attention's hold to spend on it
    insist: bool = False  # it was handed to the player, who hands it back


@dataclass(frozen=True)
class Recall(Intent):
    """A question about what has happened: in the "story", "last" time, a "chapter" or a "matter" of a foe or a place;
    one "deed"; what is "open", or "promises"; or "who" a rabbit is, its "deeds", how it "died" or is "remembered"."""

    about: str
    rabbit: RabbitId | None = None
    chapter: int = 0
    foe: str = ""
    place: str = ""
    deed: Deed | None = None


@dataclass(frozen=True)
class Consult(Intent):
    query: Query
    odds: str
    words: str


@dataclass(frozen=True)
class ThreatMoves(Intent):
    """`distance` is one of a threat's, or "gone", or "closer"; or "about" if it is only said to be there."""

    name: str
    distance: str
    words: str = ""


@dataclass(frozen=True)
class HourComes(Intent):
    hour: Time


@dataclass(frozen=True)
class Befalls(Intent):
    effect: Effect
    rabbits: tuple[RabbitId, ...]
    amount: int = 1
    by: str = ""  # a threat
    words: str = ""


@dataclass(frozen=True)
class Dies(Intent):
    rabbit: RabbitId
    cause: str = ""
    words: str = ""


@dataclass(frozen=True)
class HomeLife(Intent):
    """A report on coming home, days spent there, the kits' names, or words for the dead.

    A large step that the words only imply is put to the player first, by `asking`.
    """

    act: Act
    asking: str = ""


@dataclass(frozen=True)
class ComesOrGoes(Intent):
    who: Party
    comes: bool
    along: bool = False  # they go where the players go from now on
    to: str = ""  # the place that they are sent to
    after_all: bool = False  # the player had thought that they did
    announced: bool = False  # a GM has presented them by name


@dataclass(frozen=True)
class NameIs(Intent):
    """That of the stranger, of a creature, or of the player's `own` rabbit."""

    name: str
    sex: Sex | None = None
    creature: str = ""
    along: bool = False
    own: RabbitId | None = None


@dataclass(frozen=True)
class Declare(Intent):
    """Something lasting about the world: a "fact", "backstory", "prep" or a "name"."""

    sort: str
    words: str
    statements: tuple[Statement, ...] = ()


@dataclass(frozen=True)
class Prepare(Intent):
    """The GM's own material. With no jottings, the words only describe, and what they say is kept by another."""

    jottings: tuple[Jotting, ...] = ()
    quietly: bool = False
    forward: bool = False  # its subjects are only brought to the fore


@dataclass(frozen=True)
class LookUp(Intent):
    """A `listing` of one sort of prep, or of "all"; or a subject, with whatever else is `found` to bear on it."""

    listing: str = ""
    subject: Entry | None = None
    facet: str = ""
    found: tuple[Entry, ...] = ()
    missing: str = ""  # what was asked for, if there is nothing on it
    page: int = 1


@dataclass(frozen=True)
class Amend(Intent):
    """Strike, edit, hide, reveal, introduce or fill an entry of the prep. If there are several, it is unclear which."""

    change: str
    entries: tuple[Entry, ...]
    facets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Address(Intent):
    """The next "I" or "you" is this rabbit."""

    rabbit: RabbitId
    speaking: bool = False  # its player has only said who they are


@dataclass(frozen=True)
class Plays(Intent):
    rabbit: RabbitId
    player: str


@dataclass(frozen=True)
class Retake(Intent):
    """The last line, which is `words`, is taken for this instead. What it then means comes after."""

    sort: Sort
    words: str
    move: str = ""


@dataclass(frozen=True)
class NewRabbit(Intent):
    act: Act
    in_passing: str = ""


@dataclass(frozen=True)
class Kinship(Intent):
    """What the family reader made of `words`. It may settle the follow-up question that it had asked."""

    outcome: "Outcome"
    words: str
    chosen: tuple[RabbitId, ...] = ()
    settles: Question | None = None


@dataclass(frozen=True)
class DrawTree(Intent):
    """Of the whole warren, of one rabbit, or of one of several who share a name."""

    rabbits: tuple[RabbitId, ...]
    direction: Direction | None = None
    settles: Question | None = None


@dataclass(frozen=True)
class Colour(Intent):
    """Story that changes nothing. `tried` is whether it may have been meant for the open question."""

    tried: bool = False
    mood: str = ""  # a saying of the set "colour", or else a table of that name
    sort: str = ""  # what the saying means
    rabbit: RabbitId | None = None  # who is by to take part
    statements: tuple[Statement, ...] = ()  # a memory is kept
    words: str = ""  # as the GM would say them back


@dataclass(frozen=True)
class Chatter(Intent):
    pass
