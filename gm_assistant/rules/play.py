"""Resolving one turn: inputs in, events out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Answer, Dismissal, Input, Option, Question
from gm_assistant.rules.base import Event, RabbitId
from gm_assistant.rules.book import Book, Move, Terms
from gm_assistant.rules.chance import Chance
from gm_assistant.rules.debts import debt_in
from gm_assistant.rules.dice import Dice
from gm_assistant.rules.lineage import Kin, WarrenEvent
from gm_assistant.rules.sheet import Aid, Sheet
from gm_assistant.rules.sheet_events import Acted
from gm_assistant.rules.table import Table
from gm_assistant.rules.table_events import Asked, ClosingSet, Rolled, Settled


class World(Protocol):
    """The state that a turn reads, and folds its events into as it goes."""

    @property
    def table(self) -> Table: ...

    @property
    def kin(self) -> Kin: ...

    @property
    def book(self) -> Book: ...

    def apply(self, event: Event) -> None: ...

    def mark(self) -> object: ...

    def rewind(self, mark: object) -> None: ...


@dataclass(frozen=True)
class Moment:
    """Where a turn stands in the story and, when it is resolved again, what was already decided. Keyed by roll."""

    position: int
    seed: int
    dice: Mapping[str, Dice] = field(default_factory=dict)
    aids: Mapping[str, Sequence[Aid]] = field(default_factory=dict)
    # A Help that changed a roll keeps its own result: the changed roll's consequences must not reach back into it.
    standing_help: Mapping[str, Rolled] = field(default_factory=dict)
    before: Sequence[Event] = ()  # the turn as it last came out
    spoken_for: Collection[str] = ()  # the cards and names that the turns around it have used


class Refused(Exception):
    """The input changes nothing. With `overrulable`, it is one of our own limits, and the table may insist."""

    def __init__(self, reason: str, overrulable: Act | None = None) -> None:
        super().__init__(reason)
        self.overrulable = overrulable


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Play(ABC):
    """One turn in progress. The abstract methods are what the rules leave to the GM."""

    def __init__(self, world: World, moment: Moment) -> None:
        self.world = world
        self.moment = moment
        self.events: list[Event] = []
        self.refusals: list[Refused] = []
        self._owed: list[Act] = []
        self._minted = 0

    @abstractmethod
    def react(self, act: Act, events: Sequence[Event]) -> None:
        """Answers an input and all that came of it, by the rules."""

    @abstractmethod
    def fresh_names(self, count: int) -> list[str]: ...

    @abstractmethod
    def dangers(self, *, pressing: bool = False) -> list[str]:
        """What threatens the scene ("fox"); with `pressing`, only what is too close for rest."""

    @abstractmethod
    def kind_of(self, name: str) -> str | None:
        """The threat that goes by this name: "fox" for "vixen"."""

    @abstractmethod
    def whereabouts(self) -> str:
        """The name of the place, if it is known."""

    @abstractmethod
    def is_elsewhere(self, site: str) -> bool:
        """Whether it is a known place, and not this one."""

    @abstractmethod
    def npcs_in_the_story(self) -> list[RabbitId]:
        """Those who are here, or have come along."""

    @abstractmethod
    def human_present(self) -> bool: ...

    @abstractmethod
    def demand(self, act: Act) -> str:
        """What an NPC wants in return, as a whole sentence."""

    def wants_kits(self, rabbit: RabbitId, mate: RabbitId) -> bool:
        """Whether the mate is sure to hide a die."""
        return False

    def ways_on(self) -> tuple[Option, ...]:
        """What a solo player may do at a chapter's end, besides closing it."""
        return ()

    def heirs_of(self, rabbit: RabbitId) -> Sequence[RabbitId]:
        return self.kin.living_kin(rabbit)

    def has_run_its_course(self) -> bool:
        """Whether the chapter's business is over, so that a new rabbit may as well begin the next."""
        return False

    def can_skip_ahead(self) -> bool:
        """Whether the chapter may close by itself, so that a kit is old enough to be played."""
        return False

    @abstractmethod
    def consents(self, act: Act, rabbit: RabbitId) -> bool:
        """Whether they are willing to mate. If not, they have said why."""

    @abstractmethod
    def cause_of_death(self, rabbit: RabbitId, *, unseen: bool) -> str:
        """For one whose death nobody has given a cause. It was `unseen` if it came while time went by."""

    @abstractmethod
    def vision_words(self, count: int) -> list[str]: ...

    @abstractmethod
    def question_about_home(self) -> str: ...

    @abstractmethod
    def human_lore(self) -> tuple[str, str]:
        """A truth and a falsehood about why humans do what they do."""

    @property
    def table(self) -> Table:
        return self.world.table

    @property
    def kin(self) -> Kin:
        return self.world.kin

    @property
    def book(self) -> Book:
        return self.world.book

    @property
    def has_human_gm(self) -> bool:
        return self.table.mode == "table"

    @cached_property
    def chance(self) -> Chance:
        return Chance(f"{self.moment.seed}:{self.moment.position}", self.moment.before, self.events, self.emit)

    def name(self, rabbit: RabbitId) -> str:
        return self.kin.rabbit(rabbit).name

    def is_npc(self, rabbit: RabbitId) -> bool:
        """Alive, and nobody's to play."""
        return rabbit in self.kin and rabbit not in self.table.sheets and self.kin.rabbit(rabbit).alive

    def sheet(self, act: Act) -> Sheet:
        """The sheet of whoever acts."""
        if act.actor is None or act.actor not in self.table.sheets:
            raise Refused("Only a player's rabbit can do that.")
        return self.table.sheets[act.actor]

    def mint(self) -> RabbitId:
        """An id that comes out the same when the turn is resolved again."""
        self._minted += 1
        minted = f"{self.moment.position}.{self._minted}"
        return self.mint() if minted in self.kin else minted

    def emit(self, *events: Event) -> None:
        for event in events:
            if isinstance(event, WarrenEvent) and (objection := self.kin.objection(event)):
                raise Refused(objection)
            self.world.apply(event)
            self.events.append(event)

    def need(self, act: Act, question: Question) -> tuple[str, ...]:
        """The answer. Without one, the act is rolled back, and is performed afresh once it has been answered."""
        if question.key in act.answers:
            return act.answers[question.key]
        raise _Unanswered(replace(question, act=act))

    def ask(self, question: Question) -> None:
        """Opens the question, which has its act, and rolls nothing back."""
        self.emit(Asked(replace(question, turn=self.moment.position, owed=debt_in(question) is not None)))

    def choose(self, act: Act, question: Question) -> str:
        return self.need(act, question)[0]

    def limit(self, act: Act, reason: str) -> None:
        """Refuses by one of our own rulings, unless the table insists."""
        if "insist" not in act.cues:
            raise Refused(reason, overrulable=act)

    def terms(self, act: Act, terms: Terms) -> Terms:
        """The terms, once the actor's Character moves have had their say."""
        for slug in self.sheet(act).usable_moves:
            if change := self.book.moves[slug].changes.get(act.move):
                terms = change(self, act, terms)
        return terms

    def next_roll_key(self, rabbit: RabbitId) -> str:
        earlier = sum(isinstance(event, Rolled) and event.rabbit == rabbit for event in self.events)
        return f"{self.moment.position}:{rabbit}:{earlier}"

    def later(self, act: Act) -> None:
        """Performs the act once the move in hand has had its effects. Overflow comes before GM moves."""
        if act not in self._owed:
            self._owed.append(act)
            self._owed.sort(key=lambda owed: owed.move != "gm.overflow")

    def then(self, act: Act, step: str) -> None:
        self.perform(replace(act, move=step))

    def perform(self, act: Act) -> None:
        """An act that lacks an answer leaves nothing but its question."""
        act = replace(act, group=act.group or self.moment.position)
        savepoint = self._savepoint()
        try:
            if move := self.book.find(act.move):
                move.resolve(self, self._admit(act, move) if move.needs_actor else act)
            elif procedure := self.book.procedures.get(act.move):
                procedure(self, act)
            else:
                raise Refused(f"There is no move called {self.book.name(act.move)}.")
        except _Unanswered as unanswered:
            self._roll_back(savepoint)
            self.ask(unanswered.question)

    def take(self, given: Input) -> bool:
        """Resolves one input, whole or not at all."""
        savepoint = self._savepoint()
        try:
            self._take(given)
        except Refused as refusal:
            self._roll_back(savepoint)
            self.refusals.append(refusal)
            return False
        return True

    def withdraw(self, questions: Sequence[Question]) -> None:
        for question in questions:
            alike = self.table.open_questions(question.key, question.rabbit)
            if question in alike:
                self.emit(Settled(question.key, question.rabbit, alike.index(question)))

    def _take(self, given: Input) -> None:
        start = len(self.events)
        earlier = [q for q in self.table.questions if q.turn < self.moment.position and not q.owed]
        acts: Sequence[Act] = ()
        match given:
            case Act():
                repeated = (given.move, given.actor)
                self.withdraw([q for q in earlier if self.book.find(q.act.move) and (q.act.move, q.rabbit) == repeated])
                acts = [given]
            case Answer():
                acts = self._resume(given)
            case Dismissal():
                acts = self._dismiss(given)
            case Event():
                self.emit(given)
        for act in acts:
            begun = len(self.events)
            self.perform(act)
            self._settle()
            self.react(act, self.events[begun:])
            self._settle()
        if self.table.closing == "ready" and acts:
            closing = Act("chapter.close")
            begun = len(self.events)
            self.perform(closing)
            self.react(closing, self.events[begun:])
            self._settle()
        if earlier:
            rolled = any(isinstance(event, Rolled) and event.is_fresh for event in self.events[start:])
            lapsed = ("turn", "roll") if rolled else ("turn",)
            self.withdraw([q for q in self.table.questions if q.lasts in lapsed and q in earlier])

    def _settle(self) -> None:
        while self._owed:
            self.perform(self._owed.pop(0))

    def _close(self, given: Answer | Dismissal) -> Question:
        question = self.table.open_question(given.key, given.rabbit)
        if question is None:
            raise Refused("That question is no longer open.")
        self.withdraw([question])
        return question

    def _dismiss(self, dismissal: Dismissal) -> Sequence[Act]:
        question = self._close(dismissal)
        if debt := debt_in(question):
            who = f"{self.name(question.rabbit)} still owes" if question.rabbit else "The table still owes"
            raise Refused(f"{who} {debt}. Answer it, or /undo to take back what led to it.")
        if question.act.move in ("advance", "chapter.checklist") and self.table.closing:
            self.emit(ClosingSet(None))
        return [Act("panic.recover", question.rabbit)] if question.act.move == "gm.overflow-passes" else []

    def _resume(self, answer: Answer) -> Sequence[Act]:
        question = self._close(answer)
        picks = answer.answers.get(answer.key, ())
        offered = {option.key: option for option in (*question.options, *question.unlisted)}
        if question.kind == "choice" and not (picks and set(picks) <= set(offered)):
            raise Refused("That is not one of the choices.")
        if picks and picks[0] in offered and (acts := offered[picks[0]].acts) is not None:
            return acts
        act = question.act
        answers = {**act.answers, **answer.answers}
        dice, told = answer.dice or act.dice, act.told + answer.told
        return [replace(act, answers=answers, dice=dice, told=told, cues=act.cues + answer.cues)]

    def with_actor(self, act: Act) -> Act:
        """The act, once it is known whose it is."""
        if act.actor is not None:
            return act
        if not self.table.sheets:
            raise Refused("Nobody has a rabbit yet. Make one with /new, as in: /new Bracken, a quick and clever doe")
        if self.table.me:
            return replace(act, actor=self.table.me)
        who = tuple(Option(rabbit, self.name(rabbit)) for rabbit in self.table.sheets if rabbit not in act.targets)
        prompt = f"{self.book.name(act.move.partition('.')[0])}: who?"
        return replace(act, actor=self.choose(act, Question("who", prompt, who, lasts="turn")))

    def _admit(self, act: Act, move: Move) -> Act:
        act = self.with_actor(replace(act, actor=act.actor or self.table.me or self.table.owner(move.slug)))
        sheet = self.sheet(act)
        name = self.name(sheet.rabbit)
        if self.next_roll_key(sheet.rabbit) not in self.moment.standing_help:
            if move.kind == "character" and move.slug not in sheet.moves:
                raise Refused(f"{name} does not have {move.name}.")
            if move.kind == "character" and move.slug in sheet.scars and not ("demanded" in act.cues and move.stat):
                raise Refused(f"{name} has {move.name} crossed off.")
            if sheet.presumed_dead and "absence" not in move.works_despite:
                raise Refused(f"{name} is presumed dead. Come back with /marked-by-the-black-rabbit.")
            if sheet.panicked and "panic" not in move.works_despite:
                self.perform(Act("panic.pass", sheet.rabbit))
            if sheet.held and move.needs_freedom:
                self.limit(act, f"{name} is held, and must Struggle free first.")
        self.emit(Acted(sheet.rabbit, act.move, self.moment.position))
        return act

    def _savepoint(self) -> tuple[object, int, list[Act]]:
        return self.world.mark(), len(self.events), list(self._owed)

    def _roll_back(self, savepoint: tuple[object, int, list[Act]]) -> None:
        mark, length, self._owed = savepoint
        self.world.rewind(mark)
        del self.events[length:]
