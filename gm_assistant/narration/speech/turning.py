"""Turning words about: from reported to direct, and from the speaker's mouth to the hearer's."""

import re
from collections.abc import Collection
from itertools import pairwise

from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.speech.forms import bare_clause, main_clause, telling_terms
from gm_assistant.narration.speech.parties import has
from gm_assistant.text import capitalised, fold, straighten

_LONGEST_TASK, _LONGEST_OWNED = 14, 10  # words
_SHORTEST_SAID_BACK, _LONGEST_SAID_BACK = 3, 12
_COORDINATED = re.compile(r"[,;:] (?:and |but |so )?| but ")


def as_direct(words: str, *, asking: bool, of_the_hearer: bool) -> str:
    """What reported words would be, if quoted: "not to lose her way" is "don't lose your way"."""
    words = re.sub(r"(?i)^(?:that|to) ", "", re.sub(r"(?i)^not to ", "don't ", straighten(words)))
    if not of_the_hearer:
        return words + "?" * asking
    addressed = intents("speech")["as_addressed"]
    words = re.sub(r"(?i)\bher(?= (?!to\b|that\b)\w)", "his", words)
    said = [addressed.get(fold(word), word) for word in words.split()]
    return _agreeing(" ".join(said)) + "?" * asking


def _turned(said: list[str]) -> str:
    swaps, turned = intents("speech")["said_back"], []
    for (before, word), after in zip(pairwise(["", *said]), [*said, ""][1:], strict=True):
        subject = not before or (after and has("before_a_subject", before)) or has("auxiliary", after)
        subject = subject or bool(after and before in ("than", "as"))
        turned.append(("I" if subject else "me") if fold(word) in ("you", "u") else swaps.get(word.lower(), word))
    return _agreeing(" ".join(turned))


def _agreeing(text: str) -> str:
    for wrong, right in intents("speech")["agreeing"].items():
        text = re.sub(rf"\b{wrong}\b", right, text)
    return text


def owned_to(words: str) -> tuple[str, ...]:
    """The hearer's yes and no in full: "Did you see him?" gives "I did see him" and "I did not see him"."""
    clause = main_clause(words)
    said = [word for word in clause.split() if fold(word)][-len(bare_clause(clause).split()) :]
    if fold(" ".join(said[:2])) in ("if you", "whether you"):
        said = [*said[2:3], "you", *said[3:]]
    verb, subject, *rest = [*said, "", ""]
    verb = intents("speech")["owned_to"].get(fold(verb), "")
    rest = [word for word in rest if word and not has("only_in_asking", word)]
    plain = all(re.fullmatch(r"[A-Za-z'-]+", word) for word in rest) and not has("unfit_to_own", " ".join(rest))
    if not (verb and fold(subject) in ("you", "u") and 0 < len(rest) <= _LONGEST_OWNED and plain):
        return ()
    told = re.sub(r"^no\b", "any", _turned(["to", *rest]).removeprefix("to "))
    denial = "never" if "ever" in fold(clause).split() and verb in ("have", "did", "was") else "not"
    some, none = re.sub(r"\bany(?! more)", "some", told), re.sub(r"\bsome", "any", told)
    return f"I {verb} {some}".removesuffix(" yet"), f"I {verb} {denial} {none}".replace("can not", "cannot")


def _can_be_said_back(said: list[str]) -> bool:
    plain = all(re.fullmatch(r"[A-Za-z'-]+", word) for word in said) and has("a_clause", " ".join(said))
    return plain and _SHORTEST_SAID_BACK <= len(said) <= _LONGEST_SAID_BACK and bool(telling_terms(" ".join(said)))


def said_back(words: str, *, ours: bool) -> str:
    """A short statement as its hearer would take it up: "You can't stay here" gives "I can't stay here?".

    "We" takes in the hearer only if they are one of `ours`.
    """
    parts = (part.strip(' .!"').split() for part in reversed(_COORDINATED.split(straighten(words))))
    clauses = (part[-len(bare_clause(" ".join(part)).split()) :] for part in parts)
    if not (said := next(filter(_can_be_said_back, clauses), None)):
        return ""
    apart = {} if ours else intents("speech")["said_back_apart"]
    turned = _agreeing(" ".join(apart.get(word.lower(), word) for word in _turned(said).split()))
    return f"{capitalised(turned)}?"


def task_in(words: str, names: Collection[str]) -> str:
    """What it asks its hearer to do, to follow their "I will": "don't touch him" gives "not touch him"."""
    clause = main_clause(words)
    rest = straighten(words).partition(clause)[2] if clause else ""
    clause += re.split(r"(?i)[,;:.!?]| (?:so|while|because|but|or|and (?:i|we|ill|i'll)) ", rest)[0].rstrip(' "')
    said = clause.split()[-len(bare_clause(clause).split()) :]
    found = phrasing("speech", "phrases", "asking_it").match(" ".join(map(fold, said)))
    if not found or not all(re.fullmatch(r"[A-Za-z'-]+", word) for word in said):
        return ""
    proper = {f"{name.lower()}{own}": f"{name}{own}" for name in names for own in ("", "'s")}
    deed = [proper.get(word.lower(), word.lower()) for word in said[len(found[0].split()) :] if fold(word) != "please"]
    text = _turned(["to", *deed]).removeprefix("to ")
    return f"{'not ' * has('forbidding', found[0])}{text}" if 0 < len(deed) <= _LONGEST_TASK else ""
