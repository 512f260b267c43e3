"""What the rules say is owed. A question that one of these steps asks stays until it is answered or undone."""

from gm_assistant.rules.acts import Question

# The cue of a debt that has outlived its scene. It is still paid, but wins nothing in the scene that has come since.
OVERDUE = "overdue"

_OWED_BY_STEP = {
    "scar": "a scar",
    "bolt.cost": "Bolt's cost",
    "dig.drawback": "Dig's drawback",
    "struggle.buy": "the outcome of a Struggle",
    "struggle.commit": "the outcome of a Struggle",
    "compete.toll": "Compete's Panic",
    "tooth-and-claw.stand": "the outcome of a fight",
    "time-goes-by.assign": "the outcome of Time Goes By",
    "innovate.effect": "the outcome of a move",
    "new.move": "the choice of a first Character move",
    "move.taken": "the choice that comes with a Character move",
    "gm.overflow": "fight, flight or fright",
    "gm.pay": "a hard choice",
}


def debt_in(question: Question) -> str | None:
    """A question that lasts only for the turn ("who?") comes before anything is owed."""
    return None if question.lasts == "turn" else _OWED_BY_STEP.get(question.act.move)
