"""The grammar of what is said: its form, and how its hearer would say it back.

Meanings follow the topic, so "eat your dinner" is much like "I am hungry". Their forms tell them apart.
"""

import re
from collections.abc import Collection
from functools import cache
from itertools import pairwise

from gm_assistant.narration import gazetteer
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, spelt_out
from gm_assistant.narration.speech.parties import has
from gm_assistant.text import capitalised, fold, straighten
from gm_assistant.world.remarks import Frame

Traits = tuple[str | bool, ...]

_SURELY_DENIED = 7  # words. In more, a "not" may be of something else.
_LONGEST_TASK, _LONGEST_OWNED, _SHORTEST_SAID_BACK = 14, 10, 3  # words
_CLAUSE_END = re.compile(
    r"(?i)[,;:.!?()]| - |—| (?:and|but|because|while|though|or|until|unless|which(?! (?:way|one|of)\b)"
    r"|so(?= (?:i|we|you|he|she|it|they|that|the)\b))\b"
)


def without_lead(text: str) -> str:
    return phrasing("speech", "phrases", "lead").sub("", text)


def is_a_question(said: str) -> bool:
    return has("open", " ".join(said.split()[:1])) or gazetteer.says("yes_or_no", said) or has("indirect", said)


def is_asking(words: str) -> bool:
    said, ending = without_lead(fold(words)), words.rstrip("\"' ")[-1:]
    stated = has("no_question", words) or (ending in (".", "!") and has("seldom_a_question", words))
    return "?" in words.rstrip("\"' ")[-3:] or (is_a_question(said) and not stated)


@cache
def _throat_clearing() -> re.Pattern[str]:
    """It may be all that there is, and so need not end at a word's edge."""
    return re.compile(spelt_out(intents("speech")["phrases"]["clearing_the_throat"][0]))


def _bare(clause: str) -> str:
    return _throat_clearing().sub("", f"{fold(clause)} ").strip()


def _main_clauses(words: str) -> list[str]:
    """Less any that only set it up: "If it helps, ..." and "Well, ..."."""
    clauses = [one for one in _CLAUSE_END.split(straighten(words).replace('"', "")) if _bare(one)]
    return [one for one in clauses if not has("setting_up", _bare(one))] or clauses


def _is_tagged(words: str) -> bool:
    """As "You saw it, didn't you?" is."""
    tag = has("tag_question", "".join(_main_clauses(words)[-1:]))
    return tag and "," in words and is_asking(words) and not has("or", words)


def _main_clause(words: str) -> str:
    clauses, asking = _main_clauses(words) or [""], is_asking(words)
    if _is_tagged(words):
        return clauses[0]
    asked = (one for one in clauses if is_a_question(_bare(one)) and not has("not_asking", _bare(one)))
    return next(asked, clauses[0]) if asking else clauses[0]


def question_in(words: str) -> str:
    """Folded, from where the asking starts."""
    return _bare(words[max(straighten(words).find(_main_clause(words)), 0) :])


def form_of(words: str) -> str:
    """As intents/speech.yaml names it. That of a question ends in "?"."""
    asking = is_asking(words)
    if _is_tagged(words):
        return "tag?"
    forms = keys_matching("speech", "forms", _bare(_main_clause(words)) or "so")
    return next(form for form in forms if form.endswith("?") == asking)


def without_hedge(words: str) -> str:
    """ "What do you think is in it?" asks what is in it."""
    return re.sub(phrasing("speech", "phrases", "hedge").pattern, "", words, flags=re.IGNORECASE)


def telling_terms(words: str) -> tuple[str, ...]:
    return tuple(term for term in terms_of(words) if not has("slight", term))


def frame_of(words: str) -> Frame:
    said = phrasing("speech", "phrases", "before_a_question").sub("", _bare(without_hedge(_main_clause(words))))
    seeks, subject, tense = (next(keys_matching("speech", part, said), "") for part in ("seeks", "subjects", "tenses"))
    seeks = seeks or "whether" * has("opinion", _bare(_main_clause(words)))
    seeks = ("denial" if has("negated", said) else "tag") if _is_tagged(words) else seeks
    if not seeks and is_asking(words) and has("a_clause", said):  # "So you agree?"
        seeks = "denial" if has("negated", said) else "tag"
    asks = is_asking(words) or has("request", words)
    return Frame(
        "either" if seeks == "whether" and has("or", words) else seeks * asks, subject, tense, telling_terms(words)
    )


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
    clause = _main_clause(words)
    said = [word for word in clause.split() if fold(word)][-len(_bare(clause).split()) :]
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


def said_back(words: str, *, ours: bool) -> str:
    """A short statement as its hearer would take it up: "You can't stay here" gives "I can't stay here?".

    "We" takes in the hearer only if they are one of `ours`.
    """
    clauses = [one for one in _main_clauses(words.rpartition(" but ")[2]) if telling_terms(one)]
    clause = clauses[0] if len(clauses) == 1 else ""  # half of it might not mean the same
    said = [word for word in clause.split() if fold(word)][-len(_bare(clause).split()) :]
    plain = all(re.fullmatch(r"[A-Za-z'-]+", word) for word in said) and has("a_clause", " ".join(said))
    if not (plain and _SHORTEST_SAID_BACK <= len(said) <= _LONGEST_OWNED and telling_terms(clause)):
        return ""
    apart = {} if ours else intents("speech")["said_back_apart"]
    turned = _agreeing(" ".join(apart.get(word.lower(), word) for word in _turned(said).split()))
    return f"{capitalised(turned)}?"


def task_in(words: str, names: Collection[str]) -> str:
    """What it asks its hearer to do, to follow their "I will": "don't touch him" gives "not touch him"."""
    clause = _main_clause(words)
    rest = straighten(words).partition(clause)[2] if clause else ""
    clause += re.split(r"(?i)[,;:.!?]| (?:so|while|because|but|or|and (?:i|we|ill|i'll)) ", rest)[0].rstrip(' "')
    said = clause.split()[-len(_bare(clause).split()) :]
    found = phrasing("speech", "phrases", "asking_it").match(" ".join(map(fold, said)))
    if not found or not all(re.fullmatch(r"[A-Za-z'-]+", word) for word in said):
        return ""
    proper = {name.lower(): name for name in names}
    deed = [proper.get(word.lower(), word.lower()) for word in said[len(found[0].split()) :] if fold(word) != "please"]
    text = _turned(["to", *deed]).removeprefix("to ")
    return f"{'not ' * has('forbidding', found[0])}{text}" if 0 < len(deed) <= _LONGEST_TASK else ""


def tone_of(words: str) -> str:
    said = re.sub(r"\bthan\b|.*\b(?:have|has|need) to\b.*|good (?:deal|while|many)", "", _bare(words))
    good, bad = (len(phrasing("speech", "phrases", key).findall(said)) for key in ("pleasant", "unpleasant"))
    negated = has("negated", _bare(said))
    if good == bad or (negated and bad > good and len(said.split()) > _SURELY_DENIED):
        return ""
    return "good" if (good > bad) != negated else "bad"


def traits_of(words: str) -> Traits:
    """Its form, tone, aim and subject, whether it is negated or past, and whom it speaks of."""
    frame, marks = frame_of(words), (has(key, words) for key in ("negated", "bygone", "you", "the_speaker", "another"))
    return form_of(words), tone_of(words), frame.seeks, frame.subject.replace("they", ""), *marks
