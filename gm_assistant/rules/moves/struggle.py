"""Struggle: the roll, the Panic that may buy it up, and the scar."""

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Option, Question
from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.debts import OVERDUE
from gm_assistant.rules.dice import STRONG_HIT, WEAK_HIT, Modifier, Result, band_of
from gm_assistant.rules.effects import STRUGGLE_QUESTION, change_panic, tied_to
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import owe_gm_move, roll_dice
from gm_assistant.rules.sheet_events import HeldSet
from gm_assistant.rules.table_events import Chose, Rolled

MAX_PURCHASE = 12
_STAY = Option("stay", "stay held")


def _result(act: Act) -> Result:
    assert act.follows is not None
    return act.follows


def _struggle(play: Play, act: Act) -> None:
    """Trying again lets the last try stand as it was rolled."""
    last_try = play.table.open_question(STRUGGLE_QUESTION, act.actor)
    rolled = roll_dice(play, act)
    play.withdraw([last_try] if last_try else [])
    if rolled.band == "strong":
        play.emit(HeldSet(rolled.rabbit, False))
    else:
        if not play.sheet(act).held:
            play.emit(HeldSet(rolled.rabbit, True))
        play.perform(replace(act, move="struggle.buy", tied=rolled.tied, follows=rolled.result))
    if last_try and _result(last_try.act).total < WEAK_HIT:
        _pay_for_miss(play, last_try.act)


def _choices(total: int, limit: int) -> tuple[Option, ...]:
    def buying(goal: int) -> list[Option]:
        cost = goal - total
        overflow = " (and panic)" if cost == limit else ""
        return [Option(f"buy-{cost}", f"take {cost} Panic to make it {goal}{overflow}")] if 0 < cost <= limit else []

    if total >= WEAK_HIT:
        return (Option("scar", "take a scar and get free"), *buying(STRONG_HIT), _STAY)
    return (Option("scar", "take a scar and stay held"), *buying(WEAK_HIT), *buying(STRONG_HIT))


def _buy(play: Play, act: Act, bought: int) -> Result:
    rabbit, before = play.sheet(act).rabbit, _result(act)
    if any(modifier.label == "Help" for modifier in before.modifiers):
        # Help that comes after the purchase spares the Panic that is no longer needed.
        bought = min(bought, STRONG_HIT - before.total)
    if not bought:
        return before
    total, modifiers = before.total + bought, (*before.modifiers, Modifier(bought, "from Panic"))
    rolled = Rolled(rabbit, "struggle", before.dice.faces, total, band_of(total), before.key, act.group, modifiers)
    play.emit(replace(rolled, stated=before.dice.total, again=True))
    change_panic(play, rabbit, bought)
    return replace(before, total=total, modifiers=modifiers)


def _offer_purchase(play: Play, act: Act) -> None:
    sheet, total = play.sheet(act), _result(act).total
    name = play.name(sheet.rabbit)
    limit = 0 if sheet.panicked else sheet.max_panic - sheet.panic + 1
    amounts = (Option(f"buy-{n}", f"take {n} Panic") for n in range(MAX_PURCHASE + 1))
    question = Question(
        STRUGGLE_QUESTION,
        f"{name}, your Struggle stands at {total}. Choose:",
        _choices(total, limit),
        unlisted=(*amounts, _STAY),
        lasts="always" if total < WEAK_HIT else "scene",
    )
    answer = play.choose(act, question)
    if not answer.startswith("buy-"):
        play.then(act, "struggle.commit")
    elif (bought := int(answer.removeprefix("buy-"))) > limit:
        raise Refused(f"{name} can take {limit} Panic at most.")
    else:
        play.perform(replace(act, move="struggle.commit", follows=_buy(play, act, bought), answers={}))


def _pay_for_miss(play: Play, act: Act) -> None:
    """The scar is the struggler's GM move, but it cannot be shared: tied helpers get one of their own."""
    rabbit = play.sheet(act).rabbit
    play.perform(Act("scar", rabbit))
    for helper in tied_to(play, act):
        owe_gm_move(play, Act("help", helper, (rabbit,)), helper)


def _commit(play: Play, act: Act) -> None:
    rabbit, total = play.sheet(act).rabbit, _result(act).total
    price = Question(STRUGGLE_QUESTION, f"{play.name(rabbit)}, freedom will cost a scar. Choose:", _choices(total, 0))
    if total >= STRONG_HIT:
        play.emit(HeldSet(rabbit, False))
    elif total < WEAK_HIT:
        _pay_for_miss(play, act)
    elif play.choose(act, price) == _STAY.key:
        play.emit(Chose(rabbit, "struggle", (_STAY.key,), "still held, but unscarred"))
        if OVERDUE in act.cues and not play.sheet(act).held:
            play.emit(HeldSet(rabbit, True))
    else:
        play.emit(HeldSet(rabbit, False))
        play.perform(Act("scar", rabbit))


BOOK = Book.of(
    Move(
        "Struggle",
        "special",
        "you fight to get out of whatever holds you",
        _struggle,
        rule="After rolling, each Panic you take adds 1. On 7-9 you get free with a scar, or stay held. On a miss you "
        "stay held and take a scar.",
        stat="strong",
        outcomes={"strong": "You tear loose.", "weak": "Almost.", "miss": "It holds fast."},
        in_company=True,
    ),
    procedures={"struggle.buy": _offer_purchase, "struggle.commit": _commit},
)
