"""Character moves that change the terms of another move."""

from dataclasses import replace

from msgspec import structs

from gm_assistant.rules.acts import Act, Question, options
from gm_assistant.rules.book import Book, Change, Move, Procedure, Terms, slug_of
from gm_assistant.rules.dice import Dice, Modifier, Stat
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.sheet_events import DetailSet
from gm_assistant.rules.table_events import Recorded, Remarked

_INFLUENCES = options(fear="fear", lineage="lineage", reciprocity="reciprocity", respect="respect")


def _knack(
    name: str, trigger: str, rule: str, of: str, change: Change, on_taking: Procedure | None = None, cue: str = ""
) -> Move:
    """Using it by name makes the move that it changes, invoking it."""

    def invoke(play: Play, act: Act) -> None:
        play.perform(structs.replace(act, move=of, cues=(*act.cues, cue or slug_of(name))))

    return Move(
        name, "character", trigger, invoke, rule, changes={of: change}, on_taking=on_taking, through=of, otherwise=(of,)
    )


def _swap_stat(play: Play, act: Act, terms: Terms, stat: Stat, name: str) -> Terms:
    """Uses the stat when it is asked for, or when it is the better one and no other is asked for."""
    stats = play.sheet(act).stats
    asked_for = act.stat == stat or slug_of(name) in act.cues
    better = act.stat is None and terms.stat is not None and stats[stat] > stats[terms.stat]
    invoked_another = slug_of(terms.stat_from) in act.cues
    return replace(terms, stat=stat, stat_from=name) if asked_for or (better and not invoked_another) else terms


def _conviction(play: Play, act: Act, terms: Terms) -> Terms:
    return _swap_stat(play, act, terms, "steady", "Conviction")


def _thumper(play: Play, act: Act, terms: Terms) -> Terms:
    strikes = act.stat == "strong" or not {"striking", "thumper"}.isdisjoint(act.cues)
    return _swap_stat(play, act, terms, "strong", "Thumper") if strikes and "beast" not in act.cues else terms


def _squirmy(play: Play, act: Act, terms: Terms) -> Terms:
    return terms if act.stat == "strong" else replace(terms, stat="swift", stat_from="Squirmy")


def _dominant(play: Play, act: Act, terms: Terms) -> Terms:
    invoked = "dominant" in act.cues or play.sheet(act).details.get("influence") in act.cues
    outside = "beast" in act.cues or any(play.kin.rabbit(target).outsider for target in act.targets)
    return replace(terms, modifiers=(*terms.modifiers, Modifier(1, "Dominant"))) if invoked and not outside else terms


def _fix_influence(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    prompt = f"What does {play.name(rabbit)}'s influence rest on?"
    influence = play.choose(act, Question("influence", prompt, _INFLUENCES, overheard=True, lasts="always"))
    if influence not in {option.key for option in _INFLUENCES}:
        raise Refused("Dominant rests on fear, lineage, reciprocity or respect.")
    play.emit(DetailSet(rabbit, "influence", influence), Recorded(rabbit, "dominant", f"Influence: {influence}."))


def _swift_runner(play: Play, act: Act, terms: Terms) -> Terms:
    return replace(terms, upgrades={"miss": "weak"}, because="Swift Runner")


def _composed(play: Play, act: Act, terms: Terms) -> Terms:
    return replace(terms, calm=max(1, play.sheet(act).stats["steady"]), because="Composed")


def _warn_if_unsteady(play: Play, act: Act) -> None:
    if play.sheet(act).stats["steady"] < 2:
        play.emit(Remarked("Composed only beats an ordinary Relax with Steady +2. /undo to choose again."))


def _nurturer(play: Play, act: Act, terms: Terms) -> Terms:
    return replace(terms, calm=2, because="Nurturer")


def _fertile(play: Play, act: Act, terms: Terms) -> Terms:
    prompt = "Fertile: choose a number from 2 to 12. It stands for the dice, so higher is better."
    question = Question("litter-size", prompt, kind="number", overheard=True)
    number = sum(act.dice.faces) if act.dice and act.dice.faces else int(play.choose(act, question))
    if not 2 <= number <= 12:
        raise Refused("Fertile chooses a number from 2 to 12.")
    return replace(terms, chosen=Dice((number,)), because="Fertile")


def _not_a_fighter(play: Play, act: Act, terms: Terms) -> Terms:
    return replace(terms, lasting=True)


BOOK = Book.of(
    _knack(
        "Composed",
        "you Relax",
        "Lose as much Panic as your Steady, and at least 1.",
        "relax",
        _composed,
        _warn_if_unsteady,
    ),
    _knack("Conviction", "you Speak Plainly", "Steady can take the place of Shrewd.", "speak-plainly", _conviction),
    _knack(
        "Dominant",
        "you lean on your standing in the warren to Speak Plainly",
        "Add +1. It rests on one of fear, lineage, reciprocity and respect.",
        "speak-plainly",
        _dominant,
        _fix_influence,
    ),
    _knack(
        "Fertile", "you Birth A Litter", "Pick a number from 2 to 12 in place of the dice.", "birth-a-litter", _fertile
    ),
    _knack("Not A Fighter", "you Mate", "Your +1 towards that rabbit lasts for ever.", "mate", _not_a_fighter),
    _knack("Nurturer", "you Help a rabbit calm down", "They lose 2 Panic, not 1.", "help", _nurturer, cue="on-panic"),
    _knack("Squirmy", "you Struggle with something bigger than you", "Add Swift, not Strong.", "struggle", _squirmy),
    _knack("Swift Runner", "you Bolt", "A miss counts as 7-9.", "bolt", _swift_runner),
    _knack(
        "Thumper",
        "you Speak Plainly to a rabbit with cuffs and kicks",
        "You may add Strong in place of Shrewd.",
        "speak-plainly",
        _thumper,
    ),
)
