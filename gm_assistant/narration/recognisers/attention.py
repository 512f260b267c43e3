"""Questions that spend Pay Attention's hold."""

from collections.abc import Iterator

from gm_assistant.narration import gazetteer, phrases
from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.context import Context
from gm_assistant.narration.deeds import sought
from gm_assistant.narration.dice import throws_in
from gm_assistant.narration.inquiries import OPEN_ENDED, facet_of
from gm_assistant.narration.intents import SpendHold
from gm_assistant.narration.lexicon import keys_matching
from gm_assistant.narration.line import Claim, Line, claim_on
from gm_assistant.narration.naming import find_player_rabbit
from gm_assistant.narration.readings import Extent
from gm_assistant.rules.acts import Act, Question
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.moves import attention

_MORE_SPECIFIC = ("sway", "humans", "who-knows", "still", "flee")
_MOSTLY, _SURELY, _FOR_THE_HOLDER = 0.5, 0.8, 0.1


def _about_to_hold(line: Line, words: Extent) -> RabbitId | None:
    """Whoever Pays Attention earlier in the line, since every result gives hold."""
    context = line.context
    sure = context.solo and line.reading.decision == "act" and not context.table.physical_dice
    rolls = (one for one in line.reading.moves if sure and one.move == attention.SLUG and one.extent.end <= words.start)
    return next((find_player_rabbit(context, one.actor or "") or context.me for one in rolls), None)


def holder_in(line: Line, words: Extent) -> RabbitId | None:
    context = line.context
    holders = context.table.holders(attention.SLUG)
    likely = [*context.kin.names_in(line.text), context.me, *context.recent, *holders] if holders else []
    return _about_to_hold(line, words) or next((rabbit for rabbit in likely if rabbit in holders), None)


def _spending(line: Line, rabbit: RabbitId, key: str, words: str) -> SpendHold:
    """The sense may be named anywhere in the line."""
    context = line.context
    targets = tuple(other for other in context.kin.names_in(words) if other != rabbit)
    foe = gazetteer.threat_here(context.scene, words)
    act = Act(
        attention.ASK,
        rabbit,
        targets,
        words,
        cues=(*dict.fromkeys((*phrases.cues_in(words), *phrases.cues_in(line.text))), "any-sense"),
        answers={"attention": (key,)},
        to=sought(context, words),
        foe=foe.name if foe else "",
    )
    return SpendHold(act)


def _on_offer(context: Context, rabbit: RabbitId) -> Question:
    return Question("attention", "", attention.questions_for(context.table.sheets[rabbit]))


def _in_so_many_words(line: Line) -> Iterator[Claim]:
    """Whoever looks for danger, or for cover, has asked already. One who throws their own dice is left to ask."""
    after = Extent(len(line.text), len(line.text) + 1)
    rabbit = _about_to_hold(line, after)
    if rabbit and "?" not in line.text and not any(throws_in(line.text)) and len(line.reading.moves) == 1:
        named = gazetteer.threat_in(line.context.scene, line.folded.partition(" for ")[2])
        named *= not {"marks", "line"} & set(line.folded.split())  # those of a flood are old news
        key = next(keys_matching("cues", "searches", line.folded), "danger" if named else "")
        if key:
            yield Claim((_spending(line, rabbit, key, line.text),), after, 1.0, "pattern")


def asked(line: Line) -> Iterator[Claim]:
    context = line.context
    yield from _in_so_many_words(line)
    for passage, chance in line.passages("ask", "oracle"):
        rabbit = holder_in(line, passage)
        plainly = line.script.text and rabbit == context.addressed and passage.chance("ask.danger") > _SURELY
        if rabbit is None or not (plainly or facet_of(passage.words)[0] in OPEN_ENDED):
            continue
        question = _on_offer(context, rabbit)
        labels = [f"ask.{option.key}" for option in question.options]
        choice = hear_choice(passage.words, question)
        written = sorted(choice.picks if choice else (), key=lambda key: key not in _MORE_SPECIFIC)
        learned = next(iter(passage.among(*labels).items()), None)
        if learned and (learned[1] > _MOSTLY or learned[0].removeprefix("ask.") in written):
            score = chance if written else passage.chance(*labels)
            score += _FOR_THE_HOLDER * (context.addressed == rabbit)
            yield claim_on(passage, score, _spending(line, rabbit, learned[0].removeprefix("ask."), passage.words))
        elif (
            written
            and choice
            and (choice.share > _MOSTLY or passage.chance("oracle", "ask.here", "ask.ways") < _MOSTLY)
        ):
            yield Claim((_spending(line, rabbit, written[0], passage.words),), passage, 0.75 * chance, "pattern")
    for move in line.reading.moves if context.solo and line.text.endswith("?") and len(line.sentences) == 1 else ():
        if move.move == attention.SLUG and (rabbit := holder_in(line, move.extent)):
            yield line.whole(_spending(line, rabbit, "danger", line.text), score=_MOSTLY + 0.1)  # "what do I smell?"
    terse = len(line.text.split()) <= 2 and not context.table.questions
    rabbit = holder_in(line, Extent(0, len(line.text))) if terse else None
    if rabbit and (choice := hear_choice(line.text, _on_offer(context, rabbit))) and choice.picks:
        yield line.whole(_spending(line, rabbit, choice.picks[0], line.text), score=0.7)
