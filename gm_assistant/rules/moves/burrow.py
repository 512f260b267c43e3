"""Relax and Dig."""

from gm_assistant.rules.acts import Act, options
from gm_assistant.rules.book import Book, Move, Terms
from gm_assistant.rules.effects import change_panic, once_a_scene
from gm_assistant.rules.moves.basic import pick
from gm_assistant.rules.play import Play
from gm_assistant.rules.rolling import roll
from gm_assistant.rules.table_events import Recorded


def _relax(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    name = play.name(rabbit)
    if dangers := play.dangers(pressing=True):
        play.limit(act, f"Relax needs safety, and the {dangers[0]} is too close.")
    once_a_scene(play, act, f"relax {rabbit}", f"{name} has already relaxed this scene; /scene begins the next.")
    terms = play.terms(act, Terms())
    play.emit(Recorded(rabbit, "relax", f"{name}, Relax: time passes."))
    change_panic(play, rabbit, -terms.calm, terms.because)


RELAX = Move(
    "Relax",
    "special",
    "you take your ease somewhere safe",
    _relax,
    rule="Time passes, and you lose 1 Panic. Once a scene.",
    needs_freedom=True,
    in_company=True,
)


def _dig(play: Play, act: Act) -> None:
    if roll(play, act).band == "weak":
        play.then(act, "dig.drawback")


def _dig_drawback(play: Play, act: Act) -> None:
    pick(play, act, "dig-drawback", DIG.options)


DIG = Move(
    "Dig",
    "special",
    "you dig",
    _dig,
    stat="strong",
    outcomes={"strong": "The earth flies.", "weak": "It is dug, with a drawback.", "miss": "The ground wins."},
    options=options(cramped="room for you alone", unstable="it will not hold long", slow="it takes far longer"),
    in_company=True,
    about="site",
)

BOOK = Book.of(RELAX, DIG, procedures={"dig.drawback": _dig_drawback})
