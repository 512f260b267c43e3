"""How moves are declared: once, for resolution, help, completion and docs alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gm_assistant.rules.acts import Act, Option
from gm_assistant.rules.dice import Band, Dice, Modifier, Stat
from gm_assistant.text import fold

if TYPE_CHECKING:
    from gm_assistant.rules.play import Play

Procedure = Callable[["Play", Act], None]


@dataclass(frozen=True)
class Terms:
    """The terms on which a move is made. Character moves plug in by returning changed terms."""

    stat: Stat | None = None
    stat_from: str = ""
    modifiers: tuple[Modifier, ...] = ()
    upgrades: Mapping[Band, Band] = field(default_factory=dict)
    certain: bool = False  # a 10+ without dice
    chosen: Dice | None = None  # in place of rolling
    calm: int = 1  # Panic removed by Relax or Help
    lasting: bool = False  # a mate's +1 is for ever
    successor_moves: int = 1
    senses: tuple[Option, ...] = ()
    because: str = ""  # the Character move to credit


Change = Callable[["Play", Act, Terms], Terms]


def slug_of(name: str) -> str:
    return fold(name).replace(" ", "-")


@dataclass(frozen=True)
class Move:
    """`trigger` completes "When ...". `outcomes` are shown with the roll; `rule` says whatever else there is to say."""

    name: str
    kind: Literal["basic", "special", "character"]
    trigger: str
    resolve: Procedure
    rule: str = ""
    stat: Stat | None = None
    outcomes: Mapping[Band, str] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    changes: Mapping[str, Change] = field(default_factory=dict)  # by the slug of the move changed
    on_taking: Procedure | None = None
    needs_freedom: bool = False
    needs_actor: bool = True
    works_despite: tuple[Literal["panic", "absence"], ...] = ()
    aim: Literal["nobody", "player", "rabbit", "npc"] = "nobody"  # whom it is made on
    about: Literal["nothing", "site", "trigger", "animal"] = "nothing"  # what its act's subject is
    mutual: bool = False  # two rabbits make it together, once
    secret_picks: bool = False
    in_company: bool = False  # rabbits who do it together each make the move
    personal: bool = False  # it concerns nobody but its actor
    rolls: bool = False  # it takes dice, though it has no outcomes of its own
    travels: bool = False  # it can cover ground
    quotes: bool = False  # all that its line says is for the record
    through: str = ""  # the move that using it makes, on changed terms
    otherwise: tuple[str, ...] = ("none",)  # what the same deed may be for a rabbit without it, likeliest first

    @property
    def takes_dice(self) -> bool:
        return bool(self.outcomes) or self.rolls

    @property
    def slug(self) -> str:
        return slug_of(self.name.partition("/")[0])


@dataclass(frozen=True)
class Book:
    """Moves, and the procedures that are not moves: their later steps, and bookkeeping."""

    moves: Mapping[str, Move]
    procedures: Mapping[str, Procedure]

    @classmethod
    def of(cls, *moves: Move, procedures: Mapping[str, Procedure] | None = None) -> "Book":
        return cls({move.slug: move for move in moves}, procedures or {})

    def __or__(self, other: "Book") -> "Book":
        return Book({**self.moves, **other.moves}, {**self.procedures, **other.procedures})

    def find(self, slug: str) -> Move | None:
        return self.moves.get("help" if slug == "hinder" else slug)

    def made(self, slug: str) -> Move | None:
        """The move that is made by using this one: Bolt for Swift Runner."""
        move = self.find(slug)
        return self.moves[move.through] if move and move.through else move

    def name(self, slug: str) -> str:
        """What to call the move as it is made: Help and Hinder are one move with two names."""
        move = self.moves.get(slug)
        return move.name.partition("/")[0] if move else slug.replace("-", " ").title()

    def of_kind(self, kind: str) -> list[Move]:
        return [move for move in self.moves.values() if move.kind == kind]
