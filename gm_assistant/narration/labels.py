"""What a clause can be labelled: a move, by its slug in the rules, or another kind. corpora/README.md defines them."""

from gm_assistant.rules.book import Move
from gm_assistant.rules.catalog import RULES

NONE = "none"
FORBIDDEN = "forbidden-"  # with its number, the slug of a deed that no rabbit can do

CHARACTER_MOVES = tuple(move.slug for move in RULES.of_kind("character"))
OPEN_TO_ALL = (*(slug for slug in RULES.moves if slug not in CHARACTER_MOVES), "hinder")

ESCAPES = ("bolt", "sneak", "resist-panic", "struggle")  # the moves that a threat calls for

# The order of a vector of move scores. Weights name their own labels, so this may change without retraining.
LABELS = (NONE, *OPEN_TO_ALL, *CHARACTER_MOVES)
INDEX = {label: index for index, label in enumerate(LABELS)}

_KINDS = {
    "go": "- back on",
    "wait": "-",
    "look": "- around",
    "handle": "take drop give eat touch climb push gnaw enter use",
    "speak": "greet ask tell promise thank apologise insult bargain court order farewell",
    "ask": "- here ways time next goal carrying sheet recap advice rules "
    "danger still flee truth wish sway humans find who-knows",
    "oracle": "even likely very-likely unlikely very-unlikely",
    "declare": "threat-far threat-near threat-close threat-gone arrives leaves hour held freed apart rejoins scar "
    "panic-up panic-down death fact backstory prep name",
    "speaker": "- address",
    "answer": "astray winded shaken cover silent downwind trackless cramped unstable slow accept decline "
    "scar buy stay run-off stand they-flee they-stay yes no named",
    "dice": "-",
    "mend": "move no-roll dice actor choice undo unsaid again",
    "command": "redo help quit map tree why x cancel scene chapter new",
    "family": "tell ask",
    "chatter": "-",
}
KINDS = tuple(kind if one == "-" else f"{kind}.{one}" for kind, details in _KINDS.items() for one in details.split())

CALL = "call"  # tagged as a slot, on the words by which the GM calls for a roll
SLOTS = (
    *(NONE, CALL, "to", "from", "hour", "thing", "whom", "topic", "who", "except", "odds", "threat", "amount"),
    *("name", "move", "die", "pair", "sum", "total", "own", "plus", "minus"),
)

# What the encoder is told of an open question, by the question's key. Any other is "other".
QUESTIONS = {
    "bolt-cost": "bolt",
    "sneak": "sneak",
    "dig-drawback": "dig",
    "demand": "demand",
    "struggle": "struggle",
    "stand": "stand",
    "rout": "rout",
}

_UNPRINTED = Move("", "special", "", lambda play, act: None)


def traits(label: str) -> Move:
    """The printed move that the label makes. No move, and an innovated one, have no traits."""
    return RULES.made(label) or _UNPRINTED


def title(slug: str) -> str:
    return "no roll" if slug == NONE else slug.replace("-", " ").title()
