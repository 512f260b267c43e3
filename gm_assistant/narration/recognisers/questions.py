"""Questions for the GM. At a table they are the human GM's to answer."""

from collections.abc import Iterator
from dataclasses import replace

from gm_assistant.narration import gazetteer
from gm_assistant.narration.intents import Ask, Consult
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.queries import consulting, named_odds, take_odds
from gm_assistant.narration.readings import Passage
from gm_assistant.text import fold

_ALSO_YES_OR_NO = ("ask.danger", "ask.truth", "ask.flee", "ask.find", "ask.still", "ask.who-knows")


def consult_on(line: Line, passage: Passage) -> Consult:
    """Odds that are named outrank those that are learned from other words."""
    question, odds = take_odds(passage.words)
    said = " ".join(slot.words for slot in passage.slots if slot.role == "odds")
    for slot in passage.slots if not odds else ():
        question = question.replace(slot.words, "") if slot.role == "odds" else question
    learned = passage.detail("oracle").replace("-", " ")
    named = odds or named_odds(said)
    # "Next to no chance" names nothing, and "very, very likely indeed" is more than the word that it names.
    stronger = not odds and learned.endswith(f" {named}")
    return consulting(
        line.context, question.strip(" ,.()[]") or passage.words, learned if stronger else named or learned
    )


def _with_its_odds(line: Line, passage: Passage) -> Passage:
    """With any odds that are named just before or after it."""
    for other in line.reading.passages:
        beside = (
            not other.overlaps(passage)
            and not line.text[min(other.end, passage.end) : max(other.start, passage.start)].strip()
        )
        if beside and named_odds(other.words) and not fold(take_odds(other.words)[0]):
            start, end = min(other.start, passage.start), max(other.end, passage.end)
            passage = replace(passage, start=start, end=end, words=line.text[start:end])
    return passage


def for_the_oracle(line: Line) -> Iterator[Claim]:
    for passage, _ in line.passages("oracle", *_ALSO_YES_OR_NO) if line.context.solo else ():
        passage = _with_its_odds(line, passage)
        yes_or_no = gazetteer.says("yes_or_no", take_odds(passage.words)[0])
        yield claim_on(
            passage, passage.chance("oracle", *_ALSO_YES_OR_NO * yes_or_no) + 0.01, consult_on(line, passage)
        )


def open_ones(line: Line) -> Iterator[Claim]:
    context = line.context
    for passage, chance in line.passages("ask") if context.solo else ():
        about, scene, topic = passage.detail("ask"), context.scene, passage.slot("topic", "to", "who")
        if about in ("sheet", "recap", "rules"):
            chance = min(chance, 0.5)  # a command answers these better, if it can
        errand = context.stage.errand
        if (
            about in ("", "find", "ways")
            and errand
            and errand.unfinished
            and gazetteer.shares_a_thing(passage.words, errand.aim)
        ):
            about = "goal"
        place = gazetteer.place_in(scene, passage.words)
        rabbit = next(iter(context.kin.names_in(passage.words)), None)
        threat = gazetteer.threat_in(scene, passage.words)
        yield claim_on(passage, chance, Ask(about, place.name if place else "", threat, rabbit, gazetteer.bare(topic)))
