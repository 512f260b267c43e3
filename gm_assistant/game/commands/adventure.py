"""Summing up the adventure in hand, starting another, and setting a goal of one's own."""

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.gm.adventures import choosing
from gm_assistant.narration.recognisers.own_goals import goal_in
from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold
from gm_assistant.world.tale import tale_of


def _must_be_under_way(turn: Turn) -> None:
    if turn.world.table.mode != "solo" or not (turn.world.stage.place and turn.world.table.sheets):
        raise Refused("Adventures are for solo play, once you have a rabbit.")


def _adventure(turn: Turn, arguments: str) -> None:
    _must_be_under_way(turn)
    voice = turn.voice
    suited = (one for one in voice.library.adventures.suited_to(voice.setting.name) if choosing.is_welcome(voice, one))
    titles = {fold(one.title): one for one in suited}
    due = [one for one in titles.values() if not one.faces or one == choosing.facing(voice)]
    if not arguments:
        turn.take(Act("gm.adventure.review"))
        if tale := tale_of(turn.voice):
            known = [tale.text(clue.fact) for clue in tale.known]
            turn.reply.answer = {"aim": tale.adventure.aim, "task": tale.text(tale.beat.task), "known": known}
    elif fold(arguments) == "list":
        turn.tell("\n".join(one.title for one in due) or "This setting has no adventures.")
    elif fold(arguments) in ("abandon", "give up"):
        turn.take(Act("gm.adventure.give-up"))
    elif found := process.extractOne(fold(arguments), list(titles), scorer=fuzz.WRatio, score_cutoff=87):
        if (heading := titles[found[0]]) not in due:
            raise Refused(f"{heading.title} is about {heading.faces}, and can be played only while that trouble lasts.")
        turn.take(Act("gm.adventure.start", subject=heading.title))
    else:
        raise Refused(f"This setting has no adventure called '{arguments[:40]}'. /adventure list names them.")


def _goal(turn: Turn, arguments: str) -> None:
    _must_be_under_way(turn)
    if not arguments:
        _adventure(turn, "")
    elif act := goal_in(turn.context(), arguments.removeprefix("to "), outright=True):
        turn.take(replace(act, move="gm.adventure.goal", actor=turn.world.table.me, cues=(*act.cues, "instead")))
    else:
        raise Refused("Give a goal of up to 80 characters, as in: /goal find my brother")


COMMANDS = (
    Command(
        "adventure", "[list|abandon|TITLE]", "show what you know, or start another", _adventure, ("list", "abandon")
    ),
    Command("goal", "[WORDS]", "make a goal of your own the chapter's", _goal),
)
