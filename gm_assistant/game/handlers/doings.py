"""What rabbits do that is no move. At a table, only their journeys and waits are followed."""

from gm_assistant.game.handlers.answers import still_waiting
from gm_assistant.game.turn import Turn
from gm_assistant.gm import asides, chapters, faces
from gm_assistant.narration.intents import Chatter, Go, Handle, Look, Wait
from gm_assistant.rules.acts import Act
from gm_assistant.text import listing
from gm_assistant.views.scene import scene_recap, threat_status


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
        turn.take(Act("gm.travel", subject=intent.place, cues=intent.ground, until=intent.hour or ""))
    elif not solo:
        turn.journalled, moves = True, intent.place != stage.place_name
        if intent.hour and intent.hour != stage.time:
            turn.take(Act("gm.time", subject=intent.hour, cues=("quietly",) * moves))
        turn.take(*[Act("gm.place", subject=intent.place, cues=intent.ground)] * moves)


def wait(turn: Turn, intent: Wait) -> None:
    under_way = is_under_way(turn)
    if intent.until and intent.until != turn.world.stage.time:
        turn.take(Act("gm.wait" if under_way else "gm.time", subject=intent.until))
    elif under_way:
        turn.tell(asides.waiting(turn.voice))


def look_around(turn: Turn) -> None:
    voice, table = turn.voice, turn.world.table
    here = [turn.name(sheet.rabbit) + (" (held)" if sheet.held else "") for sheet in table.present if not sheet.apart]
    here += faces.present(voice)
    paths = [place.name for place in voice.setting.neighbours(voice.stage.place_name)]
    whereabouts, *ends = scene_recap(voice.stage, table) or ["No scene is set. Say where you are, or use /place."]
    seen = voice.place if table.mode == "solo" and not voice.stage.threat else None
    lines = [
        f"{whereabouts} {voice.in_turn(seen.looks) if seen else ''}",
        *ends,
        " ".join([f"Here: {listing(here)}." if here else "", f"Paths lead to {listing(paths)}." if paths else ""]),
    ]
    turn.tell("\n".join(line.strip() for line in lines if line.strip()))


def look(turn: Turn, intent: Look) -> None:
    if not is_under_way(turn):
        return
    if threat := turn.voice.on_stage(intent.threat):
        turn.tell(f"{threat_status(threat)}. {chapters.looming(turn.voice, threat)}")
    elif intent.rabbit:
        turn.tell(asides.who_is(turn.voice, intent.rabbit))
    elif intent.thing:
        turn.tell(asides.looking(turn.voice, intent.thing))
    else:
        look_around(turn)


def handle(turn: Turn, intent: Handle) -> None:
    """Gnawing a peg is no move, but where a peg is all that stands in the way, it calls for one."""
    if not is_under_way(turn):
        return
    if intent.for_the_errand and chapters.at_the_goal(turn.voice) and not turn.voice.anyone_held:
        turn.take(Act("gm.attempt", intent.actor, words=intent.words))
    else:
        turn.tell(asides.handling(turn.voice, intent.verb, intent.thing, intent.for_the_errand))


def chatter(turn: Turn, intent: Chatter) -> None:
    if is_under_way(turn) and not turn.reply.told:
        turn.tell("The story will keep.")
        if turn.world.table.question:
            still_waiting(turn)
        else:
            turn.tell(chapters.nudge(turn.voice))
