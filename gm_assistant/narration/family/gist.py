"""The last resort for a question: its rabbits, its kin and its cue words, fitted to a plain form."""

import re
from functools import cache
from itertools import pairwise

from gm_assistant.narration.family.marking import FILE, Mark, Marks, letters_of, words_of
from gm_assistant.narration.lexicon import intents

_MODALS = ("can", "could", "will", "might", "should")
_SUBJECTS = {"him": "he", "his": "he", "her": "she", "their": "they"}
_OBJECT = re.compile(r"\b(of|to|killed|about) (s?)he\b")
_ONE = re.compile(r"^who are (?!.*(?:[^']s|children|offspring|kin|family|young|progeny|they)\b(?<!his)|.* and )")
_MATED = re.compile(r"^(?:mated|married|marry|wed|paired|partnered|dating)$")
# The letters that make up a phrase, and the letter that it then has.
_PHRASES = (
    ("[Mld]+K", "K"),
    ("(?<=[SsuM])[fm]", "K"),
    (r"K[&|]K", "K"),
    ("(?<![RNP]&)[Ss]K'", "S"),
    ("[Ss]K", "P"),
    ("(?<![ci])(?<![ci][yo])(?<!^y)(?<!^yy)(?<!^y~)Ko[NnP](?!&)", "P"),
)


def phrased(marks: Marks) -> list[Mark]:
    """Only the words that count, with each phrase for kin as one."""
    kept = [mark for mark in marks if mark.letter not in "_.zpk,"]
    if re.search("[NSns]", letters_of(kept)):
        kept = [mark for mark in kept if mark.letter != "a"]
    letters = letters_of(kept)
    kept = kept[len(letters) - len(letters.lstrip("&")) : len(letters.rstrip("&"))]
    while found := next(filter(None, (_phrase(source, letter, kept) for source, letter in _PHRASES)), None):
        kept = found
    return kept


def _phrase(source: str, letter: str, marks: list[Mark]) -> list[Mark] | None:
    if not (found := re.search(source, letters_of(marks))):
        return None
    words = "the " * (found[0][0] == "K" and letter == "P") + words_of(marks[found.start() : found.end()])
    return [*marks[: found.start()], Mark(letter, words), *marks[found.end() :]]


def gist(marks: Marks, forms: str = "forms") -> str:
    """The plain question that it seems to be, if any."""
    supposed = any(mark.text in _MODALS and after.letter in "Nn" for mark, after in pairwise(marks))
    if supposed and "i" not in letters_of(marks):
        return ""
    owners = [at for at, mark in enumerate(marks) if mark.letter == "S"]
    # "Pip's" may be "Pip is".
    opened = [[*marks[:at], Mark("N", marks[at].text[:-2]), Mark("y", "is"), *marks[at + 1 :]] for at in owners[:1]]
    for reading in map(phrased, (marks, *opened)):
        for form, question in intents(FILE)[forms]:
            if _compiled(form).fullmatch(letters_of(reading)):
                return _filled(question, reading)
    return _of_a_detail(marks) if forms == "forms" else ""


def _of_a_detail(marks: Marks) -> str:
    reading, said = phrased(marks), {mark.text for mark in marks}
    cued = [question for question, cues in intents(FILE)["details"].items() if said.intersection(cues.split())]
    alone = re.fullmatch(r"[ghwyjo?~]*[NSnsP][ghyjo?~]*", letters_of(reading))
    return _filled(cued[0], reading) if alone and len(cued) == 1 and letters_of(reading).count("?") < 2 else ""


@cache
def _compiled(form: str) -> re.Pattern[str]:
    """R stands for any rabbit, within square brackets or outside them."""
    return re.compile(
        re.sub(r"\[[^]]*]|R", lambda found: "[NnP]" if found[0] == "R" else found[0].replace("R", "NnP"), form)
    )


def _filled(question: str, marks: Marks) -> str:
    texts = (mark.text.removesuffix("'s") for mark in marks if mark.letter in "NSnsP")
    rabbits = [_SUBJECTS.get(text, text) for text in texts]
    kin = next((_MATED.sub("mates", mark.text) for mark in marks if mark.letter == "K"), "mates")
    plain = question.format(*rabbits, kin=kin, owned=rabbits[-1].partition(" ")[2] if rabbits else "")
    plain = _ONE.sub("who is ", plain)
    return _OBJECT.sub(lambda found: f"{found[1]} {'her' if found[2] else 'him'}", plain)
