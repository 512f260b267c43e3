"""What a line tells or asks of the warren's families."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Kinship
from gm_assistant.narration.labels import LABELS, traits
from gm_assistant.narration.line import WORTH_PROPOSING, Claim, Line
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.notes import minting, with_the_model
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import slug_of
from gm_assistant.rules.lineage import Bonded, Conceived, Mated, RabbitAdded
from gm_assistant.text import straighten

if TYPE_CHECKING:
    from gm_assistant.narration.family.reader import Outcome

# Kinds that are never about families. Bonds, births, deaths and passing time are moves that may be.
_LIFE_EVENTS = ("birth-a-litter", "retire", "time-goes-by", "marked-by-the-black-rabbit")
_OTHER_KINDS = (
    *("go", "look", "handle", "wait", "dice", "declare.threat", "declare.hour", "declare.panic"),
    *("speak.greet", "speak.order"),
    *(label for label in LABELS[1:] if traits(label).aim != "rabbit" and label not in _LIFE_EVENTS),
)
_MAY_BE_FAMILY = ("family", "declare.death", "declare.backstory", "mate", "birth-a-litter", "best-friend", "littermate")
_LONG, _SURELY_NOT = 14, 0.01
_SURELY = 0.8
BEFORE_PLAY = 2.0  # a score above that of any question or deed


def read_family(
    context: Context,
    text: str,
    *,
    strict: bool,
    chosen: tuple[RabbitId, ...] = (),
    first_id: int = 1,
    skim: bool = True,
) -> "Outcome | None":
    """None, only when `strict`, for words that may be something else."""
    from gm_assistant.narration.family.hearing import hear
    from gm_assistant.narration.family.names import FamilyContext
    from gm_assistant.narration.family.reader import read
    from gm_assistant.narration.family.tidying import marked_if_asking

    text = marked_if_asking(straighten(text)) if context.asked and not strict else straighten(text)
    mint = minting(context, first_id)
    present = tuple(context.table.sheets)
    players = {rabbit: sheet.player for rabbit, sheet in context.table.sheets.items() if not sheet.player.isdigit()}
    among = FamilyContext(
        mint, context.me, present, context.recent, chosen, strict, context.last_named, context.asked, players
    )

    def plainly(words: str, within: FamilyContext) -> "Outcome | None":
        return read(words, context.ears.tokenizer, context.kin, within)

    parsed = hear(text, context.kin, among, plainly, skim)
    if chosen or not skim:
        return parsed
    return with_the_model(context, text, parsed, strict=strict, first_id=first_id)


def read_once(line: Line, text: str, *, strict: bool, first_id: int = 1) -> "Outcome | None":
    """The grammar is slow, and more than one recogniser asks it about the same words."""
    if (key := (text, strict, first_id)) not in line.of_family:
        line.of_family[key] = read_family(line.context, text, strict=strict, first_id=first_id)
    return line.of_family[key]


def follow_up(line: Line) -> Iterator[Claim]:
    """Which namesake was meant, or the names of the kits whose birth was just told."""
    context, question = line.context, line.context.table.question
    if question is None or question.act.move != "family":
        return
    from gm_assistant.narration.family.reader import Heard

    words, chosen = question.act.words, question.act.targets
    if question.kind == "text":
        whole = f"{words.rstrip('.! ')}. {line.text}"
        outcome = read_family(context, whole, strict=False, chosen=chosen)
        if isinstance(outcome, Heard) and outcome.events:
            yield line.whole(Kinship(outcome, whole, chosen, question))
    elif (choice := hear_choice(line.text, question)) and not choice.problem:
        chosen = (*chosen, choice.picks[0])
        if outcome := read_family(context, words, strict=False, chosen=chosen):
            yield line.whole(Kinship(outcome, words, chosen, question))


def _is_for_the_rules(context: Context, outcome: "Outcome") -> bool:
    """A mating or a bond of a player's rabbit may be a move, with a procedure of its own."""
    playing = context.table.sheets
    return any(
        (isinstance(event, Mated) and (event.rabbit in playing or event.mate in playing))
        or (isinstance(event, Bonded) and event.rabbit in playing)
        or (isinstance(event, Conceived) and event.doe in playing)
        for event in getattr(outcome, "events", ())
    )


def _names_a_rabbit_after_a_move(context: Context, outcome: "Outcome") -> bool:
    added = (event for event in getattr(outcome, "events", ()) if isinstance(event, RabbitAdded))
    return any(slug_of(event.name) in context.book.moves for event in added)


def _is_plainly_family(context: Context, text: str, outcome: "Outcome | None") -> bool:
    from gm_assistant.narration.family.answers import Details, Listing
    from gm_assistant.narration.family.reader import Heard, NotFollowed, Which
    from gm_assistant.narration.notes.reading import FromNotes

    match outcome:
        case FromNotes(events, doubts=doubts, already_so=already_so, names=names):
            return bool(events or doubts or (names and (already_so or context.table.mode == "family")))
        case Heard(events, answer):
            found = isinstance(answer, Listing | Details) and answer.rabbits
            return bool(events or (answer and (context.kin.names_in(text) or found or context.asked)))
        case NotFollowed(unfinished=unfinished):
            return unfinished
    return isinstance(outcome, Which)


def before_play(line: Line) -> "Outcome | None":
    """Until somebody has a rabbit there are no moves to narrate, so whatever reads as family is taken so."""
    context = line.context
    outcome = None if context.table.sheets or context.table.question else read_once(line, line.text, strict=False)
    return outcome if _is_plainly_family(context, line.text, outcome) else None


def _scored(line: Line, extent: Extent, first_id: int) -> "tuple[Outcome, float] | None":
    from gm_assistant.narration.family.hearing import Particulars
    from gm_assistant.narration.family.reader import NotFollowed

    context, table, text = line.context, line.context.table, line.text[extent.start : extent.end].strip(" ,;")
    keen = not (table.sheets or table.question)
    loose = read_once(line, text, strict=False, first_id=first_id) if keen or table.mode == "family" else None
    if loose and (keen or isinstance(loose, Particulars)) and _is_plainly_family(context, text, loose):
        return loose, 0.95
    outcome = read_once(line, text, strict=True, first_id=first_id)
    if outcome is None:
        return (loose, 0.2) if loose and table.mode == "family" and not context.overheard else None
    if _names_a_rabbit_after_a_move(context, outcome) and line.reading.moves:
        return None
    if isinstance(outcome, NotFollowed):
        return (outcome, max(0.3, 0.8 * line.chance("family"))) if not context.overheard else None
    bonds = any(traits(heard.move).aim == "rabbit" for heard in line.reading.moves) and line.reading.decision == "act"
    if getattr(getattr(outcome, "answer", None), "rabbits", ()) and context.kin.names_in(text):
        return outcome, 1.15  # the records know, so the GM need not make it up
    return outcome, 0.3 if bonds and _is_for_the_rules(context, outcome) else 0.95


def _trimmed(line: Line, extent: Extent) -> Extent:
    """Without the stray word of a neighbouring sentence that the reader's passages may take in."""
    sentences = (Extent(*found.span()) for found in line.sentences)
    parts = (Extent(max(one.start, extent.start), min(one.end, extent.end)) for one in sentences)
    kept = [part for part in parts if len(line.text[part.start : part.end].split()) > 1]
    return Extent(kept[0].start, kept[-1].end) if kept else extent


def _is_long_story(line: Line, extent: Extent) -> bool:
    """The grammar is slow on long sentences, so in play it is spared those that the reader is sure are not family."""
    table = line.context.table
    long = len(line.text[extent.start : extent.end].split()) > _LONG and bool(table.sheets) and table.mode != "family"
    return long and line.chance(*_MAY_BE_FAMILY) < _SURELY_NOT


def told_or_asked(line: Line) -> Iterator[Claim]:
    """On each stretch of the line that is not surely something else."""

    def is_other(passage: Passage) -> bool:
        return passage.chance(*_OTHER_KINDS) > _SURELY or (among_others and passage.chance("answer") > 0.5)

    if outcome := before_play(line):
        yield line.whole(Kinship(outcome, line.text), score=BEFORE_PLAY, source="family grammar")
        return
    passages = line.reading.passages
    among_others = bool(line.context.table.question) and (line.chance("family") > WORTH_PROPOSING or ". " in line.text)
    runs = [list(run) for other, run in groupby(passages, is_other) if not other]
    extents = [Extent(run[0].start, run[-1].end) for run in runs] if passages else [Extent(0, len(line.text))]
    beside = any(map(is_other, passages))
    for number, run in enumerate(extents):
        trimmed = _trimmed(line, run) if beside else run
        if _is_long_story(line, trimmed):
            continue
        # Beside a move, ids are kept clear of those that the move may mint.
        if scored := _scored(line, trimmed, 1000 * (number + 1) if beside else 1):
            words = line.text[trimmed.start : trimmed.end]
            yield Claim((Kinship(scored[0], words),), trimmed, scored[1], "family grammar")
