"""Listing the story's threads, and letting one go."""

from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.rules.play import Refused
from gm_assistant.views.scene import thread_text
from gm_assistant.world.events import ThreadSet


def _drop(turn: Turn, number: str) -> None:
    threads = {str(place): thread for place, thread in enumerate(turn.world.stage.threads, 1)}
    if number not in threads:
        raise Refused("Give a thread's number, as in: /threads drop 1")
    turn.take(ThreadSet(threads[number], open=False), instead=f"Closed: {threads[number].text}")


def _threads(turn: Turn, arguments: str) -> None:
    if arguments:
        _drop(turn, arguments.split()[-1])
        return
    stage = turn.world.stage
    lines = [f"{number} {thread_text(thread)}" for number, thread in enumerate(stage.threads, 1)]
    lines += [f"Loose ends: {'; '.join(stage.loose_ends)}."] * bool(stage.loose_ends)
    turn.tell("\n".join(lines) or "No threads yet. Promises, debts, vows and lost kin all make them.")
    turn.reply.answer = {"threads": [thread.text for thread in stage.threads], "loose_ends": stage.loose_ends}


COMMANDS = (Command("threads", "[drop N]", "list promises, searches and loose ends", _threads, ("drop",)),)
