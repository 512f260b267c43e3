"""Events that change the table as a whole. Each folds itself into it."""

from msgspec.structs import replace

from gm_assistant.rules.acts import Question
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.debts import OVERDUE
from gm_assistant.rules.dice import Band, Dice, Modifier, Result, Stat
from gm_assistant.rules.sheet import Aid, Sheet
from gm_assistant.rules.table import Closing, Innovation, Mode, OpenRoll, Table

MAX_OPEN_QUESTIONS = 40
AID_MOVES = ("help", "hinder")


class TableEvent(Event, frozen=True):
    def fold(self, table: Table) -> Table:
        """Most events change the table. Those that keep this method only tell the story."""
        return table


def with_sheet(table: Table, sheet: Sheet) -> Table:
    return replace(table, sheets={**table.sheets, sheet.rabbit: sheet})


class ModeSet(TableEvent, frozen=True):
    mode: Mode

    def fold(self, table: Table) -> Table:
        return replace(table, mode=self.mode)


class DiceSet(TableEvent, frozen=True):
    physical: bool

    def fold(self, table: Table) -> Table:
        return replace(table, physical_dice=self.physical)


class GentleSet(TableEvent, frozen=True):
    gentle: bool

    def fold(self, table: Table) -> Table:
        return replace(table, gentle=self.gentle)


class SpeakerSet(TableEvent, frozen=True):
    rabbit: RabbitId | None

    def fold(self, table: Table) -> Table:
        return replace(table, speaker=self.rabbit if self.rabbit in table.sheets else None)


class PlayerNamed(TableEvent, frozen=True):
    """A player who had only a number keeps all that was theirs. Otherwise the rabbit changes hands."""

    rabbit: RabbitId
    player: str

    def fold(self, table: Table) -> Table:
        sheet = table.sheets[self.rabbit]
        for rabbit in filter(None, (self.rabbit, sheet.partner)):
            table = with_sheet(table, replace(table.sheets[rabbit], player=self.player))
        if not sheet.player.isdigit() or sheet.player in table.players:
            return table
        hold = {player: count for player, count in table.retire_hold.items() if player != sheet.player}
        if sheet.player in table.retire_hold:
            hold[self.player] = hold.get(self.player, 0) + table.retire_hold[sheet.player]
        return replace(table, retire_hold=hold)


class Asked(TableEvent, frozen=True):
    question: Question

    def fold(self, table: Table) -> Table:
        in_order = sorted((*table.questions, self.question), key=lambda question: -question.turn)
        crowded_out = [place for place, question in enumerate(in_order) if not question.owed][MAX_OPEN_QUESTIONS:]
        return replace(table, questions=tuple(q for place, q in enumerate(in_order) if place not in crowded_out))


class Settled(TableEvent, frozen=True):
    """A question was answered, or has gone. `behind` counts the questions with the same key and rabbit before it."""

    key: str
    rabbit: RabbitId | None = None
    behind: int = 0

    def fold(self, table: Table) -> Table:
        settled = next(iter(table.open_questions(self.key, self.rabbit)[self.behind :]), None)
        return replace(table, questions=tuple(question for question in table.questions if question is not settled))


class Chose(TableEvent, frozen=True):
    rabbit: RabbitId
    move: str
    picks: tuple[str, ...]
    text: str


class Recorded(TableEvent, frozen=True):
    """The result of a move that lives in the story: a vision, a secret, an epitaph."""

    rabbit: RabbitId | None
    move: str
    text: str


class Remarked(TableEvent, frozen=True):
    """A word from the rules, and no part of the story."""

    text: str


def position_of(roll: str) -> int:
    return int(roll.partition(":")[0])


def _opened(table: Table, rabbit: RabbitId, roll: OpenRoll, helpable: bool = True) -> Table:
    related = {who: other for who, other in table.open_rolls.items() if other.group == roll.group and who != rabbit}
    table = with_sheet(table, replace(table.sheets[rabbit], aids=()))
    return replace(table, open_rolls={**related, rabbit: roll} if helpable else related)


class Rolled(TableEvent, frozen=True):
    """`dice` is empty when only a total was given (`stated`), or when the result needed no dice (`because`)."""

    rabbit: RabbitId
    move: str
    dice: tuple[int, ...]
    total: int
    band: Band
    key: str
    group: int
    modifiers: tuple[Modifier, ...] = ()
    stated: int | None = None
    because: str = ""
    tied: tuple[RabbitId, ...] = ()
    again: bool = False

    @property
    def thrown(self) -> Dice | None:
        return Dice(self.dice, self.stated) if self.dice or self.stated is not None else None

    @property
    def result(self) -> Result:
        return Result(self.key, Dice(self.dice, self.stated), self.modifiers, self.total)

    @property
    def is_fresh(self) -> bool:
        """Whether the story has moved on with it. Help and a purchase belong to a roll already made."""
        return not (self.again or self.move in AID_MOVES)

    def fold(self, table: Table) -> Table:
        if not self.is_fresh:
            return table
        helpers = tuple(aid.helper for aid in table.sheets[self.rabbit].aids if aid.amount)
        return _opened(table, self.rabbit, OpenRoll(self.key, self.move, self.group, helpers), self.thrown is not None)


class Revealed(TableEvent, frozen=True):
    """One side of a Compete: the face chosen, and what it counts as after Help."""

    rabbit: RabbitId
    face: int
    value: int
    key: str
    group: int

    def fold(self, table: Table) -> Table:
        return _opened(table, self.rabbit, OpenRoll(self.key, "compete", self.group))


class Aided(TableEvent, frozen=True):
    """An attempt at Help or Hinder on the roll with the key `roll`, or else on the rabbit's next."""

    rabbit: RabbitId
    aid: Aid
    roll: str = ""

    def fold(self, table: Table) -> Table:
        if not self.roll:
            sheet = table.sheets[self.rabbit]
            return with_sheet(table, replace(sheet, aids=(*sheet.aids, self.aid)))
        roll = table.open_rolls[self.rabbit]
        tried = replace(roll, helpers=(*roll.helpers, self.aid.helper))
        return replace(table, open_rolls={**table.open_rolls, self.rabbit: tried})


class AidLapsed(TableEvent, frozen=True):
    """The Help that waited for this rabbit's next roll is of no more use."""

    rabbit: RabbitId

    def fold(self, table: Table) -> Table:
        return with_sheet(table, replace(table.sheets[self.rabbit], aids=()))


class UsedThisScene(TableEvent, frozen=True):
    what: str

    def fold(self, table: Table) -> Table:
        return replace(table, used_this_scene=(*table.used_this_scene, self.what))


class MoveInnovated(TableEvent, frozen=True):
    move: Innovation
    replaces: str = ""

    def fold(self, table: Table) -> Table:
        kept = (move for move in table.innovations if move.slug != self.replaces)
        return replace(table, innovations=(*kept, self.move))


class TriggerForbidden(TableEvent, frozen=True):
    trigger: str

    def fold(self, table: Table) -> Table:
        return replace(table, forbidden=(*table.forbidden, self.trigger))


class Joined(TableEvent, frozen=True):
    """A player's new rabbit."""

    rabbit: RabbitId
    player: str
    stats: dict[Stat, int]
    partner: RabbitId | None = None

    def fold(self, table: Table) -> Table:
        sheet = Sheet(self.rabbit, self.player, self.stats, partner=self.partner)
        if self.partner:
            partner = table.sheets[self.partner]
            table = with_sheet(table, replace(partner, partner=self.rabbit))
            sheet = replace(sheet, advanced=partner.advanced)
        vacancies = {player: moves for player, moves in table.vacancies.items() if player != self.player}
        return replace(with_sheet(table, sheet), vacancies=vacancies)


class Retired(TableEvent, frozen=True):
    """`successor_moves` is 0 when the player gets no new rabbit."""

    rabbit: RabbitId
    player: str
    successor_moves: int

    def fold(self, table: Table) -> Table:
        return replace(
            table,
            sheets={
                rabbit: replace(sheet, partner=None) if sheet.partner == self.rabbit else sheet
                for rabbit, sheet in table.sheets.items()
                if rabbit != self.rabbit
            },
            speaker=None if table.speaker == self.rabbit else table.speaker,
            questions=tuple(
                q for q in table.questions if q.rabbit != self.rabbit and (q.owed or self.rabbit not in q.act.targets)
            ),
            open_rolls={rabbit: roll for rabbit, roll in table.open_rolls.items() if rabbit != self.rabbit},
            vacancies={**table.vacancies, self.player: self.successor_moves}
            if self.successor_moves
            else table.vacancies,
        )


class RetireHoldSet(TableEvent, frozen=True):
    player: str
    hold: int

    def fold(self, table: Table) -> Table:
        return replace(table, retire_hold={**table.retire_hold, self.player: self.hold})


def _overdue(debt: Question) -> Question:
    return debt if OVERDUE in debt.act.cues else replace(debt, act=replace(debt.act, cues=(*debt.act.cues, OVERDUE)))


class SceneBegan(TableEvent, frozen=True):
    number: int

    def fold(self, table: Table) -> Table:
        sheets = {
            rabbit: replace(
                sheet,
                held=False,
                apart=False,
                aids=(),
                hold={move: hold for move, hold in sheet.hold.items() if move != "pay-attention"},
                forwards=tuple(f for f in sheet.forwards if f.lasting or not f.scope or f.site is not None),
            )
            for rabbit, sheet in table.sheets.items()
        }
        lasting = tuple(_overdue(q) if q.owed else q for q in table.questions if q.owed or q.lasts == "always")
        return replace(table, scene=self.number, sheets=sheets, questions=lasting, open_rolls={}, used_this_scene=())


class ClosingSet(TableEvent, frozen=True):
    closing: Closing | None

    def fold(self, table: Table) -> Table:
        return replace(table, closing=self.closing)


class ChapterClosed(TableEvent, frozen=True):
    number: int
    kits_grown: int = 0

    def fold(self, table: Table) -> Table:
        sheets = {rabbit: replace(sheet, forwards=(), advanced=False) for rabbit, sheet in table.sheets.items()}
        return replace(table, chapter=self.number + 1, closing=None, sheets=sheets)


class TimePassed(TableEvent, frozen=True):
    dice: tuple[int, ...]
    births: int
    deaths: int
    spared: int = 0  # deaths that the table chose not to have

    def fold(self, table: Table) -> Table:
        return replace(table, open_rolls={})
