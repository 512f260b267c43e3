"""What a line at a table was heard to do, and does not: another part of it, or who is speaking, accounts for that."""

from collections.abc import Sequence

from gm_assistant.narration import intents as i
from gm_assistant.narration.line import Line
from gm_assistant.narration.table.company import in_the_spotlight
from gm_assistant.narration.table.script import has
from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.table_events import AID_MOVES

_OF_PLAY = i.ComesOrGoes | i.ThreatMoves | i.Go | i.Befalls | i.Amend | i.Choose
_MAYBE_CHATTER, _LIKELY_CHATTER = 0.1, 0.4


def _befallen(intents: Sequence[i.Intent], effect: i.Effect) -> list[i.Befalls]:
    return [one for one in intents if isinstance(one, i.Befalls) and one.effect == effect]


def _is_the_gms_telling(doubt: Question, line: Line) -> bool:
    """Narration is not interrupted to ask whether it was a move, nor is what may be only overheard talk."""
    text = line.script.text
    if has("call_mark", text) or not text:
        return False
    missed = {question.rabbit for question in line.context.table.questions if question.key == "gm-move"}
    if missed.intersection(line.script.named(text)[:1]) and not has("myself", text):
        return True
    a_season = doubt.default == "time-goes-by" and len(line.script.sentences) > 1
    idle = line.chance("chatter") > (_MAYBE_CHATTER if line.context.overheard else _LIKELY_CHATTER)
    return a_season or idle or (has("to_you", text) and not has("a_players_deed", text) and "QUOTE" not in text)


def _is_no_players(intents: Sequence[i.Intent], line: Line) -> bool:
    """Beside what befalls them, or words that are said to them, a move needs a player's rabbit to make it."""
    text = line.script.text
    befalling = any(isinstance(one, i.ThreatMoves | i.Befalls | i.Dies) for one in intents)
    spoken_to = "QUOTE" in text and (has("to_you", text) or has("anothers_words", text))
    context = line.context
    of_another = has("tells_of_her", text) and bool(context.stage.threat or context.scene.face)
    of_another = of_another and not (in_the_spotlight(context) or line.companies)
    return (befalling or spoken_to or of_another) and not (has("a_players_deed", text) or has("myself", text))


def _is_a_new_human(name: str, line: Line) -> bool:
    entry = line.context.scene.entry_called(name)
    return entry is not None and entry.kind == "human" and not line.context.scene.on_stage(name)


def _is_waived(act: Act, line: Line) -> bool:
    """The GM says that it needs no roll, or only says when a move is made."""
    script = line.script
    writing = any(question.act.move.startswith("innovate.") for question in line.context.table.questions)
    if has("a_trigger", script.text) and (writing or not (act.actor in script.named(script.text) or act.dice)):
        return True
    spared = (script.sentence_at(found.start()).text for found in script.found("waiving"))
    for_another = any(one.rabbits and act.actor not in one.rabbits for one in line.companies)
    return (
        not act.dice
        and any(act.actor in script.named(one) or not for_another for one in spared)
        and (not has("told_to_roll", script.text))
    )


def _is_only_bravado(act: Act, intents: Sequence[i.Intent], line: Line) -> bool:
    """With no threat about, to go boldly up to somebody is part of what the rabbit does next."""
    others = (one.act for one in intents if isinstance(one, i.MakeMove) and one.act.move != act.move)
    unasked = act.move == "resist-panic" and not (act.dice or "demanded" in act.cues or line.context.stage.threat)
    return unasked and any(one.actor == act.actor and one.move == "speak-plainly" for one in others)


def _is_spoken_for(act: Act, intents: Sequence[i.Intent], line: Line) -> bool:
    """The "we" of a plea is one rabbit's speech, and one roll."""
    alike = [one.act for one in intents if isinstance(one, i.MakeMove) and one.act.words == act.words]
    named = line.script.named(line.script.text)
    likeliest = max(alike, key=lambda one: (one.actor in named, one.actor == line.context.me))
    return "demanded" not in act.cues and act.actor not in named and act is not likeliest and not act.dice


def _is_how_it_helps(act: Act, intents: Sequence[i.Intent], line: Line) -> bool:
    """One deed is one roll. Whatever else a helper is heard to do is how they help, and they help one rabbit."""
    table = line.context.table
    helps = [one.act for one in intents if isinstance(one, i.MakeMove) and one.act.move in AID_MOVES]
    helps = [one for one in helps if one.actor == act.actor]
    in_need = {sheet.rabbit for sheet in table.present if sheet.held or table.open_question("dice", sheet.rabbit)}
    named = line.script.named(line.script.text)
    meant = max(helps, key=lambda one: ({*one.targets} <= {*named}, bool(in_need & {*one.targets})), default=act)
    return act is not meant and not (act.dice or "demanded" in act.cues or has("in_turn", line.script.text))


def _is_only_in_passing(told: i.Prepare, line: Line) -> bool:
    """What is said of somebody while they come or go is no part of their prep, unless it will stay so."""
    known = all(one.subject and one.subject.number for one in told.jottings)
    traits = any({"want", "fear"} & {*note.facets} for one in told.jottings for note in one.notes)
    lasting = traits or has("abiding", line.script.text)
    return (told.quietly or known) and not (lasting or told.forward or any(one.has_secrets for one in told.jottings))


def is_surplus(intent: i.Intent, intents: Sequence[i.Intent], line: Line) -> bool:
    """What holds a rabbit is upon it, what goes lets go, and whoever is told that they are free need not Struggle."""
    gone = [one.name for one in intents if isinstance(one, i.ThreatMoves) and one.distance == "gone"]
    let_go = {rabbit for threat in line.context.stage.threats if threat.name in gone for rabbit in threat.holds}
    acting: set[RabbitId | None] = {one.act.actor for one in intents if isinstance(one, i.MakeMove)}
    freeing = {one.question.rabbit for one in intents if isinstance(one, i.Choose) and one.question.key == "struggle"}
    match intent:
        case i.ThreatMoves(name, "about") if gone and _is_a_new_human(name, line):  # who only calls the dog in
            return not has("to_you", line.script.text)
        case i.ThreatMoves(name, distance):
            return distance != "gone" and any(one.by == name for one in _befallen(intents, "held"))
        case i.Befalls("freed", rabbits):
            return let_go.issuperset(rabbits)
        case i.MakeMove() if any(isinstance(one, i.Doubt) and one.question.default == "retire" for one in intents):
            return not has("call_mark", line.script.text)
        case i.MakeMove(act) if _is_waived(act, line) or _is_only_bravado(act, intents, line):
            return True
        case i.MakeMove(act) if (
            act.move == "bolt" and not (act.dice or "demanded" in act.cues) and act.actor in freeing
        ):
            return not has("in_turn", line.script.text)
        case i.MakeMove(act) if _is_how_it_helps(act, intents, line):
            return True
        case i.Choose(question, picks) if question.key == "reading":
            called = {one.act.move for one in intents if isinstance(one, i.MakeMove) and "demanded" in one.act.cues}
            called |= {"retire" for one in intents if isinstance(one, i.Dies)}
            return (question.default if picks == ("yes",) else picks[0]) in called
        case i.MakeMove(act) if act.move == "speak-plainly" and _is_spoken_for(act, intents, line):
            return True
        case i.MakeMove(act) if act.move == "struggle" and not act.dice and "demanded" not in act.cues:
            told = has("to_you", line.script.text) or not has("striving", line.script.text)
            return told and any(act.actor in one.rabbits for one in _befallen(intents, "freed"))
        case i.MakeMove(act) if act.move == "advance" and not act.answers:
            acts = (one.act for one in intents if isinstance(one, i.MakeMove))
            chosen = any(one.actor == act.actor and (one.answer("move") or one.move == "skip-advance") for one in acts)
            return chosen or any(isinstance(one, i.Choose) and one.question.rabbit == act.actor for one in intents)
        case i.MakeMove(act) if act.move == "retire":
            return any(isinstance(one, i.Dies) and one.rabbit in line.context.table.sheets for one in intents)
        case i.Doubt(question) if question.act.words:
            settled = any(isinstance(one, i.MakeMove) and one.act.move in (*AID_MOVES, "advance") for one in intents)
            return settled or _is_the_gms_telling(question, line) or _is_no_players(intents, line)
        case i.MakeMove(act) if act.actor not in line.script.named(line.script.text) or act.move == "speak-plainly":
            unasked = "demanded" not in act.cues and not act.dice and not has("all_of_you", line.script.text)
            return unasked and needs_somebody(intent, line) and _is_no_players(intents, line)
        case i.Prepare() if any(isinstance(one, _OF_PLAY) for one in intents):
            return _is_only_in_passing(intent, line)
        case i.Prepare():
            return any(
                (isinstance(one, i.Trouble) and one.kept) or getattr(one, "name", "") == "new" for one in intents
            )
        case i.ComesOrGoes() if any(isinstance(one, i.Throw) for one in intents):
            return True
        case i.ComesOrGoes():
            noted = (told for one in intents if isinstance(one, i.Prepare) and not one.quietly for told in one.jottings)
            return any(told.has_secrets or not told.subject for told in noted)
        case i.Address(rabbit):
            return rabbit in acting
    return False


def needs_somebody(move: i.MakeMove, line: Line) -> bool:
    traits = line.context.book.made(move.act.move)
    return traits is not None and traits.needs_actor
