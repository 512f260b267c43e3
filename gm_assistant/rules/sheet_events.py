"""Events that change one rabbit's sheet."""

from msgspec.structs import replace

from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.sheet import Forward, Sheet
from gm_assistant.rules.table import Table
from gm_assistant.rules.table_events import TableEvent, with_sheet


class SheetEvent(TableEvent, frozen=True):
    rabbit: RabbitId

    def change(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError

    def fold(self, table: Table) -> Table:
        return with_sheet(table, self.change(table.sheets[self.rabbit]))


class Acted(SheetEvent, frozen=True):
    """A rabbit made a move, with or without dice."""

    move: str
    turn: int

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, last_acted=self.turn)


class PanicChanged(SheetEvent, frozen=True):
    before: int
    panic: int
    max_panic: int
    cause: str = ""
    overflowed: bool = False

    def change(self, sheet: Sheet) -> Sheet:
        panicked = self.overflowed or (sheet.panicked and self.panic >= self.before)
        return replace(sheet, panic=self.panic, panicked=panicked)


class ForwardTaken(SheetEvent, frozen=True):
    forward: Forward

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, forwards=(*sheet.forwards, self.forward))


class ForwardSpent(SheetEvent, frozen=True):
    forward: Forward

    def change(self, sheet: Sheet) -> Sheet:
        forwards = list(sheet.forwards)
        forwards.remove(self.forward)
        return replace(sheet, forwards=tuple(forwards))


class HoldSet(SheetEvent, frozen=True):
    move: str
    hold: int

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, hold={move: n for move, n in {**sheet.hold, self.move: self.hold}.items() if n})


class Scarred(SheetEvent, frozen=True):
    move: str

    def change(self, sheet: Sheet) -> Sheet:
        hold = {move: n for move, n in sheet.hold.items() if move != self.move}
        return replace(sheet, scars=(*sheet.scars, self.move), hold=hold)


class MoveTaken(SheetEvent, frozen=True):
    move: str

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, moves=(*sheet.moves, self.move))


class AdvanceUsed(SheetEvent, frozen=True):
    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, advanced=True)


class DetailSet(SheetEvent, frozen=True):
    detail: str
    value: str

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, details={k: v for k, v in {**sheet.details, self.detail: self.value}.items() if v})


class BoastsSet(SheetEvent, frozen=True):
    boasts: tuple[str, ...]

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, boasts=self.boasts)


class HeldSet(SheetEvent, frozen=True):
    held: bool

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, held=self.held)


class ApartSet(SheetEvent, frozen=True):
    """Cut off from the others, or back with them."""

    apart: bool

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, apart=self.apart)


class PresumedDeadSet(SheetEvent, frozen=True):
    presumed_dead: bool

    def change(self, sheet: Sheet) -> Sheet:
        return replace(sheet, presumed_dead=self.presumed_dead, held=False, apart=False)
