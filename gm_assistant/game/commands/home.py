"""Showing how things stand at home."""

from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.gm.home import telling
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold, listing


def _home(turn: Turn, arguments: str) -> None:
    voice, topic = turn.voice, fold(arguments)
    if voice.stage.home.founded and topic not in telling.TOPICS and (holder := telling.holder(voice, topic)):
        turn.tell(holder)
        return
    if topic and topic not in telling.TOPICS:
        raise Refused(f"/home tells of {listing([*telling.TOPICS, 'a role such as healer'], 'or')}.")
    if voice.stage.home.founded:
        turn.tell(telling.TOPICS[topic](voice) if topic else telling.overview(voice))
        turn.reply.answer = telling.as_json(voice)
    elif voice.stage.home.customs:
        turn.tell(telling.TOPICS["customs"](voice))
    elif turn.world.table.mode == "solo":
        when = "the next chapter opens" if voice.stage.place else "you have a rabbit"
        turn.tell(f"The warren gets its name, its chief and its customs when {when}.")
    else:
        turn.tell("A home's fortunes are kept only in solo play. /tree shows who lives in this warren.")


COMMANDS = (
    Command("home", "[TOPIC]", "show the warren's fortunes, residents, customs and news", _home, (*telling.TOPICS,)),
)
