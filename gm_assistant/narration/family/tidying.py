"""Questions as they are really typed and spoken, put into the words that the grammar knows."""

import re

from gm_assistant.narration.family.grammar import grammar
from gm_assistant.narration.family.names import is_slip
from gm_assistant.narration.family.sentences import kin_words, mended
from gm_assistant.narration.family.wordings import compiled, pattern
from gm_assistant.narration.lexicon import intents
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import fold
from gm_assistant.warren.graph import Warren
from gm_assistant.warren.terms import sexed

LONGEST = 400
"""In characters. A longer line is left as it is."""

_FILE = "family_tidying"
_STAMMER = re.compile(r"\b((?!great\b|had\b|does\b)[\w']+(?: [\w']+){0,2})(?:,? \1\b(?!'))+", re.IGNORECASE)
_PRONOUN = re.compile(
    r"\b(?:(his|their|her(?= \w)(?! (?:to|and|or|with)\b))|she|he|him|her|they|them)\b", re.IGNORECASE
)
_WORD = re.compile(r"(?<![\w\"-])'?\w[\w']*")
_OWNED = re.compile(r" (?!an? |the |dead|alive|related|is |are )")
_SIDE = re.compile(r",? on (\w+)'s side", re.IGNORECASE)
_ENTRY = re.compile(r"([^:,]+?)(?: -|:|,) ([\w -]+(?:s|mother|father|mum|dad|sire|dam|mate))")  # "Sedge: grandparents"
_MEANT = re.compile(r"(.+?)[,?]? ?[,(-] ?(?:i mean,? (.+?)|(.+?),? (?:i mean|that is))\)?", re.IGNORECASE)
# "Pip, who's her mate" and "is he dead, Ash"
_SET_APART = (re.compile(r"(?P<name>[\w-]+),? (?P<rest>.+)"), re.compile(r"(?P<rest>.+), (?P<name>[\w-]+?)(?:'s)?"))


def without_lead(line: str, warren: Warren) -> str:
    """From its first word that counts."""
    lead = pattern(_FILE, "lead", r"({})(?:[ ,.:;!?-]+|$)")
    while (found := lead.match(line)) and not warren.named(found[1]):
        line = line[found.end() :]
    return line


def without_noise(line: str, warren: Warren) -> str:
    def dropped(found: re.Match[str]) -> str:
        return found[0] if warren.named(found[1]) else " "

    line = pattern(_FILE, "noise", r"(?:, ?)?(?<![\w'\"-])({})(?![\w'\"-]),?").sub(dropped, line)
    line = " ".join(line.replace("()", " ").split())
    line = _STAMMER.sub(lambda found: found[0] if _repeats_on_purpose(found[1], warren) else found[1], line)
    return without_lead(line, warren).strip(" ,.?!-")


def _repeats_on_purpose(words: str, warren: Warren) -> bool:
    """As "the mother of the mother of" does."""
    *others, last = words.split()
    return bool(_kind(last, warren)) or (last == "of" and any(_kind(word, warren) == "kin" for word in others))


def asks(line: str, warren: Warren) -> bool:
    if len(line) > LONGEST:
        return False
    opening = pattern(_FILE, "asking", r"{}\b")
    wonders = pattern(_FILE, "wondering", r"{},? (?:wh|how|if|did|does|is|was|has)").search(line)
    return "?" in line or bool(wonders or opening.match(without_noise(line, warren)))


def marked_if_asking(line: str) -> str:
    """For a line that follows a question, as "and Pip's dead isn't he" may."""
    return f"{line.rstrip('.?')}?" if len(line) <= LONGEST and pattern(_FILE, "checking").search(line) else line


def tidied(line: str, warren: Warren) -> str:
    """The same question, without its question mark."""
    line = _put_right(without_noise(line, warren), warren)
    line = _WORD.sub(lambda found: _respelt(found[0], found.string[found.end() :], warren), line)
    line = _SIDE.sub(lambda found: _side(found, warren), line)
    if (entry := _ENTRY.fullmatch(line)) and warren.named(entry[1]) and _kind(entry[2].split()[-1], warren) == "kin":
        line = f"{entry[1]}'s {entry[2]}"
    for source, replacement in intents(_FILE)["rewrites"]:
        line = compiled(source).sub(replacement, line)
    return line.strip(" ,")


def _respelt(word: str, rest: str, warren: Warren) -> str:
    """Short forms, slips, and owners without their apostrophe."""
    key = word.lower()
    if warren.named(word) or key in grammar().vocabulary or "'" in word[1:]:
        return word
    if key in intents(_FILE)["spellings"]:
        return str(intents(_FILE)["spellings"][key])
    for ending in ("s", "es"):
        owns = ending == "s" or re.search("(?:s|h|x)es$", key)
        if key.endswith(ending) and owns and warren.named(word[: -len(ending)]) and _OWNED.match(rest):
            return f"{word[: -len(ending)]}'s"
    mendable = intents(_FILE)["mendable"].split()
    if word.islower() and len(word) > 2 and key not in common_words() and mended(key) in ("", *mendable):
        return next((meant for meant in mendable if is_slip(key, meant) or _is_short_for(key, meant)), word)
    return word


def _side(found: re.Match[str], warren: Warren) -> str:
    sexes = {warren.rabbit(one).sex for one in warren.named(found[1])}
    parent = sexed(sexes.pop(), "mother", "father", "") if len(sexes) == 1 else ""
    others = set(warren.names_in(found.string)).difference(warren.named(found[1]))
    if others and not any(one in warren.parents(other) for other in others for one in warren.named(found[1])):
        return found[0]  # a grandparent's side is not a parent's
    return f" on the {parent}'s side" if parent else found[0]


def _is_short_for(typed: str, word: str) -> bool:
    return typed == word[0] + re.sub("[aeiou]", "", word[1:])


def _put_right(line: str, warren: Warren) -> str:
    """After "no, sorry" comes the question over again, or another name. "Oat, I mean" says who "she" was."""
    for name, words in (each.group("name", "rest") for form in _SET_APART if (each := form.fullmatch(line))):
        once = len(_PRONOUN.findall(words)) == 1 and not pattern(_FILE, "checking").search(words)
        if warren.named(name) and once and (asks(words, warren) or _PRONOUN.match(words)):
            return _with_name(words, name)
    if (found := _MEANT.fullmatch(line)) and _PRONOUN.search(found[1]):
        meant = re.sub(r"'s?$", "", found[2] or found[3])
        if warren.named(meant):
            return _with_name(found[1], meant)
        if fold(meant).removeprefix("the ") in kin_words():
            return found[1]
    *earlier, last = pattern(_FILE, "restart", r"[ ,.?-]+{}[ ,.-]+").split(line)
    if not earlier:
        return line
    last = without_lead(last, warren)
    if pattern(_FILE, "asking", r"{}\b").match(last):
        return last
    last = re.sub(r"^(?:his|her|their) (?=\S+$)", "", last, flags=re.IGNORECASE)
    before, (first, *rest) = earlier[-1].split(), last.split() or [""]
    alike = [at for at, word in enumerate(before) if _kind(word, warren) == _kind(first, warren) != ""]
    if not alike:
        return line
    if rest:  # it takes up from the last word of the same kind
        return " ".join([*before[: alike[-1]], last])
    owns = before[alike[-1]].endswith("'s") and not first.endswith("'s")
    return " ".join([*before[: alike[-1]], first + "'s" * owns, *before[alike[-1] + 1 :]])


def _with_name(words: str, name: str) -> str:
    return _PRONOUN.sub(lambda word: name + "'s" * bool(word[1]), words, count=1)


def _kind(word: str, warren: Warren) -> str:
    kin = re.sub("^(?:great ?|grand ?|half ?)+", "", fold(word.removesuffix("'s")))
    return "name" if warren.names_in(word) else "kin" if kin in kin_words() else ""
