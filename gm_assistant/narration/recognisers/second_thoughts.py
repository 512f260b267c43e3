"""Another option, for a question that has been answered: "actually the panic", "swap silent for downwind"."""

from gm_assistant.narration import talk
from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.answers.mentions import mentions_in
from gm_assistant.narration.answers.text import AnswerText
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Rewrite
from gm_assistant.narration.lexicon import phrasing
from gm_assistant.narration.readings import Passage
from gm_assistant.narration.recognisers.answers import as_the_chooser
from gm_assistant.narration.recognisers.learned_answers import picks_in
from gm_assistant.narration.rewrites import last_choice, with_choice
from gm_assistant.rules.acts import Question

_LIKELY = 0.15  # of an option, where most of the chance has gone to its being a correction


def _plainly(context: Context, text: str, question: Question, *, sure: bool) -> tuple[str, ...]:
    unframed = phrasing("talk", "mending", "second_thoughts").sub("", text.lower())
    words = phrasing("talk", "padding", "opener").sub("", unframed)
    choice = hear_choice(as_the_chooser(context, question, words), question)
    return choice.picks if choice and (choice.plain or sure) and not choice.problem else ()


def _by_exchange(text: str, question: Question, picked: tuple[str, ...]) -> tuple[str, ...]:
    """Of the options that are mentioned, those that were picked go out and the others come in."""
    mentions, affirmed = (mentions_in(AnswerText.of(words), question) for words in (text, talk.affirmed(text)))
    coming = dict.fromkeys(one.key for one in affirmed if one.key not in picked)
    staying = [key for key in picked if question.picks > 1 and all(one.key != key for one in mentions)]
    picks = (*staying, *coming)
    return picks if coming and len(picks) == question.picks else ()


def other_choice(context: Context, text: str, passage: Passage | None = None, *, sure: bool = False) -> Rewrite | None:
    """If it is `sure` to be a correction, or was heard as one in a `passage`, the option need not be put plainly."""
    if (last := last_choice(context)) is None:
        return None
    earlier, question, picked = last
    affirmed = talk.affirmed(text).rstrip("? ").rpartition("?")[2]
    found = [_plainly(context, text, question, sure=sure)]
    if passage or sure:
        found.insert(0, _plainly(context, affirmed, question, sure=True))
    if passage:
        learned, chance = picks_in(context, passage, question)
        found += [_by_exchange(text, question, picked), learned if chance > _LIKELY else ()]
    picks = next((one for one in found if len(one) == question.picks and {*one} != {*picked}), None)
    return with_choice(earlier, question, picks) if picks else None
