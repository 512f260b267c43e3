"""Resist Panic, Speak Plainly, Bolt and Sneak."""

from msgspec.structs import replace

from gm_assistant.rules.acts import Act, Option, Question, options
from gm_assistant.rules.book import Book, Move
from gm_assistant.rules.effects import impose_forward, impose_panic
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import roll, sharing
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.table_events import Chose
from gm_assistant.text import listing


def pick(play: Play, act: Act, key: str, choices: tuple[Option, ...], count: int = 1) -> tuple[str, ...]:
    """Has the actor choose among a move's printed options, and records them."""
    rabbit, move = play.sheet(act).rabbit, act.move.partition(".")[0]
    prompt = f"{play.name(rabbit)}, choose {'one' if count == 1 else 'three'}:"
    picks = play.need(act, Question(key, prompt, choices, picks=count))
    if len(set(picks)) != count:
        raise Refused(f"{play.book.name(move)} needs {'one choice' if count == 1 else 'three different choices'}.")
    labels = (choice.label.partition(" (")[0] for choice in choices if choice.key in picks)
    play.emit(Chose(rabbit, move, picks, listing(labels)))
    return picks


def _resist_panic(play: Play, act: Act) -> None:
    rolled = roll(play, act)
    if rolled.band != "strong":
        impose_panic(play, sharing(act, rolled), 1)


RESIST_PANIC = Move(
    "Resist Panic",
    "basic",
    "you face a new danger",
    _resist_panic,
    rule="Anything under 10 costs 1 Panic. On a miss you freeze, falter or flee, and the GM offers something worse.",
    stat="steady",
    outcomes={"strong": "Calm as still water.", "weak": "Shaken, but you do it.", "miss": "Your nerve fails."},
    in_company=True,
    about="animal",
    travels=True,
)


def refuse_player_target(play: Play, act: Act, instead: str) -> None:
    if any(target in play.table.sheets for target in act.targets):
        raise Refused(f"{play.book.name(act.move)} is not for use on a player's rabbit. Try {instead}.")


def _speak_plainly(play: Play, act: Act) -> None:
    refuse_player_target(play, act, "Help, Hinder or Compete")
    if roll(play, act).band == "weak":
        play.perform(
            Act("speak-plainly.demand", act.actor, act.targets, play.demand(act), act.subject, act.cues, foe=act.foe)
        )


def _meet_demand(play: Play, act: Act) -> None:
    answers = options(accept="meet the demand", decline="refuse: no deal")
    answer = play.choose(act, Question("demand", act.words, answers))
    text = "the demand is met, and they do as asked" if answer == "accept" else "no deal"
    play.emit(Chose(play.sheet(act).rabbit, "speak-plainly", (answer,), text))


def _name_demand(play: Play, act: Act) -> None:
    """A human GM's own words take the place of the suggestion."""
    if (question := play.table.open_question("demand", act.actor)) is None:
        raise Refused("No demand is waiting to be named.")
    play.withdraw([question])
    prompt = f"{play.name(play.sheet(act).rabbit)}, their demand: {act.words}"
    play.perform(replace(question.act, words=prompt, answers={"terms": (act.words,)}))


SPEAK_PLAINLY = Move(
    "Speak Plainly",
    "basic",
    "you talk an NPC, or a group of them, round",
    _speak_plainly,
    rule="On 7-9 you meet their demand now, or there is no deal. It never works on a player's rabbit.",
    stat="shrewd",
    outcomes={"strong": "They agree, on your word.", "weak": "They will, at a price.", "miss": "They will not."},
    aim="npc",
    about="animal",
)


def _bolt(play: Play, act: Act) -> None:
    rolled = roll(play, act)
    if rolled.band == "weak":
        play.then(sharing(act, rolled), "bolt.cost")


def _pay_for_bolt(play: Play, act: Act) -> None:
    match pick(play, act, "bolt-cost", BOLT.options):
        case ("winded",):
            impose_forward(play, act, Forward(-1, "bolt"))
        case ("shaken",):
            impose_panic(play, act, 1)


BOLT = Move(
    "Bolt",
    "basic",
    "you run for it, near or far",
    _bolt,
    stat="swift",
    outcomes={"strong": "Nothing can touch you.", "weak": "Fast enough, at a cost.", "miss": "Too slow."},
    options=options(astray="not where you meant to be", winded="winded (-1 forward)", shaken="too close (+1 Panic)"),
    needs_freedom=True,
    in_company=True,
    travels=True,
)


def _sneak(play: Play, act: Act) -> None:
    band = roll(play, act).band
    if band != "miss":
        play.then(act, "sneak.three" if band == "strong" else "sneak.one")


def _sneak_one(play: Play, act: Act) -> None:
    pick(play, act, "sneak", SNEAK.options)


def _sneak_three(play: Play, act: Act) -> None:
    pick(play, act, "sneak", SNEAK.options, 3)


SNEAK = Move(
    "Sneak",
    "basic",
    "you work at going unnoticed",
    _sneak,
    rule="Choose three on 10+, one on 7-9. What you leave out is what can give you away.",
    stat="shrewd",
    outcomes={"strong": "Barely a shadow.", "weak": "Half hidden.", "miss": "It goes wrong."},
    options=options(cover="behind cover", silent="silent", downwind="downwind", trackless="no tracks"),
    needs_freedom=True,
    in_company=True,
    travels=True,
)

BOOK = Book.of(
    RESIST_PANIC,
    SPEAK_PLAINLY,
    BOLT,
    SNEAK,
    procedures={
        "speak-plainly.demand": _meet_demand,
        "name-demand": _name_demand,
        "bolt.cost": _pay_for_bolt,
        "sneak.one": _sneak_one,
        "sneak.three": _sneak_three,
    },
)
