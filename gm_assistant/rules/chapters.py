"""Ending scenes and chapters."""

from gm_assistant.rules.acts import Act, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book
from gm_assistant.rules.lineage import ChapterBegan
from gm_assistant.rules.moves.generations import bear_the_due
from gm_assistant.rules.moves.growth import unclaimed
from gm_assistant.rules.play import Play
from gm_assistant.rules.table_events import ChapterClosed, ClosingSet, Remarked, SceneBegan
from gm_assistant.text import listing


def _next_scene(play: Play, act: Act) -> None:
    play.emit(SceneBegan(play.table.scene + 1))


def _still_to_advance(play: Play) -> list[RabbitId]:
    return [sheet.rabbit for sheet in play.table.present if not sheet.advanced] if unclaimed(play) else []


def _kits(play: Play) -> int:
    return sum(play.kin.rabbit(rabbit).kit for rabbit in play.kin.living())


def _withdraw_checklist(play: Play) -> None:
    play.withdraw([question for question in play.table.questions if question.key == "checklist"])


def _begin_closing(play: Play, act: Act) -> None:
    _withdraw_checklist(play)
    play.emit(ClosingSet("checklist"))
    play.then(act, "chapter.checklist")


def _checklist(play: Play, act: Act) -> None:
    due = {
        "Still to Advance": listing(map(play.name, _still_to_advance(play))),
        "Births pending": listing(play.name(pregnancy.doe) for pregnancy in play.kin.pregnancies()),
        "Kits growing up": _kits(play),
    }
    items = "".join(f"{heading}: {item}. " for heading, item in due.items() if item)
    others = play.ways_on()
    asking = "What comes next?" if others else "Anyone retiring? Do any of that, then:"
    prompt = f"End of chapter {play.table.chapter}. {items}{asking}"
    time = "let a season pass (Time Goes By), then close" if others else "Time Goes By, then close"
    ways = (*options(close="close the chapter", time=time), *others)
    if play.choose(act, Question("checklist", prompt, ways, default="close", lasts="always")) == "time":
        play.perform(Act("time-goes-by", dice=act.dice))
    else:
        play.emit(ClosingSet("ready"))


def _close(play: Play, act: Act) -> None:
    """Runs after every act once the table is ready, and waits for a farewell in progress or an owed Advance."""
    _withdraw_checklist(play)
    if any(q.act.move.startswith("retire.") and q.turn == play.moment.position for q in play.table.questions):
        return
    owed = _still_to_advance(play)
    asked = [question for question in play.table.questions if question.act.move == "advance"]
    play.withdraw([question for question in asked if question.rabbit not in owed])
    # A table may play on while an Advance is owed, so its scene ends when it says, and not when that is taken.
    chosen_now = ClosingSet("ready") in play.events and not any(isinstance(e, SceneBegan) for e in play.events)
    if owed:
        if play.has_human_gm and chosen_now:
            _next_scene(play, act)
            play.emit(
                Remarked(f"The chapter closes once an Advance is taken or skipped for {listing(map(play.name, owed))}.")
            )
        untold = any(q.act.move == "gm.overflow" and q.rabbit == owed[0] for q in play.table.questions)
        if not untold and not any(question.rabbit in owed for question in asked):
            play.perform(Act("panic.recover", owed[0]))
            play.perform(Act("advance", owed[0]))
        return
    bear_the_due(play)
    play.emit(ChapterClosed(play.table.chapter, _kits(play)), ChapterBegan(play.table.chapter + 1))
    if chosen_now or not play.has_human_gm:
        _next_scene(play, act)


BOOK = Book.of(
    procedures={
        "scene": _next_scene,
        "chapter.end": _begin_closing,
        "chapter.checklist": _checklist,
        "chapter.close": _close,
    }
)
