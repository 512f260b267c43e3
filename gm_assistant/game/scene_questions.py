"""Questions for the GM: the oracle, a look around, and what now."""

import re

from gm_assistant.game import scene_asides
from gm_assistant.game.turn import Turn
from gm_assistant.gm import oracle
from gm_assistant.gm.voice import Voice
from gm_assistant.narration import scene as narration
from gm_assistant.narration.readings import Reading
from gm_assistant.rules.acts import Act
from gm_assistant.text import listing
from gm_assistant.views.scene import scene_recap

_ODDS = re.compile(r"[(\[,]?\s*\b((?:very )?(?:un)?likely|even)(?: odds)?[)\]:,.]?", re.IGNORECASE)


def consult_oracle(turn: Turn, line: str) -> None:
    """Odds come first or last: "likely, is there a gap?", "is there a gap? (unlikely)"."""
    given = next((m for m in _ODDS.finditer(line) if m.start() == 0 or m.end() == len(line)), None)
    question = (line[: given.start()] + line[given.end() :]).strip() if given else line
    heard = narration.yes_or_no(question)
    query = oracle.Query(heard.words, heard.there, heard.negated, heard.ill, heard.contrary, heard.where)
    if known := oracle.already_known(Voice(turn.play), query) if query.words else None:
        turn.answer, turn.journalled = {"yes": known[0]}, True
        turn.tell(known[1])
    else:
        turn.take(query.as_act(question, given[1].lower() if given else "even"))


def look(turn: Turn) -> None:
    voice, table = Voice(turn.play), turn.world.table
    here = [turn.name(sheet.rabbit) + (" (held)" if sheet.held else "") for sheet in table.present if not sheet.apart]
    here += [turn.name(voice.face)] if voice.face else ["a stranger"] if voice.stage.stranger else []
    paths = [place.name for place in voice.setting.neighbours(voice.stage.place_name)]
    whereabouts, *ends = scene_recap(voice.stage, table) or ["No scene is set. Say where you are, or use /place."]
    seen = voice.place if table.mode == "solo" and not voice.stage.threat else None
    lines = [
        f"{whereabouts} {voice.in_turn(seen.looks) if seen else ''}",
        *ends,
        " ".join([f"Here: {listing(here)}." if here else "", f"Paths lead to {listing(paths)}." if paths else ""]),
    ]
    turn.tell("\n".join(line.strip() for line in lines if line.strip()))


def what_now(turn: Turn, arguments: str = "") -> None:
    turn.take(Act("gm.what-now" if turn.world.table.mode == "solo" and turn.world.stage.place else "gm.ideas"))


def hear_question(turn: Turn, reading: Reading) -> bool:
    """Takes the whole line if it is for the oracle, or asks what now. At a table, questions are for the GM."""
    line, face = turn.line, Voice(turn.play).face
    if turn.world.table.mode != "solo":
        return False
    question = line if reading.decision == "act" else narration.last_sentence(line)
    if narration.says("what_now", line):
        what_now(turn)
    elif narration.says("look", question) and (reading.decision != "act" or "?" in line):
        look(turn)
    elif narration.says("which_way", line) and turn.world.stage.place:
        turn.tell(scene_asides.directions(Voice(turn.play), line))
    elif narration.says("greeting", line) and (face or turn.world.stage.stranger) and reading.decision != "act":
        turn.take(Act("gm.npc", targets=(face,) if face else ()))
    elif not narration.is_yes_or_no(line) or (reading.decision == "act" and not narration.says("existence", line)):
        return False
    elif not narration.says("own_choice", line):
        consult_oracle(turn, line)
    elif reading.decision == "none":
        turn.tell("That is yours to decide. Say what you do.")
    else:
        return False
    return True
