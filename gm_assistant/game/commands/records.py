"""`/alias`, `/merge` and `/detail`: each says in a few words what a sentence could."""

import re

from gm_assistant.game.commands.command import Command
from gm_assistant.game.turn import Turn
from gm_assistant.narration.intents import Intent, Kinship
from gm_assistant.narration.recognisers.family import read_family
from gm_assistant.rules.play import Refused

_TOPICS = {
    "born": "{}'s birth date: {}",
    "looks": "{}'s looks: {}",
    "rank": "{}'s rank: {}",
    "player": "{}'s player: {}",
    "home": "{}'s home warren: {}",
    "note": "note on {}: {}",
}


def _told(turn: Turn, sentence: str, example: str) -> list[Intent]:
    from gm_assistant.narration.family.reader import NotFollowed

    outcome = read_family(turn.context(), sentence, strict=False) if sentence else None
    if outcome is None or isinstance(outcome, NotFollowed):
        raise Refused(f"Start with a rabbit who is in the records, as in: {example}")
    return [Kinship(outcome, sentence)]


def _rabbit_and_rest(turn: Turn, arguments: str) -> tuple[str, str]:
    """The longest name that the words start with, and what follows it. Both are empty if there is none."""
    for gap in reversed(list(re.finditer(r"[ ,:=]+|$", arguments))[:10]):
        if turn.world.kin.named(name := arguments[: gap.start()]):
            return name, arguments[gap.end() :]
    return "", ""


def _alias(turn: Turn, arguments: str) -> list[Intent]:
    name, rest = _rabbit_and_rest(turn, arguments)
    sentence = f"{name} is also called {rest}" if rest else name and f"what else is {name} called?"
    return _told(turn, sentence, "/alias Pip Pipkin")


def _merge(turn: Turn, arguments: str) -> list[Intent]:
    name, rest = _rabbit_and_rest(turn, arguments)
    other = re.sub(r"^(?:into|with|and) ", "", rest) or name
    return _told(turn, name and f"merge {name} into {other}", "/merge Pipkin into Pip")


def _detail(turn: Turn, arguments: str) -> list[Intent]:
    name, rest = _rabbit_and_rest(turn, arguments)
    found = re.fullmatch(rf"({'|'.join(_TOPICS)})(?: warren|s)?(?:[ :=]+(.+))?", rest, re.IGNORECASE)
    if name and not found:
        raise Refused(f"After the name, give one of {', '.join(_TOPICS)}, as in: /detail {name} born spring 2021")
    sentence = _TOPICS[found[1].lower()].format(name, found[2]) if found and found[2] else ""
    if found and not found[2]:
        sentence = f"{_TOPICS[found[1].lower()].partition(':')[0].format(name)}?"
    return _told(turn, sentence, "/detail Pip born spring 2021")


COMMANDS = (
    Command("alias", "RABBIT [NAME]", "give a rabbit another name", _alias),
    Command("merge", "RABBIT into RABBIT", "make two records one rabbit", _merge),
    Command(
        "detail",
        "RABBIT TOPIC [TEXT]",
        "set or show birth, looks, rank, player, home or a note",
        _detail,
        tuple(_TOPICS),
    ),
)
