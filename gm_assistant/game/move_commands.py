"""Reading the arguments of a move's command: `/aid Old Moss, Sorrel, steady, rolled 5 and 5`."""

import re

from gm_assistant.game.acting import Deed, perform
from gm_assistant.game.naming import find_exactly, find_move, find_rabbit, no_such_player_rabbit
from gm_assistant.game.turn import Turn
from gm_assistant.narration import phrases
from gm_assistant.narration.dice import take_dice
from gm_assistant.narration.newcomer import take_settings
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.dice import STATS
from gm_assistant.rules.play import Refused
from gm_assistant.text import fold

_WITH_A_PLAYER_RABBIT = ("help", "hinder", "nurturer", "compete", "worrier", "greyfur")
_WITH_ANY_RABBIT = ("best-friend", "littermate", "mate", "not-a-fighter")
_WITH_SECRET_PICKS = ("compete", "mate", "not-a-fighter")
_ALONE = ("resist-panic", "pay-attention", "bolt", "sneak", "relax", "struggle", "dig", "retire", "birth-a-litter")
_LINKING = re.compile(r"^(?:with|and|to|on|against|for|vs)\s", re.IGNORECASE)
_NAME_WORDS = 4


def _peel_names(turn: Turn, part: str) -> tuple[list[RabbitId], str]:
    """The rabbits that a part starts with, and the rest of it."""
    rabbits: list[RabbitId] = []
    while part:
        words = _LINKING.sub("", part).split()
        lengths = range(min(len(words), _NAME_WORDS), 0, -1)
        exact = ((n, find_exactly(turn, " ".join(words[:n]))) for n in lengths if not words[n - 1].endswith("'s"))
        length, rabbit = next((found for found in exact if found[1]), (len(words), None))
        if (
            not rabbit
            and fold(part) not in STATS
            and len(words) <= _NAME_WORDS
            and not find_move(turn.world.book, part)
        ):
            rabbit = find_rabbit(turn, " ".join(words))
        if not rabbit:
            break
        rabbits.append(rabbit)
        part = " ".join(words[length:])
    return rabbits, part


def _looks_like_a_name(turn: Turn, part: str) -> bool:
    plain_words = not phrases.cues_in(part) and not find_move(turn.world.book, part) and not part[0].isdigit()
    return plain_words and len(part.split()) <= 2 and part.istitle()


def _outcomes(deed: Deed) -> None:
    """Innovate's `strong=`, `weak=` and `miss=`."""
    written = [deed.answers.pop(band, ("",))[0] for band in ("strong", "weak", "miss")]
    if any(written):
        deed.answers["outcomes"] = (";".join(written),)
    if "trigger" in deed.answers:
        deed.words = deed.answers.pop("trigger")[0]
    if "stat" in deed.answers:
        deed.answers["stat"] = (fold(deed.answers["stat"][0]),)


def _cast_roles(turn: Turn, deed: Deed, rabbits: list[RabbitId], rest: list[str]) -> None:
    table = turn.world.table
    paired = deed.move in (*_WITH_A_PLAYER_RABBIT, *_WITH_ANY_RABBIT)
    if deed.move in _WITH_ANY_RABBIT and len(rabbits) < 2 and rest and not rest[0][0].isdigit():
        stranger = _LINKING.sub("", rest.pop(0))
        deed.stranger = stranger.title() if stranger.islower() else stranger
    elif rest and _looks_like_a_name(turn, rest[0]):
        wanted = 2 if deed.move in _WITH_A_PLAYER_RABBIT else 1 if deed.move in _ALONE else 0
        if len(rabbits) < wanted:
            raise no_such_player_rabbit(turn, rest[0])
    only_the_other = paired and len(rabbits) == 1 and not deed.stranger and table.me not in (None, rabbits[0])
    if rabbits and rabbits[0] not in table.sheets and (deed.move in _ALONE or (paired and len(rabbits) > 1)):
        raise Refused(f"{turn.name(rabbits[0])} is not a player's rabbit, and only those make moves.")
    if rabbits and rabbits[0] in table.sheets and not only_the_other:
        deed.actor = rabbits.pop(0)
    deed.actor = deed.actor or table.me
    deed.targets = tuple(rabbits)


def call_move(turn: Turn, move: str, arguments: str) -> None:
    text, throws = (arguments, []) if move in _WITH_SECRET_PICKS else take_dice(arguments)
    text, answers = take_settings(text)
    deed = Deed(move, answers=answers, throw=throws[0] if throws else None)
    rabbits: list[RabbitId] = []
    rest: list[str] = []
    for part in filter(None, (part.strip(" .") for part in re.split(r",|(?<=\d) and (?=\d)|(?<=\d) (?=\d)", text))):
        named, part = _peel_names(turn, part) if not rest or len(part.split()) <= 2 else ([], part)
        rabbits += named
        if stat := phrases.stat_in(part) if len(part.split()) <= 2 else None:
            deed.stat = stat
        elif part:
            rest.append(part)
    _cast_roles(turn, deed, rabbits, rest)
    deed.words, deed.arguments = ", ".join(rest), rest
    if move == "innovate":
        _outcomes(deed)
        deed.arguments = ()
    elif "move" in deed.answers:
        deed.answers["move"] = (find_move(turn.world.book, deed.answers["move"][0]) or deed.answers["move"][0],)
    known = ("name", "stat", "outcomes", "move", "player", "dull", "keen", "influence")
    if unknown := [key for key in deed.answers if key not in known]:
        raise Refused(f"I don't know what to do with {unknown[0]}= here.")
    turn.private = move in _WITH_SECRET_PICKS and any(part[0].isdigit() for part in rest)
    group = [deed.actor, *deed.targets] if move in _ALONE and deed.targets else []
    if group and all(rabbit in turn.world.table.sheets for rabbit in group):
        each = [*throws, *[None] * len(group)]
        perform(turn, [Deed(move, who, words=deed.words, throw=throw) for who, throw in zip(group, each, strict=False)])
    else:
        perform(turn, [deed])
