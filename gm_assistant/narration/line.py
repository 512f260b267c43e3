"""A line on its way to being understood, and the claims that recognisers make on it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from gm_assistant.narration.context import Context
from gm_assistant.narration.gazetteer import says
from gm_assistant.narration.intents import Intent
from gm_assistant.narration.labels import FORBIDDEN, INDEX, NONE, QUESTIONS
from gm_assistant.narration.lexicon import words
from gm_assistant.narration.readings import Cast, Extent, InnovatedMove, Passage, PlayerRabbit, Reading
from gm_assistant.narration.table.company import Company, companies
from gm_assistant.narration.table.script import Script, script_of
from gm_assistant.narration.table.voices import speakers
from gm_assistant.text import fold, straighten

if TYPE_CHECKING:
    from gm_assistant.narration.family.reader import Outcome
    from gm_assistant.narration.rulings.parts import Told
    from gm_assistant.narration.speech.utterances import Utterance

WORTH_PROPOSING = 0.15
_IF_HEDGED = 0.5
TAKEN_AS_READ = Extent(-1, 0)  # of a claim that the line implies: it comes first, and takes no words from any other
CALLED, NARRATED = "a call", "narration"  # the sources of claims that a GM has put in so many words
MOST_OF_A_KIND = 60  # clauses in a line


@dataclass(frozen=True)
class Claim:
    """That some words mean these intents, with the chance that they do and the grounds for it."""

    intents: tuple[Intent, ...]
    extent: Extent
    score: float
    source: str
    rest: str = ""  # to be played next, once this has changed the past


@dataclass(frozen=True)
class Line:
    text: str
    context: Context
    written: str = ""  # where `text` has an animal in place of its name
    _chances: dict[tuple[str, ...], float] = field(default_factory=dict, compare=False)
    of_deeds: "dict[None, Told | None]" = field(default_factory=dict, compare=False)  # as read
    of_speech: "dict[None, list[Utterance]]" = field(default_factory=dict, compare=False)  # as read
    of_family: "dict[tuple[str, bool, int], Outcome | None]" = field(default_factory=dict, compare=False)  # as read

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def sentences(self) -> tuple[re.Match[str], ...]:
        return tuple(re.finditer(r"[^.!?\s][^.!?]*[.!?]*", self.text))

    def sentence_of(self, words: Extent) -> str:
        """That in which they begin."""
        return next((one[0] for one in self.sentences if one.end() > words.start), "")

    @cached_property
    def script(self) -> Script:
        return script_of(self.context, self.text)

    @cached_property
    def companies(self) -> list[Company]:
        return companies(self.context, self.script)

    @cached_property
    def reading(self) -> Reading:
        """The one pass of the reader. Until somebody has a rabbit, a family tree has no use for it."""
        table = self.context.table
        if table.mode == "family" and not table.sheets:
            return Reading("none")
        reading = self.context.ears.reader.read(self.text, self._cast())
        if self.context.declined:
            kinds = tuple(map(_without_moves, reading.passages))
            return Reading("none", named=reading.named, passages=kinds, likest=reading.likest, fits=reading.fits)
        return reading

    @cached_property
    def _worded(self) -> list[Passage]:
        return [passage for passage in self.reading.passages if not self.is_only_a_subject(passage)]

    def is_only_a_subject(self, passage: Passage) -> bool:
        """An "I", an "and" or a rabbit's name that was cut off from its clause means nothing by itself."""
        context, runs_on = self.context, self.text[passage.end :].lstrip()[:1].isalpha()
        playing = (word for rabbit in context.table.sheets for word in fold(context.name(rabbit)).split())
        subjects = playing if runs_on and context.solo and passage.words[-1].isalpha() else ()
        return {"i", "we", "ill", *words("joiners"), *words("hesitations"), *subjects} >= {*fold(passage.words).split()}

    def passages(self, *kinds: str) -> Iterator[tuple[Passage, float]]:
        """Those that may be of these kinds, each with its chance."""
        chances = ((passage, passage.chance(*kinds)) for passage in self._worded)
        likely = ((passage, chance) for passage, chance in chances if chance >= WORTH_PROPOSING)
        return islice(likely, MOST_OF_A_KIND)

    def told(self, *kinds: str) -> Iterator[tuple[Passage, float]]:
        """As `passages`, for kinds that count only if they are so now."""
        for passage, chance in self.passages(*kinds):
            yield passage, chance * (_IF_HEDGED if says("hedged", passage.words) else 1)

    def unquoted(self, *kinds: str) -> Iterator[tuple[Passage, float]]:
        """As `passages`, for kinds that are said to the program, which a rabbit's own words never are."""
        return (each for each in self.passages(*kinds) if not self.is_quoted_at(each[0].start))

    @cached_property
    def _straight(self) -> str:
        return straighten(self.text)

    def is_quoted_at(self, position: int) -> bool:
        return self._straight.count('"', 0, position + 1) % 2 == 1

    def passages_in(self, extent: Extent) -> list[Passage]:
        """Those that lie even partly in it."""
        return [passage for passage in self.reading.passages if passage.overlaps(extent)]

    def main_passage_in(self, extent: Extent) -> Passage:
        """The one that covers most of it. The reading must have some."""
        return max(self.reading.passages, key=extent.shared_with)

    def chance(self, *kinds: str) -> float:
        """That some part of the line is of these kinds."""
        if kinds not in self._chances:
            self._chances[kinds] = max((passage.chance(*kinds) for passage in self.reading.passages), default=0.0)
        return self._chances[kinds]

    def whole(self, *intents: Intent, score: float = 1.0, source: str = "pattern") -> Claim:
        return Claim(intents, Extent(0, len(self.text)), score, source)

    def _cast(self) -> Cast:
        context = self.context
        table, kin, name = context.table, context.kin, context.name
        pcs = (
            PlayerRabbit(name(rabbit), frozenset(sheet.usable_moves), kin.rabbit(rabbit).sex, sheet.held, sheet.player)
            for rabbit, sheet in table.sheets.items()
        )
        about = [*kin.names_in(self.text), *context.recent]
        playing = {fold(name(rabbit)) for rabbit in table.sheets}
        forbidden = (InnovatedMove(f"{FORBIDDEN}{n}", trigger, trigger) for n, trigger in enumerate(table.forbidden))
        return Cast(
            tuple(pcs),
            tuple(npc for npc in dict.fromkeys(map(name, about)) if fold(npc) not in playing),
            name(table.me) if table.me else None,
            tuple(name(rabbit) for rabbit in context.recent if rabbit in table.sheets),
            (*(InnovatedMove(move.slug, move.name, move.trigger) for move in table.innovations), *forbidden),
            context.lessons,
            name(context.addressed) if context.addressed else None,
            table.mode == "table",
            _scene_cues(context),
            tuple((voice.words.start, name(voice.rabbit)) for voice in speakers(self.script)),
        )


Recogniser = Callable[[Line], Iterable[Claim]]


def at_doubled_odds(chance: float) -> float:
    return 2 * chance / (1 + chance)


def claim_on(passage: Extent, score: float, *intents: Intent) -> Claim:
    return Claim(intents, Extent(passage.start, passage.end), score, "learned")


def _scene_cues(context: Context) -> tuple[str, ...]:
    stage, table, question = context.stage, context.table, context.table.question
    me = table.sheets.get(context.me or "")
    cues = {
        "danger": stage.threat,
        "company": context.scene.face or stage.stranger or stage.talk.creatures,
        "held": me.held if me else any(sheet.held for sheet in table.present),
        "dice": question and question.kind == "dice",
        f"asked:{QUESTIONS.get(question.key, 'other') if question else ''}": question and question.kind == "choice",
    }
    return tuple(cue for cue, holds in cues.items() if holds)


def _without_moves(passage: Passage) -> Passage:
    kinds = {label: chance for label, chance in passage.chances.items() if label == NONE or label not in INDEX}
    return replace(passage, chances={label: p / sum(kinds.values()) for label, p in kinds.items()} or {NONE: 1.0})
