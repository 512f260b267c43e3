"""Rules on demand: "how does Struggle work?"."""

import re

from gm_assistant.game.naming import find_move
from gm_assistant.game.turn import Turn
from gm_assistant.text import fold
from gm_assistant.views.rulebook import TERMS, explanation

_OPENER = r"^(?:(?:wait|so|and|sorry|hang on|remind me|um|ok|hey|but|please|can you|could you|tell me) )*"
_ABOUT = re.compile(
    rf"{_OPENER}(?:how (?:does|do|would) (?:i |you |we )?(?:use |roll |do )?(?P<a>.+?)(?: works?)?|"
    r"what (?:does|do) (?P<b>.+?) (?:do|mean)|(?:whats|what is|what are|explain|describe|about|define) (?P<c>.+?)|"
    r"(?:what are the )?rules? (?:for|on|of) (?P<d>.+?)|how (?P<e>.+?) works|"
    r"what (?:happens|do i roll|stat is|stat do i use) (?:on|for|with|when i|if i|in) (?P<f>.+?)|"
    r"when (?:do|can) (?:i|you|we) (?:use|roll) (?P<g>.+?))(?: again| exactly| here)?$"
)
_PADDING = re.compile(r"^(?:(?:a|an|the|my|taking|rules?|for|7 9|10|miss|on) )+(?=.)| (?:move|rules?|roll)$")


def explain_rule(turn: Turn, words: str) -> bool:
    topic = _PADDING.sub("", fold(words))
    forms = [topic, topic.removesuffix("s"), topic.removesuffix("ing"), f"{topic.removesuffix('ing')}e", topic[:-4]]
    if term := next((form for form in forms[:2] if form in TERMS), None):
        turn.tell(TERMS[term])
        return True
    slug = find_move(turn.world.book, topic) or next((form for form in forms if form in turn.world.book.moves), None)
    if slug and (move := turn.world.book.find(slug)):
        turn.tell(explanation(move))
        return True
    return False


def hear_rules_question(turn: Turn) -> bool:
    asked = _ABOUT.match(fold(turn.line))
    return bool(asked and explain_rule(turn, next(group for group in asked.groups() if group)))
