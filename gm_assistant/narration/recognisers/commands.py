"""Slash commands, secrets, and commands in plain words."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_assistant.narration import talk
from gm_assistant.narration.intents import Again, Command, Intent, Repeat, Secret
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.speech import parties
from gm_assistant.narration.table.script import has
from gm_assistant.rules.moves import attention
from gm_assistant.secrecy import is_labelled_secret
from gm_assistant.text import fold
from gm_assistant.world.events import Told

_LEARNED = {
    "mend.again": Again(),
    "command.chapter": Command("chapter", "end"),
    "ask.recap": Command("recap"),
    **{f"command.{name}": Command(name) for name in ("redo", "help", "map", "why", "x", "cancel", "scene")},
}
_ALSO_AN_ANSWER = {"/help": ("scar", "reading"), "/chapter end": ("checklist",)}  # to these questions
_ONLY_SOLO = ("ask.recap", "command.help", "command.why")  # at a table, people say these to each other


def _slashed(text: str) -> Intent:
    found = re.match(r"/\s?([^\s,:]*)[\s,:]*(.*)", text)
    return Command(found[1], found[2]) if found else Again()


def typed(line: Line) -> Iterator[Claim]:
    text = line.text
    if line.context.awaiting_secret and not re.fullmatch(r"/\w+", text):
        yield line.whole(Secret("" if talk.spoken_command(text) == "/cancel" else text))
    elif text.startswith("/"):
        yield line.whole(_slashed(text), source="command")
    elif is_labelled_secret(text):
        yield line.whole(Command("secret", text.partition(":")[2].strip()))


def in_words(line: Line) -> Iterator[Claim]:
    command, table = talk.spoken_command(line.text), line.context.table
    if command == "/question" and not table.question and table.holders(attention.SLUG):
        command = "/hold"
    if command == "/sheet" and line.context.addressed:
        command = f"/sheet {line.context.name(line.context.addressed)}"
    asked = [one.key for at, one in enumerate(table.questions) if at == 0 or one.key == "checklist"]
    to_somebody = command == "/help" and parties.is_in_talk(line.context) and parties.has("you", line.text)
    refusing = command == "/cancel" and "demand" in asked and talk.objects(line.text)
    if command and not (to_somebody or refusing) and set(asked).isdisjoint(_ALSO_AN_ANSWER.get(command, ())):
        yield line.whole(_slashed(command))


def repeated(line: Line) -> Iterator[Claim]:
    """ "Say that again", with or without the name of whoever said it."""
    context = line.context
    names = {word for rabbit in context.scene.company for word in fold(context.name(rabbit)).split()}
    unnamed = " ".join(word for word in line.folded.split() if word not in names) if context.solo else ""
    if any(talk.matches(unnamed, "repeating", "request")):
        told = ([event.text for event in turn.events if isinstance(event, Told)] for turn in context.past())
        yield from (line.whole(Repeat(" ".join(sentences))) for sentences in islice(filter(None, told), 1))


def learned(line: Line) -> Iterator[Claim]:
    context, question = line.context, line.context.table.question
    for label, intent in _LEARNED.items():
        idle = label == "command.cancel" and not question
        answers = label == "command.chapter" and context.table.open_question("checklist", None)
        if (context.solo or label not in _ONLY_SOLO) and not (idle or answers):
            yield from (claim_on(passage, chance, intent) for passage, chance in line.unquoted(label))
    yield from _ending_the_chapter(line) if context.solo and not context.table.open_question("checklist", None) else ()
    for passage, chance in line.passages("ask.sheet") if context.solo else ():
        yield claim_on(passage, chance, Command("sheet", "".join(passage.rabbits[:1])))


def _ending_the_chapter(line: Line) -> Iterator[Claim]:
    """No rabbit speaks of chapters, and this only opens the checklist."""
    for sentence in line.sentences:
        said = fold(sentence[0])
        put_off = has("denial", said) or has("not_yet", said) or has("elsewhen", said) or sentence[0].endswith("?")
        if has("chapter_ends", said) and not (put_off or line.is_quoted_at(sentence.start())):
            yield Claim((Command("chapter", "end"),), Extent(*sentence.span()), 1.0, "pattern")
            return
