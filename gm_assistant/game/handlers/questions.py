"""Questions for the GM."""

from gm_assistant.game.handlers.doings import is_under_way, look_around
from gm_assistant.game.turn import Turn
from gm_assistant.gm import asides, chapters, oracle
from gm_assistant.narration.intents import Ask, Consult
from gm_assistant.rules.acts import Act
from gm_assistant.rules.moves import attention
from gm_assistant.views.scene import threat_status


def consult(turn: Turn, intent: Consult) -> None:
    if known := oracle.already_known(turn.voice, intent.query):
        turn.reply.answer, turn.journalled = {"yes": known[0]}, True
        turn.tell(known[1])
    else:
        turn.take(intent.query.as_act(intent.words, intent.odds))


def what_now(turn: Turn) -> None:
    turn.take(Act("gm.what-now" if turn.world.table.mode == "solo" and turn.world.stage.place else "gm.ideas"))


def _about_the_world(turn: Turn, intent: Ask) -> str:
    """What the rabbits already know is told. What they do not takes Pay Attention, or the oracle."""
    voice = turn.voice
    threat = voice.on_stage(intent.threat)
    if threat and threat in voice.stage.seen:
        return f"{threat_status(threat)}."
    if intent.threat:
        return "There is no sign of it now."
    if intent.rabbit:
        return asides.who_is(voice, intent.rabbit)
    if intent.place:
        return asides.directions(voice, intent.place)
    if holder := next((sheet for sheet in turn.world.table.present if sheet.hold.get(attention.SLUG)), None):
        return f"Your hold buys one of these: {' '.join(one.label for one in attention.questions_for(holder))}"
    return "Look, listen or sniff to Pay Attention, or ask it as a yes-or-no question."


def ask(turn: Turn, intent: Ask) -> None:
    if not is_under_way(turn):
        return
    voice = turn.voice
    match intent.about:
        case "next":
            what_now(turn)
        case "here" | "time":
            look_around(turn)
        case "ways":
            turn.tell(asides.directions(voice, intent.place) if intent.place else asides.ways_on(voice))
        case "goal":
            turn.tell(asides.errand_so_far(voice))
        case "carrying":
            turn.tell("Nothing but your fur.")
        case "advice":
            turn.tell(f"That is yours to decide. {chapters.nudge(voice)}")
        case "rules" | "sheet" | "recap":
            turn.tell('Ask "how does Bolt work?" of any move. /moves lists them, and /help has the rest.')
        case _:
            turn.tell(_about_the_world(turn, intent))
