"""Turning a yes-or-no question into the sentences that answer it, where that can be done safely."""

import re

from gm_assistant.narration import gazetteer
from gm_assistant.narration.context import Context
from gm_assistant.narration.lexicon import intents, phrasing
from gm_assistant.narration.retelling import as_you, with_names
from gm_assistant.narration.spelling import common_words
from gm_assistant.text import capitalised, fold, straighten
from gm_assistant.world.scenery import things_here

_LONGEST_CLAUSE = 12  # words
_LONGEST_SUBJECT = 4
_LONGEST_OPTION = 6
_SHORTEST_CLAUSE = 4
_OWN_VERB = {"am": "are", "was": "were"}  # as "I" becomes "you"


def _part(name: str) -> re.Pattern[str]:
    return phrasing("scene", "restating", name)


def _is_a_pet(context: Context, word: str) -> bool:
    return word in map(fold, context.stage.talk.names.values())


def _is_spelt_well(context: Context, words: str) -> bool:
    kind_of, named = context.scene.library.nouns.kind_of, context.kin.named
    return all(one in common_words() or kind_of(one) or named(one) or _is_a_pet(context, one) for one in words.split())


def _subject_length(context: Context, said: list[str]) -> int:
    """How many of the words are the subject, or 0 if that is not certain."""
    if said[0] in ("i", "we", "he", "she", "it", "they") or context.kin.named(said[0]) or gazetteer.animal_in(said[0]):
        return 1
    nouns = context.scene.library.nouns
    if _is_a_pet(context, said[0]) or (said[0] in ("this", "that") and not nouns.kind_of(said[1])):
        return 1
    if not _part("determiner").fullmatch(said[0]):
        return 0
    scene = context.scene
    names = {gazetteer.bare(place.name) for place in scene.setting.places} | {one.name for one in things_here(scene)}
    ends = range(2, min(_LONGEST_SUBJECT + 1, len(said)))
    whole = (end for end in reversed(ends) if " ".join(said[1:end]) in names)
    named = (end for end in ends if nouns.kind_of(said[end - 1]) or _part("noun").fullmatch(said[end - 1]))
    end = next(whole, 0) or next(named, 0)
    compound = end and said[end + 1 :] and nouns.kind_of(said[end]) and _part("part").fullmatch(said[end])
    return end + bool(compound)


def _plainly(question: str) -> str:
    said = fold(re.split(r"[.!?] ", question.strip())[-1])
    return _part("padding").sub("", said).strip()


def _told(context: Context, words: str) -> str:
    said = " ".join(word.title() if _is_a_pet(context, word) else word for word in words.split())
    return capitalised(with_names(context, as_you(said)))


def _denied(verb: str) -> str:
    return "cannot" if verb == "can" else f"{verb} not"


def _some_and_none(said: list[str]) -> tuple[str, str]:
    """ "Any hay" gives "hay" and "no hay", and "anyone" gives "someone" and "no one"."""
    words = " ".join(said)
    if found := _part("indefinite").match(words):
        rest = words[found.end("some") :]
        return f"some{rest}", f"no{' ' * rest.startswith('one')}{rest}"
    what = _part("any").sub("", words).strip()
    return ("", "") if not what or _part("amount").match(what) else (what if said[0] == "any" else words, f"no {what}")


def restated(context: Context, question: str) -> tuple[str, ...]:
    """ "Is my burrow dry?" gives "Your burrow is dry" and "Your burrow is not dry". Most doubts give nothing."""
    sentences = _restated(context, question)
    for owner in re.findall(r"(\w+)'s\b", straighten(question)):
        sentences = tuple(re.sub(rf"(?i)\b({owner})s\b", r"\1's", one) for one in sentences)
    return sentences


def _restated(context: Context, question: str) -> tuple[str, ...]:
    main = _plainly(question.partition(",")[0])
    said = main if len(main.split()) >= _SHORTEST_CLAUSE and " or " not in question else _plainly(question)
    said = said.partition(" or ")[0] if said.split()[1:2] == ["there"] else said
    verb, *rest = said.split() or [""]
    sort = next((sort for sort, verbs in intents("scene")["auxiliaries"].items() if verb in verbs), "")
    unsafe = ("," in question and said != main) or _part("unsafe").search(said) or not _is_spelt_well(context, said)
    if not sort or unsafe or not 1 < len(rest) < _LONGEST_CLAUSE:
        return ()
    if rest[0] == "there" and sort == "being":
        some, none = _some_and_none(rest[1:])
        return (_told(context, f"there {verb} {some}"), _told(context, f"there {verb} {none}")) if some else ()
    if _part("indefinite").fullmatch(rest[0]) and not _part("preposition").fullmatch(rest[1]) and rest[1] != "else":
        return tuple(_told(context, f"{who} {verb} {' '.join(rest[1:])}") for who in _some_and_none(rest[:1]))
    length = _subject_length(context, rest)
    subject, predicate = " ".join(rest[:length]), " ".join(rest[length:])
    # After a noun, the next word may be more of the subject: "is the fox cub asleep?"
    unmistakable = sort != "having" and (sort == "doing" or " " not in predicate)
    no_noun = unmistakable and predicate and not context.scene.library.nouns.kind_of(rest[length])
    if not (length and predicate and (length == 1 or no_noun or _part(f"after_{sort}").match(predicate))):
        return ()
    told = predicate.split()
    placed = sort == "being" and length > 1 and _part("preposition").fullmatch(told[0])
    if placed and any(not context.scene.library.nouns.kind_of(word) for word in told[3:]):
        return ()  # "on the knoll" may be more of the subject
    subject, verb = ("you", _OWN_VERB.get(verb, verb)) if subject in ("i", "we") else (subject, verb)
    so = f"{subject} {verb} {_part('yet').sub('', predicate)}".replace(" any ", " some ").replace(" any", " some")
    not_so = f"{subject} {_denied(verb)} {predicate}".replace("not still ", "no longer ").replace(" some", " any")
    return _told(context, so), _told(context, not_so)


def in_short(question: str) -> tuple[str, ...]:
    """ "It is" and "It is not", for a question that cannot be said back whole."""
    if not gazetteer.says("yes_or_no", question) and _part("tag").search(fold(question)):
        return "You have it right", "It is not so"
    verb, subject, *_ = [*_plainly(question).split(), "", ""]
    if not any(verb in verbs for verbs in intents("scene")["auxiliaries"].values()) or " or " in question:
        return ()
    if _part("indefinite").fullmatch(subject):
        return tuple(f"{capitalised(who)} {verb}" for who in _some_and_none([subject]))
    if subject in ("i", "we"):
        subject, verb = "you", _OWN_VERB.get(verb, verb)
    elif subject not in ("he", "she", "it", "they", "there"):
        known = {"is": "it", "are": "they", "were": "they", "do": "they", "have": "they"}
        subject = known.get(verb, "") if subject in ("the", "these", "those") else ""
    return (f"{subject.title()} {verb}", f"{subject.title()} {_denied(verb)}") if subject else ()


def alternatives(context: Context, question: str) -> tuple[str, ...]:
    """The answers that an either-or question offers. What is misspelt or unheard of is left out, if any is not."""
    first, _, second = fold(question).rpartition(" or ")
    first, left, right = _plainly(first), _plainly(first).split(), second.split()
    if not left or _part("no_choice").search(f"{first} or {second}"):
        return ()
    if gazetteer.says("yes_or_no", second):
        return tuple(told[0] for one in (first, second) if (told := restated(context, one)))
    right = _part("aside").sub("", second).split()
    alike = next((name for name in ("determiner", "preposition") if right and _part(name).fullmatch(right[0])), "")
    starts = [at for at, word in enumerate(left) if at > 1 and alike and _part(alike).fullmatch(word)]
    options = [" ".join(left[starts[-1] if starts else -1 :]), " ".join(right)]
    fit = [one for one in options if 0 < len(one.split()) <= _LONGEST_OPTION and _is_spelt_well(context, one)]
    return tuple(_told(context, one) for one in fit)
