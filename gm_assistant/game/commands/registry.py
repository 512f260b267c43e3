"""Every slash command: one registry for dispatch, help and completion."""

import re

from rapidfuzz import fuzz, process

from gm_assistant.game import tree
from gm_assistant.game.answering import dismiss, remind
from gm_assistant.game.commands import files, scene, search, secrets, sheets
from gm_assistant.game.commands.command import Command
from gm_assistant.game.commands.moves import call_move
from gm_assistant.game.glance import glance_at
from gm_assistant.game.history.x_card import withdraw
from gm_assistant.game.lookup import explain_rule
from gm_assistant.game.naming import find_move
from gm_assistant.game.narrating import explain
from gm_assistant.game.turn import Turn
from gm_assistant.rules.play import Refused
from gm_assistant.secrecy import is_secret_command
from gm_assistant.text import fold
from gm_assistant.views.layout import unbroken
from gm_assistant.views.rulebook import command_for, move_list

_LONGEST_MOVE_NAME = 5
_INTRODUCTION = """Say what happens, as in "I run for the hedge". I hear the move and roll it.
Give your own dice if you like: "I run, rolled 3 and 4".
Answer my questions by number or in your own words, or say "never mind".
If I mishear: "that was Sneak", "no roll", "the dice were 4 and 5", or /undo.
Ask the rules ("how does Bolt work?") or the family ("who are Pip's parents?")."""


def _help(turn: Turn, arguments: str) -> None:
    if arguments and (command := COMMANDS.get(fold(arguments))):
        turn.tell(f"{command.usage}: {command.summary}.")
    elif fold(arguments) in ("all", "commands"):
        width = max(len(command.usage) for command in REGISTRY)
        turn.tell("\n".join(f"{command.usage:{min(width, 26)}}  {command.summary}" for command in REGISTRY))
    elif not arguments:
        turn.tell(_INTRODUCTION)
        turn.tell(f"Commands: {' '.join(f'/{command.name}' for command in REGISTRY)}")
        turn.tell(f"/help all explains them. Every move has one too: {unbroken('/bolt, /aid')} and so on.")
    elif not explain_rule(turn, arguments):
        raise Refused(f"I have no help on '{arguments[:40]}'. To Help another rabbit, use /aid.")


def _moves(turn: Turn, arguments: str) -> None:
    if arguments:
        _help(turn, arguments)
    else:
        turn.tell(move_list(turn.world.book, turn.world.table, turn.world.kin))


def _undo(turn: Turn, arguments: str) -> None:
    turn.walk = "undo"


def _redo(turn: Turn, arguments: str) -> None:
    turn.walk = "redo"


def _recap(turn: Turn, arguments: str) -> None:
    turn.tell(glance_at(turn.world).recap)


def _question(turn: Turn, arguments: str) -> None:
    if turn.world.table.question is None:
        raise Refused("No question is waiting.")
    remind(turn)


def _voice(turn: Turn, arguments: str) -> None:
    raise Refused("Voice needs the prompt in a terminal: gm-assistant play --voice")


def _quit(turn: Turn, arguments: str) -> None:
    turn.quit = True
    turn.tell(glance_at(turn.world).farewell)


REGISTRY = (
    Command("help", "[TOPIC]", "explain a command, a move or a rule", _help, ("all",), aliases=("h", "")),
    Command("moves", "[MOVE]", "list the moves", _moves, aliases=("rules",)),
    *sheets.COMMANDS,
    Command("undo", "", "take back the last thing said", _undo),
    Command("redo", "", "bring back what was undone", _redo),
    Command("x", "", "withdraw the last content, no reason asked", withdraw),
    Command("why", "", "show what I heard, and how surely", explain),
    Command("question", "", "repeat the open question", _question),
    Command("cancel", "", 'drop the open question, as "never mind" does', dismiss),
    Command("recap", "", "sum up where things stand", _recap),
    *scene.COMMANDS,
    *secrets.COMMANDS,
    *tree.COMMANDS,
    *search.COMMANDS,
    *files.COMMANDS,
    Command("voice", "[off|hands-free|speak]", "talk instead of typing", _voice),
    Command("quit", "", "leave; everything is already saved", _quit, aliases=("exit", "q")),
)
COMMANDS = {name: command for command in REGISTRY for name in (command.name, *command.aliases)}


def run_command(turn: Turn, line: str) -> None:
    turn.kind = "command"
    name, arguments = re.match(r"/\s?([^\s,:]*)[\s,:]*(.*)", line).groups()  # type: ignore[union-attr]
    book, words = turn.world.book, [name, *arguments.split(" ")]
    for length in range(min(len(words), _LONGEST_MOVE_NAME), 1, -1):
        spaced = fold(" ".join(words[:length])).replace(" ", "-")
        if spaced in book.moves and fold(words[length - 1]):
            call_move(turn, spaced, " ".join(words[length:]))
            return
    if command := COMMANDS.get(fold(name)):
        command.run(turn, arguments)
    elif is_secret_command(fold(name)):
        turn.private = True
        raise Refused("Did you mean /secret? Nothing was kept.")
    elif move := find_move(book, name):
        call_move(turn, move, arguments)
    else:
        known = [*(f"/{name}" for name in COMMANDS), *map(command_for, book.moves.values())]
        nearest = process.extractOne(f"/{name[:40].lower()}", known, scorer=fuzz.ratio, score_cutoff=65)
        raise Refused(
            f"There is no /{name[:40]}. " + (f"Did you mean {nearest[0]}?" if nearest else "/help lists them.")
        )
