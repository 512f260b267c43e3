"""Questions about the game itself: a move, a term, an option on offer, or the program."""

from collections.abc import Iterator, Sequence

from gm_assistant.narration import talk
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Command, Explain, Intent
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, words
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_exactly, find_inflected_move
from gm_assistant.narration.recognisers.calls import moves_named
from gm_assistant.narration.sayings.likeness import MUCH_ALIKE, saying_in
from gm_assistant.narration.speech.forms import is_asking
from gm_assistant.rules.acts import Option
from gm_assistant.rules.moves import attention
from gm_assistant.rules.terms import OPTIONS, TERMS
from gm_assistant.text import fold

_OF_THE_RULES = 0.5  # a cosine. It is known already that the rules are asked about
_FOR_AN_EXAMPLE = 0.25
_OUTRIGHT = 1.5
_OWN_MOVE = "own move"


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


def _weighed(line: Line) -> tuple[Option, ...]:
    """The Character moves that are asked about, while one is being chosen: "and what about Composed?"."""
    context = line.context
    if not (context.solo and context.table.open_question("move", context.me) and is_asking(line.text)):
        return ()
    moves = {move.slug: Option(move.slug, move.name) for move in context.book.of_kind("character")}
    wanting = phrasing("choices", "grammar", "asking_for").match(line.folded)
    return () if wanting else tuple(moves[slug] for slug in moves_named(tuple(moves), line.folded))


def option_question(line: Line) -> Iterator[Claim]:
    """About a choice that is open, or the meaning of one that some move offers."""
    context, question = line.context, line.context.table.question
    asked = phrasing("fiction", "options", "asking").fullmatch(line.folded)
    topic = next(filter(None, asked.groups()), "") if asked else ""
    on_offer = question.options if question and question.kind == "choice" else ()
    known = tuple(option for option in on_offer if option.key in OPTIONS or context.book.find(option.key))
    if weighed := _weighed(line):
        yield line.whole(Explain("", weighed))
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


def _explaining(context: Context, rule: str) -> Intent:
    """What the player has in hand says more than the rule does."""
    sheet = context.table.sheets.get(context.me or "")
    if rule == "hold" and context.table.holders(attention.SLUG):
        return Command("hold")
    if rule == _OWN_MOVE and sheet and sheet.moves:
        return Explain("", tuple(Option(slug, context.book.name(slug)) for slug in sheet.moves))
    return Explain(rule)


def _out_of_the_story(line: Line) -> str:
    """The rule that a question is about, if it has words that no rabbit would use."""
    if '"' in line.text or not is_asking(line.text) or line.reading.named:
        return ""
    said = " ".join(fold(word) or word for word in line.text.replace("/", " / ").split())
    return next(keys_matching("talk", "game_words", said), "")


def learned(line: Line) -> Iterator[Claim]:
    context = line.context
    if not context.solo:
        return
    if rule := _out_of_the_story(line):
        yield line.whole(_explaining(context, rule), score=_OUTRIGHT)
    for passage, chance in line.passages("ask.rules"):
        named = (rule_in(context, said) for said in (passage.slot("topic", "move"), *passage.words.split()))
        if rule := next(filter(None, named), None) or saying_in(line, "rules", passage, _OF_THE_RULES).means:
            yield claim_on(passage, chance, _explaining(context, rule))
    if line.chance("ask") > 0.3 and (alike := saying_in(line, "rules", at_least=MUCH_ALIKE)).means:
        yield line.whole(_explaining(context, alike.means), score=alike.cosine + _FOR_AN_EXAMPLE, source="learned")
