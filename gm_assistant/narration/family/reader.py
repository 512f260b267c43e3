"""Reads a line as family statements and questions, and works out what it comes to without changing the warren."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz import fuzz, process
from spacy.tokenizer import Tokenizer

from gm_assistant.narration.family.answers import Answer, Fates, Verdict
from gm_assistant.narration.family.asking import Asker
from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import FamilyContext, Names
from gm_assistant.narration.family.nodes import NamesakesError, Node, NotFollowedError, RefusedError, StrangerError
from gm_assistant.narration.family.sentences import Charter, Sentence, kin_words, listed, mended, split
from gm_assistant.narration.family.telling import Teller
from gm_assistant.narration.grammar import intents
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.lineage import WarrenEvent
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren

MOST_WORDS = 150
"""In one sentence. Reading time grows faster than length."""

_NAMESAKES_TRIED = 4
_DEEPEST_TRIAL = 3
_ASKS = re.compile(r"(whos|who s|who (is|are|was|were)|list|name|how many|which of|what relation|how (is|are)) ")


@dataclass(frozen=True)
class Heard:
    """`guesses` are misspelt names, and who they were taken for."""

    events: tuple[WarrenEvent, ...]
    answer: Answer | None
    named: tuple[RabbitId, ...]
    guesses: tuple[tuple[str, RabbitId], ...] = ()


@dataclass(frozen=True)
class Which:
    rabbits: tuple[RabbitId, ...]


@dataclass(frozen=True)
class Refusal:
    reason: str


@dataclass(frozen=True)
class NotFollowed:
    """Has a `hint`, or else the nearest known `form`."""

    hint: str = ""
    form: str = ""


Outcome = Heard | Which | Refusal | NotFollowed
_Parsed = Sequence[tuple[Sentence, Node]]


def read(line: str, tokenizer: Tokenizer, warren: Warren, context: FamilyContext) -> Outcome | None:
    """None, only when `strict`, for a line that may be something else."""
    if context.strict and not _has_cue(line):
        return None
    parsed = []
    for sentence in split(line, tokenizer, warren):
        if len(sentence.words) > MOST_WORDS:
            return None if context.strict else NotFollowed(f"Keep each sentence to {MOST_WORDS} words and marks.")
        node = _parse(sentence, warren)
        if node:
            parsed.append((sentence, node))
        elif not _is_small_talk(sentence):
            return _not_followed(line, sentence, warren, context)
    if not parsed:
        return None if context.strict else NotFollowed(form=_nearest_form(line, warren))
    if context.strict and any(_may_be_narration(sentence, node) for sentence, node in parsed):
        return None
    outcome = _settle(parsed, warren, context, _DEEPEST_TRIAL)
    if isinstance(outcome, NotFollowed):
        return _not_followed(line, parsed[-1][0], warren, context, outcome.hint)
    return outcome


@cache
def _cues() -> frozenset[str]:
    spelt = (spelling for meant, each in intents("family_lists")["spellings"].items() if "grand" in meant for spelling in each.split())
    return listed("cues") | kin_words() | frozenset(spelt)


def _has_cue(line: str) -> bool:
    words = fold(line).split()
    if not _cues().isdisjoint(words) or any(mark in line for mark in "(×†=♀♂") or words[:2] in (["who", "is"], ["who", "was"]):
        return True
    return any(word.startswith(("grand", "great", "half", "whos")) or word[:-1] in _cues() or mended(word) for word in words)


def _parse(sentence: Sentence, warren: Warren) -> Node | None:
    chart = Charter(sentence, warren).chart()
    with suppress(RecursionError):
        question = grammar().read("query", chart)
        if sentence.asked:
            return question[1] if question else None
        readings = [grammar().read("statement", chart), None if question and question[1].has("echoed") else question]
        return min(filter(None, readings), key=lambda reading: reading[0], default=(0, None))[1]
    return None


def _is_small_talk(sentence: Sentence) -> bool:
    """ "Good news!" or "Thanks." beside a sentence that says something."""
    return grammar().read("small_talk", Charter(sentence, Warren()).chart()) is not None


def _may_be_narration(sentence: Sentence, node: Node) -> bool:
    if node.anywhere("weak") and not node.anywhere("sure"):
        return True
    if node.tag == "statement":
        return False
    parts = list(node.walk())
    named = any(part.tag in ("named", "me", "she", "he", "they") for _, part in parts)
    if node.has("fragment"):
        return not (named and sentence.asked)
    if node.tag == "inbreeding":
        return not any(word.key in listed("technical") | {"coi", "consanguinity", "wright"} or mended(word.key) for word in sentence.words)
    placed = any(part.tag == "here" and not part.has("chapter") for _, part in parts)
    if node.tag == "check":
        return placed or not (named or node.has("where"))
    return node.tag == "list" and not node.has("who") and (placed or node.anywhere("bare") and "left" in node.tags("where"))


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
    if all(node.tag == "statement" for _, node in parsed):
        news = {rabbit: each for rabbit, each in possible.items() if isinstance(each, Which) or each.events}
        possible = news or dict(list(possible.items())[:1])
    answers = [each.answer if isinstance(each, Heard) and not each.events else object() for each in possible.values()]
    first = next(iter(possible.values()))
    if (len(possible) == 1 and isinstance(first, Heard)) or (len(answers) > 1 and answers.count(answers[0]) == len(answers)):
        return first
    return Which(tuple(possible)) if len(possible) > 1 else outcome


def _act(parsed: _Parsed, warren: Warren, context: FamilyContext) -> Outcome | None:
    names = Names(warren, context)
    teller = Teller(warren, names, context)
    answer: Answer | None = None
    outcome: Outcome
    mark = warren.mark()
    try:
        for sentence, node in parsed:
            names.begin(sentence)
            if answer:
                raise NotFollowedError("Ask one question at a time, at the end of the line.")
            if node.tag == "statement":
                teller.tell(node)
            else:
                answer = Asker(warren, names).answer(node)
        teller.births.finish()
        named = tuple(dict.fromkeys([*names.in_mind(), *names.named]))
        outcome = Heard(tuple(teller.recorder.events), answer, named, tuple(names.guesses.items()))
    except NamesakesError as error:
        return Which(error.rabbits)
    except NotFollowedError as error:
        return NotFollowed(str(error))
    except RefusedError as error:
        about_kin = any(word.key in kin_words() | listed("technical") for sentence, _ in parsed for word in sentence.words)
        if context.strict and not (about_kin or (teller.sure or names.named) and not isinstance(error, StrangerError)):
            return None
        outcome = Refusal(str(error))
    finally:
        played = any(warren.rabbit(one).played for one in names.named)
        warren.rewind(mark)
    return None if context.strict and _is_play(parsed, outcome, teller, played, warren) else outcome


def _is_play(parsed: _Parsed, outcome: Outcome, teller: Teller, played: bool, warren: Warren) -> bool:
    """Whether a line that could be read is still better left to the moves and the oracle."""
    nodes = [node for _, node in parsed]
    first_person = any(part.tag == "me" for node in nodes for _, part in node.walk())
    if isinstance(outcome, Heard) and outcome.answer:
        match outcome.answer:
            case Fates(rabbits):
                return all(warren.rabbit(one).alive for one in rabbits if one in warren) and nodes[-1].has("dead")
            case Verdict(yes):
                return not yes and first_person and any(part.tag in ("friend", "rival") for _, part in nodes[-1].walk())
        return False
    if nodes[-1].tag != "statement":
        return False
    if played and any(node.anywhere("seized") and not node.anywhere("fatal") for node in nodes):
        return True
    if (first_person or played) and any(_is_move(node, first_person) for node in nodes):
        return True
    if isinstance(outcome, Heard):
        return not teller.sure or (not outcome.events and any(node.anywhere("aside", "guessed") for node in nodes))
    return False


def _is_move(node: Node, first_person: bool) -> bool:
    """A player's rabbit that "left the warren" has only gone out, and "I mated with Ash" is the Mate move."""
    leaving = any(part.tag in ("left", "joined", "parted", "trait") and part.anywhere("doubt", "bare") for _, part in node.walk())
    return leaving or (first_person and node.anywhere("doubt"))


def _not_followed(line: str, sentence: Sentence, warren: Warren, context: FamilyContext, hint: str = "") -> NotFollowed | None:
    if context.strict and not _is_about_family(sentence, line, warren):
        return None
    return NotFollowed(hint, "" if hint else _nearest_form(line, warren))


def _is_about_family(sentence: Sentence, line: str, warren: Warren) -> bool:
    keys = [word.key for word in sentence.words]
    asking = sentence.asked or bool(_ASKS.match(" ".join(keys) + " "))
    if asking and not {"inbred", "inbreeding"}.isdisjoint(keys):
        return True
    if not warren.names_in(line) or any(key.endswith("ing") and key not in grammar().vocabulary for key in keys):
        return False
    kin = (kin_words() - grammar().words["sex_mark"] - listed("everyday_kin")) | listed("technical")
    scene = not listed("scene_words").isdisjoint(keys)
    if _ASKS.match(" ".join(keys).replace("'", "") + " "):
        return bool(kin.intersection(keys)) and (not scene or not listed("technical").isdisjoint(keys))
    if sentence.asked:
        return "related" in keys or "descended" in keys
    owned = "'s" in keys and keys[-1] in kin and keys[1:2] in (["is"], ["was"])
    return (owned and not scene) or " had a litter" in f" {' '.join(keys)}"


def _nearest_form(line: str, warren: Warren) -> str:
    names = [warren.name(rabbit) for rabbit in warren.names_in(line)]
    forms: list[str] = intents("family_lists")["forms"]
    first, second = [*dict.fromkeys([*names, "Fern", "Ash", "Hazel"])][:2]
    filled = [re.sub(r"\b[AB]\b", lambda letter: first if letter[0] == "A" else second, form) for form in forms]
    asking = "?" in line or fold(line).partition(" ")[0] in listed("question_words")
    fitting = [form for form in filled if form.endswith("?") == asking]
    nearest = process.extractOne(line, fitting, scorer=fuzz.token_sort_ratio, processor=fold)
    return nearest[0] if nearest else fitting[0]
