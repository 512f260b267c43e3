"""`/tree`, and asking for a family tree in words."""

import re
from collections.abc import Iterator

from gm_assistant.narration.answers.choices import hear_choice
from gm_assistant.narration.context import Context
from gm_assistant.narration.intents import Direction, DrawTree, Intent, Trouble
from gm_assistant.narration.line import Claim, Line
from gm_assistant.narration.names import closest_name
from gm_assistant.rules.base import RabbitId
from gm_assistant.text import MAX_NAME, fold, straighten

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


def _called(context: Context, words: str) -> list[RabbitId]:
    """Everyone that the words could mean, allowing for a typo."""
    kin = context.kin
    if exactly := kin.named(words):
        return list(exactly)
    if fold(words) in _ME:
        return [context.me] if context.me else []
    if fold(words) in ("her", "his", "him", "their"):
        return [rabbit for rabbit in context.recent if rabbit in kin][:1]
    plain = fold(_POSSESSIVE.sub("", straighten(words)))
    return list(kin.named(plain) or kin.named(closest_name(plain, kin.names()) or ""))


def _direction(word: str) -> Direction | None:
    return _DIRECTIONS.get(fold(word)) or (
        _DIRECTIONS.get(closest_name(word, ("ancestors", "descendants")) or "") if len(word) > 7 else None
    )


def _drawing(context: Context, words: str, direction: Direction | None) -> Intent:
    if _means_everyone(context, words):
        if direction == "ancestors" and context.me is None:
            return Trouble("Whose ancestors? Say /tree NAME ancestors.")
        return DrawTree((context.me,) if context.me and direction == "ancestors" else (), direction)
    rabbits = _called(context, words)
    playing = [rabbit for rabbit in rabbits if rabbit in context.table.sheets]
    if not rabbits:
        name = _POSSESSIVE.sub("", words)[:MAX_NAME]
        return Trouble(f"I know no rabbit called {name}. /tree alone draws the whole warren.")
    return DrawTree(tuple(playing if len(playing) == 1 else rabbits), direction)


def follow_up(line: Line) -> Iterator[Claim]:
    """Which namesake's tree was meant."""
    question = line.context.table.question
    choice = hear_choice(line.text, question) if question and question.act.move == "tree" else None
    if question and choice and not choice.problem:
        yield line.whole(DrawTree(choice.picks, _DIRECTIONS.get(question.act.subject), question))


def _means_everyone(context: Context, words: str) -> bool:
    return not context.kin.named(words) and bool(_EVERYONE.fullmatch(fold(words)) or fold(words) == "a")


def tree_command(context: Context, arguments: str) -> Intent:
    words = arguments.replace(",", " ").split()
    direction = None
    if words and not context.kin.named(arguments):
        if direction := _direction(words[-1]):
            words = words[:-1]
        elif direction := _direction(words[0]):
            words = words[1:]
        words = words[1:] if len(words) > 1 and fold(words[0]) in ("of", "for") else words
    return _drawing(context, " ".join(words), direction)


def request(line: Line) -> Iterator[Claim]:
    """A bare "tree" may be one in a field, and "show me Pip's ancestors" is a question with a list for an answer."""
    context, text = line.context, straighten(line.text)
    asked = len(text) < 4 * MAX_NAME and _REQUEST.fullmatch(text)
    if not asked:
        return
    chart = fold(asked["chart"])
    whose = asked["after"] or asked["before"]
    direction = _direction(chart.split()[0])
    if asked["after"] and not _means_everyone(context, asked["before"]):
        return
    if owner := re.fullmatch(r"(.+?)(?:'s?)? (\w+)", whose):
        whose, direction = (owner[1], found) if (found := _direction(owner[2])) else (whose, direction)
    everyone = _means_everyone(context, whose)
    known = everyone or bool(_called(context, whose))
    if chart == "tree":
        narrated = text.lower().startswith("i ")
        showing = fold(asked["verb"] or "") in ("show", "draw", "display", "print") and not narrated
        wanted = known and (showing or (everyone and context.table.mode == "family"))
    elif chart.startswith(("family", "pedigree")) or " " in chart:
        wanted = known or bool(asked["verb"] and len(whose.split()) <= 2)
    else:
        wanted = known and bool(asked["drawn"])
    if wanted:
        yield line.whole(_drawing(context, whose, None if everyone else direction))
