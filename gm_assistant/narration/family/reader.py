"""Reads a line as family statements and questions, and works out what it comes to without changing the warren."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from gm_assistant.narration.family import amid_play
from gm_assistant.narration.family.answers import Answer
from gm_assistant.narration.family.asked import Asked
from gm_assistant.narration.family.asking import Asker
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import FamilyContext, Names
from gm_assistant.narration.family.nodes import (
    NamesakesError,
    Node,
    NotFollowedError,
    RefusedError,
    StrangerError,
    UnknownKinError,
    UnnamedKitsError,
)
from gm_assistant.narration.family.pricing import chart_of
from gm_assistant.narration.family.rereading import other_readings
from gm_assistant.narration.family.sentences import Sentence, Tokenizer, kin_words, listed, split
from gm_assistant.narration.family.telling import Teller
from gm_assistant.narration.lexicon import intents
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

MOST_WORDS = 150
"""In one sentence. Reading time grows faster than length."""

_NAMESAKES_TRIED = 4
_LONGEST_WITHOUT_KIN = 28
_DEEPEST_TRIAL = 3


@dataclass(frozen=True)
class Heard:
    """`guesses` are misspelt names, and who they were taken for. `taken_as` is a question whose gist was guessed."""

    events: tuple[WarrenEvent, ...]
    answer: Answer | None
    named: tuple[RabbitId, ...]
    guesses: tuple[tuple[str, RabbitId], ...] = ()
    asked: Asked | None = None
    taken_as: str = ""


@dataclass(frozen=True)
class Which:
    rabbits: tuple[RabbitId, ...]


@dataclass(frozen=True)
class Refusal:
    reason: str


@dataclass(frozen=True)
class NotFollowed:
    """Has a `hint`, or else the nearest known `form`. An `unfinished` line is a birth that lacks only the names."""

    hint: str = ""
    form: str = ""
    unfinished: bool = False


Outcome = Heard | Which | Refusal | NotFollowed
_Parsed = Sequence[tuple[Sentence, Node]]


def read(line: str, tokenizer: Tokenizer, warren: Warren, context: FamilyContext) -> Outcome | None:
    """None, only when `strict`, for a line that may be something else."""
    if context.strict and not amid_play.has_cue(line):
        return None
    sentences = split(line, tokenizer, warren)
    if context.strict and any(map(_is_plain_story, sentences)):
        return None
    if len(sentences) == 2 and sentences[0].asked and grammar().read("follow_up", chart_of(sentences[1], warren)):
        sentences.pop()
    if len(sentences) == 2 and any(word.key in listed("supposing") for word in sentences[0].words):
        sentences = [Sentence([*sentences[0].words, *sentences[1].words], asked=True)]
    outcome: Outcome | None = NotFollowed("That sentence is too long. Split it into shorter ones.")
    if all(len(sentence.words) <= MOST_WORDS for sentence in sentences):
        with suppress(RecursionError):
            outcome = _read_sentences(sentences, warren, context)
    if not isinstance(outcome, NotFollowed):
        return outcome
    if context.strict and not any(amid_play.is_about_family(sentence, line, warren) for sentence in sentences):
        return None
    return outcome if outcome.hint else NotFollowed(form=nearest_form(line, warren))


def _is_plain_story(sentence: Sentence) -> bool:
    """Long, with no word of kinship. Parsing such a sentence only to find that out would slow a turn."""
    return len(sentence.words) > _LONGEST_WITHOUT_KIN and kin_words().isdisjoint(word.key for word in sentence.words)


def _read_sentences(sentences: Sequence[Sentence], warren: Warren, context: FamilyContext) -> Outcome | None:
    readings: list[tuple[Sentence, list[Node]]] = []
    for sentence in sentences:
        if not (nodes := _parse(sentence, warren, beside_others=len(sentences) > 1)):
            return NotFollowed()
        if context.strict and amid_play.is_worded_as_play(sentence, nodes[0]):
            return None
        if nodes[0].tag != "small_talk":
            readings.append((sentence, nodes))
    if not readings:
        return NotFollowed()
    outcome = _settle([(sentence, nodes[0]) for sentence, nodes in readings], warren, context, _DEEPEST_TRIAL)
    for parsed in _second_thoughts(readings, warren, context.strict) if outcome == NotFollowed() else ():
        if isinstance(other := _settle(parsed, warren, context, _DEEPEST_TRIAL), Heard | Which):
            return other
    return outcome


def _second_thoughts(
    readings: Sequence[tuple[Sentence, list[Node]]], warren: Warren, strict: bool
) -> Iterator[_Parsed]:
    """The line, with one sentence at a time read in another way."""
    first = [(sentence, nodes[0]) for sentence, nodes in readings]
    for place, (sentence, nodes) in enumerate(readings):
        told = nodes[0].tag == "statement"
        others: Iterable[Node] = nodes[1:] if told and len(readings) == 1 else ()
        if not told and (
            not strict or any(word.key in kin_words() - listed("everyday_kin") for word in sentence.words)
        ):
            others = other_readings(chart_of(sentence, warren))
        for node in others:
            if not (strict and amid_play.is_worded_as_play(sentence, node)):
                yield [*first[:place], (sentence, node), *first[place + 1 :]]


def _parse(sentence: Sentence, warren: Warren, beside_others: bool) -> list[Node]:
    """Its readings as a statement and as a question, the likelier first."""
    chart = chart_of(sentence, warren)
    question = grammar().read("query", chart)
    if sentence.asked:
        return [question[1]] if question else []
    readings = [grammar().read("statement", chart), None if question and question[1].has("echoed") else question]
    if beside_others:
        readings.append(grammar().read("small_talk", chart))
    return [node for _, node in sorted(filter(None, readings), key=lambda each: each[0])]


def _settle(parsed: _Parsed, warren: Warren, context: FamilyContext, depth: int) -> Outcome | None:
    """Asks which namesake is meant only when more than one would do, and they would come to different things."""
    outcome = _act(parsed, warren, context)
    if not isinstance(outcome, Which) or not depth or len(outcome.rabbits) > _NAMESAKES_TRIED:
        return outcome
    trials = {
        rabbit: _settle(parsed, warren, replace(context, chosen=(*context.chosen, rabbit)), depth - 1)
        for rabbit in outcome.rabbits
    }
    possible = {rabbit: each for rabbit, each in trials.items() if isinstance(each, Heard | Which)}
    if not possible:
        return next(iter(trials.values()))
    first = next(iter(possible.values()))
    if parsed[-1][1].tag == "statement":
        news = {rabbit: each for rabbit, each in possible.items() if isinstance(each, Which) or each.events}
        if len(news) > 1:
            return Which(tuple(news))
        only = next(iter(news.values()), first)
        return only if isinstance(only, Heard) else outcome
    alike = all(
        isinstance(each, Heard) and isinstance(first, Heard) and each.answer == first.answer
        for each in possible.values()
    )
    return first if alike else outcome


def _act(parsed: _Parsed, warren: Warren, context: FamilyContext) -> Outcome | None:
    names = Names(warren, context)
    teller = Teller(warren, names, context)
    mark = warren.mark()
    try:
        outcome: Heard | Refusal
        try:
            outcome = _hear(parsed, teller)
        except RefusedError as error:
            about_kin = any(amid_play.names_kin(sentence) for sentence, _ in parsed)
            known = teller.sure or (parsed[-1][1].tag != "statement" and names.named)
            idle = not about_kin and (isinstance(error, StrangerError) or not known)
            if context.strict and (idle or isinstance(error, UnknownKinError)):
                return None
            outcome = Refusal(str(error))
        return None if context.strict and _is_play(parsed, outcome, teller) else outcome
    except NamesakesError as error:
        return Which(error.rabbits)
    except NotFollowedError as error:
        return NotFollowed(str(error), unfinished=isinstance(error, UnnamedKitsError))
    finally:
        warren.rewind(mark)


def _hear(parsed: _Parsed, teller: Teller) -> Heard:
    names = teller.names
    asked = None
    for sentence, node in parsed:
        names.begin(sentence)
        if asked:
            raise NotFollowedError("Ask one question at a time, at the end of the line.")
        if node.tag == "statement":
            teller.tell(node)
        else:
            asked = Asker(teller.warren, names).asked(node)
    teller.births.finish()
    named = tuple(dict.fromkeys([*names.in_mind(), *names.named]))
    answer, guesses = asked.answer if asked else None, tuple(names.guesses.items())
    return Heard(tuple(teller.recorder.events), answer, named, guesses, asked, names.taken_as)


def _is_play(parsed: _Parsed, outcome: Heard | Refusal, teller: Teller) -> bool:
    nodes = [node for _, node in parsed]
    if nodes[-1].tag == "statement":
        played = any(teller.warren.rabbit(one).played for one in teller.names.named)
        return amid_play.is_narration(nodes, teller, played, refused=isinstance(outcome, Refusal))
    answer = outcome.answer if isinstance(outcome, Heard) else None
    return answer is not None and amid_play.is_for_the_oracle(nodes[-1], answer, teller.warren)


def nearest_form(line: str, warren: Warren) -> str:
    names = [warren.name(rabbit) for rabbit in warren.names_in(line)]
    first, second = [*dict.fromkeys([*names, "Fern", "Ash"])][:2]
    asking = "?" in line or fold(line).partition(" ")[0] in listed("question_words")
    forms = [
        re.sub(r"\b[XY]\b", lambda letter: first if letter[0] == "X" else second, form)
        for form in intents("family_lists")["forms"]
        if form.endswith("?") == asking
    ]
    nearest = process.extractOne(line, forms, scorer=fuzz.token_sort_ratio, processor=fold)
    return str(nearest[0] if nearest else forms[0])
