"""What a turn's events say to the players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from gm_assistant.rules import lineage
from gm_assistant.rules import sheet_events as sheets
from gm_assistant.rules import table_events as tables
from gm_assistant.rules.acts import Question
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.dice import BAND_NAMES
from gm_assistant.rules.effects import TIED
from gm_assistant.rules.lineage import Kin
from gm_assistant.rules.sheet import BASE_MAX_PANIC
from gm_assistant.rules.table import Table
from gm_assistant.text import listing
from gm_assistant.views.layout import WIDTH, paragraphs, sentence, unbroken
from gm_assistant.views.rulebook import summary
from gm_assistant.views.scene import scene_phrase
from gm_assistant.views.sheets import stat_line
from gm_assistant.world.stage import StageEvent

_ACTING_ON = {"answer": "acting on that", "advice": "following it", "order": "obeying", "warning": "responding"}


def question_text(question: Question) -> str:
    if question.kind in ("secret", "number") or not question.options:
        return question.prompt
    choices = [unbroken(f"{number} {option.label}") for number, option in enumerate(question.options, 1)]
    if len(choices) <= 4 and any(len(choice) > 45 for choice in choices):
        return "\n".join([question.prompt, *choices])
    joined = " ".join(choices) if choices[-1].endswith("?") else sentence(", ".join(choices))
    gap = " " if len(question.prompt) + len(joined) < WIDTH else "\n"
    return f"{question.prompt}{gap}{joined}"


def dice_request(questions: Sequence[Question], book: Book) -> str:
    rollers: dict[str, list[str]] = {}
    for question in questions:
        if question.kind == "dice":
            rollers.setdefault(book.name(question.act.move), []).append(unbroken(question.prompt))
    return " ".join([*(f"{move}: {', '.join(who)}." for move, who in rollers.items()), "Dice?"])


def arithmetic(rolled: tables.Rolled) -> str:
    if rolled.thrown is None:
        return f"{'10+' if rolled.band == 'strong' else 'a miss'} without dice ({rolled.because})"
    modifiers = rolled.modifiers
    start = "+".join(map(str, rolled.dice))
    if rolled.stated is not None:
        modifiers = tuple(m for m in modifiers if m.label in ("Help", "Hinder", "from Panic"))
        start = f"{rolled.stated} total"
    text = " ".join([start, *(f"{m.amount:+d} {m.label}" for m in modifiers)])
    if modifiers or len(rolled.dice) == 2:
        text += f" = {rolled.total}"
    if rolled.because == "Fertile":
        return f"chosen (Fertile) {text}"
    return f"{text}, counts as {BAND_NAMES[rolled.band]} ({rolled.because})" if rolled.because else text


@dataclass
class Narrator:
    """Words for events, given the table that they left."""

    table: Table
    kin: Kin
    book: Book
    _subject: RabbitId | None = None
    _after_mechanics: bool = False

    def tell(self, events: Sequence[Event]) -> str:
        phrases: list[str] = []
        for kind, group in groupby(events, key=type):
            run = list(group)
            for phrase in [self._deaths(run)] if kind is lineage.Died else map(self._phrase, run):
                phrases.append(phrase)
                self._after_mechanics = not issubclass(kind, StageEvent) if phrase else self._after_mechanics
        return paragraphs(phrases)

    def _deaths(self, events: Iterable[Event]) -> str:
        names = [self._name(event.rabbit) for event in events if isinstance(event, lineage.Died)]
        one, many = ("has gone away", "have gone away") if self.table.gentle else ("is dead", "are dead")
        return f"{listing(names)} {one if len(names) == 1 else many}."

    def _name(self, rabbit: RabbitId) -> str:
        return self.kin.rabbit(rabbit).name if rabbit in self.kin else "someone"

    def _lead(self, rabbit: RabbitId) -> str:
        """The rabbit's name, unless it is already clear who is meant."""
        clear = self._subject == rabbit or list(self.table.sheets) == [rabbit]
        self._subject = rabbit
        return "" if clear else f"{self._name(rabbit)}: "

    def _phrase(self, event: Event) -> str:
        match event:
            case sheets.SheetEvent():
                return self._sheet_phrase(event)
            case tables.TableEvent():
                return self._table_phrase(event)
            case lineage.WarrenEvent():
                return self._warren_phrase(event)
            case StageEvent():
                return scene_phrase(event, self._after_mechanics)
        return ""

    def _rolled(self, rolled: tables.Rolled) -> str:
        self._subject = rolled.rabbit
        move = self.book.find(rolled.move)
        outcome = move.outcomes.get(rolled.band, "") if move else ""
        missed = "Miss. " if rolled.band == "miss" and rolled.thrown else ""
        heading = f"{self._name(rolled.rabbit)}, {self.book.name(rolled.move)}"
        return f"\n{heading}: {arithmetic(rolled)}. {unbroken(missed + outcome)}"

    def _joined(self, joined: tables.Joined) -> str:
        sex = self.kin.rabbit(joined.rabbit).sex if joined.rabbit in self.kin else None
        who = ", ".join(filter(None, [self._name(joined.rabbit), sex]))
        paired = f" Paired with {self._name(joined.partner)}." if joined.partner else ""
        return f"\n{who}. {stat_line(joined.stats)}. Panic 0/{BASE_MAX_PANIC + joined.stats['steady']}.{paired}"

    def _panic(self, change: sheets.PanicChanged) -> str:
        cause = f" ({'fates tied' if change.cause == TIED else change.cause})" if change.cause else ""
        text = unbroken(f"{self._lead(change.rabbit)}Panic {change.panic}/{change.max_panic}{cause}")
        if change.overflowed:
            return f"{text}, and past it: panicked!"
        return f"{text}, the maximum." if change.before < change.panic == change.max_panic else f"{text}."

    def _sheet_phrase(self, event: sheets.SheetEvent) -> str:
        name = self._name(event.rabbit)
        match event:
            case sheets.PanicChanged():
                return self._panic(event)
            case sheets.ForwardTaken(forward=forward) if forward.moves:
                moves = listing(map(self.book.name, forward.moves), "or")
                return f"{self._lead(event.rabbit)}{forward.amount:+d} forward to {moves}."
            case sheets.ForwardTaken(forward=forward):
                when = "digging there" if forward.site is not None else _ACTING_ON.get(forward.scope)
                return f"{self._lead(event.rabbit)}{forward.amount:+d} forward{f' when {when}' if when else ''}."
            case sheets.HoldSet(move=move, hold=hold):
                unspent = move == "pay-attention" and hold and event.rabbit in self.table.holders(move)
                hint = " Ask a question (/hold lists them)." if unspent else ""
                return f"{self._lead(event.rabbit)}Hold {hold}.{hint}"
            case sheets.Scarred(move=move):
                return f"{self._lead(event.rabbit)}{self.book.moves[move].name} is crossed off."
            case sheets.MoveTaken(move=move):
                self._subject = event.rabbit
                return f"\n{name} takes {summary(self.book.moves[move])}"
            case sheets.HeldSet(held=held):
                return f"{name} is {'held' if held else 'free'}."
            case sheets.ApartSet(apart=apart):
                return f"{name} is {'cut off from' if apart else 'back with'} the others."
            case sheets.PresumedDeadSet(presumed_dead=True):
                return f"Everyone thinks {name} dead. Use the move again to come back."
            case sheets.PresumedDeadSet():
                self._subject = event.rabbit
                return f"{name} is back: hurt, but alive."
        return ""

    def _table_phrase(self, event: tables.TableEvent) -> str:
        match event:
            case tables.Rolled():
                return self._rolled(event)
            case tables.Revealed(rabbit=rabbit, face=face, value=value):
                return f"{self._name(rabbit)} shows {face}{f', counting as {value}' if value != face else ''}."
            case tables.Chose(rabbit=rabbit, text=text):
                return self._lead(rabbit) + sentence(text)
            case tables.Recorded(rabbit=rabbit, text=text):
                self._subject = rabbit
                return f"\n{sentence(text)}"
            case tables.Remarked(text=text):
                return f"\n{text}\n"
            case tables.Aided(rabbit=rabbit, aid=aid, roll="") if aid.amount:
                return f"{aid.amount:+d} to {self._name(rabbit)}'s roll."
            case tables.Joined():
                return self._joined(event)
            case tables.Retired(rabbit=rabbit):
                return f"\n{self._name(rabbit)} retires."
            case tables.RetireHoldSet(hold=hold):
                return unbroken(f"Retire hold {hold}{' (/bequeath buys any rabbit a move)' if hold else ''}.")
            case tables.MoveInnovated(move=move, replaces=replaces):
                if not replaces:
                    return f"\nA new move, for when you {move.trigger}."
                return f"It is called {move.name}: /{move.slug}." if replaces != move.slug else ""
            case tables.TriggerForbidden(trigger=trigger):
                return f"No rabbit can ever {trigger}."
            case tables.TimePassed(births=births, deaths=deaths):
                dropped = sum(event.dice) - births - deaths
                lost = f"{deaths} {'gone away' if self.table.gentle else 'died'}"
                why = "the rest are spared" if event.spared else "the warren has no more NPCs"
                short = f" (the die said {deaths + dropped}, but {why})" if dropped else ""
                return f"\nTime Goes By: {births} born, {lost}{short}."
            case tables.ChapterClosed(number=number, kits_grown=kits):
                grown = f" {'One kit is' if kits == 1 else f'{kits} kits are'} now grown." if kits else ""
                return f"\nChapter {number} is closed.{grown}"
            case tables.SceneBegan():
                return "" if self.table.mode == "solo" and self.table.sheets else "A new scene."
        return self._setting_phrase(event)

    def _setting_phrase(self, event: tables.TableEvent) -> str:
        match event:
            case tables.SpeakerSet(rabbit=rabbit):
                return f'"I" is now {self._name(rabbit)}.' if rabbit else '"I" is now nobody: the GM is speaking.'
            case tables.DiceSet(physical=physical):
                return "You roll the dice." if physical else "I roll the dice, unless you give them in the line."
            case tables.GentleSet(gentle=True):
                return "Gentle play: rabbits get lost, not killed, and new kits come with Time Goes By."
            case tables.GentleSet():
                return "Gentle play is off."
        return ""

    def _warren_phrase(self, event: lineage.WarrenEvent) -> str:
        match event:
            case lineage.Bonded(rabbit=rabbit, other=other, kind=kind) if rabbit in self.table.sheets:
                bond = kind.replace("-", " ")
                lasting = ", for ever" if event.lasting else ""
                return f"\n{self._name(other)} is {self._name(rabbit)}'s {bond}: +1 to Help or Hinder{lasting}."
            case lineage.Conceived(doe=doe):
                return f"{self._name(doe)} is pregnant."
            case lineage.LitterBorn():
                return self._litter(event)
        return ""

    def _litter(self, litter: lineage.LitterBorn) -> str:
        parents = listing(self._name(parent) for parent in (litter.mother, litter.father) if parent)
        count = len(litter.kits)
        born = f"{count + litter.lost} born, {count} alive" if litter.lost else f"{count} kit{'s' * (count != 1)}"
        names = f": {listing(map(self._name, litter.kits))}" if count else ""
        return f"\n{born}{f', to {parents}' if parents else ''}{names}."
