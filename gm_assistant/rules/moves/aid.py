"""Help/Hinder."""

from msgspec.structs import replace

from gm_assistant.rules.acts import Act
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, Move, Terms
from gm_assistant.rules.company import other_player_rabbit
from gm_assistant.rules.dice import Modifier, Stat
from gm_assistant.rules.effects import change_panic, once_a_scene
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import roll
from gm_assistant.rules.sheet import Aid
from gm_assistant.rules.table_events import Aided, position_of

_STAT_FOR_CUE: dict[str, Stat] = {"comfort": "steady", "force": "strong", "speed": "swift"}


def bond_bonus(play: Play, helper: RabbitId, target: RabbitId) -> tuple[Modifier, ...]:
    bond = play.kin.bond(helper)
    if bond and bond.other == target:
        return (Modifier(1, play.book.name(bond.kind)),)
    lasting = "not-a-fighter" not in play.table.sheets[helper].scars and target in play.kin.lasting_mates(helper)
    return (Modifier(1, "Not A Fighter"),) if lasting else ()


def _latest_to_roll(play: Play, act: Act) -> Act:
    """Help that names nobody is for whoever is rolling, or has just rolled."""
    waiting = [question.rabbit for question in play.table.questions if question.kind == "dice" and question.rabbit]
    rolling = [rabbit for rabbit in waiting or play.table.open_rolls if rabbit != act.actor]
    return act if act.targets or len(rolling) != 1 else replace(act, targets=tuple(rolling))


def _is_for_a_coming_roll(play: Play, act: Act, target: RabbitId) -> bool:
    """Not if the roll was made while the Help waited for its dice, nor for a roll that the table has talked past."""
    made, waiting = play.table.open_rolls.get(target), play.table.open_question("dice", target)
    if made and position_of(made.key) > act.group > 0:
        return False
    return "ahead" in act.cues or bool(waiting and not (made and position_of(made.key) > waiting.turn))


def _aid(play: Play, act: Act) -> None:
    helper = play.sheet(act).rabbit
    standing = play.next_roll_key(helper) in play.moment.standing_help
    target = other_player_rabbit(play, _latest_to_roll(play, act), f"{act.move.title()} whom?", nearby=not standing)
    names = play.name(helper), play.name(target)
    coming = _is_for_a_coming_roll(play, act, target)
    open_roll = None if coming else play.table.open_rolls.get(target)
    waiting_helpers = [aid.helper for aid in play.table.sheets[target].aids] if coming else []
    on_panic = "on-panic" in act.cues or not (open_roll or coming)
    if helper in (open_roll.helpers if open_roll else waiting_helpers):
        raise Refused("{} has had one try at {}'s roll, and gets no other.".format(*names))
    if not (open_roll or coming):
        once_a_scene(
            play, act, f"aid {helper} {target}", "{} has already worked on {}'s Panic this scene.".format(*names)
        )

    fallback: Stat = "steady" if "on-panic" in act.cues and act.move == "help" else "shrewd"
    stat = act.stat or next((stat for cue, stat in _STAT_FOR_CUE.items() if cue in act.cues), fallback)
    terms = Terms(stat, modifiers=bond_bonus(play, helper, target))
    band = roll(play, act, terms).band
    sign = 0 if band == "miss" else 1 if act.move == "help" else -1
    terms = play.terms(act, terms)
    panic = -sign * terms.calm if on_panic else 0
    counts_in_roll = open_roll is not None and open_roll.move == "birth-a-litter"
    aid = Aid(helper, 0 if on_panic else sign, panic if counts_in_roll else 0, tied=band == "weak")
    play.emit(Aided(target, aid, open_roll.key if open_roll else ""))
    if panic and not counts_in_roll:
        change_panic(play, target, panic, terms.because)


BOOK = Book.of(
    Move(
        "Help/Hinder",
        "basic",
        "you make things easier or harder for another player's rabbit",
        _aid,
        rule="Roll with the stat that fits, +1 for a bond. A hit shifts their roll or their Panic by 1. On 7-9 you "
        "share what comes to them. A roll stays open for this until the next unrelated one.",
        outcomes={"strong": "It works.", "weak": "It works, but your fates are tied.", "miss": "It does no good."},
        aim="player",
    )
)
