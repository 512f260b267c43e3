"""Commands that read or adjust the books."""

import re
from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace

from gm_assistant.game.commands.command import Command
from gm_assistant.game.commands.scene import begin_scene
from gm_assistant.game.turn import Turn
from gm_assistant.narration.dice import number_of
from gm_assistant.narration.intents import Intent, MakeMove, NewRabbit
from gm_assistant.narration.move_commands import has_secret_picks, move_command
from gm_assistant.narration.naming import find_exactly, find_move, player_rabbit
from gm_assistant.narration.newcomer import read_newcomer
from gm_assistant.narration.recognisers.newcomers import new_rabbit
from gm_assistant.rules.acts import Act
from gm_assistant.rules.moves import attention
from gm_assistant.rules.play import Refused
from gm_assistant.rules.table import Mode
from gm_assistant.rules.table_events import DiceSet, GentleSet, ModeSet, SpeakerSet
from gm_assistant.text import fold, straighten
from gm_assistant.views.family import particulars, story
from gm_assistant.views.sheets import panic_line, sheet_answer, sheet_text
from gm_assistant.world.notebook import Taught

MAX_ADJUSTMENT = 20
_MOST_NAMESAKES = 8


def _sheet(turn: Turn, arguments: str) -> None:
    world = turn.world
    if (named := find_exactly(turn.context(), arguments)) and named not in world.table.sheets:
        rabbits = world.kin.named(arguments)
        turn.tell("\n".join(story(world.kin, one) for one in rabbits[-_MOST_NAMESAKES:]))
        return
    rabbit = player_rabbit(turn.context(), arguments)
    sheets = [world.table.sheets[rabbit]] if rabbit else list(world.table.sheets.values())
    if not sheets:
        raise Refused("Nobody has a rabbit yet. Make one with /new.")
    turn.tell("\n".join(sheet_text(sheet, world.table, world.kin, world.book) for sheet in sheets))
    if rabbit:
        turn.tell(" ".join(f"{each}." for each in particulars(world.kin, rabbit)))
        turn.reply.answer = sheet_answer(sheets[0], world.table, world.kin)


def _speak_as(turn: Turn, arguments: str) -> None:
    nobody = fold(arguments) in ("", "gm", "the gm", "nobody", "none")
    turn.take(SpeakerSet(None if nobody else player_rabbit(turn.context(), arguments)))


def _adjusting(what: str) -> Callable[[Turn, str], None]:
    def adjust(turn: Turn, arguments: str) -> None:
        table = turn.world.table
        if (
            what == "panic"
            and table.sheets
            and (not arguments or find_exactly(turn.context(), arguments) in table.sheets)
        ):
            turn.tell(panic_line(table, turn.world.kin))
            return
        words = re.sub(r",|\bto\b|=", " ", straighten(arguments)).split() or [""]
        word = words.pop(0 if number_of(words[-1]) is None else -1)
        if (amount := number_of(word)) is None or abs(amount) > MAX_ADJUSTMENT:
            raise Refused(f"Give a rabbit and a small number, as in: /{what} Sorrel {'3' if what == 'panic' else '+1'}")
        signed = f"{amount:+d}" if word[0] in "+-" else str(amount)
        turn.take(Act(f"{what}.adjust", player_rabbit(turn.context(), " ".join(words)), subject=signed))

    return adjust


def call_move(turn: Turn, move: str, arguments: str) -> list[Intent]:
    turn.reply.private = has_secret_picks(turn.context(), move, arguments)
    return move_command(turn.context(), move, arguments)


def _new(turn: Turn, arguments: str) -> list[Intent]:
    return [new_rabbit(turn.context(), *read_newcomer(arguments)) if arguments else NewRabbit(Act("new"))]


def _scar(turn: Turn, arguments: str) -> list[Intent]:
    return call_move(turn, "scar", arguments)


def _bequeath(turn: Turn, arguments: str) -> list[Intent]:
    return call_move(turn, "bequeath", arguments)


def _hold(turn: Turn, arguments: str) -> list[Intent]:
    table = turn.world.table
    if attending := table.holders(attention.SLUG):
        named = [rabbit for rabbit in turn.world.kin.names_in(arguments) if rabbit in attending]
        who = "" if named or table.me in attending else f"{turn.name(attending[-1])}, "
        return call_move(turn, attention.ASK, who + arguments)
    held = [
        f"{turn.name(sheet.rabbit)} holds {hold} for /{move}."
        for sheet in table.sheets.values()
        for move, hold in sheet.hold.items()
    ]
    held += [f"Player {player} holds {hold} for /bequeath." for player, hold in table.retire_hold.items() if hold]
    turn.tell(" ".join(held) or "Nobody has any hold. Pay Attention earns some.")
    return []


def _chapter(turn: Turn, arguments: str) -> None:
    if fold(arguments) in ("end", "close", "next"):
        turn.take(Act("chapter.end"))
    else:
        table = turn.world.table
        turn.tell(f"Chapter {table.chapter}. /chapter end closes it, by way of a checklist.")


def _one_of(arguments: str, *words: str) -> str:
    if fold(arguments) not in words:
        raise Refused(f"That takes one of: {', '.join(words)}.")
    return fold(arguments)


def _dice(turn: Turn, arguments: str) -> None:
    turn.take(DiceSet(_one_of(arguments, "table", "auto") == "table"))


def _mode(turn: Turn, arguments: str) -> None:
    mode: Mode = next(mode for mode in get_args(Mode) if mode == _one_of(arguments, *get_args(Mode)))
    turn.take(ModeSet(mode))
    turn.tell(f"Mode: {mode}.")


def _gentle(turn: Turn, arguments: str) -> None:
    turn.take(GentleSet(_one_of(arguments or "on", "on", "off") == "on"), Act("gm.censor"))


def _insist(turn: Turn, arguments: str) -> list[Intent]:
    act = turn.conversation.overrulable
    if act is None:
        raise Refused("There is nothing to overrule.")
    return [MakeMove(replace(act, cues=(*act.cues, "insist"), group=0), act.words)]


def _teach(turn: Turn, arguments: str) -> None:
    """The move may come first or last, with or without a separator."""
    words = re.sub(r"=>|->|[=:,]", " ", straighten(arguments)).replace('"', " ").split()
    splits = [(words[:n], words[n:]) for n in range(5, 0, -1)] + [(words[-n:], words[:-n]) for n in range(5, 0, -1)]
    if re.search(r"(?:=>|->|=|\bmeans\b|\bis\b|\bas\b|[\"”],?)\s?[\w -]+$", arguments):
        splits = splits[5:] + splits[:5]
    for name, phrase in splits:
        label = " ".join(name)
        move = find_move(turn.world.book, label)
        exact = move is not None and fold(label).replace(" ", "-") in (move, "aid")
        if phrase and (exact or fold(label) in ("no roll", "none", "nothing")):
            said = re.sub(r"\s(?:means|is|as)$", "", " ".join(phrase))
            turn.take(Taught(said, move if exact else None))
            turn.tell(f'"{said}" now means {turn.world.book.name(move) if move and exact else "no roll"}.')
            return
    raise Refused("Give a move and a phrasing, as in: /teach bolt I do a runner, or /teach no roll I dig it")


COMMANDS = (
    Command("new", "[DESCRIPTION]", "make a rabbit: Bracken, a quick, clever doe", _new, ("doe", "buck")),
    Command("sheet", "[NAME]", "show a rabbit's sheet", _sheet),
    Command("as", "[NAME]", 'say who "I" is', _speak_as),
    Command("hold", "[QUESTION]", "show hold, and spend Pay Attention's", _hold),
    Command("panic", "[NAME] N", "set Panic by hand, or change it by +N or -N", _adjusting("panic")),
    Command("forward", "[NAME] N", "give forward by hand; 0 clears it", _adjusting("forward")),
    Command("scar", "[NAME]", "cross off a move", _scar),
    Command("bequeath", "[NAME], [MOVE]", "spend Retire's hold on a Character move", _bequeath),
    Command("scene", "[PLACE]", "end this scene and begin the next", begin_scene),
    Command("chapter", "[end]", "close the chapter", _chapter, ("end",)),
    Command("dice", "table|auto", "roll your own dice, or let me", _dice, ("table", "auto")),
    Command("mode", "solo|table|family", "change who the GM is", _mode, get_args(Mode)),
    Command("gentle", "[on|off]", "play in a way that suits children", _gentle, ("on", "off")),
    Command("insist", "", "overrule a limit that I have just applied", _insist),
    Command("teach", "MOVE PHRASE", 'teach me a phrasing; MOVE may be "no roll"', _teach),
)
