"""Answering lines that change nothing: grazing, waiting, talk, and questions that are not for the oracle."""

from gm_assistant.game.turn import Turn
from gm_assistant.gm import chapters, country, faces, threats
from gm_assistant.gm.voice import Voice
from gm_assistant.narration import scene as narration
from gm_assistant.rules.acts import Act
from gm_assistant.rules.moves import attention
from gm_assistant.text import capitalised, fold, listing
from gm_assistant.views.scene import threat_status

_PASTIMES = ("grazing", "talking", "searching", "waiting")
_LINES_BETWEEN_NUDGES = 3


def directions(voice: Voice, line: str) -> str:
    named = country.place_in(voice, line)
    route = country.route_to(voice, named.name if named else country.destination(voice))
    if route:
        return f"The way is {', then '.join(place.name for place in route)}."
    return f"This is {voice.stage.place_name}. {chapters.nudge(voice)}"


def _is_seeking(voice: Voice, line: str) -> bool:
    errand = voice.stage.errand
    return errand is not None and errand.unfinished and narration.mentions(line, errand.aim)


def _errand_so_far(voice: Voice) -> str:
    errand = voice.stage.errand
    if errand is None or not errand.unfinished or chapters.at_the_goal(voice):
        return chapters.nudge(voice)
    return f"The errand is {errand.aim}, at {errand.goal}. {chapters.nudge(voice)}"


def _reply_to_question(turn: Turn) -> str:
    """What the rabbits already know is told. What they do not takes Pay Attention, or the oracle."""
    voice, line = Voice(turn.play), turn.line
    where = narration.says("whereabouts", line)
    if narration.says("errand", line) or (where and _is_seeking(voice, line)):
        return _errand_so_far(voice)
    if where and (threat := threats.named_in(voice, line)):
        return f"{threat_status(threat)}."
    if where and country.place_in(voice, line):
        return directions(voice, line)
    if where and any(threats.entry_called(voice, word) for word in fold(line).split()):
        return "There is no sign of it now."
    if voice.face and narration.says("to_somebody", line):
        return f"{voice.aside('aside.asked')} Make your case, or ask me as a yes-or-no question."
    if holder := next((sheet for sheet in turn.world.table.present if sheet.hold.get(attention.SLUG)), None):
        questions = attention.on_offer(turn.play, Act(attention.ASK, holder.rabbit)).questions
        return f"Your hold buys one of these: {' '.join(question.label for question in questions)}"
    return "Look, listen or sniff to Pay Attention, or ask it as a yes-or-no question."


def _talk(turn: Turn, voice: Voice) -> str:
    play, named = turn.play, turn.world.kin.names_in(turn.line)
    if voice.face:
        wants = play.kin.notes(voice.face, "want")
        sore = faces.regard(play, voice.face) < 0
        return voice.aside("aside.sulk" if sore else "aside.chat", words=wants[-1] if wants else "company")
    if voice.stage.stranger:
        return "The stranger's ears turn your way. Say hello, or make your case."
    absent = [turn.name(rabbit) for rabbit in named if play.is_npc(rabbit)][:3]
    if absent and not voice.stage.at_home:
        return f"{listing(absent)} {'is' if len(absent) == 1 else 'are'} not here."
    return voice.aside("aside.talking")


def _reply_to_story(turn: Turn) -> str:
    """The world's side of it, and now and then what there is to do."""
    voice, line = Voice(turn.play), turn.line
    stage, nudge = voice.stage, chapters.nudge(voice)
    pastime = next((pastime for pastime in _PASTIMES if narration.says(pastime, line)), "")
    if '"' in line or (voice.face in turn.world.kin.names_in(line) and not pastime):
        pastime = "talking"
    if not pastime and not narration.has_grammar(line) and not turn.world.kin.names_in(line):
        return f"I hear no move in that. {nudge}"
    if voice.anyone_held or (stage.threat and (stage.threat.pressing or not (pastime == "talking" and voice.face))):
        return nudge if voice.anyone_held or not stage.threat else chapters.looming(voice, stage.threat)
    if _is_seeking(voice, line) and pastime != "talking":
        return _errand_so_far(voice)
    reply = _talk(turn, voice) if pastime == "talking" else voice.aside(f"aside.{pastime or 'idle'}")
    beat = turn.moment.position % _LINES_BETWEEN_NUDGES
    if chapters.at_the_goal(voice) or beat == 0:
        return f"{capitalised(reply)}\n{nudge}"
    return f"{capitalised(reply)} {voice.aside('aside.uneasy') if stage.lurking and beat == 1 else ''}"


def answer_story(turn: Turn) -> None:
    """The reply to a line that changed nothing. At a table it is silence."""
    table, stage = turn.world.table, turn.world.stage
    if table.mode != "solo":
        return
    if not stage.place:
        turn.tell("Noted." if table.sheets else "Make a rabbit first, as in: /new Bracken, a quick and clever doe")
    elif turn.line.endswith("?"):
        turn.tell(_reply_to_question(turn))
    else:
        turn.tell(_reply_to_story(turn).strip())
