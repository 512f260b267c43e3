"""Who has the floor, and so which of the waiting questions a line can answer."""

from dataclasses import replace

from msgspec import structs

from gm_assistant.narration.answers.text import grammar
from gm_assistant.narration.line import Line
from gm_assistant.narration.recognisers.calls import moves_named
from gm_assistant.narration.table.script import has, pattern
from gm_assistant.narration.table.voices import announced, own_words, speakers
from gm_assistant.rules.acts import Question
from gm_assistant.rules.base import RabbitId

_A_BARE_ANSWER = 4  # words
_FOR_THE_GM = ("gm-move", "overflow", "rout")
_ONES_OWN_WORDS = ("trigger", "name", "outcomes", "vision", "tale")
_LONGEST = {"trigger": 16, "name": 6}  # words
_FOR_ANYONE = ("checklist", "who", "whom", "reading", "pair", "fate")


def _could_be_its_words(line: Line, question: Question) -> bool:
    """Play goes on while a new move waits for its trigger or its name, and narration is neither."""
    if question.key not in _LONGEST:
        return True
    said = pattern("a_label").sub("", line.script.text, count=1).strip(" ,.:-")
    brief = len(said.split()) <= _LONGEST[question.key] and " . " not in said
    narrated = has("call_mark", said) or (question.key == "trigger" and has("a_thing_does", said))
    return brief and not (narrated or line.context.has_talked_past(question))


def _names_another_move(line: Line, question: Question) -> bool:
    offered = {question.act.move.partition(".")[0], *(one.key for one in (*question.options, *question.unlisted))}
    return bool({*moves_named((*line.context.book.moves, "help"), line.script.text)} - offered - {"help-hinder"})


def _may_answer(line: Line, question: Question, speaker: RabbitId | None) -> bool:
    """A player answers for their own rabbit, or for one whom they name. An old question needs to be taken up."""
    script, questions = line.script, line.context.table.questions
    if question.kind == "text" and question.key in _ONES_OWN_WORDS:
        ones_own = speaker in (None, question.rabbit) or question.rabbit is None
        return has("offering_words", script.text) or (ones_own and _could_be_its_words(line, question))
    if question.kind != "choice" or question.rabbit is None or question.key in _FOR_ANYONE:
        return True
    if question.key in _FOR_THE_GM:
        return speaker is None or (question.key != "gm-move" and speaker == question.rabbit)
    if question.rabbit == speaker or question.rabbit in script.named(script.text):
        return True
    if speaker is None:
        bare = len(line.folded.split()) <= _A_BARE_ANSWER and not has("call_mark", script.text)
        theirs = has("myself", script.text) or has("taking_it_up", script.text)
        if has("that_is", script.text) and _names_another_move(line, question):
            return False
        return bare or theirs or not line.context.has_talked_past(question)
    own = any(one.rabbit == speaker and one.kind == "choice" and one.key not in _FOR_THE_GM for one in questions)
    agreeing = not own and question.key == "demand" and has("we_too", script.text)
    return agreeing or bool(grammar("together").search(line.folded))


def in_its_speakers_voice(line: Line) -> tuple[Line, str]:
    """Whoever says who they are is "I". Also the words that follow "Maya here"."""
    context = line.context
    if not line.script.text or context.awaiting_secret:
        return line, ""
    voices = speakers(line.script)
    if not voices and line.text.partition(":")[0].casefold() in context.table.vacancies and ":" in line.text:
        return Line(own_words(line.script, line.text, context.table.vacancies), context), ""  # between rabbits
    if len({voice.rabbit for voice in voices}) > 1:
        return line, ""
    speaker = voices[0].rabbit if voices else None
    heard = tuple(one for one in context.table.questions if _may_answer(line, one, speaker))
    if speaker is None and heard == context.table.questions:
        return line, ""
    table = structs.replace(context.table, questions=heard)
    context = replace(context, addressed=speaker or context.addressed, table=table)
    labelled = voices and voices[0].words.start == 0
    return Line(line.text, context), line.text[voices[0].words.end :].strip(" ,.:-") if labelled else ""


def one_voice_at_a_time(line: Line) -> tuple[str, str]:
    """Where several players each have a choice to make, the first one's words and the rest: "Maya: 1. Owen: Panic"."""
    table = line.context.table
    choosing = {one.rabbit for one in table.questions if one.kind == "choice" and one.key not in _FOR_THE_GM}
    voices = (
        announced(line.script) if len(choosing) > 1 and not (table.awaits_dice or line.context.awaiting_secret) else []
    )
    labelled = [one.words.start for one in voices if ":" in line.text[one.words.start : one.words.end]]
    cut = labelled[1] if len(labelled) > 1 and not labelled[0] else len(line.text)
    return line.text[:cut].strip(), line.text[cut:]
