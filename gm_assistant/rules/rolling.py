"""Making a roll: the stat, forward, Help, the band, and the GM move that a miss owes."""

from random import Random

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Terms
from gm_assistant.rules.dice import TOLD, Band, Dice, Modifier, band_of, throw
from gm_assistant.rules.effects import change_panic
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.sheet import Aid, Forward, Sheet
from gm_assistant.rules.sheet_events import ForwardSpent
from gm_assistant.rules.sites import at_its_site
from gm_assistant.rules.table_events import AID_MOVES, Rolled


def dice_for(play: Play, act: Act, key: str, bonus: int = 0) -> Dice:
    """The dice already decided, those in the line, those on the table, or else a throw."""
    if dice := play.moment.dice.get(key) or act.dice:
        return dice
    if (play.table.physical_dice or "ask-for-dice" in act.cues) and "throw-for-us" not in act.cues:
        who = f"{play.name(act.actor)} ({bonus:+d})" if act.actor else "two dice"
        play.need(act, Question("dice", who, kind="dice"))
    # A stream of its own, so that keeping or correcting dice never changes which cards the GM draws.
    return throw(Random(f"{play.moment.seed}:{key}"))


def aids_for(play: Play, rabbit: RabbitId, key: str) -> list[Aid]:
    """Help counts even from a rabbit who was not in play at the roll, but no fate can be tied to theirs."""
    aids = (*play.table.sheets[rabbit].aids, *play.moment.aids.get(key, ()))
    return [aid if aid.helper in play.table.sheets else replace(aid, tied=False) for aid in aids]


def _fits(forward: Forward, play: Play, act: Act) -> bool:
    if forward.scope and "decline-forward" in act.cues:
        return False
    if forward.moves and act.move not in forward.moves:
        return False
    return forward.site is None or (act.move == "dig" and at_its_site(forward, play, act))


def _forwards(play: Play, act: Act, sheet: Sheet) -> list[Forward]:
    """One from each move; the rest wait."""
    by_source: dict[str, Forward] = {}
    for forward in sheet.forwards:
        if _fits(forward, play, act):
            by_source.setdefault(forward.source, forward)
    return list(by_source.values())


def _own_modifiers(sheet: Sheet, terms: Terms, forwards: list[Forward]) -> list[Modifier]:
    modifiers = []
    if terms.stat:
        credit = f" ({terms.stat_from})" if terms.stat_from else ""
        modifiers.append(Modifier(sheet.stats[terms.stat], terms.stat.title() + credit))
    modifiers += terms.modifiers
    return modifiers + [Modifier(f.amount, f"forward ({f.scope})" if f.scope else "forward") for f in forwards]


def _told(act: Act, own: list[Modifier]) -> list[Modifier]:
    """The table's modifiers. A player who adds their own stat aloud does not get it twice."""
    in_the_books = {sum(modifier.amount for modifier in own), *(modifier.amount for modifier in own)}
    return [Modifier(told.amount, TOLD) for told in act.told if told.label or told.amount not in in_the_books]


def _without_dice(play: Play, act: Act, band: Band, because: str) -> Rolled:
    rabbit = play.sheet(act).rabbit
    total = 10 if band == "strong" else 0
    rolled = Rolled(rabbit, act.move, (), total, band, play.next_roll_key(rabbit), act.group, because=because)
    play.emit(rolled)
    return rolled


def roll_dice(play: Play, act: Act, terms: Terms | None = None, *, minus_panic: bool = False) -> Rolled:
    """Rolls, and leaves a miss to the caller."""
    move = play.book.find(act.move)
    assert move is not None
    sheet = play.sheet(act)
    key = play.next_roll_key(sheet.rabbit)
    terms = play.terms(act, terms or Terms(move.stat))
    standing = play.moment.standing_help.get(key)
    if terms.certain:
        return _without_dice(play, act, "strong", terms.because)
    if move.slug in sheet.scars and not standing:
        if "demanded" not in act.cues:
            raise Refused(
                f"{play.name(sheet.rabbit)} has {move.name} crossed off. If the GM demands it, add 'demanded'."
            )
        return _without_dice(play, act, "miss", "crossed off")

    aids = [] if act.move in AID_MOVES else aids_for(play, sheet.rabbit, key)
    for aid in aids:
        if aid.panic:
            change_panic(play, sheet.rabbit, aid.panic, "Help" if aid.panic < 0 else "Hinder")
    forwards = _forwards(play, act, sheet)
    modifiers = _own_modifiers(sheet, terms, forwards)
    if minus_panic:
        modifiers.insert(0, Modifier(-play.sheet(act).panic, "Panic"))
    modifiers += _told(act, modifiers)
    if standing:
        modifiers = list(standing.modifiers)
        forwards = [f for f in forwards if _own_modifiers(sheet, Terms(), [f])[0] in modifiers]
    bonus = sum(modifier.amount for modifier in modifiers)
    dice = terms.chosen or dice_for(play, act, key, bonus)
    if dice.total is not None and not 2 <= dice.total - bonus <= 12 and key not in play.moment.dice:
        raise Refused(f"Two dice {bonus:+d} make {2 + bonus} to {12 + bonus}, not {dice.total}. What did they show?")
    helps = [Modifier(aid.amount, "Help" if aid.amount > 0 else "Hinder") for aid in aids if aid.amount]
    total = (sum(dice.faces) + bonus if dice.total is None else dice.total) + sum(m.amount for m in helps)
    band = terms.upgrades.get(band_of(total), band_of(total))
    rolled = Rolled(
        sheet.rabbit,
        act.move,
        dice.faces,
        total,
        band,
        key,
        act.group,
        modifiers=(*modifiers, *helps),
        stated=dice.total,
        because=terms.because if band != band_of(total) or terms.chosen else "",
        tied=tuple(dict.fromkeys(aid.helper for aid in aids if aid.tied)),
    )
    play.emit(*(ForwardSpent(sheet.rabbit, forward) for forward in forwards), rolled)
    return rolled


def owe_gm_move(play: Play, act: Act, rabbit: RabbitId, tied: tuple[RabbitId, ...] = ()) -> None:
    """The GM's act names the missed move as its subject, and those who share the fate as tied."""
    play.later(
        Act("gm.miss", rabbit, act.targets, act.words, act.move, act.cues, answers=act.answers, tied=tied, foe=act.foe)
    )


def roll(play: Play, act: Act, terms: Terms | None = None, *, minus_panic: bool = False) -> Rolled:
    rolled = roll_dice(play, act, terms, minus_panic=minus_panic)
    if rolled.band == "miss":
        owe_gm_move(play, act, rolled.rabbit, rolled.tied)
    return rolled


def only_roll(play: Play, act: Act) -> None:
    """The procedure of a move whose outcomes say it all."""
    roll(play, act)


def sharing(act: Act, rolled: Rolled) -> Act:
    """The act, with the helpers who copy what a 7-9 imposes."""
    return replace(act, tied=rolled.tied if rolled.band == "weak" else ())
