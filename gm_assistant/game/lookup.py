"""Rules on demand: "how does Struggle work?"."""

from gm_assistant.game.naming import find_exactly, find_inflected_move
from gm_assistant.game.turn import Turn
from gm_assistant.narration import talk
from gm_assistant.views.rulebook import TERMS, explanation


def explain_rule(turn: Turn, words: str) -> bool:
    for topic in talk.unpadded(words, "rules", "topic"):
        if term := TERMS.get(topic) or TERMS.get(topic.removesuffix("s")):
            turn.tell(term)
            return True
        if move := turn.world.book.find(find_inflected_move(turn.world.book, topic) or ""):
            turn.tell(explanation(move))
            return True
    return False


def hear_rules_question(turn: Turn) -> bool:
    """A move's name and a question mark is one too. A rabbit called Thumper is not the move."""
    topics = [asked["topic"] for asked in talk.matches(turn.line, "rules", "question")]
    if turn.line.endswith("?") and len(turn.line) <= talk.LONGEST_REMARK and len(turn.line.split()) <= 3:
        topics.append(turn.line)
    return any(not find_exactly(turn, topic) and explain_rule(turn, topic) for topic in dict.fromkeys(topics))
