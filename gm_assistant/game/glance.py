"""Summing up the state of play, for the toolbar and for resuming."""

from gm_assistant.game.conversation import Conversation
from gm_assistant.game.last_line import last_line_text
from gm_assistant.game.reply import Glance
from gm_assistant.game.state import World
from gm_assistant.rules.welcome import INVITATIONS
from gm_assistant.views.layout import WIDTH, shorten, wrap
from gm_assistant.views.recap import on_resuming
from gm_assistant.views.replies import dice_request, question_text
from gm_assistant.views.scene import scene_recap, scene_status
from gm_assistant.views.sheets import panic_line, status_items

RECAP_LINES = 5


def open_question_text(world: World, conversation: Conversation) -> str:
    if conversation.awaiting_secret:
        return "Type the secret; it will not show."
    question = world.table.question
    if question is None:
        return ""
    if question.kind == "secret":
        second = conversation.locked is not None and conversation.locked[0] == question
        chooser = question.choosers[second]
        who = world.kin.rabbit(chooser).name + ("" if chooser in world.table.sheets else " (the GM)")
        return f"{who}, unseen: {question.prompt}."
    if question.kind == "dice":
        return dice_request(world.table.questions, world.book)
    return question_text(question)


def glance_at(world: World, conversation: Conversation | None = None) -> Glance:
    table, conversation = world.table, conversation or Conversation()
    question = wrap(open_question_text(world, conversation)).splitlines()
    scene = scene_recap(world.stage, table)
    state = panic_line(table, world.kin) or ("" if question else INVITATIONS[table.mode].splitlines()[0])
    dice = " You roll the dice." if table.physical_dice else ""
    heading = [] if table.mode == "family" else [f"Chapter {table.chapter}.{dice} {state}".strip()]
    lines = [shorten(line, WIDTH) for line in (*scene, *(heading or [state])) if line]
    room = RECAP_LINES - len(lines)
    if len(question) > room:
        question = [*question[: room - 1], shorten(" ".join(question[room - 1 :]), WIDTH)]
    return Glance(
        "\n".join([*lines, *question]),
        (*status_items(table, world.kin), *scene_status(world.stage)),
        " ".join(question),
        conversation.awaiting_secret or (table.question is not None and table.question.kind == "secret"),
        " ".join(["Saved.", *scene]),
        table.awaits_dice,
        story=on_resuming(world) if table.mode != "family" else "",
        at_a_table=table.mode == "table",
        last_line=last_line_text(conversation.last_line),
    )
