"""Relax, Struggle, Compete and Dig."""

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Option, Question, options
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.book import Book, Move, Terms
from gm_assistant.rules.company import other_player_rabbit, secret_picks
from gm_assistant.rules.dice import STRONG_HIT, WEAK_HIT, Modifier, band_of
from gm_assistant.rules.effects import TIED, change_panic, once_a_scene, tied_to
from gm_assistant.rules.moves.basic import pick
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import aids_for, owe_gm_move, roll, roll_dice
from gm_assistant.rules.sheet_events import HeldSet
from gm_assistant.rules.table_events import Chose, Recorded, Revealed, Rolled

MAX_PURCHASE = 12


def _relax(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    name = play.name(rabbit)
    if dangers := play.dangers(pressing=True):
        play.limit(act, f"Relax needs safety, and the {dangers[0]} is too close.")
    once_a_scene(play, act, f"relax {rabbit}", f"{name} has already relaxed this scene; /scene begins the next.")
    terms = play.terms(act, Terms())
    play.emit(Recorded(rabbit, "relax", f"{name}, Relax: time passes."))
    change_panic(play, rabbit, -terms.calm, terms.because)


def _struggle(play: Play, act: Act) -> None:
    rolled = roll_dice(play, act)
    if rolled.band == "strong":
        play.emit(HeldSet(rolled.rabbit, False))
        return
    if not play.sheet(act).held:
        play.emit(HeldSet(rolled.rabbit, True))
    play.perform(replace(act, move="struggle.buy", tied=rolled.tied, follows=rolled.result))


def _struggle_choices(total: int, limit: int) -> tuple[Option, ...]:
    def buying(goal: int, result: str) -> list[Option]:
        cost = goal - total
        overflow = ", and panic" if cost == limit else ""
        return [Option(f"buy-{cost}", f"take {cost} Panic to make it {result}{overflow}")] if 0 < cost <= limit else []

    if total >= WEAK_HIT:
        return (Option("scar", "take a scar and get free"), *buying(STRONG_HIT, "10"), Option("stay", "stay held"))
    return (Option("scar", "take a scar and stay held"), *buying(WEAK_HIT, "7"), *buying(STRONG_HIT, "10"))


def _buy_freedom(play: Play, act: Act) -> None:
    sheet, rolled = play.sheet(act), act.follows
    assert rolled is not None
    limit = 0 if sheet.panicked else sheet.max_panic - sheet.panic + 1
    choices = _struggle_choices(rolled.total, limit)
    amounts = (Option(f"buy-{n}", f"take {n} Panic") for n in range(MAX_PURCHASE + 1))
    unlisted = (*amounts, Option("stay", "stay held"))
    prompt = f"{play.name(sheet.rabbit)}, your Struggle stands at {rolled.total}. Choose:"
    answer = play.choose(act, Question("struggle", prompt, choices, unlisted=unlisted))
    if answer.startswith("buy-"):
        bought = int(answer.removeprefix("buy-"))
        if bought > limit:
            raise Refused(f"{play.name(sheet.rabbit)} can take {limit} Panic at most.")
        if bought:
            modifiers = (*rolled.modifiers, Modifier(bought, "from Panic"))
            rolled = replace(rolled, total=rolled.total + bought, modifiers=modifiers)
            dice, total = rolled.dice, rolled.total
            anew = Rolled(sheet.rabbit, "struggle", dice.faces, total, band_of(total), rolled.key, act.group, modifiers)
            play.emit(replace(anew, stated=dice.total, again=True))
            change_panic(play, sheet.rabbit, bought)
    answers = {} if answer.startswith("buy-") else {"struggle": (answer,)}
    play.perform(replace(act, move="struggle.commit", follows=rolled, answers=answers))


def _commit_struggle(play: Play, act: Act) -> None:
    rabbit, rolled = play.sheet(act).rabbit, act.follows
    assert rolled is not None
    band = band_of(rolled.total)
    if band == "strong":
        play.emit(HeldSet(rabbit, False))
        return
    if band == "weak":
        prompt = f"{play.name(rabbit)}, freedom will cost a scar. Choose:"
        if play.choose(act, Question("struggle", prompt, _struggle_choices(rolled.total, 0))) == "stay":
            play.emit(Chose(rabbit, "struggle", ("stay",), "stay held, unscarred"))
            return
    play.emit(HeldSet(rabbit, band == "miss"))
    play.perform(Act("scar", rabbit))
    if band == "miss":
        # The scar is the struggler's GM move, but it cannot be shared: tied helpers get one of their own.
        for helper in tied_to(play, act):
            owe_gm_move(play, Act("help", helper, (rabbit,)), helper)


def _reveal(play: Play, act: Act, rabbit: RabbitId, face: int) -> tuple[Revealed, list[RabbitId]]:
    key = f"{play.moment.position}:{rabbit}:compete"
    aids = aids_for(play, rabbit, key)
    revealed = Revealed(rabbit, face, face + sum(aid.amount for aid in aids), key, act.group)
    play.emit(revealed)
    return revealed, [aid.helper for aid in aids if aid.tied]


def _compete(play: Play, act: Act) -> None:
    rival = other_player_rabbit(play, act, "Compete with whom?")
    faces = tuple(Option(str(face), str(face)) for face in range(1, 7))
    own_face, rival_face = secret_picks(play, act, rival, "choose a die face, 1 to 6", faces)
    own, own_tied = _reveal(play, act, play.sheet(act).rabbit, int(own_face))
    other, other_tied = _reveal(play, act, rival, int(rival_face))
    if own.value == other.value:
        play.emit(Recorded(None, "compete", "Neither gets their way."))
        for side in (own, other):
            change_panic(play, side.rabbit, side.face)
    else:
        winner, loser = (own, other) if own.value > other.value else (other, own)
        play.emit(Recorded(winner.rabbit, "compete", f"{play.name(winner.rabbit)} wins."))
        shown = tuple(dict.fromkeys(sorted((own_face, rival_face))))
        play.perform(Act("compete.toll", winner.rabbit, (loser.rabbit,), answers={"faces": shown}))
    for helper in dict.fromkeys(own_tied + other_tied):
        change_panic(play, helper, 1, TIED)


def _take_toll(play: Play, act: Act) -> None:
    winner, faces = play.sheet(act).rabbit, act.answers["faces"]
    prompt = f"{play.name(winner)}, how much Panic do you both take: {' or '.join(faces)}?"
    toll = faces[0] if len(faces) == 1 else play.choose(act, Question("toll", prompt, _as_faces(faces), kind="number"))
    if toll not in faces:
        raise Refused(f"It must be one of the faces shown: {' or '.join(faces)}.")
    for rabbit in (winner, *act.targets):
        change_panic(play, rabbit, int(toll))


def _as_faces(faces: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(face, face) for face in faces)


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
)

BOOK = Book.of(
    Move(
        "Relax",
        "special",
        "you rest, groom or play somewhere safe",
        _relax,
        rule="Time passes, and you lose 1 Panic. Once a scene.",
        needs_freedom=True,
    ),
    Move(
        "Struggle",
        "special",
        "you fight to get out of whatever holds you",
        _struggle,
        rule="After rolling, each Panic you take adds 1. On 7-9 you get free with a scar, or stay held. On a miss you "
        "stay held and take a scar.",
        stat="strong",
        outcomes={"strong": "You tear loose.", "weak": "Almost.", "miss": "It holds fast."},
    ),
    Move(
        "Compete",
        "special",
        "you and another player's rabbit each want your own way",
        _compete,
        rule="Each picks a die face in secret. The higher wins, and picks which face both take as Panic. On a tie "
        "nobody wins, and both take that much.",
    ),
    DIG,
    procedures={
        "struggle.buy": _buy_freedom,
        "struggle.commit": _commit_struggle,
        "compete.toll": _take_toll,
        "dig.drawback": _dig_drawback,
    },
)
