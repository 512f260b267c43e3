"""Hearing what concerns the scene: statements about it, and questions for the GM."""

import re

from gm_assistant.game import scene_asides
from gm_assistant.game.naming import find_player_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.gm import chapters, country, oracle, threats
from gm_assistant.gm.library import library
from gm_assistant.gm.misses import OFFER_QUESTION
from gm_assistant.gm.voice import Voice
from gm_assistant.narration import scene as narration
from gm_assistant.narration.readings import Reading
from gm_assistant.narration.scene import Statement
from gm_assistant.rules.acts import Act, Input
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.sheet_events import ApartSet
from gm_assistant.text import MAX_NAME, fold, listing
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


def _affected(turn: Turn, statement: Statement) -> list[RabbitId]:
    table = turn.world.table
    if statement.whom == ("all",):
        return [sheet.rabbit for sheet in table.present]
    if statement.whom:
        return [rabbit for name in statement.whom if (rabbit := find_player_rabbit(turn, name))]
    missed = (question.rabbit for question in table.questions if question.key == OFFER_QUESTION)
    likely = (*missed, table.me, *turn.conversation.recent)
    return [rabbit for rabbit in likely if rabbit and rabbit in table.sheets][:1]


def _effect(turn: Turn, statement: Statement, rabbit: RabbitId) -> list[Input]:
    sheet = turn.world.table.sheets[rabbit]
    match statement.kind:
        case "panic_up" | "panic_down":
            return [
                Act("panic.adjust", rabbit, subject=("+" if statement.kind == "panic_up" else "-") + statement.detail)
            ]
        case "scar":
            return [Act("scar", rabbit)]
        case "held" | "freed" if sheet.held != (statement.kind == "held"):
            return [Act("gm.hold", rabbit, subject=statement.subject, cues=(statement.kind,))]
        case "apart" | "rejoins" if sheet.apart != (statement.kind == "apart") and len(turn.world.table.present) > 1:
            return [ApartSet(rabbit, statement.kind == "apart")]
    return []


def _journey(turn: Turn, journey: Statement, reading: Reading) -> list[Input]:
    """In solo play a journey that is also a move waits for its roll, unless the move is the rest at the end of it."""
    voice, solo = Voice(turn.play), turn.world.table.mode == "solo"
    where = journey.subject
    known, ground = country.place_in(voice, where), narration.ground_of(where)
    ground = () if journey.detail == "stroll" else ground or (("open",) if journey.detail == "arrival" else ())
    if known and len(fold(where).split()) > 4:
        known = known if fold(known.name).removeprefix("the ") in fold(where) else None
    if not solo and narration.says("own_errand", turn.line) and not (known and turn.world.table.me):
        return []
    if solo and any(move.move != "relax" for move in reading.moves if reading.decision == "act"):
        return []
    if known and known != voice.place:
        return [Act("gm.travel" if solo else "gm.place", subject=known.name)]
    local = voice.place is not None and fold(where).rpartition(" ")[2] in (
        *voice.place.has,
        *voice.place.refuge.split(),
    )
    if known or local or not ground or len(where) > MAX_NAME:
        return []
    name = "a hole in the ground" if where == "underground" else where
    return (
        [] if name == voice.stage.place_name else [Act("gm.travel" if solo else "gm.place", subject=name, cues=ground)]
    )


def _inputs_for(turn: Turn, statement: Statement, reading: Reading) -> list[Input]:
    voice = Voice(turn.play)
    match statement.kind:
        case "threat":
            threat = threats.on_stage(voice, statement.subject)
            seen = threat in voice.stage.seen
            unchanged = (
                not seen if statement.detail == "gone" else threat is not None and threat.distance == statement.detail
            )
            return [] if unchanged else [Act("gm.threat", subject=statement.subject, cues=(statement.detail,))]
        case "hour":
            return (
                [Act("gm.time", subject=statement.subject, cues=(statement.detail,))]
                if country.time_in(statement.subject) != voice.stage.time
                else []
            )
        case "journey":
            return _journey(turn, statement, reading)
        case "wait":
            solo = turn.world.table.mode == "solo" and voice.stage.place
            due = reading.decision != "act" and country.time_in(statement.subject) != voice.stage.time
            return [Act("gm.wait" if solo else "gm.time", subject=statement.subject)] if due else []
        case "onward":
            walking = turn.world.table.mode == "solo" and voice.stage.place and reading.decision != "act"
            return [Act("gm.travel")] if walking else []
    return [given for rabbit in _affected(turn, statement) for given in _effect(turn, statement, rabbit)]


def statements_in(turn: Turn) -> list[Statement]:
    names = [name for entry in library().threats.values() for name in (entry.name, *entry.also)]
    names += [threat.name for threat in turn.world.stage.threats]
    return narration.statements(turn.line, names, map(turn.name, turn.world.table.sheets))


def _attempt_the_errand(turn: Turn) -> None:
    """ "I gnaw at the peg" is no move, but where a peg is all that stands in the way, it calls for one."""
    voice = Voice(turn.play)
    errand = chapters.at_the_goal(voice)
    if errand is None or turn.world.table.mode != "solo" or voice.anyone_held:
        return
    actor, line = turn.world.table.me, turn.line
    for rabbit in turn.world.table.sheets:
        if "?" not in line and fold(line).startswith(name := f"{fold(turn.name(rabbit))} "):
            actor, line = rabbit, f"I {fold(line).removeprefix(name)}"
    if narration.is_about(line, f"{errand.aim} {errand.found} {errand.won}"):
        turn.take(Act("gm.attempt", actor, words=turn.line))


def hear_scene(turn: Turn, reading: Reading) -> Reading:
    """Picks up places, threats and the GM's own effects from narration. Returns the moves still to be resolved."""
    table = turn.world.table
    if table.mode == "family":
        return reading
    offers = [question for question in table.questions if question.key == OFFER_QUESTION]
    for statement in statements_in(turn):
        inputs = _inputs_for(turn, statement, reading)
        if inputs and offers and statement.kind not in ("journey", "hour", "wait", "rejoins", "freed", "panic_down"):
            affected = _affected(turn, statement)
            missed = next((offer.rabbit for offer in offers if offer.rabbit in affected), offers[0].rabbit)
            turn.take(Act("gm.own-move", missed, words=turn.line))
            offers = []
        turn.take(*inputs)
    if reading.decision == "none" and not (turn.inputs or turn.play.refusals):
        _attempt_the_errand(turn)
    understood = bool(turn.inputs or turn.play.refusals)
    return Reading("none", named=reading.named) if understood and reading.decision == "ask" else reading


def answer_story(turn: Turn) -> None:
    """The reply to a line that changed nothing. At a table it is silence."""
    table, stage = turn.world.table, turn.world.stage
    if table.mode != "solo":
        return
    if not stage.place:
        turn.tell("Noted." if table.sheets else "Make a rabbit first, as in: /new Bracken, a quick and clever doe")
    elif turn.line.endswith("?"):
        turn.tell(scene_asides.answer_question(turn))
    else:
        turn.tell(scene_asides.answer_story(turn).strip())
