"""The moves that can be heard, by slug."""

NONE = "none"

OPEN_TO_ALL = (
    "resist-panic", "pay-attention", "speak-plainly", "bolt", "sneak", "help", "hinder", "relax", "struggle",
    "compete", "dig", "best-friend", "littermate", "mate", "birth-a-litter", "innovate", "time-goes-by", "retire",
    "advance",
)  # fmt: skip

# Character moves with a trigger of their own, and what the same deed may be for a rabbit without the move.
WITHOUT_THE_MOVE = {
    "ace-in-the-hole": (NONE, "sneak", "bolt", "struggle"),
    "cocky": (NONE, "speak-plainly"),
    "dead-eyes": (NONE, "resist-panic"),
    "engineer": ("pay-attention",),
    "greyfur": (NONE, "help"),
    "leader-of-rabbits": (NONE, "speak-plainly"),
    "seer": (NONE,),
    "storyteller": (NONE, "help", "relax"),
    "swift-warning": (NONE, "help"),
    "tooth-and-claw": (NONE, "struggle", "compete", "resist-panic"),
    "worrier": (NONE,),
}

HEARD_BY_NAME_ONLY = (
    "charismatic", "circles-of-life", "composed", "conviction", "dominant", "dull-and-keen", "emissary", "fertile",
    "gilded-cage", "hutchwise", "marked-by-the-black-rabbit", "marked-for-death", "not-a-fighter",
    "not-scared-of-you", "nurturer", "quite-the-pair", "sense-of-space", "sense-of-others", "squirmy", "swift-runner",
    "thumper",
)  # fmt: skip

CHARACTER_MOVES = (*WITHOUT_THE_MOVE, *HEARD_BY_NAME_ONLY)

# The order of every score vector, and so part of the format of the weights.
LABELS = (NONE, *OPEN_TO_ALL, *WITHOUT_THE_MOVE)
INDEX = {label: index for index, label in enumerate(LABELS)}

AIMED_AT_PLAYERS = frozenset({"help", "hinder", "compete"})
MUTUAL = frozenset({"compete", "mate", "best-friend", "littermate"})
AIMED = AIMED_AT_PLAYERS | MUTUAL | {"worrier", "greyfur", "speak-plainly", "nurturer"}


def title(slug: str) -> str:
    return "no roll" if slug == NONE else slug.replace("-", " ").title()
