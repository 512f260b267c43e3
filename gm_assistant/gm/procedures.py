"""The procedures that the rules leave to the GM."""

from collections.abc import Sequence

from gm_assistant.gm.events import GmMove, TopicsBanned
from gm_assistant.rules.acts import Act, Input, Question, options
from gm_assistant.rules.base import Event
from gm_assistant.rules.book import Book
from gm_assistant.rules.effects import OVERFLOW_QUESTION, change_panic, recover
from gm_assistant.rules.play import Play
from gm_assistant.rules.sheet_events import ApartSet, HeldSet

_OFFERS = options(trap="trapped (held)", separate="cut off (separated)", frighten="frightened (+1 Panic)")
_EPISODES = options(fight="fight", flight="flight", fright="fright")


def _miss(play: Play, act: Act) -> None:
    """`act.subject` is the missed move, and `act.tied` share the fate."""
    question = Question("gm-move", "Still open for Help. Or, GM, choose:", _OFFERS, lasts="roll")
    picked = play.choose(act, question) if play.has_human_gm else "frighten"
    rabbits = (play.sheet(act).rabbit, *act.tied)
    play.emit(GmMove(next(offer.label for offer in _OFFERS if offer.key == picked).capitalize() + ".", rabbits))
    for rabbit in rabbits:
        if picked == "frighten":
            change_panic(play, rabbit, 1)
        else:
            play.emit(HeldSet(rabbit, True) if picked == "trap" else ApartSet(rabbit, True))


def _overflow(play: Play, act: Act) -> None:
    """A question with a default lapses into recovery when the rabbit next acts; one without must be answered first.

    In solo play the GM tells the episode at once, and the rabbit stays at its maximum until the player's next line.
    """
    if not play.sheet(act).panicked:
        return
    if play.has_human_gm:
        picked = play.choose(act, Question(OVERFLOW_QUESTION, "GM, how does it take them?", _EPISODES, lasts="always"))
        play.emit(GmMove(f"It comes out as {picked}.", (play.sheet(act).rabbit,)))
        recover(play, act)
    else:
        play.emit(GmMove(f"It comes out as {play.chance.choice(_EPISODES).key}.", (play.sheet(act).rabbit,)))
        play.then(act, "gm.overflow-passes")


def _overflow_passes(play: Play, act: Act) -> None:
    passes = options(passes="let it pass")
    play.need(
        act, Question(OVERFLOW_QUESTION, "How do you come out of it?", passes, "text", default="passes", lasts="always")
    )
    recover(play, act)


def _reveal(play: Play, act: Act) -> None:
    """Answers `act.answer("attention")` through `act.answer("sense")`."""


def bans_for(withdrawn: Sequence[Event]) -> list[Input]:
    """What keeps the content of these events out of the game. Empty when the GM added nothing to them."""
    moves = [event for event in withdrawn if isinstance(event, GmMove)]
    return [TopicsBanned(tuple(topic for move in moves for topic in move.topics))] if moves else []


BOOK = Book.of(
    procedures={
        "gm.miss": _miss,
        "gm.overflow": _overflow,
        "gm.overflow-passes": _overflow_passes,
        "gm.reveal": _reveal,
    }
)
