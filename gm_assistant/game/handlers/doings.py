"""What rabbits do that is no move. At a table, only their journeys and waits are followed."""

from collections.abc import Sequence

from gm_assistant.game.handlers import leftovers
from gm_assistant.game.handlers.answers import still_waiting
from gm_assistant.game.turn import Turn
from gm_assistant.gm import asides, chapters
from gm_assistant.gm.adventures import pointers
from gm_assistant.narration.intents import (
    Chatter,
    Colour,
    Declare,
    Go,
    Handle,
    Intent,
    Look,
    Pursue,
    Rule,
    Scheme,
    Speak,
    Wait,
)
from gm_assistant.rules.acts import Act, Answers
from gm_assistant.rules.sheet_events import ApartSet
from gm_assistant.rules.table_events import Remarked
from gm_assistant.world.events import ThreatMoved, Told
from gm_assistant.world.tale import tale_of


def is_under_way(turn: Turn) -> bool:
    """Whether there is a solo story to answer from. If there should be and is not, the player is told."""
    table = turn.world.table
    turn.journalled = True
    if table.mode == "solo" and not turn.world.stage.place:
        if table.question:
            still_waiting(turn)
            turn.tell("The story starts after that. Give a number, or press Enter for the first." * bool(table.sheets))
        else:
            turn.tell(
                "Noted."
                if table.sheets
                else "First, who are you? Say something like: I'm Bracken, a quick and clever doe"
            )
    return table.mode == "solo" and turn.world.stage.place is not None


def go(turn: Turn, intent: Go) -> None:
    stage, solo = turn.world.stage, turn.world.table.mode == "solo"
    if solo and is_under_way(turn):
        answers: Answers = {"through": ("yes",)} if intent.through else {}
        turn.take(Act("gm.travel", subject=intent.place, cues=intent.ground, answers=answers, until=intent.hour or ""))
    elif not solo:
        turn.journalled, moves = True, intent.place != stage.place_name
        if moves:
            leftovers.before_a_journey(turn)
        turn.take(*(ApartSet(rabbit, True) for rabbit in intent.left if moves))
        if intent.hour and intent.hour != stage.time:
            turn.take(Act("gm.time", subject=intent.hour, cues=("quietly",) * moves))
        turn.take(*[Act("gm.place", subject=intent.place, cues=intent.ground)] * moves)


def wait(turn: Turn, intent: Wait) -> None:
    """At home, the hour that it is already comes round again. Abroad that would be a whole day lost."""
    stage, under_way = turn.world.stage, is_under_way(turn)
    if under_way and intent.until == stage.time and stage.at_home and stage.home.founded and not stage.threat:
        turn.take(Act("gm.stay", subject="1", until=intent.until or ""))
    elif intent.until and intent.until != stage.time:
        turn.take(Act("gm.wait" if under_way else "gm.time", subject=intent.until))
    elif under_way and (chapters.is_out_of_reach(turn.voice) or "weather" in turn.voice.tags()):
        turn.take(Act("gm.wait"))
    elif under_way:
        turn.tell(f"{f'It is {intent.until} already. ' * bool(intent.until)}{asides.waiting(turn.voice)}")


def pursue(turn: Turn, intent: Pursue) -> None:
    turn.take(intent.act)


def chatter(turn: Turn, intent: Chatter) -> None:
    """In solo play it is answered as colour."""
    turn.journalled = True


def keep_in_mind(turn: Turn, intents: Sequence[Intent]) -> None:
    """A last word on a threat that the reply has passed over: always if it is close, and now and then if near."""
    table, threat, events = turn.world.table, turn.world.stage.threat, turn.play.events
    idle = intents and all(isinstance(one, Look | Handle | Rule | Scheme | Speak | Colour | Declare) for one in intents)
    if table.mode == "solo" and idle and not (table.question or threat) and (tale := tale_of(turn.voice)):
        pointed = any(isinstance(event, Remarked) for event in events) or any(isinstance(one, Speak) for one in intents)
        hint = "" if pointed else pointers.when_idle(turn.voice, tale)
        turn.tell(hint * all(hint not in told.text for told in turn.reply.told))
    if table.mode != "solo" or table.question or threat is None or not idle or turn.play.refusals:
        return
    said = [
        *(told.text for told in turn.reply.told),
        *(event.text for event in events if isinstance(event, Told | Remarked)),
    ]
    named = any(threat.name in text for text in said) or any(isinstance(event, ThreatMoved) for event in events)
    if not named and (threat.pressing or (threat.distance == "near" and turn.moment.position % 4 == 0)):
        turn.tell(chapters.nudge(turn.voice) if threat.pressing else chapters.looming(turn.voice, threat))
