"""The last resort for a question: its rabbits, its kin and its cue words, fitted to a plain form."""

import re
from collections.abc import Iterator
from functools import cache

from gm_assistant.narration.family.sentences import LONGEST_NAME, kin_words, listed, opened_up
from gm_assistant.narration.lexicon import intents
from gm_assistant.warren.graph import Warren

_FILE = "family_gist"
_WORD = re.compile(r"n't|'\w*|[^\W_]+?(?=n't)|[^\W_]+")
_PRONOUNS = {"he": "N", "she": "N", "him": "N", "his": "S", "her": "S", "they": "T", "them": "T"}
_SUBJECTS = {"him": "he", "his": "he", "her": "she"}
_OBJECT = re.compile(r"\b(of|to|killed) (s?)he\b")
_PREFIXES = ("great", "grand", "half", "step", "foster", "maternal", "paternal", "double")
_MOST_WORDS = 24


@cache
def _letters() -> dict[str, str]:
    kin = dict.fromkeys(kin_words() - listed("everyday_kin") | set(_PREFIXES), "K")
    classes = {word: letter for letter, words in intents(_FILE)["classes"].items() for word in words.split()}
    return kin | dict.fromkeys(intents(_FILE)["idle"].split(), "") | classes | _PRONOUNS


def _marked(line: str, warren: Warren) -> Iterator[tuple[str, str]]:
    words = _WORD.findall(line)[: _MOST_WORDS + 1]
    while words:
        lengths = range(min(LONGEST_NAME, len(words)), 0, -1)
        length = next((n for n in lengths if words[n - 1][0] != "'" and warren.named(" ".join(words[:n]))), 0)
        if length and words[0][0] != "'" and (words[0][0].isupper() or words[0] not in _letters()):
            yield "N", " ".join(words[:length])
        else:
            length, key = 1, words[0].lower()
            for part in [key] if key in _letters() else opened_up(key) or [key]:
                yield _letters().get(part, "?"), part
        words = words[length:]


def gist(line: str, warren: Warren) -> str:
    """The plain question that it seems to be, if any."""
    marks: list[tuple[str, str]] = []
    for letter, word in _marked(line, warren):
        last, before = marks[-1] if marks else ("", "")
        if word in ("'s", "'") and last == "N":
            marks[-1] = "S", before
        elif letter == last == "K" and before.split()[-1] in _PREFIXES:
            marks[-1] = "K", f"{before} {word}"
        elif letter:
            marks.append((letter, _SUBJECTS.get(word, word)))
    letters = "".join(letter for letter, _ in marks)
    rabbits = [word for letter, word in marks if letter in "NS"]
    kin = dict(zip(("kin", "kin2"), (word for letter, word in marks if letter == "K"), strict=False))
    # "Pip's" may be "Pip is".
    for reading in (letters, letters.replace("S", "Ny", 1)) if len(line.split()) <= _MOST_WORDS else ():
        for form, question in intents(_FILE)["forms"]:
            if re.fullmatch(form, reading):
                plain = question.format(*rabbits, **kin)
                return _OBJECT.sub(lambda found: f"{found[1]} {'her' if found[2] else 'him'}", plain)
    return ""
