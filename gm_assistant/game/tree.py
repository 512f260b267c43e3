"""`/tree`, and asking for a family tree in words."""

import re

from gm_assistant.game.commands.command import Command
from gm_assistant.game.namesakes import ask_which
from gm_assistant.game.turn import Turn
from gm_assistant.narration.names import closest_name
from gm_assistant.rules.base import RabbitId
from gm_assistant.rules.play import Refused
from gm_assistant.text import MAX_NAME, fold, straighten
from gm_assistant.views.family import label
from gm_assistant.views.tree_text import Direction, tree_text

_MOST_NAMESAKES = 30
_DIRECTIONS: dict[str, Direction] = {
    **dict.fromkeys(("ancestors", "ancestor", "ancestry", "pedigree", "forebears", "parents", "up"), "ancestors"),
    **dict.fromkeys(("descendants", "descendant", "offspring", "progeny", "kits", "down"), "descendants"),
}
_EVERYONE = re.compile(r"(?:(?:the|our|this|whole|entire|full) ?)*(?:warrens?|family|all|everyone|everybody)?")
_ME = ("me", "my", "i", "myself", "mine")
_POSSESSIVE = re.compile(r"'s?(?= |$)")
_REQUEST = re.compile(
    r"(?:(?:ok|okay|so|and|now|hey|um|please|can|could|would|will|may|you|i|we|i'd|like|want|to|let's|let|me|us),? )*"
    r"(?:(?P<verb>show|see|view|display|print|give|open|(?:bring|pull) up|what's|what is|what does|"
    r"(?P<drawn>draw|sketch|chart|plot))(?: me| us| out)? )?"
    r"(?P<before>.*?) ?\b(?P<chart>family[ -]?trees?|pedigree(?: chart)?|tree|(?:ancest|descend)\w+(?: tree| chart)?)"
    r"(?: (?:of|for|from) (?!me\W*$)(?P<after>.+?)| for me)?(?: looks? like| again| so far| now)?(?:,? please)?[.?! ]*",
    re.IGNORECASE,
)


def _called(turn: Turn, words: str) -> list[RabbitId]:
    """Everyone that the words could mean, allowing for a typo."""
    kin = turn.world.kin
    if exactly := kin.named(words):
        return list(exactly)
    if fold(words) in _ME:
        return [turn.world.table.me] if turn.world.table.me else []
    if fold(words) in ("her", "his", "him", "their"):
        return [rabbit for rabbit in turn.conversation.recent if rabbit in kin][:1]
    plain = fold(_POSSESSIVE.sub("", straighten(words)))
    return list(kin.named(plain) or kin.named(closest_name(plain, kin.names()) or ""))


def _direction(word: str) -> Direction | None:
    return _DIRECTIONS.get(fold(word)) or (
        _DIRECTIONS.get(closest_name(word, ("ancestors", "descendants")) or "") if len(word) > 7 else None
    )


def _show(turn: Turn, rabbit: RabbitId | None, direction: Direction | None) -> None:
    turn.kind = "command"
    turn.tell(tree_text(turn.world.kin, rabbit, direction, turn.width))
    turn.conversation.note_named(*filter(None, [rabbit]))


def _ask_which(turn: Turn, rabbits: list[RabbitId], direction: Direction | None) -> None:
    def show(next_turn: Turn, rabbit: RabbitId) -> bool:
        _show(next_turn, rabbit, direction)
        return True

    kin = turn.world.kin
    namesakes = [(rabbit, label(kin, rabbit)) for rabbit in rabbits[-_MOST_NAMESAKES:]]
    latest = f" These are the latest of {len(rabbits):,}." * (len(rabbits) > _MOST_NAMESAKES)
    ask_which(turn, f"Which {kin.name(rabbits[0])}?{latest}", namesakes, show)


def _draw(turn: Turn, words: str, direction: Direction | None) -> None:
    if _means_everyone(turn, words):
        if direction == "ancestors" and turn.world.table.me is None:
            raise Refused("Whose ancestors? Say /tree NAME ancestors.")
        _show(turn, turn.world.table.me if direction == "ancestors" else None, direction)
        return
    rabbits = _called(turn, words)
    playing = [rabbit for rabbit in rabbits if rabbit in turn.world.table.sheets]
    if not rabbits:
        name = _POSSESSIVE.sub("", words)[:MAX_NAME]
        raise Refused(f"I know no rabbit called {name}. /tree alone draws the whole warren.")
    if len(playing or rabbits) > 1:
        _ask_which(turn, rabbits, direction)
    else:
        _show(turn, (playing or rabbits)[0], direction)


def _means_everyone(turn: Turn, words: str) -> bool:
    return not turn.world.kin.named(words) and bool(_EVERYONE.fullmatch(fold(words)) or fold(words) == "a")


def _tree(turn: Turn, arguments: str) -> None:
    words = arguments.replace(",", " ").split()
    direction = None
    if words and not turn.world.kin.named(arguments):
        if direction := _direction(words[-1]):
            words = words[:-1]
        elif direction := _direction(words[0]):
            words = words[1:]
        words = words[1:] if len(words) > 1 and fold(words[0]) in ("of", "for") else words
    _draw(turn, " ".join(words), direction)


def hear_tree(turn: Turn) -> bool:
    """A bare "tree" may be one in a field, and "show me Pip's ancestors" is a question with a list for an answer."""
    line = straighten(turn.line)
    asked = len(line) < 4 * MAX_NAME and _REQUEST.fullmatch(line)
    if not asked:
        return False
    chart = fold(asked["chart"])
    whose = asked["after"] or asked["before"]
    direction = _direction(chart.split()[0])
    if asked["after"] and not _means_everyone(turn, asked["before"]):
        return False
    if owner := re.fullmatch(r"(.+?)(?:'s?)? (\w+)", whose):
        whose, direction = (owner[1], found) if (found := _direction(owner[2])) else (whose, direction)
    everyone = _means_everyone(turn, whose)
    known = everyone or bool(_called(turn, whose))
    if chart == "tree":
        narrated = line.lower().startswith("i ")
        showing = fold(asked["verb"] or "") in ("show", "draw", "display", "print") and not narrated
        wanted = known and (showing or (everyone and turn.world.table.mode == "family"))
    elif chart.startswith(("family", "pedigree")) or " " in chart:
        wanted = known or bool(asked["verb"] and len(whose.split()) <= 2)
    else:
        wanted = known and bool(asked["drawn"])
    if wanted:
        _draw(turn, whose, None if everyone else direction)
    return wanted


COMMANDS = (
    Command(
        "tree",
        "[NAME] [ancestors|descendants]",
        "draw the warren's family tree, or one rabbit's",
        _tree,
        ("ancestors", "descendants"),
    ),
)
