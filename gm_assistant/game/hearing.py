"""Deciding what a line is: a command, an answer, a correction, a question, a move, or story."""

import re

from gm_assistant.game import answering, scene, scene_asides, scene_questions
from gm_assistant.game.commands.registry import run_command
from gm_assistant.game.commands.secrets import keep_secret
from gm_assistant.game.corrections import hear_correction, hear_loose_correction
from gm_assistant.game.glance import open_question_text
from gm_assistant.game.kinfolk import is_for_the_rules, read_amid_play, read_family, use_family
from gm_assistant.game.lookup import hear_rules_question
from gm_assistant.game.naming import find_rabbit
from gm_assistant.game.narrating import BONDS, cast_for, play_reading
from gm_assistant.game.newcomers import hear_newcomer
from gm_assistant.game.throwing import hear_dice
from gm_assistant.game.tree import hear_tree
from gm_assistant.game.turn import Turn
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.readings import Reading
from gm_assistant.narration.talk import spoken_command
from gm_assistant.secrecy import is_labelled_secret
from gm_assistant.text import fold
from gm_assistant.views.layout import shorten

_WITHOUT_THE_READER = (hear_dice, hear_correction, answering.hear_plain_answer, hear_loose_correction, hear_tree)


def _hear_spoken_command(turn: Turn) -> bool:
    command, question = spoken_command(turn.line), turn.world.table.question
    if command is None or (command == "/help" and question and question.key in ("scar", "reading")):
        return False
    run_command(turn, command)
    return True


def _hear_secret(turn: Turn) -> None:
    turn.conversation.awaiting_secret = False
    if not turn.line or spoken_command(turn.line) == "/cancel":
        turn.tell("No secret kept.")
    elif re.fullmatch(r"/\w+", turn.line):
        run_command(turn, turn.line)
    else:
        keep_secret(turn, turn.line)


def _still_waiting(turn: Turn) -> None:
    if question := turn.world.table.question:
        asking = open_question_text(turn.world, turn.conversation).replace("\n", " ")
        turn.tell(shorten(f"Still waiting: {asking}", 2 * turn.width - 10) if question.kind != "secret" else asking)


def _hear_narration(turn: Turn, overheard: bool) -> None:
    table = turn.world.table
    if table.question and table.question.kind == "newcomer" and hear_newcomer(turn, table.question, surely=True):
        return
    family = read_amid_play(turn, turn.line)
    # "She dies" and "I'm out of breath" can be read as pedigree, but an open choice has the better claim.
    if family and family.events and answering.hear_worded_choice(turn, Reading("none")):
        return
    if family and family.kind not in ("unclear", "unfinished") and not is_for_the_rules(turn, family):
        use_family(turn, family)
        return
    if not (family and family.events) and answering.hear_attention_question(turn):
        return
    text, throws = take_dice(turn.line)
    if throws and not fold(text):
        turn.tell(
            throws[0].problem or 'No roll is waiting for dice. To mend the last one, say "the dice were 3 and 4".'
        )
        return
    playing = bool(table.sheets) or table.mode != "family"
    reading = turn.listeners.reader.read(text, cast_for(turn, text)) if playing else Reading("none")
    if not family and answering.hear_worded_answer(turn, reading, bool(throws)):
        return
    if family and family.events and not (reading.decision == "act" and _is_a_bond_move(reading)):
        use_family(turn, family)
        return
    if reading.decision == "none" and (table.mode == "family" or family):
        if not overheard and (family := family or read_family(turn, turn.line, strict=False)):
            use_family(turn, family)
        return
    if scene_questions.hear_question(turn, reading):
        return
    turn.conversation.last_heard = turn.line, reading
    reading = scene.hear_scene(turn, reading)
    play_reading(turn, reading, text, throws)
    if reading.decision == "none":
        turn.conversation.note_named(*filter(None, (find_rabbit(turn, name) for name in reading.named)))
    if not (turn.inputs or turn.play.refusals or turn.told or overheard):
        turn.journalled = True
        if throws:
            turn.tell('I heard dice, but no move. Say which, as in "that was Bolt".')
        elif answering.may_have_tried(turn):
            _still_waiting(turn)
        elif table.question and table.question.lasts != "turn" and table.mode == "solo":
            if turn.line.endswith("?") and turn.world.stage.place:
                scene_asides.answer_story(turn)
            _still_waiting(turn)
        else:
            scene_asides.answer_story(turn)


def _is_a_bond_move(reading: Reading) -> bool:
    return any(heard.move in BONDS for heard in reading.moves)


def hear(turn: Turn, *, overheard: bool = False) -> None:
    follow_up, turn.conversation.follow_up = turn.conversation.follow_up, None
    question = turn.world.table.question
    if turn.conversation.awaiting_secret:
        _hear_secret(turn)
    elif turn.line.startswith("/"):
        run_command(turn, turn.line)
    elif is_labelled_secret(turn.line):
        keep_secret(turn, turn.line.partition(":")[2].strip())
    elif not turn.line:
        answering.accept_default(turn)
    elif follow_up and spoken_command(turn.line) == "/cancel":
        turn.tell("Dropped.")
    elif (follow_up and follow_up(turn)) or _hear_spoken_command(turn):
        return
    elif hear_rules_question(turn):
        if question:
            _still_waiting(turn)
    elif not any(hears(turn) for hears in _WITHOUT_THE_READER):
        _hear_narration(turn, overheard)
