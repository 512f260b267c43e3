"""The grammar of what is said: its form, its frame and its tone.

Meanings follow the topic, so "eat your dinner" is much like "I am hungry". Their forms tell them apart.
"""

import re
from functools import cache

from gm_assistant.narration import gazetteer
from gm_assistant.narration.inquiries import terms_of
from gm_assistant.narration.lexicon import intents, keys_matching, phrasing, spelt_out
from gm_assistant.narration.speech.parties import has
from gm_assistant.text import fold, straighten
from gm_assistant.world.remarks import Frame

Traits = tuple[str | bool, ...]

_SURELY_DENIED = 7  # words. In more, a "not" may be of something else.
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


def bare_clause(clause: str) -> str:
    return _throat_clearing().sub("", f"{fold(clause)} ").strip()


def main_clauses(words: str) -> list[str]:
    """Less any that only set it up: "If it helps, ..." and "Well, ..."."""
    clauses = [one for one in _CLAUSE_END.split(straighten(words).replace('"', "")) if bare_clause(one)]
    return [one for one in clauses if not has("setting_up", bare_clause(one))] or clauses


def _is_tagged(words: str) -> bool:
    """As "You saw it, didn't you?" is."""
    tag = has("tag_question", "".join(main_clauses(words)[-1:]))
    return tag and "," in words and is_asking(words) and not has("or", words)


def main_clause(words: str) -> str:
    clauses, asking = main_clauses(words) or [""], is_asking(words)
    if _is_tagged(words):
        return clauses[0]
    asked = (one for one in clauses if is_a_question(bare_clause(one)) and not has("not_asking", bare_clause(one)))
    return next(asked, clauses[0]) if asking else clauses[0]


def question_in(words: str) -> str:
    """Folded, from where the asking starts."""
    return bare_clause(words[max(straighten(words).find(main_clause(words)), 0) :])


def form_of(words: str) -> str:
    """As intents/speech.yaml names it. That of a question ends in "?"."""
    asking = is_asking(words)
    if _is_tagged(words):
        return "tag?"
    forms = keys_matching("speech", "forms", bare_clause(main_clause(words)) or "so")
    return next(form for form in forms if form.endswith("?") == asking)


def without_hedge(words: str) -> str:
    """ "What do you think is in it?" asks what is in it."""
    return re.sub(phrasing("speech", "phrases", "hedge").pattern, "", words, flags=re.IGNORECASE)


def telling_terms(words: str) -> tuple[str, ...]:
    return tuple(term for term in terms_of(words) if not has("slight", term))


def frame_of(words: str) -> Frame:
    said = phrasing("speech", "phrases", "before_a_question").sub("", bare_clause(without_hedge(main_clause(words))))
    seeks, subject, tense = (next(keys_matching("speech", part, said), "") for part in ("seeks", "subjects", "tenses"))
    seeks = seeks or "whether" * has("opinion", bare_clause(main_clause(words)))
    seeks = ("denial" if has("negated", said) else "tag") if _is_tagged(words) else seeks
    if not seeks and is_asking(words) and has("a_clause", said):  # "So you agree?"
        seeks = "denial" if has("negated", said) else "tag"
    asks = is_asking(words) or has("request", words)
    return Frame(
        "either" if seeks == "whether" and has("or", words) else seeks * asks, subject, tense, telling_terms(words)
    )


def tone_of(words: str) -> str:
    said = re.sub(
        r"\bthan\b|.*\b(?:have|has|need) to\b.*|(?:good|great) (?:deal|while|many)|(?:should|would) like",
        "",
        bare_clause(words),
    )
    good, bad = (len(phrasing("speech", "phrases", key).findall(said)) for key in ("pleasant", "unpleasant"))
    negated = has("negated", bare_clause(said))
    if good == bad or (negated and bad > good and len(said.split()) > _SURELY_DENIED):
        return ""
    return "good" if (good > bad) != negated else "bad"


def traits_of(words: str) -> Traits:
    """Its form, tone, aim and subject, whether it is negated or past, and whom it speaks of."""
    frame, marks = frame_of(words), (has(key, words) for key in ("negated", "bygone", "you", "the_speaker", "another"))
    return form_of(words), tone_of(words), frame.seeks, frame.subject.replace("they", ""), *marks
