"""Answers weighed by meaning, against the sentences in meanings.yaml."""

from gm_assistant.narration.answer_text import AnswerText
from gm_assistant.narration.choice_words import mentions_in
from gm_assistant.narration.choices import Choice, could_answer, hear_choice
from gm_assistant.narration.grammar import intents
from gm_assistant.narration.readings import Similarities
from gm_assistant.rules.acts import Question

_NEITHER = "neither"
# With less of a lead, story and chatter in tests/game/answers/ begin to be taken for answers.
_CLOSE = 0.5
_LEAD_TO_CHOOSE = 0.12
_LEAD_TO_OVERRULE = 0.18


def hear_meaning(line: str, question: Question, similarities: Similarities) -> Choice | None:
    """As `hear_choice`, which a clear meaning can add to, or overrule where it explains little of the line."""
    choice, examples = hear_choice(line, question), intents("meanings").get(question.key)
    if not examples or question.picks > 1 or (choice and choice.share > 0.5) or not could_answer(line, question):
        return choice
    scores = {key: max(similarities(line, sentences)) for key, sentences in examples.items()}
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    if choice:
        picked = max((scores.get(key, 1.0) for key in choice.picks), default=1.0)
        overruled = scores[_NEITHER] >= max(_CLOSE, picked + _LEAD_TO_OVERRULE)
        return None if overruled else choice
    said = AnswerText.of(line)
    # An option that was mentioned and yet not chosen was turned down or merely talked about, which an encoder misses.
    talked_about = any(mention.key == best for mention in mentions_in(said, question))
    concerns_us = question.key == "attention" or said.concerns_the_chooser()
    clear = scores[best] >= max(_CLOSE, scores[second] + _LEAD_TO_CHOOSE)
    return Choice((best,), share=0) if clear and concerns_us and best != _NEITHER and not talked_about else None
