"""The state of a campaign: a fold over its events."""

from gm_assistant.gm import procedures
from gm_assistant.rules.base import Event, Value
from gm_assistant.rules.book import Book
from gm_assistant.rules.catalog import RULES
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.rules.moves.innovate import as_book
from gm_assistant.rules.table import Innovation, Table
from gm_assistant.rules.table_events import TableEvent
from gm_assistant.warren.graph import Warren
from gm_assistant.world.notebook import Notebook, NotebookEvent
from gm_assistant.world.stage import Stage, StageEvent

_BOOK = RULES | procedures.BOOK


class State(Value, frozen=True):
    """All but the warren. It stays small however long the campaign, so that snapshots are cheap."""

    table: Table = Table()
    stage: Stage = Stage()
    notebook: Notebook = Notebook()

    def after(self, event: Event) -> "State":
        match event:
            case TableEvent():
                return State(event.fold(self.table), self.stage, self.notebook)
            case StageEvent():
                return State(self.table, event.fold(self.stage), self.notebook)
            case NotebookEvent():
                return State(self.table, self.stage, event.fold(self.notebook))
            case WarrenEvent():
                return self
        raise TypeError(f"Nothing folds {type(event).__name__}")


class World:
    def __init__(self) -> None:
        self.state = State()
        self.kin = Warren()
        self._book: tuple[tuple[Innovation, ...], Book] = (), _BOOK

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def stage(self) -> Stage:
        return self.state.stage

    @property
    def notebook(self) -> Notebook:
        return self.state.notebook

    @property
    def book(self) -> Book:
        if self._book[0] is not self.table.innovations:
            self._book = self.table.innovations, _BOOK | as_book(self.table.innovations)
        return self._book[1]

    def apply(self, event: Event) -> None:
        if isinstance(event, WarrenEvent):
            self.kin.apply(event)
        else:
            self.state = self.state.after(event)

    def mark(self) -> object:
        return self.state, self.kin.mark()

    def rewind(self, mark: object) -> None:
        assert isinstance(mark, tuple)
        self.state, warren_mark = mark
        self.kin.rewind(warren_mark)
