"""The answers that the encoder hears, however they are worded."""

import re
from collections.abc import Iterator
from itertools import islice

from gm_assistant.narration import talk
from gm_assistant.narration.answers.choices import (
    LONGEST_ANSWER,
    Choice,
    could_answer,
    counted,
    hear_choice,
)
from gm_assistant.narration.answers.mentions import mentions_in
from gm_assistant.narration.answers.text import AnswerText, grammar
from gm_assistant.narration.context import Context
from gm_assistant.narration.line import Claim, Line, at_doubled_odds, claim_on
from gm_assistant.narration.naming import player_rabbits_in
from gm_assistant.narration.readings import Extent, Passage
from gm_assistant.narration.recognisers.answers import (
    TURNS_BEFORE_STALE,
    as_the_chooser,
    choosing,
    is_about_another,
    questions_addressed,
    turns_since,
)
from gm_assistant.rules.acts import Question
from gm_assistant.text import fold

_FAINTLY, _MOSTLY, _PLAINLY = 0.1, 0.5, 0.6
_PLACED = r"\b(?:first|second|third|fourth|last)\b"
_TELLING = ("speak.tell", "storyteller")  # these meet only a demand to be told something
# The kinds and moves that an option's words are easily taken for.
_AS_GOOD_AS = {
    "accept": ("speak.promise", "handle.give", *_TELLING),
    "decline": ("command.cancel",),
    "shaken": ("declare.panic-up",),
    "they-flee": ("declare.threat-gone",),
    "close": ("command.chapter",),
    "flight": ("bolt",),
    "fight": ("tooth-and-claw",),
    "stand": ("resist-panic", "declare.scar"),
}


def picks_in(context: Context, passage: Passage, question: Question) -> tuple[tuple[str, ...], float]:
    """The options that some words pick, and the chance that they are such an answer."""
    keys = {option.key for option in (*question.options, *question.unlisted)}
    own = {label.removeprefix("answer."): chance for label, chance in passage.among("answer").items()}
    untold = () if grammar("to_be_told").search(fold(question.prompt)) else _TELLING
    for key in keys & _AS_GOOD_AS.keys():
        own[key] = own.get(key, 0) + sum(passage.chance(label) for label in _AS_GOOD_AS[key] if label not in untold)
    same = {"yes": "accept", "no": "decline" if "decline" in keys else "none", "accept": "yes", "decline": "no"}
    fitting: dict[str, float] = {}
    for label, chance in own.items():
        key = label if label in keys or label in ("named", "buy") else same.get(label, "")
        if key in keys or key == "named" or (key == "buy" and question.key == "struggle"):
            fitting[key] = fitting.get(key, 0) + chance
    if not fitting:
        return (), 0
    best = max(fitting, key=fitting.__getitem__)
    said = [passage.slot("move"), passage.slot("who"), as_the_chooser(context, question, passage.words)]
    if best == "named":
        affirmed = AnswerText.of(re.sub(r"'s\b", "", talk.affirmed(passage.words[:LONGEST_ANSWER])))
        named = {affirmed.text[one.start : one.end] for one in mentions_in(affirmed, question) if one.named}
        said += [*named] * (len(named) == 1)
        said += [" ".join(passage.words.split()[-3:]), *re.findall(_PLACED, fold(passage.words))]
    if best == "named" and question.key in ("who", "whom") and len(passage.rabbits) == 1 and passage.slot("who"):
        said = [passage.rabbits[0]]
    written = next((c.picks for words in said if words and (c := hear_choice(words, question)) and c.picks), ())
    if best in ("named", "buy"):
        cheapest = tuple(option.key for option in question.options if option.key.startswith("buy-"))[:1]
        return written or (cheapest if best == "buy" else ()), sum(fitting.values())
    if len(written) > 1 and question.picks > 1:
        return written, sum(fitting.values())
    # Giving up a struggle is worded much like "hold on" and "stay there", so the encoder alone cannot choose it.
    return (best,), sum(fitting.values()) if best in written else fitting[best] * (0.45 if best == "stay" else 1)


def _as_expected(context: Context, question: Question, words: Passage, choice: Choice, chance: float) -> float:
    """An answer is likelier straight after its question; and less so long after, or if it is about something else."""
    since, text = turns_since(context, question), as_the_chooser(context, question, words.words[:LONGEST_ANSWER])
    said, chatter = AnswerText.of(text), words.chance("chatter")
    mentions = mentions_in(said, question)
    worded = {one.key for one in mentions} == {*choice.picks}
    own = said.concerns_the_chooser() or (worded and (any(one.named for one in mentions) or said.says("pronoun")))
    borne_out = (
        not any(said.denies(one.start) for one in mentions) if worded else not (mentions or said.says("negation"))
    )
    if since == 0 and own and borne_out and question.key not in ("struggle", "scar") and could_answer(text, question):
        return at_doubled_odds(chance) if chatter < (_MOSTLY if worded else _FAINTLY) else chance
    return chance * (
        0.6 if since >= TURNS_BEFORE_STALE else 1 if own or question.key in ("scar", "checklist") else 1 - chatter
    )


def _answered_by(line: Line, passages: list[Passage], question: Question, text: str) -> Claim | None:
    context = line.context
    picked = [(passage, *picks_in(context, passage, question)) for passage in passages]
    best = max((chance for _, picks, chance in picked if picks), default=0.0)
    heard = [each for each in picked if each[1] and each[2] >= min(best, _MOSTLY)]
    own = (as_the_chooser(context, question, passage.words) for passage, _, _ in heard)
    alone = context.solo and len(context.table.sheets) == 1 and best > _PLAINLY  # so whoever is named is an NPC
    if (
        question.kind != "choice"
        or not heard
        or (not alone and all(is_about_another(context, question, words) for words in own))
    ):
        return None
    chance = (max if question.picks == 1 else min)(chance for _, _, chance in heard)
    if question.picks == 1:
        heard = [max(reversed(heard), key=lambda each: each[2])]
    elif len({pick for _, picks, _ in heard for pick in picks}) == question.picks - 1 > 0:
        heard = [each for each in picked if each[1]]  # the one that is still wanted needs less to go on
    choice = counted([pick for _, picks, _ in heard for pick in picks], question)
    extent, worded = Extent(heard[0][0].start, heard[-1][0].end), hear_choice(text, question)
    if worded and not worded.problem and (choice.problem or AnswerText.of(text).says("neither")):
        choice, extent = worded, Extent(0, len(line.text))
    return claim_on(
        extent, _as_expected(context, question, heard[0][0], choice, chance), choosing(question, choice, line.text)
    )


def learned(line: Line) -> Iterator[Claim]:
    """Clauses that each name a rabbit answer for that rabbit."""
    context = line.context
    offered = {option.key for question in context.table.questions for option in question.options}
    labels = (label for key in offered for label in _AS_GOOD_AS.get(key, ()))
    passages = [passage for passage, _ in line.passages("answer", *labels)]
    whose = [next(iter(player_rabbits_in(context, passage.words)), context.me) for passage in passages]
    choices = {one.rabbit: one for one in reversed(context.table.questions) if one.kind == "choice"}
    asked = [choices.get(rabbit) for rabbit in whose if rabbit]
    if len(set(whose)) == len(passages) == len(asked) > 1 and all(asked):
        each = zip(passages, filter(None, asked), strict=True)
        yield from filter(None, (_answered_by(line, [passage], one, passage.words) for passage, one in each))
    elif passages:
        claims = (
            _answered_by(line, passages, question, text) for question, text in questions_addressed(context, line.text)
        )
        yield from islice(filter(None, claims), 1)
