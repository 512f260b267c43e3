"""Character moves that a rabbit does to the world or to others."""

from gm_assistant.rules.acts import Act, Question, label_of, options
from gm_assistant.rules.book import Book, Move, Procedure
from gm_assistant.rules.company import addressed, confirmed, other_player_rabbit
from gm_assistant.rules.effects import change_panic, once_a_scene, renew_forward, set_panic, take_scar
from gm_assistant.rules.lineage import Noted
from gm_assistant.rules.moves.basic import refuse_player_target
from gm_assistant.rules.play import Play, Refused
from gm_assistant.rules.rolling import only_roll, roll
from gm_assistant.rules.sheet import Forward
from gm_assistant.rules.sheet_events import ForwardTaken
from gm_assistant.rules.sites import at_its_site
from gm_assistant.rules.table_events import Chose, Recorded, Remarked


def _dead_eyes(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    if not sheet.panic and not confirmed(play, act, "needless", "Panic is already 0. Take the scar all the same?"):
        play.emit(Remarked("No scar, then."))
        return
    take_scar(play, act)
    set_panic(play, sheet.rabbit, 0, "Dead Eyes")


def _engineer(play: Play, act: Act) -> None:
    sheet = play.sheet(act)
    if any(forward.site is not None and at_its_site(forward, play, act) for forward in sheet.forwards):
        raise Refused("That site is already surveyed, and its +1 is waiting for a Dig.")
    play.emit(Recorded(sheet.rabbit, "engineer", f"{play.name(sheet.rabbit)} surveys the {act.subject or 'site'}."))
    forward = Forward(1, "engineer", "site", act.subject, play.table.scene, play.whereabouts())
    play.emit(ForwardTaken(sheet.rabbit, forward))


def _giving_forward(scope: str, deed: str, *, in_private: bool = False) -> Procedure:
    def give(play: Play, act: Act) -> None:
        rabbit, listeners = play.sheet(act).rabbit, addressed(play, act)
        if in_private and act.targets:
            listeners = [listener for listener in listeners if listener in act.targets]
        play.emit(Recorded(rabbit, act.move, f"{play.name(rabbit)}, {play.book.name(act.move)}: {deed}."))
        for listener in listeners:
            renew_forward(play, listener, Forward(1, act.move, scope))
        if not listeners:
            play.emit(Remarked("Only other players' rabbits who hear it take forward."))

    return give


def _storyteller(play: Play, act: Act) -> None:
    once_a_scene(play, act, "tale", "One tale a scene is all they will sit still for.")
    calm = {"strong": 3, "weak": 1, "miss": 0}[roll(play, act).band]
    for listener in addressed(play, act) if calm else ():
        change_panic(play, listener, -calm)


def _tooth_and_claw(play: Play, act: Act) -> None:
    refuse_player_target(play, act, "Compete")
    band = roll(play, act).band
    if band != "miss":
        play.then(act, "tooth-and-claw.rout" if band == "strong" else "tooth-and-claw.stand")


def _scar_opponent(play: Play, act: Act) -> None:
    play.emit(*(Noted(target, "scar", f"from {play.name(play.sheet(act).rabbit)}") for target in act.targets))


def _rout(play: Play, act: Act) -> None:
    outcomes = options(they_flee="the foe flees", they_stay="the foe stays, and is scarred")
    question = Question("rout", "GM, choose:", outcomes, default="they-flee")
    outcome = play.choose(act, question) if play.has_human_gm else play.chance.choice([o.key for o in outcomes])
    label = label_of(outcomes, outcome)
    play.emit(Chose(play.sheet(act).rabbit, "tooth-and-claw", (outcome,), label))
    if outcome == "they-stay":
        _scar_opponent(play, act)


def _stand(play: Play, act: Act) -> None:
    rabbit = play.sheet(act).rabbit
    choices = options(run_off="flee, and nobody is scarred", stand="stay, and both take a scar")
    choice = play.choose(act, Question("stand", f"{play.name(rabbit)}, choose:", choices))
    play.emit(Chose(rabbit, "tooth-and-claw", (choice,), label_of(choices, choice)))
    if choice == "stand":
        _scar_opponent(play, act)
        play.perform(Act("scar", rabbit))


def _worrier(play: Play, act: Act) -> None:
    rabbit, other = play.sheet(act).rabbit, other_player_rabbit(play, act, "Share worries with whom?")
    panic = play.table.sheets[other].panic
    play.emit(Recorded(rabbit, "worrier", f"{play.name(rabbit)}, Worrier: takes on {play.name(other)}'s fears."))
    set_panic(play, other, 0)
    change_panic(play, rabbit, panic)


BOOK = Book.of(
    Move(
        "Ace In The Hole",
        "character",
        "you thread through tight places",
        only_roll,
        stat="shrewd",
        outcomes={"strong": "Nothing can follow you.", "weak": "You gain a long lead.", "miss": "A wrong turn."},
        needs_freedom=True,
        otherwise=("none", "sneak", "bolt", "struggle"),
        travels=True,
    ),
    Move(
        "Dead Eyes",
        "character",
        "you use pain to clear your head",
        _dead_eyes,
        rule="Take a scar, and your Panic drops to 0. It works at any time, even while panicked.",
        works_despite=("panic",),
        personal=True,
        otherwise=("none", "resist-panic"),
    ),
    Move(
        "Engineer",
        "character",
        "you survey a site for digging",
        _engineer,
        "Your next Dig at that site has +1.",
        about="site",
        otherwise=("pay-attention",),
    ),
    Move(
        "Greyfur",
        "character",
        "a rabbit asks for the advice of your years",
        _giving_forward("advice", "advice is given", in_private=True),
        rule="Following it is worth +1 forward.",
        aim="player",
        otherwise=("none", "help"),
    ),
    Move(
        "Leader Of Rabbits",
        "character",
        "you take command",
        _giving_forward("order", "orders are given"),
        rule="Obeying you is worth +1 forward to the others.",
        otherwise=("none", "speak-plainly"),
    ),
    Move(
        "Storyteller",
        "character",
        "you tell of your own deeds, or of the warren's legends",
        _storyteller,
        rule="Your listeners lose 3 Panic on 10+, and 1 on 7-9. One tale a scene.",
        stat="shrewd",
        outcomes={"strong": "They hang on every word.", "weak": "It soothes a little.", "miss": "It calms nobody."},
        otherwise=("none", "help", "relax"),
    ),
    Move(
        "Swift Warning",
        "character",
        "you raise the alarm",
        _giving_forward("warning", "the alarm is raised"),
        rule="Heeding it is worth +1 forward to the others.",
        otherwise=("none", "help"),
    ),
    Move(
        "Tooth And Claw",
        "character",
        "you fight an NPC",
        _tooth_and_claw,
        rule="On 10+ they flee or are scarred. On 7-9 you flee, or both of you are scarred.",
        stat="strong",
        outcomes={"strong": "You have the better of it.", "weak": "Blow for blow.", "miss": "You are outmatched."},
        about="animal",
        otherwise=("none", "struggle", "compete", "resist-panic"),
    ),
    Move(
        "Worrier",
        "character",
        "you talk over your fears with another player's rabbit",
        _worrier,
        rule="All of their Panic becomes yours.",
        aim="player",
    ),
    procedures={"tooth-and-claw.rout": _rout, "tooth-and-claw.stand": _stand},
)
