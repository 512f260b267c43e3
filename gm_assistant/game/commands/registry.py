"""Every slash command: one registry for dispatch, help and completion."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from gm_assistant.game.commands import adventure, files, home, prep, records, scene, search, secrets, sheets, threads
from gm_assistant.game.commands.command import Command
from gm_assistant.game.glance import glance_at
from gm_assistant.game.handlers.answers import remind, still_waiting
from gm_assistant.game.history.recalling import story_so_far
from gm_assistant.game.history.x_card import withdraw
from gm_assistant.game.turn import Turn
from gm_assistant.gm import asides
from gm_assistant.narration import intents
from gm_assistant.narration.naming import find_move
from gm_assistant.narration.recognisers.rules_questions import rule_in
from gm_assistant.narration.recognisers.trees import tree_command
from gm_assistant.rules.acts import Dismissal
from gm_assistant.rules.play import Refused
from gm_assistant.rules.terms import OPTIONS, TERMS
from gm_assistant.secrecy import is_secret_command
from gm_assistant.text import capitalised, fold
from gm_assistant.views import understanding
from gm_assistant.views.layout import unbroken
from gm_assistant.views.rulebook import command_for, explanation, move_list, summary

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
    elif rule := rule_in(turn.context(), arguments):
        explain_rule(turn, intents.Explain(rule))
    else:
        raise Refused(f"I have no help on '{arguments[:40]}'. To Help another rabbit, use /aid.")


def explain_rule(turn: Turn, intent: intents.Explain) -> None:
    move = turn.world.book.find(intent.rule)
    for option in intent.options:
        offered = turn.world.book.find(option.key)
        meaning = OPTIONS.get(option.key, "it means just that.")
        turn.tell(summary(offered) if offered else f"{capitalised(option.label)}: {meaning}")
    turn.conversation.explained = intent.options[0].key if len(intent.options) == 1 else intent.rule
    turn.tell(explanation(move) if move else TERMS.get(intent.rule, ""))
    still_waiting(turn)


def _why(turn: Turn, arguments: str) -> None:
    understood = turn.conversation.understood
    if understood is None:
        raise Refused("I have heard no narration yet this session.")
    turn.tell(understanding.explanation(understood, turn.world.kin, turn.world.book))
    turn.tell('If I was wrong, say "that was Sneak" or "no roll", and I will remember.')
    turn.reply.answer = understanding.explanation_json(understood)


def _cancel(turn: Turn, arguments: str) -> None:
    question = turn.world.table.question
    turn.kind, turn.conversation.locked = "answer", None
    if question is None:
        turn.tell("Nothing is waiting. /undo takes back the last step.")
    elif turn.take(Dismissal(question.key, question.rabbit)):
        turn.tell("Dropped.")


def _tree(turn: Turn, arguments: str) -> list[intents.Intent]:
    return [tree_command(turn.context(), arguments)]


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
    turn.tell(story_so_far(turn))


def _question(turn: Turn, arguments: str) -> None:
    if turn.world.table.question is None:
        playing = turn.world.table.mode == "solo" and turn.world.stage.place
        raise Refused(f"No question is waiting. {asides.errand_so_far(turn.voice) if playing else ''}".strip())
    remind(turn)


def _voice(turn: Turn, arguments: str) -> None:
    raise Refused("Voice needs the prompt in a terminal: gm-assistant play --voice")


def _quit(turn: Turn, arguments: str) -> None:
    turn.reply.quit = True
    turn.tell(glance_at(turn.world).farewell)


REGISTRY = (
    Command("help", "[TOPIC]", "explain a command, a move or a rule", _help, ("all",), aliases=("h", "")),
    Command("moves", "[MOVE]", "list the moves", _moves, aliases=("rules",)),
    *sheets.COMMANDS,
    Command("undo", "", "take back the last thing said", _undo),
    Command("redo", "", "bring back what was undone", _redo),
    Command("x", "", "withdraw the last content, no reason asked", withdraw),
    Command("why", "", "show what I heard, and how surely", _why),
    Command("question", "", "repeat the open question", _question),
    Command("cancel", "", 'drop the open question, as "never mind" does', _cancel),
    Command("recap", "", "sum up where things stand", _recap),
    *home.COMMANDS,
    *threads.COMMANDS,
    *adventure.COMMANDS,
    *scene.COMMANDS,
    *prep.COMMANDS,
    *secrets.COMMANDS,
    Command(
        "tree",
        "[NAME] [ancestors|descendants]",
        "draw the warren's family tree, or one rabbit's",
        _tree,
        ("ancestors", "descendants"),
    ),
    *search.COMMANDS,
    *records.COMMANDS,
    *files.COMMANDS,
    Command("voice", "[off|hands-free|speak]", "talk instead of typing", _voice),
    Command("quit", "", "leave; everything is already saved", _quit, aliases=("exit", "q")),
)
COMMANDS = {name: command for command in REGISTRY for name in (command.name, *command.aliases)}


def run_command(turn: Turn, intent: intents.Command) -> Sequence[intents.Intent] | None:
    turn.kind = "command"
    name, arguments = intent.name, intent.arguments
    book, words = turn.world.book, [name, *arguments.split(" ")]
    for length in range(min(len(words), _LONGEST_MOVE_NAME), 1, -1):
        spaced = fold(" ".join(words[:length])).replace(" ", "-")
        if spaced in book.moves and fold(words[length - 1]):
            return sheets.call_move(turn, spaced, " ".join(words[length:]))
    if command := COMMANDS.get(fold(name)):
        return command.run(turn, arguments)
    if is_secret_command(fold(name)):
        return [intents.Trouble("Did you mean /secret? Nothing was kept.", private=True)]
    if move := find_move(book, name):
        return sheets.call_move(turn, move, arguments)
    known = [*(f"/{name}" for name in COMMANDS), *map(command_for, book.moves.values())]
    nearest = process.extractOne(f"/{name[:40].lower()}", known, scorer=fuzz.ratio, score_cutoff=65)
    raise Refused(f"There is no /{name[:40]}. " + (f"Did you mean {nearest[0]}?" if nearest else "/help lists them."))
