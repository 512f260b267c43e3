"""Mending what the recogniser does to commands and the game's own words."""

import re
from collections.abc import Callable, Sequence

from gm_assistant.text import fold
from gm_assistant.voice.dice_words import BETWEEN_DICE, DIE, NUMBER, SURE_DIE
from gm_assistant.voice.sounds import likeness

Commands = Callable[[], Sequence[str]]  # asked for only when a line begins with "slash"

_ARTICLE = r"\b(a|the|that|this|another|no|any|hungry|young|old|big)"
_GAME_WORDS = [
    (re.compile(heard, re.I), meant)
    for heard, meant in (
        (rf"\b(?:role|rold|roald|rolde)d?\b(?= (?:an? )?{DIE}\b| {NUMBER}\b)", "rolled"),
        (
            r"(^|[,.] |^I )(?:old|road|rode|world|ruled|rowed|roads|rolled in)"
            rf"(?= {NUMBER}(?:{BETWEEN_DICE}{DIE})?\W*$)",
            r"\1rolled",
        ),
        (
            rf"(?!that stoke|this stoke){_ARTICLE} (?:stoke|stowed|stoked|stove(?= (?:pounces|bites|hunts)))\b",
            r"\1 stoat",
        ),
        (
            rf"{_ARTICLE} stout(?='s|\W*$|[,.]| (?:is|has|was|and)\b| (?:pour|run|stop|come|leap|bite|pounce|turn)s\b)",
            r"\1 stoat",
        ),
        (r"\b(a|young|old|another) (?:dough|doh|dow|do(?=\W*$))\b", r"\1 doe"),
        (r"\bthe dough\b(?= (?:and her|who|by|with|is|has|\w+s)\b)", "the doe"),
        (r"\b(?:lit+er|little|leader|lidder)[- ]?mate(s?)\b(?! with)", r"littermate\1"),
        (r"\bliter(s?)\b(?! of)", r"litter\1"),
        (r"\b(?:borough|burro|burough)(s?)\b", r"burrow\1"),
        (rf"{_ARTICLE} borrow(s?)\b(?<!that borrow)(?<!that borrows)", r"\1 burrow\2"),
        (r"\b(the|our|their|my|this|other|new) (?:Warren|waren|warrin|worren)(s?)\b", r"\1 warren\2"),
        (r"\b(takes? (?:a|the)) (?:scarf|sky|scour)(?=\W*$)", r"\1 scar"),
        (r"(?:^rolled (?:it|aid|hate)|\broll date)(?=\W*$)", "rolled eight"),
        (r"^(?:undue|un-do|un do|and do|undoo)(?=(?: that| it)?(?:,? please)?\W*$)", "undo"),
        (r"^(?:re-do|re do|reto|redoo|read do|redue|reed do)(?=(?: that| it)?(?:,? please)?\W*$)", "redo"),
        (r"\bnevermind\b", "never mind"),
        (r"^((?:the )?(?:first|second|third|fourth|last)) won\b(?=\W*$)", r"\1 one"),
        (r"^the forth\b", "the fourth"),
    )
]
_RARE_GAME_WORDS = ("stoat", "stoats", "littermate", "littermates", "warren", "warrens", "panic", "kits", "inbred")
_WORD_LIKENESS = 0.78
_SLASH = re.compile(r"(?:(?:forward )?slash(?:ed)?\b[-,. ]*|/ ?)(.+)", re.I)
_COMMAND_LIKENESS = 0.72

_COMMON_LINE = re.compile(
    r"yes|no|(?:undo|redo)(?: that| it)?|never mind|next scene|the (?:first|second|third|fourth|last) one"
    rf"|(?:.*[a-z] )?(?<!and ){SURE_DIE} (?:and|in) (?:an? )?{SURE_DIE}"
    rf"|(?:.* )?rolled (?:an? )?{NUMBER}|{NUMBER}(?: total)?|{SURE_DIE} {SURE_DIE}"
)
_COMMON_WORD = re.compile(
    r"\b(stoat|scar|panic|warren|burrow|litter|littermate|doe|buck|rolled|bolt|sneak|snare|hedge|sniff|groom|nibble"
    r"|hop|paw|thump|fox|owl|weasel|rabbit)s?\b"
)
_NATS_FOR_A_COMMON_LINE, _NATS_FOR_A_COMMON_WORD = 3, 1.5


def familiarity(line: str) -> float:
    """How much likelier a line is at this table than the recogniser supposes, in nats."""
    words = fold(line)
    for_words = _NATS_FOR_A_COMMON_WORD * len(set(_COMMON_WORD.findall(words)))
    return for_words + _NATS_FOR_A_COMMON_LINE * bool(line.startswith("/") or _COMMON_LINE.fullmatch(words))


def mend_words(line: str, is_everyday: Callable[[str], bool]) -> str:
    """The game's words, wherever what was written could hardly have been meant."""
    for heard, meant in _GAME_WORDS:
        line = heard.sub(meant, line)

    def by_sound(word: re.Match[str]) -> str:
        [scores] = likeness([word[0]], _RARE_GAME_WORDS)
        near = scores.max() >= _WORD_LIKENESS and not is_everyday(word[0])
        return _RARE_GAME_WORDS[scores.argmax()] if near else word[0]

    return re.sub(r"\b[a-z]{4,}\b", by_sound, line)


def mend_command(line: str, known_commands: Commands) -> str:
    """ "Slash sheet, Wick." as "/sheet Wick". Slashing at a fox is left as it is."""
    spoken = _SLASH.fullmatch(line)
    words = spoken[1].split() if spoken else []
    if not words or fold(words[0]) in ("at", "the", "a", "it", "his", "her", "him", "and", "my"):
        return line
    if not (commands := known_commands()):
        return line
    scores = likeness([" ".join(words[:count]) for count in range(1, min(len(words), 5) + 1)], commands)
    # Of equally good readings the longest wins: "swift runner" over "swift".
    score, count, command = max((row.max(), count, commands[row.argmax()]) for count, row in enumerate(scores, 1))
    if score < _COMMAND_LIKENESS:
        return line
    return " ".join([f"/{command}", *words[count:]]).rstrip(".!,")


def said_once(line: str) -> str:
    """A short window can make Whisper start the line over, or stick on a word. Dice may really be the same."""
    line = re.sub(rf"\b(?!{SURE_DIE}\b)(\w+)(?:[,.]? \1\b){{3,}}", r"\1", line, flags=re.IGNORECASE)
    sentences = re.split(r"(?<=[.!?]) ", line)
    for count in range(1, len(sentences)):
        once, rest = fold(" ".join(sentences[:count])), fold(" ".join(sentences[count:]))
        repeated = " ".join([once] * len(sentences)).startswith(rest) and len(rest) >= len(once)
        if repeated and not re.fullmatch(DIE, once):
            return " ".join(sentences[:count])
    return line
