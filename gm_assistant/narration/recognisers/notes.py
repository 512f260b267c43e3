"""Statements about families, as the model of notes reads them, and answers about the facts that it doubted."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from gm_assistant.narration.binding import without
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Kinship
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.notes.thread import DOUBT, Thread
from gm_assistant.rules.acts import Question
from gm_assistant.text import fold

if TYPE_CHECKING:
    from gm_assistant.narration.family.reader import Outcome

_DYING = frozenset(
    ("died", "dead", "dies", "killed", "killing", "kit", "kits", "mate", "mates", "doe", "buck", "does", "bucks")
)
# What people ask of themselves, or of the microphone, on their way to telling something.
_MUSING = re.compile(
    r"\b(?:what else|who else is there|who(?: i|')s (?:next|left)|what'?s (?:his|her) name|where (?:was|were) (?:i|we)"
    r"|wh(?:o|at)(?:'ve| have| did| was) i (?:miss|forg[eo]t|say)\w*|(?:did|have) i (?:say|said|mention\w*)"
    r"|is (?:this|it) (?:thing )?(?:on|recording|working))\b(?=[^?]{15})\W*",
    re.IGNORECASE,
)
# These open as questions do: "When they grew up...", and entries with no subject, such as "Has two kits".
_NO_QUESTION = re.compile(
    r"\W*(?:when (?!(?:is|are|was|were|did|does|do|has|have|will|would|exactly)\b)\w+"
    r"|has (?:an?|one|two|three|four|five|\d)|did not|(?:was|were|is|did|has)(?=,)|(?:was|is) (?:born|mated|killed))\b",
    re.IGNORECASE,
)
_A_RAMBLE = 12  # words, amid which a question may be only musing
_KEYS = {
    "yes": ("y", "yes", "yeah", "yep", "accept", "keep", "keep it", "ok", "right"),
    "no": ("n", "no", "nope", "drop", "drop it", "d", "skip"),
    "mend": ("m", "mend", "mend it", "fix", "fix it", "edit", "e"),
    "new": ("new", "new rabbit", "a new rabbit"),
    "all": ("a", "all", "yes to all", "accept all"),
    "none": ("none", "no to all", "drop all"),
}


def minting(context: Context, first_id: int = 1) -> Callable[[], str]:
    return (f"{context.position}.{number}" for number in count(first_id)).__next__


def _may_tell(context: Context, text: str, parsed: "Outcome | None") -> bool:
    """Of a line that the grammar took for a question, though it is not worded as one."""
    from gm_assistant.narration.family.answers import Verdict
    from gm_assistant.narration.family.tidying import asks

    words = fold(text).split()
    born = bool(context.thread.kits) and not context.thread.since_kits and not context.asked
    goes_on = born and words[0] in ("both", "all") and len(words) < 5  # "both does"
    told = isinstance(getattr(parsed, "answer", None), Verdict) or bool(getattr(parsed, "events", None))
    return "?" not in text and (goes_on or (told and not asks(text.rpartition(". ")[2], context.kin)))


def _may_be_musing(context: Context, text: str) -> bool:
    """Of a line in which a question was found amid other words: a teller may ask it of themselves."""
    from gm_assistant.narration.notes.cues import CORRECTION

    telling = not context.asked and text.endswith((".", "!"))
    return telling and (len(text.split()) > _A_RAMBLE or bool(CORRECTION.match(text)))


def with_the_model(
    context: Context, text: str, parsed: "Outcome | None", *, strict: bool, first_id: int
) -> "Outcome | None":
    """`parsed` is the grammar's reading. Amid play the model reads only words of kinship, and must be sure of them."""
    from gm_assistant.narration.family.hearing import Particulars, RefusedParticulars, Skimmed, Unanswered
    from gm_assistant.narration.family.reader import Heard
    from gm_assistant.narration.family.tidying import asks
    from gm_assistant.narration.notes.choosing import chosen, is_plain, may_tell_of_kin, standing, tells_of_kin
    from gm_assistant.narration.notes.reading import taking_notes
    from gm_assistant.narration.notes.sentences import is_a_question, names_kin, sentences_in

    musing = isinstance(parsed, Skimmed | Unanswered)
    settled = isinstance(parsed, Particulars) and (context.table.sheets or not parsed.events)
    if settled or isinstance(parsed, RefusedParticulars) or (musing and not _may_be_musing(context, text)):
        return parsed
    text, answer = _MUSING.sub("", text), getattr(parsed, "answer", None)
    told = " ".join(each for each in sentences_in(text) if not is_a_question(each))
    words = fold(told).split()
    playing = context.table.mode != "family" and bool(context.table.sheets)
    if not words or (answer and not musing and not _may_tell(context, text, parsed)):
        return parsed
    if playing and not may_tell_of_kin(told, context.kin):
        return parsed
    if playing and isinstance(parsed, Heard) and parsed.events and is_plain(parsed, context.kin, text):
        return standing(parsed, Thread(parsed.named[:1], parsed.named, parsed.named))
    if not getattr(parsed, "events", None) and (
        (playing and not strict) or (asks(told, context.kin) and not (musing or _NO_QUESTION.match(told)))
    ):
        return parsed
    if not (model := context.ears.notes):
        return parsed
    with taking_notes(context.kin, minting(context, first_id), context.thread) as taking:
        taking.read(text, model)
        notes = taking.outcome()
    if (musing and not notes.events) or ("?" in text and not (notes.events or notes.doubts)):
        return parsed
    outcome = chosen(parsed, notes, context.kin, text)
    if outcome is not notes:
        return outcome
    if context.table.mode != "family" and not (
        playing or tells_of_kin(notes) or names_kin(words) or _DYING.intersection(words)
    ):
        return parsed
    if playing:
        return notes if tells_of_kin(notes) else parsed if parsed is None or not notes.names else None
    return notes if notes.events or notes.doubts or not strict else None


def _doubting(context: Context) -> Question | None:
    return next((question for question in context.table.questions if question.key == DOUBT), None)


def _choice(text: str, question: Question) -> str:
    said = fold(text)
    offered = ((str(number), option.key) for number, option in enumerate(question.options, 1))
    return next((value for number, value in offered if said == number or said in _KEYS[value]), "")


def heedless_of_doubts(text: str, context: Context) -> Context:
    """Only a key answers a doubt. Any other line is understood as if none were waiting."""
    question = _doubting(context)
    if not question or (question.kind == "text" and not text.startswith("/")) or _choice(text, question):
        return context
    return replace(context, table=without(context.table, question))


def review(line: Line) -> Iterator[Claim]:
    context = line.context
    if not (question := _doubting(context)) or question != context.table.question:
        return
    from gm_assistant.narration.notes.reading import FromNotes
    from gm_assistant.narration.notes.reviewing import reviewed, unpacked
    from gm_assistant.narration.recognisers.family import read_family

    doubts = unpacked(question.act.subject)
    outcome: Outcome | None
    if question.kind != "text":
        outcome = reviewed(_choice(line.text, question), doubts, context.kin, minting(context), context.thread)
    elif isinstance(outcome := read_family(context, line.text, strict=False), FromNotes):
        outcome = replace(outcome, doubts=(*outcome.doubts, *doubts))
    if outcome:
        yield line.whole(Kinship(outcome, line.text, settles=question if isinstance(outcome, FromNotes) else None))
