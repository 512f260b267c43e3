"""Slash commands, secrets, commands in plain words, and questions about the rules."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from gm_assistant.narration import talk
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Again, Command, Explain, Intent, Repeat, Secret
from gm_assistant.narration.lexicon import intents, phrasing, words
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_exactly, find_inflected_move
from gm_assistant.narration.readings import Extent
from gm_assistant.narration.sayings.likeness import MUCH_ALIKE, saying_in
from gm_assistant.narration.speech import parties
from gm_assistant.narration.table.script import has
from gm_assistant.rules.acts import Option
from gm_assistant.rules.moves import attention
from gm_assistant.rules.terms import OPTIONS, TERMS
from gm_assistant.secrecy import is_labelled_secret
from gm_assistant.text import fold
from gm_assistant.world.events import Told

_LEARNED = {
    "mend.again": Again(),
    "command.chapter": Command("chapter", "end"),
    "ask.recap": Command("recap"),
    **{f"command.{name}": Command(name) for name in ("redo", "help", "map", "why", "x", "cancel", "scene")},
}
_OF_THE_RULES = 0.5  # a cosine. It is known already that the rules are asked about
_FOR_AN_EXAMPLE = 0.25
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


def rule_in(context: Context, said: str) -> str | None:
    """The term, or the slug of the move, that some words name."""
    for topic in talk.unpadded(said, "rules", "topic"):
        term = next((term for term in (topic, topic.removesuffix("s")) if term in TERMS), None)
        if rule := term or find_inflected_move(context.book, topic):
            return rule
    return None


def rules_question(line: Line) -> Iterator[Claim]:
    """A move's name and a question mark is one too. A rabbit called Thumper is not the move."""
    topics = [asked["topic"] for asked in talk.matches(line.text, "rules", "question")]
    if line.text.endswith("?") and len(line.text) <= talk.LONGEST_REMARK and len(line.text.split()) <= 3:
        topics.append(line.text)
    for topic in dict.fromkeys(topics):
        if not find_exactly(line.context, topic) and (rule := rule_in(line.context, topic)):
            yield line.whole(Explain(rule))


def _option_in(topic: str, options: Sequence[Option], *, numbered: bool) -> Option | None:
    """By its number, or by words that only its label has."""
    said = [word for word in topic.split() if word not in intents("fiction")["options"]["idle"]] or topic.split()[-1:]
    for option, numerals in zip(options, intents("fiction")["options"]["numerals"] * numbered, strict=False):
        if len(said) == 1 and said[0] in numerals:
            return option
    named = [option for option in options if set(said) <= {option.key, *fold(option.label).split()}]
    return named[0] if len(named) == 1 and not set(said) <= words("filler") | words("pronouns") else None


def option_question(line: Line) -> Iterator[Claim]:
    """About a choice that is open, or the meaning of one that some move offers."""
    context, question = line.context, line.context.table.question
    asked = phrasing("fiction", "options", "asking").fullmatch(line.folded)
    topic = next(filter(None, asked.groups()), "") if asked else ""
    on_offer = question.options if question and question.kind == "choice" else ()
    known = tuple(option for option in on_offer if option.key in OPTIONS or context.book.find(option.key))
    if known and phrasing("fiction", "options", "all").match(line.folded):
        yield line.whole(Explain("", known))
    if not topic or rule_in(context, topic) or context.kin.names_in(topic):
        return
    if option := _option_in(topic, on_offer, numbered=True):
        term = next((word for word in fold(option.label).split() if word in TERMS and option not in known), "")
        yield line.whole(Explain(term, () if term else (option,)))
    elif "mean" in line.folded.split():
        offered = [option for move in context.book.moves.values() for option in move.options if option.key in OPTIONS]
        if option := _option_in(topic, offered, numbered=False):
            yield line.whole(Explain("", (option,)))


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
    yield from _of_the_rules(line) if context.solo else ()


def _ending_the_chapter(line: Line) -> Iterator[Claim]:
    """No rabbit speaks of chapters, and this only opens the checklist."""
    for sentence in line.sentences:
        said = fold(sentence[0])
        put_off = has("denial", said) or has("not_yet", said) or has("elsewhen", said) or sentence[0].endswith("?")
        if has("chapter_ends", said) and not (put_off or line.is_quoted_at(sentence.start())):
            yield Claim((Command("chapter", "end"),), Extent(*sentence.span()), 1.0, "pattern")
            return


def _of_the_rules(line: Line) -> Iterator[Claim]:
    for passage, chance in line.passages("ask.rules"):
        named = (rule_in(line.context, said) for said in (passage.slot("topic", "move"), *passage.words.split()))
        if rule := next(filter(None, named), None) or saying_in(line, "rules", passage, _OF_THE_RULES).means:
            yield claim_on(passage, chance, Explain(rule))
    if line.chance("ask") > 0.3 and (alike := saying_in(line, "rules", at_least=MUCH_ALIKE)).means:
        yield line.whole(Explain(alike.means), score=alike.cosine + _FOR_AN_EXAMPLE, source="learned")
