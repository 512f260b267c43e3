"""What is left of a saved turn once its words are withdrawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from gm_assistant.game.history.timeline import Record
from gm_assistant.rules.acts import Act, Answer, Answers, Dismissal, Input, Option
from gm_assistant.rules.book import Book
from gm_assistant.rules.table_events import Asked, DiceSet, GentleSet, ModeSet, Settled, SpeakerSet
from gm_assistant.text import fold
from gm_assistant.world.notebook import SecretKept, Taught
from gm_assistant.world.prep_events import is_secret

_HOUSEKEEPING_ACTS = ("gm.ban", "gm.censor", "panic.adjust", "panic.recover", "forward.adjust")


def is_housekeeping(given: Input) -> bool:
    """No part of the story, so /x neither stops at it nor takes it back."""
    if isinstance(given, Act):
        return given.move in _HOUSEKEEPING_ACTS
    if is_secret(given):
        return True
    return isinstance(given, Dismissal | DiceSet | GentleSet | ModeSet | SecretKept | Settled | SpeakerSet)


def taken_out(record: Record) -> Record:
    return replace(record, kind="withdrawn", line="", inputs=list(filter(is_housekeeping, record.inputs)))


def _picks(answers: Answers) -> Answers:
    """The key of an option is one word; anything longer is somebody's own."""
    return {key: picks for key, picks in answers.items() if not any(" " in pick for pick in picks)}


def _bare(act: Act) -> Act:
    """Only what the rules roll on. A field that is not named here is left behind."""
    return Act(
        act.move,
        act.actor,
        act.targets,
        cues=act.cues,
        dice=act.dice,
        stat=act.stat,
        answers=_picks(act.answers),
        told=act.told,
        to=act.to,
        until=act.until,
    )


def _bare_options(options: Sequence[Option]) -> tuple[Option, ...]:
    return tuple(structs.replace(option, acts=option.acts and tuple(map(_bare, option.acts))) for option in options)


def _leading_to_the_roll(record: Record, book: Book) -> Iterator[Input]:
    asking = {event.question.act.move for event in record.events if isinstance(event, Asked)}
    for given in record.inputs:
        match given:
            case _ if is_housekeeping(given):
                yield given
            case Act() if book.find(given.move) or given.move in asking:
                yield _bare(given)
            case Answer():
                yield structs.replace(given, answers=_picks(given.answers))
            case Asked(question=asked):
                options, unlisted = _bare_options(asked.options), _bare_options(asked.unlisted)
                yield Asked(structs.replace(asked, act=_bare(asked.act), options=options, unlisted=unlisted))


def unworded(record: Record, book: Book) -> Record:
    """The turn's moves, dice and choices, and nothing else that its line said."""
    return replace(record, line="", inputs=list(_leading_to_the_roll(record, book)))


def unlearned(correction: Record, lines: Sequence[str]) -> Record:
    """Without the lessons that it drew from those lines."""
    words = set(fold(" ".join(lines)).split())
    kept = [g for g in correction.inputs if not (isinstance(g, Taught) and words.issuperset(fold(g.phrase).split()))]
    return replace(correction, inputs=kept)
