"""Hearing statements about the scene: places, hours, threats and the GM's own effects."""

from gm_assistant.content.library import library
from gm_assistant.game.naming import find_player_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.gm import chapters, country, threats
from gm_assistant.gm.misses import OFFER_QUESTION
from gm_assistant.gm.voice import Voice
from gm_assistant.narration import scene as narration
from gm_assistant.narration.readings import Reading
from gm_assistant.narration.scene import Statement
from gm_assistant.rules.acts import Act, Input
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.sheet_events import ApartSet
from gm_assistant.text import MAX_NAME, fold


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
